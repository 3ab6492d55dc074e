"""Students' exported work as one table, with a row for each file."""

import csv
import json
from collections import Counter
from pathlib import Path
from typing import Any

from bowdrill.problems import BuildError

Row = tuple[list[str], Counter[str]]  # Whose it is, and what they did.

FORMAT, VERSION = "bowdrill-work", 1
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_results(source: Path, output: Path) -> int:
    """Writes the class's table. A bad file is left out, and its error is raised afterwards."""
    if output.exists() and not output.read_bytes().startswith("\ufeffname,file,".encode()):
        raise BuildError(f"{output} exists and is not an earlier table: choose another name")
    rows, errors = [], []
    for name, path in find_exports(source).items():
        try:
            rows.append(summarise(path, name))
        except BuildError as error:
            errors.append(str(error))
    if rows:
        write_table(rows, output)
    if errors:
        outcome = f"{output} has the other {len(rows)}." if rows else "No table was written."
        raise BuildError("\n".join([*errors, outcome]))
    return len(rows)


def find_exports(source: Path) -> dict[str, Path]:
    """Finds the exported files, also in subfolders, as a course platform hands them over."""
    if source.is_file():
        return {source.name: source}
    paths = (path for path in sorted(source.rglob("*")) if path.is_file() and path.name[0] != ".")
    found = {p.relative_to(source).as_posix(): p for p in paths if ".json" in p.name.lower()}
    if not found:
        raise BuildError(f"{source} holds no .json file")
    return found


def write_table(rows: list[Row], output: Path) -> None:
    counts = sorted({column for _, counted in rows for column in counted})
    # The byte-order mark makes Excel read Chinese names correctly.
    with output.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow(map(as_text, ["name", "file", "exported", *counts]))
        for about, counted in rows:
            table.writerow([*map(as_text, about), *(counted.get(column, "") for column in counts)])


def summarise(path: Path, name: str) -> Row:
    try:
        work = json.loads(path.read_text(encoding="utf-8-sig"))
        if work["format"] != FORMAT or work["version"] > VERSION:
            raise ValueError("another format, or a newer version")
        return [str(work["name"]), name, str(work["exported"])], count(work["items"])
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        line = getattr(error, "lineno", 1)
        cause = error if isinstance(error, ValueError) else "it holds something else"
        raise BuildError(f"{path}:{line}: not a file of exported work ({cause})") from None


def count(items: list[dict[str, Any]]) -> Counter[str]:
    counted: Counter[str] = Counter()
    for item in items:
        if item["kind"] == "cell" and item.get("solved"):
            counted[f"{item['lesson']}: exercises solved"] += 1
        elif item["kind"] == "quiz" and item.get("score") is not None:
            test = f"{item['lesson']}: {item.get('set') or 'quiz'}"
            counted[f"{test} answered"] += 1
            counted[f"{test} right"] += int(item["score"])
    return counted


def as_text(text: str) -> str:
    """Marks a value such as `=1+1` as text, which a spreadsheet would otherwise run."""
    return f"'{text}" if text.lstrip(" ").startswith(FORMULA_STARTS) else text

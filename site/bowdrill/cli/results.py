"""Students' exported work as one table, with a row for each file."""

import csv
import json
from collections import Counter
from pathlib import Path
from typing import Any

from bowdrill.problems import BuildError

FORMAT, VERSION = "bowdrill-work", 1
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_results(folder: Path, output: Path) -> int:
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".json")
    if not files:
        raise BuildError(f"{folder} holds no .json file")
    if output.exists() and not output.read_bytes().startswith("\ufeffname,file,".encode()):
        raise BuildError(f"{output} exists and is not an earlier table: choose another name")
    rows = [summarise(path) for path in files]
    counts = sorted({column for _, counted in rows for column in counted})
    # The byte-order mark makes Excel read Chinese names correctly.
    with output.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file)
        table.writerow(map(as_text, ["name", "file", "exported", *counts]))
        for about, counted in rows:
            table.writerow([*map(as_text, about), *(counted.get(column, "") for column in counts)])
    return len(rows)


def summarise(path: Path) -> tuple[list[str], Counter[str]]:
    try:
        work = json.loads(path.read_text(encoding="utf-8-sig"))
        if work["format"] != FORMAT or work["version"] > VERSION:
            raise ValueError("another format, or a newer version")
        return [str(work["name"]), path.name, str(work["exported"])], count(work["items"])
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        line = getattr(error, "lineno", 1)
        raise BuildError(f"{path}:{line}: not a file of exported work ({error})") from None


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
    """A spreadsheet would run a name such as `=1+1`."""
    return f"'{text}" if text.lstrip(" ").startswith(FORMULA_STARTS) else text

"""Shows an exception as a student should see it: their own lines, the cause, and one hint."""

import itertools
import re
import traceback
import unicodedata
from typing import Any

from bowdrill.kernel.messages import hint_for, say

CELL_FILE = re.compile(r"<cell (\d+)>")
MAX_FRAMES = 8
MAX_MESSAGE = 2000
# Full-width marks that Unicode's own folding does not turn into ASCII.
LOOKALIKES = dict(zip("“”‘’「」『』。、【】—–", '""\'\'"""".,[]--', strict=True))


def error_output(error: BaseException, filename: str, language: str) -> dict[str, Any]:
    """Turns an exception into an output.

    `filename` is the running cell's, and the output's `line` is the line to mark in that cell.
    """
    report = traceback.TracebackException.from_exception(error, limit=200)
    frames = [f for f in report.stack if CELL_FILE.fullmatch(f.filename)]
    places = [(f.filename, f.lineno or 1, f.name, f.line or "") for f in frames]
    summary = "".join(report.format_exception_only()).rstrip()[:MAX_MESSAGE]
    hint = ""
    if isinstance(error, SyntaxError):
        text = (error.text or "").rstrip("\n")
        summary = f"{type(error).__name__}: {error.msg}"
        places.append((error.filename or filename, error.lineno or 1, "<module>", marked(error)))
        hint = full_width_hint(error.msg, text, language)
        if text.lstrip().startswith(("%", "!")):
            hint = hint_for(language, "SyntaxError: magic")

    lines = []
    for (file, line, function, code), repeats in itertools.groupby(places):
        cell = CELL_FILE.fullmatch(file)
        where = f"{file}:{line}"
        if cell:
            where = say(
                language, "line" if file == filename else "other cell", cell=cell[1], line=line
            )
        lines.append(where + ("" if function == "<module>" else f", {function}") + f"\n    {code}")
        if (count := len(list(repeats))) > 1:
            lines[-1] += "\n" + say(language, "repeated", count=count - 1)
    if len(lines) > MAX_FRAMES:
        lines[MAX_FRAMES // 2 : -MAX_FRAMES // 2] = ["…"]
    return {
        "output_type": "error",
        "ename": type(error).__name__,
        "evalue": summary.partition(": ")[2],
        "traceback": [*lines, summary],
        "line": next((line for file, line, *_ in reversed(places) if file == filename), None),
        "hint": hint or hint_for(language, f"{type(error).__name__}: {summary.partition(': ')[2]}"),
    }


def marked(error: SyntaxError) -> str:
    """Returns the faulty line, with a caret under the place where Python gave up."""
    text = (error.text or "").rstrip()
    before = text[: max((error.offset or 1) - 1, 0)].lstrip()
    width = sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in before)
    return f"{text.strip()}\n    {' ' * width}^"


def full_width_hint(message: str, line: str, language: str) -> str:
    named = re.search(r"U\+([0-9A-F]{4,})", message)
    outside_strings = re.sub(r"""(['"]).*?\1|#.*""", "", line)
    # A string opened with " and closed with ” only gives "unterminated string".
    for wide in chr(int(named[1], 16)) if named else outside_strings:
        narrow = LOOKALIKES.get(wide) or unicodedata.normalize("NFKC", wide)
        if narrow != wide and narrow.isascii():
            if narrow == " ":
                wide, narrow = say(language, "wide space"), say(language, "space")
            return say(language, "full width", wide=wide, narrow=narrow)
    return ""

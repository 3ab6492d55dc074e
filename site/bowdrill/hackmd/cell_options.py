"""Reads a Python fence's options, and warns of those that do not go together."""

from dataclasses import asdict, replace
from typing import Any

from bowdrill.hackmd.options import Written, read_options, warn_of_missing_braces
from bowdrill.options import CellOptions
from bowdrill.problems import Report

# A fence has at most one of each group. If it names more, the one that is listed first holds.
ALTERNATIVES = (("static", "check", "solution", "exercise", "build"), ("beside", "stacked"))
# These fences are no cells of their own, so no other option applies to them.
NOT_CELLS = ("static", "check", "solution")


def read_cell_options(written: Written, line: int, report: Report) -> CellOptions:
    warn_of_missing_braces(CellOptions, written.words, line, report)
    options = read_options(CellOptions, "cell", written, line, report)
    defaults = asdict(CellOptions())
    given = [name for name, value in asdict(options).items() if value != defaults[name]]
    dropped: dict[str, Any] = {}
    for group in ALTERNATIVES:
        chosen = next((name for name in group if name in given), None)
        rivals = given if chosen in NOT_CELLS else [name for name in group if name in given]
        for name in rivals:
            if name != chosen and name not in dropped:
                report.warn(line, f"`{name}` does not go with `{chosen}`, and is ignored")
                dropped[name] = defaults[name]
    return replace(options, **dropped)

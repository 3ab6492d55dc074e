"""Renders cells and exercises. site/web/cells brings them to life."""

import math
from collections.abc import Sequence

from bowdrill.document import Cell
from bowdrill.hackmd.marks import CJK
from bowdrill.options import CellOptions
from bowdrill.views.listings import listing
from bowdrill.views.templating import fill

LONG_CELL_LINES = 8
WIDE_CELL_COLUMNS = 72


def cell_html(
    cell: Cell,
    text: dict[str, str],
    outputs: str,
    hints: Sequence[str],
    *,
    steps: str = "",
    has_solution_under_code: bool = False,
) -> str:
    """Renders a cell around the HTML of its outputs, its hints and its highlighting steps."""
    return fill(
        "cell.html",
        cell=cell,
        text=text,
        code=listing(cell.source, "python", cell.first_line_number) + steps,
        solution=listing(cell.solution, "python") if cell.solution else "",
        outputs=outputs,
        hints=hints,
        columns=columns(f"{cell.source}\n{cell.solution}"),
        is_beside=is_beside(cell),
        has_solution_under_code=has_solution_under_code,
    )


def stand_in_html(text: dict[str, str]) -> str:
    """Renders an empty cell. It stands for one that a view leaves out, which must still run."""
    return cell_html(Cell("", 0, "", CellOptions()), text, "", [])


def columns(source: str) -> int:
    """Measures the longest line in Latin letters. A Chinese character takes 5/3 of one."""
    lines = source.split("\n")
    return max(math.ceil(len(line) + len(CJK.findall(line)) * 2 / 3) for line in lines)


def is_beside(cell: Cell) -> bool:
    """Tells whether a slide shows the output beside the code."""
    options = cell.options
    if options.beside:
        return True
    if options.stacked or options.hide:
        return False
    is_long = len(cell.source.split("\n")) >= LONG_CELL_LINES or cell.kind == "exercise"
    return is_long and columns(cell.source) <= WIDE_CELL_COLUMNS

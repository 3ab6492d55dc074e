"""The HTML of cells and exercises. site/web/cells brings it to life."""

import math
from collections.abc import Callable

from markdown_it.token import Token

from bowdrill.document import Cell
from bowdrill.hackmd.marks import CJK
from bowdrill.views.listings import listing

Render = Callable[[list[Token]], str]

LONG_CELL_LINES = 8
WIDE_CELL_COLUMNS = 72


def button(action: str, label: str, extra: str = "") -> str:
    style = "bd-button bd-primary" if action == "run" else "bd-button"
    return f'<button type="button" class="{style}" data-action="{action}"{extra}>{label}</button>'


def cell_html(
    cell: Cell, outputs: str, steps: str, text: dict[str, str], render: Render, is_on_slide: bool
) -> str:
    code = listing(cell.source, "python", cell.first_line_number)
    classes = "bd-cell" + " bd-beside" * is_beside(cell) + " bd-folded" * ("hide" in cell.options)
    width = columns(f"{cell.source}\n{cell.solution}")
    start = f'<div class="{classes}" style="--columns:{width}"'
    region = f'role="group" aria-label="{text["output"]}" tabindex="0"'
    if cell.kind == "build":
        return (
            f'{start}><div class="bd-source"><div class="bd-code">{code}{steps}</div>'
            f'<div class="bd-bar" data-search-exclude><span class="bd-status">{text["buildOnly"]}</span></div></div>'
            f'<div class="bd-result"><div class="bd-output" {region}>{outputs}</div></div></div>'
        )
    is_exercise = cell.kind == "exercise"
    buttons = [
        button("run", text["check" if is_exercise else "run"], ' title="Shift+Enter"'),
        button("stop", text["stop"], " disabled"),
        button("reset", text["reset"]),
        button("unfold", text["code"], ' aria-expanded="false"') if "hide" in cell.options else "",
        '<span class="bd-status" role="status"></span>',
        *(button(a, "", f' aria-label="{text[a]}" title="{text[a]}"') for a in ("share", "expand")),
    ]
    hints = help_parts(cell, text, render)
    # Beside the code there is no room for the solution's lines.
    solution = hints.pop() if cell.solution and is_on_slide else ""
    return (
        f'{start} data-cell="{cell.id}" data-state="idle"{" data-exercise" * is_exercise}>'
        f'<div class="bd-source"><div class="bd-code">{code}{steps}</div>'
        f'<div class="bd-bar" data-search-exclude>{"".join(buttons)}</div>{solution}</div><div class="bd-result">'
        f'<div class="bd-output" data-output aria-live="polite" {region}>{outputs}</div>'
        f"{''.join(hints)}</div></div>"
    )


def stand_in_html(text: dict[str, str]) -> str:
    """For a cell that a view leaves out: later cells may still need it to run."""
    return cell_html(Cell("", 0, "live", "", {}), "", "", text, str, is_on_slide=False)


def columns(source: str) -> int:
    """The longest line, in widths of a Latin letter. A Chinese character takes 5/3 of one."""
    lines = source.split("\n")
    return max(math.ceil(len(line) + len(CJK.findall(line)) * 2 / 3) for line in lines)


def is_beside(cell: Cell) -> bool:
    if "beside" in cell.options or "stacked" in cell.options or "hide" in cell.options:
        return "beside" in cell.options
    lines = cell.source.split("\n")
    is_long = len(lines) >= LONG_CELL_LINES or cell.kind == "exercise"
    return is_long and columns(cell.source) <= WIDE_CELL_COLUMNS


def help_parts(cell: Cell, text: dict[str, str], render: Render) -> list[str]:
    """The hints, then the solution. Each is offered only once the one before it was opened."""
    parts = [
        (text["hint"].format(number=i), render(hint), "") for i, hint in enumerate(cell.hints, 1)
    ]
    if cell.solution:
        parts.append((text["solution"], listing(cell.solution, "python"), " data-solution"))
    return [
        f'<details class="bd-hint" data-search-exclude data-hint="{i}"{mark}{" hidden" * (i > 0)}>'
        f"<summary>{title}</summary>{body}</details>"
        for i, (title, body, mark) in enumerate(parts)
    ]

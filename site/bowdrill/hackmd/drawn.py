"""Finds the fences that are shown as a drawing or a table, and not as code."""

import functools

from markdown_it.token import Token
from pygments.lexers import get_all_lexers

from bowdrill.hackmd.fences import Fence
from bowdrill.hackmd.options import read_options
from bowdrill.kernel.drawings import KINDS, Drawing
from bowdrill.options import DrawingOptions, TableOptions
from bowdrill.problems import NEARLY_THE_SAME, Report, nearest

KIND_OF_FENCE = {language: kind for kind in KINDS for language in kind.fences}
SPECIAL = ("python", "csvpreview", *KIND_OF_FENCE)  # A fence in these is more than code.
DRAWN_BY_HACKMD = {"sequence", "flow", "abc", "plantuml", "markmap", "geo", "fretboard"}


def read_drawn_fence(token: Token, fence: Fence, report: Report) -> None:
    """Turns the token into a `drawing` or a `csv_table`, if its language asks for that."""
    line, language = token.meta["line"], fence.language
    if kind := KIND_OF_FENCE.get(language):
        token.type = "drawing"
        token.meta["drawing"] = Drawing(kind, token.content)
        token.meta["options"] = read_options(DrawingOptions, language, fence.written, line, report)
    elif language == "csvpreview":
        token.type = "csv_table"
        token.meta["options"] = read_options(TableOptions, language, fence.written, line, report)
    elif language in DRAWN_BY_HACKMD:
        report.warn(line, f"`{language}` diagrams cannot be drawn, so the source is shown")
    elif (meant := nearest(language, SPECIAL, NEARLY_THE_SAME)) and not is_highlighted(language):
        report.warn(line, f"unknown language `{language}`: did you mean `{meant}`?")


@functools.cache
def is_highlighted(language: str) -> bool:
    return any(language in aliases for _, aliases, _, _ in get_all_lexers(plugins=False))

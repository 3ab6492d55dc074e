"""`:::name` containers. Each becomes one `box` token that holds its content as children."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin

from bowdrill.hackmd.excerpts import Excerpt
from bowdrill.hackmd.options import split_options
from bowdrill.problems import Report, nearest

ALERTS = ("info", "success", "warning", "danger")
IN_ANY_CASE = ("spoiler", "prose", "slide", "columns", "hint", "quiz")
NAME = re.compile(rf"\s*({'|'.join(ALERTS)}|(?i:{'|'.join(IN_ANY_CASE)}))(?=[\s{{]|$)")
STRAY = re.compile(r"^:{3,}[ \t]*(\w*)", re.MULTILINE)
# A box of one of these names hides something, which a misspelling would publish.
CONCEALING = ("notes", "quiz", "hint", "spoiler")


def boxes_plugin(md: MarkdownIt) -> None:
    container_plugin(md, "box", validate=lambda words, _: bool(NAME.match(words)))


def warn_of_slips(tokens: list[Token], excerpt: Excerpt, report: Report) -> None:
    """Reports the mistakes with colons that would change a view unnoticed."""
    lines = excerpt.text.split("\n")
    is_in_unknown_box = False
    for token in tokens:
        start, end = token.map or (0, 0)
        if token.type == "container_box_open" and (name := NAME.match(token.info)):
            is_closed = end < len(lines) and ":::" in lines[end]
            if name[1].lower() in ("prose", "slide") and not is_closed:
                message = f"`:::{name[1]}` is not closed, so it takes the rest of its slide"
                report.warn(excerpt.line(start), message, is_notice=True)
        elif token.type == "inline":
            for colons in STRAY.finditer(token.content):
                line = excerpt.line(start + token.content.count("\n", 0, colons.start()))
                if colons[1]:
                    warn_of_unknown_box(colons[1], line, report)
                elif not is_in_unknown_box:
                    message = f"`{colons[0].strip()}` closes no box: an outer one needs more colons"
                    report.warn(line, message, is_notice=True)
                is_in_unknown_box = bool(colons[1])


def warn_of_unknown_box(name: str, line: int, report: Report) -> None:
    message = f"`:::{name}` names no kind of box, so it is shown as text"
    meant = nearest(name, [*ALERTS, *IN_ANY_CASE, "notes"])
    if meant:
        message += f": did you mean `:::{meant}`?"
    # Other tools have a `:::note` box, which is meant for everyone.
    gives_away = meant in CONCEALING and name.lower() != "note"
    report.warn(line, message, is_notice=not gives_away)


def fold_boxes(tokens: list[Token]) -> list[Token]:
    levels: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "container_box_open":
            name = NAME.match(token.info)
            assert name
            written = split_options(token.info[name.end() :])
            box = Token("box", "", 0, map=token.map, level=token.level, block=True)
            box.content = written.words
            box.meta = {"name": name[1].lower(), "written": written}
            box.children = []
            levels[-1].append(box)
            levels.append(box.children)
        elif token.type == "container_box_close":
            levels.pop()
        else:
            levels[-1].append(token)
    return levels[0]

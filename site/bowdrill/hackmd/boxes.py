"""`:::name` containers. Each becomes one `box` token that holds its content as children."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin

from bowdrill.hackmd.options import split_options

ALERTS = ("info", "success", "warning", "danger")
NAME = re.compile(
    rf"\s*({'|'.join(ALERTS)}|(?i:spoiler|prose|slide|columns|hint|quiz))(?=[\s{{]|$)"
)
STRAY = re.compile(r"^:{3,}(\w*)", re.MULTILINE)


def boxes_plugin(md: MarkdownIt) -> None:
    container_plugin(md, "box", validate=lambda words, _: bool(NAME.match(words)))


def slips(tokens: list[Token], lines: list[str]) -> Iterator[tuple[int, str]]:
    """Yields the mistakes with colons that would change a view unnoticed, by index in `lines`."""
    for token in tokens:
        start, end = token.map or (0, 0)
        name = token.type == "container_box_open" and NAME.match(token.info)
        if (
            name
            and name[1].lower() in ("prose", "slide")
            and ":::" not in "".join(lines[end : end + 1])
        ):
            yield start, f"`:::{name[1]}` is not closed, so it takes the rest of its slide"
        elif token.type == "inline" and (colons := STRAY.search(token.content)):
            cause = (
                "names no kind of box"
                if colons[1]
                else "closes no box: an outer one needs more colons"
            )
            yield start + token.content.count("\n", 0, colons.start()), f"`{colons[0]}` {cause}"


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

"""`:::name` containers. Each becomes one `box` token that holds its content as children."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin

from bowdrill.hackmd.options import split_options

ALERTS = ("info", "success", "warning", "danger")
NAME = re.compile(
    rf"\s*({'|'.join(ALERTS)}|(?i:spoiler|prose|slide|columns|hint|quiz))(?=[\s{{]|$)"
)


def boxes_plugin(md: MarkdownIt) -> None:
    container_plugin(md, "box", validate=lambda words, _: bool(NAME.match(words)))


def fold_boxes(tokens: list[Token]) -> list[Token]:
    levels: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "container_box_open":
            name = NAME.match(token.info)
            assert name
            words, options = split_options(token.info[name.end() :])
            box = Token("box", "", 0, map=token.map, level=token.level, block=True, content=words)
            box.meta = {"name": name[1].lower(), "options": options}
            box.children = []
            levels[-1].append(box)
            levels.append(box.children)
        elif token.type == "container_box_close":
            levels.pop()
        else:
            levels[-1].append(token)
    return levels[0]

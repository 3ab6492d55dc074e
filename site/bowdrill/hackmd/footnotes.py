"""Footnotes. One that the text does not lead to is dropped before it can bring in others."""

import re
from collections import defaultdict

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from mdit_py_plugins.footnote import footnote_plugin

REFERENCE = re.compile(r"\[\^([^\]\s]{1,200})\]")


def footnotes_plugin(md: MarkdownIt) -> None:
    md.use(footnote_plugin)
    md.core.ruler.before("inline", "empty_unused_footnotes", empty_unused)


def empty_unused(state: StateCore) -> None:
    """Empties the footnotes that the text does not lead to.

    The plugin lists a footnote even if only an unused one, such as a note's, refers to it.
    """
    if "footnotes" not in state.env:
        return
    texts = defaultdict(list)  # By the label of their footnote. The text itself has "".
    labels = [""]
    for token in state.tokens:
        if token.type == "footnote_reference_open":
            labels.append(token.meta["label"])
        elif token.type == "footnote_reference_close":
            labels.pop()
        elif token.type == "inline":
            texts[labels[-1]].append(token)
    waiting = texts.pop("", [])
    while waiting:
        for label in REFERENCE.findall(waiting.pop().content):
            waiting += texts.pop(label, [])
    for unused in texts.values():
        for token in unused:
            token.content = ""

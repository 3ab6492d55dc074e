"""Footnotes, link references and abbreviations, which may be defined on another slide."""

import functools
import re

from markdown_it.token import Token

from bowdrill.hackmd.dialect import markdown
from bowdrill.hackmd.excerpts import Source
from bowdrill.hackmd.raw_html import VERBATIM

DEFINITION = re.compile(
    r"^(?:\[(?P<note>\^[^\]\s]+)\]:.*(?:\n+(?: {4}|\t).*)*"
    r"|\[(?P<link>[^\]\n^]+)\]:[ \t]*\S+(?:[ \t]+[\"'(].*)?[ \t]*$"
    r"|\*\[(?P<abbreviation>[^\]\n]+)\]:.*)",
    re.MULTILINE,
)
LABEL = re.compile(r"\[([^\[\]\n]{1,200})\]")


def labels_in(text: str) -> list[str]:
    return list(dict.fromkeys(label.lower() for label in LABEL.findall(text)))


@functools.lru_cache(maxsize=1000)
def definitions_in(text: str) -> tuple[re.Match[str], ...]:
    """Returns the definitions, without what only looks like one inside code or a formula."""
    found = tuple(DEFINITION.finditer(text))
    if not found:
        return ()
    tokens: list[Token] = []
    markdown().block.parse(text, markdown(), {}, tokens)
    verbatim = {
        i for token in tokens if token.map and is_verbatim(token) for i in range(*token.map)
    }
    source = Source(text)
    return tuple(one for one in found if source.index(one.start()) not in verbatim)


def is_verbatim(token: Token) -> bool:
    if token.type == "html_block":
        return bool(VERBATIM.match(token.content.lstrip()))
    return token.type in ("fence", "maths")


class Definitions:
    def __init__(self, *texts: str) -> None:
        """Collects the definitions. Of two with one name, the first holds."""
        self.labelled: dict[str, str] = {}
        self.abbreviations: dict[str, str] = {}
        for found in (found for text in texts for found in definitions_in(text)):
            if found["abbreviation"]:
                self.abbreviations.setdefault(found["abbreviation"], found[0])
            else:
                self.labelled.setdefault((found["note"] or found["link"]).lower(), found[0])

    def missing_from(self, text: str) -> str:
        """Returns the definitions that `text` needs and lacks."""
        own = Definitions(text).labelled
        needed: dict[str, str] = {}
        waiting = labels_in(text)
        while waiting:
            label = waiting.pop()
            if label in self.labelled and label not in own and label not in needed:
                needed[label] = self.labelled[label]
                waiting += labels_in(needed[label])
        return "\n\n".join([*needed.values(), *self.abbreviations.values()])

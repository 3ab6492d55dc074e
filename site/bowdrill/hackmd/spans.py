"""Small inline syntax that one pattern describes: sub, sup, ruby, emoji, tags and bylines."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from bowdrill.hackmd.marks import CJK

# Each match becomes a token of the pattern's name, with the groups in its meta.
PATTERNS = {
    "~": [("sub", re.compile(r"(?<!~)~(?P<text>[^\s~]{1,100})~(?!~)"))],
    "^": [("sup", re.compile(r"\^(?P<text>[^\s^\[\]]{1,100})\^"))],
    ":": [("emoji", re.compile(r":(?P<name>[a-z0-9_+-]{1,60}):"))],
    "{": [
        ("tag", re.compile(r"\{%\s*(?P<name>[\w-]+)(?P<words>[^\n]{0,2000}?)%\}")),
        ("ruby", re.compile(r"\{(?P<base>[^{}|\n]{1,100})\|(?P<text>[^{}<>=\n]{1,200})\}")),
    ],
    "[": [
        ("toc", re.compile(r"(?<![^\n])\[toc\](?![^\n])", re.IGNORECASE)),
        ("byline", re.compile(r"\[(?P<name>name|time|color)=(?P<text>[^\]\n]{1,200})\](?!\()")),
    ],
}


def spans_plugin(md: MarkdownIt) -> None:
    md.inline.ruler.before("link", "spans", span)


def span(state: StateInline, silent: bool) -> bool:
    for kind, pattern in PATTERNS.get(state.src[state.pos], ()):
        found = pattern.match(state.src, state.pos, state.posMax)
        if not found or (kind == "sub" and is_range(found)):
            continue
        meta = found.groupdict()
        if kind == "emoji":
            import emoji  # Slow to import, and few decks need it.

            meta["text"] = emoji.emojize(found[0], language="alias")
            if meta["text"] == found[0]:
                continue
        if not silent:
            token = state.push(kind, "", 0)
            token.content, token.meta = found[0], meta
        state.pos = found.end()
        return True
    return False


def is_range(found: re.Match[str]) -> bool:
    """Tells whether tildes mark ranges or tone, as in `1~3,5~7` and `好~謝謝~`."""
    outside = found.string[max(found.start() - 1, 0)] + found.string[found.end() : found.end() + 1]
    return (len(outside) == 2 and outside.isdigit()) or bool(CJK.search(found["text"]))


def place_bylines(tokens: list[Token]) -> None:
    """Marks the bylines that stand in a quote or list item, and gives a quote its colour."""
    around: list[Token] = []
    for token in tokens:
        if token.tag in ("blockquote", "li"):
            around = [*around, token] if token.nesting == 1 else around[:-1]
        for child in token.children or []:
            if child.type == "byline" and around:
                child.meta["is_in_quote"] = True
                if child.meta["name"] == "color" and re.fullmatch(r"#?\w+", child.meta["text"]):
                    around[-1].meta["color"] = child.meta["text"]

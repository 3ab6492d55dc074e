"""Reads the text that a reader sees in HTML."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

UNSEARCHED = ", ".join(
    [
        "[data-search-exclude], [hidden], script, style, template, noscript, svg, button, select",
        # These are the signs that MkDocs and Jupyter put beside headings and code.
        ".headerlink, .anchor-link, .linenos, .jp-InputPrompt, .jp-OutputPrompt",
    ]
)
HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
INLINE = frozenset(
    """a abbr b bdi cite code del dfn em font i ins kbd mark q ruby s samp small span strong
    sub sup time u var wbr""".split()
)
INVISIBLE = re.compile("[\u00ad\u200b]")


def searched_body(html: str) -> LexborNode:
    """Parses a page's content, and leaves out what search must not find."""
    body = LexborHTMLParser(f"<body>{html}").body
    assert body is not None
    for heading in body.css(":is(h1, h2, h3, h4, h5, h6)[data-search-exclude]"):
        for node in list(under_heading(heading)):
            if node.tag == "-text":
                node.decompose()
            else:
                node.attrs["data-search-exclude"] = ""
    for node in reversed(body.css(UNSEARCHED)):  # A child must go before its parent.
        node.decompose()
    return body


def under_heading(heading: LexborNode) -> Iterator[LexborNode]:
    """Yields what follows a heading, up to the next heading of its level or a higher one."""
    ends = {tag for tag in HEADINGS if tag <= (heading.tag or "")}
    node = heading.next
    while node is not None and node.tag not in ends:
        if node.tag != "-comment":
            yield node
        node = node.next


def pieces(root: LexborNode, whole: frozenset[str] = frozenset()) -> Iterator[LexborNode | str]:
    """Yields the elements and text under `root` in order, with a line break around each block.

    The elements whose tags are in `whole` are yielded without their content.
    """
    waiting: list[LexborNode | str] = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            yield node
        elif node.tag == "-text":
            yield (node.text_content or "").replace("\n", " ")
        else:
            if node.tag not in INLINE:
                yield "\n"
                waiting.append("\n")
            yield node
            if node.tag not in whole:
                waiting.extend(reversed(list(node.iter(include_text=True))))


def lines_of(node: LexborNode) -> list[str]:
    """Returns the text of each block or line of an element."""
    text = "".join(piece for piece in pieces(node) if isinstance(piece, str))
    return [tidy(line) for line in text.split("\n") if line.strip()]


def text_of(node: LexborNode) -> str:
    return " ".join(lines_of(node))


def tidy(text: str) -> str:
    return " ".join(INVISIBLE.sub("", text).split())


def has_class(node: LexborNode, name: str) -> bool:
    return name in (node.attributes.get("class") or "").split()

"""Reads the terms of a glossary: their names, their meanings, and where they are taught."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from bowdrill.output.search.text import has_class, lines_of, text_of, tidy

GLOSSARY_PAGE = re.compile(r"(^|/)glossary(/|/index\.html|\.html)$", re.IGNORECASE)
BETWEEN_NAMES = re.compile(r"[,;，、；（）]|(?:^|\s)\(|\)(?:$|\s)")
ANCHORS = ".bd-section[id], h1[id], h2[id], h3[id], h4[id], h5[id], h6[id]"


@dataclass(frozen=True)
class Entry:
    names: tuple[str, ...]
    meaning: str
    link: str  # Where the term is taught, as the page writes it. It may be empty.
    anchor: str  # Where the entry itself stands.


def take_entries(body: LexborNode, address: str) -> list[Entry]:
    """Returns a page's entries, and takes their tables and lists out of the page.

    They are in the page called "glossary", or in any element of the class "glossary".
    """
    entries: list[Entry] = []
    lists, anchor = [], ""
    for node in body.css(f"{ANCHORS}, table, dl"):
        if node.tag not in ("table", "dl"):
            anchor = node.id or ""
        elif GLOSSARY_PAGE.search(address) or is_marked(node):
            lists.append(node)
            found = (entry(terms, meanings, anchor) for terms, meanings in rows(node))
            entries += [each for each in found if each.names]
    for node in reversed(lists):
        node.decompose()
    return entries


def is_marked(node: LexborNode) -> bool:
    while node.tag != "body" and node.parent:
        if has_class(node, "glossary"):
            return True
        node = node.parent
    return False


def rows(node: LexborNode) -> Iterator[tuple[list[LexborNode], list[LexborNode]]]:
    """Yields the elements that name each term, and those that explain it."""
    if node.tag == "table":
        for row in node.css("tr"):
            cells = [cell for cell in row.iter() if cell.tag == "td"]
            yield cells[:1], cells[1:]
        return
    terms: list[LexborNode] = []
    meanings: list[LexborNode] = []
    for child in node.iter():
        if child.tag == "dt" and meanings:
            yield terms, meanings
            terms, meanings = [], []
        if child.tag == "dt":
            terms.append(child)
        else:
            meanings.append(child)
    yield terms, meanings


def entry(terms: list[LexborNode], meanings: list[LexborNode], anchor: str) -> Entry:
    lines = [line for term in terms for line in lines_of(term)]
    names = [name.strip() for line in lines for name in BETWEEN_NAMES.split(line)]
    links = [link.attributes["href"] or "" for term in terms for link in term.css("a[href]")]
    return Entry(
        names=tuple(dict.fromkeys(filter(None, names))),
        meaning=" ".join(map(text_of, meanings)),
        link=links[0] if links else "",
        anchor=anchor,
    )


def abbreviations(body: LexborNode) -> list[tuple[str, str]]:
    """Returns each abbreviation that the page uses, with its full form."""
    return [
        (text_of(node), tidy(node.attributes["title"] or "")) for node in body.css("abbr[title]")
    ]

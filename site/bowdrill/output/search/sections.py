"""Cuts a page into the sections that a search can lead to."""

from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from bowdrill.output.search.text import HEADINGS, has_class, pieces, text_of, tidy

BOLD = frozenset({"strong", "b", "dfn", "dt"})
MOST_CODE = 4000  # Characters for each section. More is usually a printed table or a log.


@dataclass
class Section:
    """A slide, or the part of a page under one heading."""

    anchor: str = ""
    heading: str = ""
    ids: list[str] = field(default_factory=list)  # A link to any of these leads here.
    bold: list[str] = field(default_factory=list)
    text_pieces: list[str] = field(default_factory=list)
    listings: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    has_quiz: bool = False
    has_exercise: bool = False

    @property
    def text(self) -> str:
        return tidy("".join(self.text_pieces))

    @property
    def code(self) -> str:
        return " ".join(self.listings)[:MOST_CODE]

    @property
    def is_empty(self) -> bool:
        return not (self.heading or self.text or self.code)


def sections_of(body: LexborNode) -> list[Section]:
    """Starts a section at each slide, and at each heading that a link can lead to."""
    sections = [Section()]
    for piece in pieces(body, whole=HEADINGS | {"pre"}):
        if isinstance(piece, str):
            sections[-1].text_pieces.append(piece)
            continue
        if (piece.id and has_class(piece, "bd-section")) or (
            piece.id and piece.tag in HEADINGS and not sections[-1].is_empty
        ):
            sections.append(Section(piece.id))
        add_element(sections[-1], piece)
    return [section for section in sections if not section.is_empty]


def add_element(section: Section, node: LexborNode) -> None:
    if node.id:
        section.ids.append(node.id)
    if node.tag in HEADINGS and section.is_empty:
        section.heading = text_of(node)
        section.anchor = node.id or section.anchor
    elif node.tag in HEADINGS:
        section.text_pieces.append(text_of(node))
    elif node.tag == "pre":
        section.listings.append(text_of(node))
    elif node.tag in BOLD:
        section.bold.append(text_of(node))
    elif node.tag == "a":
        section.links.append(node.attributes.get("href") or "")
    elif "data-quiz" in node.attributes:
        section.has_quiz = True
    elif "data-exercise" in node.attributes:
        section.has_exercise = True

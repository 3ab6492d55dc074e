"""Reads a whole deck."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from bowdrill import limits
from bowdrill.document import Cell, Document, Slide
from bowdrill.hackmd.boxes import fold_boxes, warn_of_slips
from bowdrill.hackmd.cells import CellReader
from bowdrill.hackmd.definitions import Definitions, labels_in
from bowdrill.hackmd.dialect import markdown
from bowdrill.hackmd.excerpts import Excerpt
from bowdrill.hackmd.frontmatter import take_front_matter
from bowdrill.hackmd.headings import HeadingReader
from bowdrill.hackmd.parts import Part
from bowdrill.hackmd.raw_html import slide_attributes, take_styles
from bowdrill.hackmd.separators import split_slides
from bowdrill.hackmd.spans import place_bylines
from bowdrill.hackmd.tokens import walk
from bowdrill.problems import BuildError, Problem, Report
from bowdrill.strings import guess_language

EMPTY_SLIDE = Slide(0, 0, line=1, markdown="", markdown_lines=[1], tokens=[], notes=[])


def read_text(path: Path) -> str:
    if path.stat().st_size > limits.DECK_BYTES:
        raise BuildError(Problem(path, 1, f"larger than the limit of {limits.DECK_BYTES:,} bytes"))
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BuildError(Problem(path, line, "not UTF-8: save the file as UTF-8")) from None


def parse(text: str, path: Path, root: Path, language: str | None = None) -> Document:
    """Turns a deck's text into a document.

    Its language is the front matter's, or else `language`, or else guessed from the text.
    """
    report = Report(path)
    front_matter, text = take_front_matter(text, report)
    parts = split_slides(text, front_matter, report)
    if len(parts) > limits.SLIDES:
        line = parts[limits.SLIDES].line
        raise BuildError(Problem(path, line, f"more than the limit of {limits.SLIDES:,} slides"))
    reader = SlideReader(parts, report)
    slides = [reader.read(part, section, depth) for part, section, depth in places(parts)]
    if not slides:
        report.warn(1, "every slide is hidden, so the deck is empty", is_notice=True)
        slides = [EMPTY_SLIDE]
    hidden_tokens, hidden_cells = read_hidden(parts, slides, reader.definitions, report)
    titles = (heading.text for slide in slides for heading in slide.headings if heading.level == 1)
    public = "".join(slide.markdown for slide in slides)
    return Document(
        path=path,
        root=root,
        front_matter=front_matter,
        title=front_matter.title or next(titles, path.stem),
        language=front_matter.language or language or guess_language(public),
        slides=tuple(slides),
        cells=tuple(reader.cell_reader.cells.values()),
        styles=tuple(reader.styles),
        hidden_tokens=hidden_tokens,
        hidden_cells=hidden_cells,
        problems=tuple(report.problems),
    )


class SlideReader:
    """Reads the shown slides in order, and collects what they share: cells and styles."""

    def __init__(self, parts: list[Part], report: Report) -> None:
        shown = [part for part in parts if not part.is_hidden]
        # The slides come first, so that what a note defines replaces nothing of theirs.
        texts = [part.shown.text for part in shown] + [part.notes.text for part in shown]
        self.definitions = Definitions(*texts)
        self.report = report
        self.cell_reader = CellReader(report)
        self.heading_reader = HeadingReader()
        self.styles: list[str] = []

    def read(self, part: Part, section: int, depth: int) -> Slide:
        tokens = tokenize(part.shown, self.definitions, self.report)
        notes = tokenize(part.notes, self.definitions, self.report) if part.notes.text else []
        self.cell_reader.read_slide(tokens)
        self.cell_reader.read_slide(notes, are_notes=True)
        raw = [t for t in walk(tokens + notes) if t.type in ("html_block", "html_inline")]
        attributes = slide_attributes(token.content for token in raw)
        for token in raw:
            if token.type == "html_block":
                token.content, styles = take_styles(token.content)
                self.styles += styles
        return Slide(
            section=section,
            depth=depth,
            line=part.line,
            markdown=part.shown.text,
            markdown_lines=part.shown.lines,
            tokens=tokens,
            notes=notes,
            attributes=attributes,
            headings=self.heading_reader.read_slide(tokens),
        )


def places(parts: list[Part]) -> Iterator[tuple[Part, int, int]]:
    """Yields each shown part with its section and depth, as if the hidden ones were not there."""
    stacks: list[list[Part]] = []
    for part in parts:
        if not (part.is_below and stacks):
            stacks.append([])
        if not part.is_hidden:
            stacks[-1].append(part)
    for section, stack in enumerate(filter(None, stacks)):
        for depth, part in enumerate(stack):
            yield part, section, depth


def read_hidden(
    parts: list[Part], slides: list[Slide], definitions: Definitions, report: Report
) -> tuple[list[Token], tuple[Cell, ...]]:
    """Returns the tokens and cells of hidden slides, and warns of definitions that go with them."""
    excerpts = [excerpt for part in parts for excerpt in part.hidden]
    if not excerpts:
        return [], ()
    every = Definitions(*(e.text for part in parts for e in (*part.hidden, part.shown, part.notes)))
    unread = Report(report.path)  # Nobody sees these slides, so their problems do not matter.
    reader = CellReader(unread)
    hidden_tokens = []
    for excerpt in excerpts:
        tokens = tokenize(excerpt, every, unread)
        reader.read_slide(tokens)
        hidden_tokens += tokens
    lost = every.labelled.keys() - definitions.labelled.keys()
    for slide in slides:
        for token in (token for token in walk(slide.tokens) if token.type == "text"):
            for label in sorted(lost.intersection(labels_in(token.content))):
                message = f"[{label}] is defined only on a hidden slide: move it to a shown one"
                report.warn(token.meta.get("line", slide.line), message)
    return hidden_tokens, tuple(reader.cells.values())


def tokenize(excerpt: Excerpt, definitions: Definitions, report: Report) -> list[Token]:
    """Returns the excerpt's tokens, with its boxes folded and each token's line in its meta."""
    text = excerpt.text
    env: dict[str, Any] = {}
    if borrowed := definitions.missing_from(text):
        markdown().parse(borrowed, env)
        env.pop("footnotes", None)
        footnotes = [
            found for found in borrowed.split("\n\n[") if found.lstrip("[").startswith("^")
        ]
        text += "".join(f"\n\n[{found.lstrip('[')}" for found in footnotes)
    tokens = markdown().parse(text, env)
    note_lines(tokens, excerpt, report.path)
    if ":::" in text:
        warn_of_slips(tokens, excerpt, report)
    place_bylines(tokens)
    folded = fold_boxes(tokens)
    for token in walk(folded):
        if token.type == "box":
            assert token.map
            token.meta["line"] = excerpt.line(token.map[0])
            token.meta["title"] = markdown().parseInline(token.content)
    return folded


def note_lines(tokens: list[Token], excerpt: Excerpt, path: Path) -> None:
    index = 0
    for token in tokens:
        index = token.map[0] if token.map else index
        token.meta["line"] = line = excerpt.line(index)
        if token.level >= limits.NESTING:
            raise BuildError(Problem(path, line, "quotes or lists are nested too deeply"))
        inline_index = index
        for child in token.children or []:
            child.meta["line"] = excerpt.line(inline_index)
            inline_index += child.content.count("\n")
            if child.type in ("softbreak", "hardbreak"):
                inline_index += 1

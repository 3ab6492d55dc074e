"""Reads a whole deck."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markdown_it.token import Token

from bowdrill import limits
from bowdrill.document import Document, Heading, Slide
from bowdrill.hackmd.boxes import fold_boxes, slips
from bowdrill.hackmd.cells import CellReader
from bowdrill.hackmd.definitions import Definitions, labels_in
from bowdrill.hackmd.dialect import markdown
from bowdrill.hackmd.excerpts import Excerpt
from bowdrill.hackmd.frontmatter import take_front_matter
from bowdrill.hackmd.parts import Part
from bowdrill.hackmd.raw_html import read_slide_attributes, take_styles
from bowdrill.hackmd.separators import split_slides
from bowdrill.hackmd.spans import place_bylines
from bowdrill.problems import BuildError, Problem

HAN = re.compile("[\u4e00-\u9fff]")


def read_text(path: Path) -> str:
    if path.stat().st_size > limits.DECK_BYTES:
        raise BuildError(Problem(path, 1, f"larger than the limit of {limits.DECK_BYTES:,} bytes"))
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BuildError(Problem(path, line, "not UTF-8: save the file as UTF-8")) from None


def parse(text: str, path: Path, root: Path, language: str | None = None) -> Document:
    """`language` is used when the front matter names none; without it, the script decides."""
    document = Document(path, root)
    text = take_front_matter(text, document)
    parts = split_slides(text, document)
    if len(parts) > limits.SLIDES:
        line = parts[limits.SLIDES].line
        raise BuildError(Problem(path, line, f"more than the limit of {limits.SLIDES:,} slides"))
    shown = [part for part in parts if not part.is_hidden]
    # The slides come first, so that what a note defines replaces nothing of theirs.
    definitions = Definitions(*(p.shown.text for p in shown), *(p.notes.text for p in shown))
    reader = CellReader(document)
    for part, section, depth in places(parts):
        tokens = tokenize(part.shown, definitions, document)
        notes = tokenize(part.notes, definitions, document) if part.notes.text else []
        slide = Slide(section, depth, part.line, part.shown.text, part.shown.lines, tokens, notes)
        reader.read_slide(tokens)
        reader.read_slide(notes, are_notes=True)
        for token in walk(tokens + notes):
            if token.type in ("html_block", "html_inline"):
                read_slide_attributes(token.content, slide.attributes)
                if token.type == "html_block":
                    token.content = take_styles(token.content, document.styles)
        document.slides.append(slide)
    if not shown:
        document.warn(1, "every slide is hidden, so the deck is empty", is_notice=True)
        document.slides.append(Slide(0, 0, 1, "", [1], [], []))
    read_hidden(parts, definitions, document)
    name_headings(document)
    headings = [heading for slide in document.slides for heading in slide.headings]
    first = next((heading.text for heading in headings if heading.level == 1), path.stem)
    document.title = str(document.meta.get("title") or first)
    public = "".join(part.shown.text for part in shown)
    guessed = "zh-TW" if len(HAN.findall(public)) * 20 > len(public) else "en"
    document.language = str(document.meta.get("lang") or language or guessed)
    return document


def places(parts: list[Part]) -> Iterator[tuple[Part, int, int]]:
    """Each shown part with its section and depth, counted as if the hidden ones were not there."""
    stacks: list[list[Part]] = []
    for part in parts:
        if not (part.is_below and stacks):
            stacks.append([])
        if not part.is_hidden:
            stacks[-1].append(part)
    for section, stack in enumerate(filter(None, stacks)):
        for depth, part in enumerate(stack):
            yield part, section, depth


def read_hidden(parts: list[Part], definitions: Definitions, document: Document) -> None:
    """Keeps what is needed to warn of a hidden slide's loss, and to hold back its files."""
    excerpts = [excerpt for part in parts for excerpt in part.hidden]
    if not excerpts:
        return
    every = Definitions(*(e.text for part in parts for e in (*part.hidden, part.shown, part.notes)))
    unseen = Document(document.path, document.root)  # Its problems are of no concern.
    for excerpt in excerpts:
        tokens = tokenize(excerpt, every, unseen)
        CellReader(unseen).read_slide(tokens)
        document.hidden_tokens += tokens
    document.hidden_cells = unseen.cells
    lost = every.labelled.keys() - definitions.labelled.keys()
    for slide in document.slides:
        for token in (token for token in walk(slide.tokens) if token.type == "text"):
            for label in sorted(lost.intersection(labels_in(token.content))):
                message = f"[{label}] is defined only on a hidden slide: move it to a shown one"
                document.warn(token.meta.get("line", slide.line), message)


def tokenize(excerpt: Excerpt, definitions: Definitions, document: Document) -> list[Token]:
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
    index = 0
    for token in tokens:
        index = token.map[0] if token.map else index
        token.meta["line"] = line = excerpt.line(index)
        if token.level >= limits.NESTING:
            raise BuildError(Problem(document.path, line, "quotes or lists are nested too deeply"))
        inline_index = index
        for child in token.children or []:
            child.meta["line"] = excerpt.line(inline_index)
            inline_index += child.type.endswith("break") + child.content.count("\n")
    for index, message in slips(tokens, text.split("\n")) if ":::" in text else ():
        document.warn(excerpt.line(index), message, is_notice=True)
    place_bylines(tokens)
    folded = fold_boxes(tokens)
    for token in walk(folded):
        if token.type == "box":
            assert token.map
            token.meta["line"] = excerpt.line(token.map[0])
            token.meta["title"] = markdown().parseInline(token.content)
    return folded


def walk(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from walk(token.children or [])


def plain_text(tokens: list[Token]) -> str:
    kinds = ("text", "code_inline", "maths", "abbreviation", "emoji", "sub", "sup", "ruby")
    words = (
        t.meta.get("base") or t.meta.get("text") or t.content
        for t in walk(tokens)
        if t.type in kinds
    )
    return "".join(words).strip()


def name_headings(document: Document) -> None:
    """Gives each heading an id as HackMD does, and notes those that only carry a title over."""
    used: Counter[str] = Counter()
    previous = None
    for slide in document.slides:
        tokens = list(walk(slide.tokens))
        boxes = [t for t in tokens if t.type == "box" and t.meta["name"] == "slide"]
        slide_only = {id(token) for token in walk(boxes)}
        for token, inline in itertools.pairwise(tokens):
            if token.type != "heading_open":
                continue
            text = plain_text([inline])
            name = re.sub(r"[^\w-]", "", re.sub(r"\s+", "-", text)) or "section"
            name, used[name] = f"{name}{used[name] or ''}", used[name] + 1
            repeats = not slide.headings and previous == (token.tag, inline.content)
            heading = Heading(int(token.tag[1]), text, name, repeats, id(token) in slide_only)
            token.meta["heading"] = heading
            slide.headings.append(heading)
            previous = (token.tag, inline.content)

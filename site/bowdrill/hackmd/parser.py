"""Puts the pieces of syntax together, and reads a whole deck with them."""

import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from bowdrill import limits
from bowdrill.document import Document, Heading, Slide
from bowdrill.hackmd.abbreviations import abbreviations_plugin
from bowdrill.hackmd.boxes import boxes_plugin, fold_boxes, slips
from bowdrill.hackmd.cells import CellReader
from bowdrill.hackmd.definitions import Definitions
from bowdrill.hackmd.frontmatter import take_front_matter
from bowdrill.hackmd.images import images_plugin
from bowdrill.hackmd.links import links_plugin
from bowdrill.hackmd.marks import marks_plugin
from bowdrill.hackmd.maths import maths_plugin
from bowdrill.hackmd.raw_html import raw_html_plugin, read_slide_attributes, take_styles
from bowdrill.hackmd.separators import split_slides
from bowdrill.hackmd.spans import place_bylines, spans_plugin
from bowdrill.problems import BuildError, Problem

HAN = re.compile("[\u4e00-\u9fff]")


@functools.cache
def markdown() -> MarkdownIt:
    options = {"html": True, "linkify": True, "typographer": True, "maxNesting": limits.NESTING + 5}
    md = MarkdownIt("js-default", options)
    for plugin in (
        abbreviations_plugin,
        boxes_plugin,
        deflist_plugin,
        footnote_plugin,
        images_plugin,
        links_plugin,
        marks_plugin,
        maths_plugin,
        raw_html_plugin,
        spans_plugin,
        tasklists_plugin,
    ):
        md.use(plugin)
    return md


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
    definitions = Definitions(text)
    reader = CellReader(document)
    section, depth = -1, 0
    for part in parts:
        section, depth = (
            (section, depth + 1) if part.is_below and section >= 0 else (section + 1, 0)
        )
        tokens = tokenize(part.text, part.line, definitions, document)
        notes = tokenize(part.notes, part.notes_line, definitions, document) if part.notes else []
        slide = Slide(section, depth, part.line, part.text, tokens, notes)
        reader.read_slide(tokens)
        reader.read_slide(notes, are_notes=True)
        for token in walk(tokens + notes):
            if token.type in ("html_block", "html_inline"):
                read_slide_attributes(token.content, slide.attributes)
                if token.type == "html_block":
                    token.content = take_styles(token.content, document.styles)
        document.slides.append(slide)
    name_headings(document)
    headings = [heading for slide in document.slides for heading in slide.headings]
    first = next((heading.text for heading in headings if heading.level == 1), path.stem)
    document.title = str(document.meta.get("title") or first)
    guessed = "zh-TW" if len(HAN.findall(text)) * 20 > len(text) else "en"
    document.language = str(document.meta.get("lang") or language or guessed)
    return document


def tokenize(text: str, line: int, definitions: Definitions, document: Document) -> list[Token]:
    env: dict[str, Any] = {}
    if borrowed := definitions.missing_from(text):
        markdown().parse(borrowed, env)
        env.pop("footnotes", None)
        footnotes = [
            found for found in borrowed.split("\n\n[") if found.lstrip("[").startswith("^")
        ]
        text += "".join(f"\n\n[{found.lstrip('[')}" for found in footnotes)
    tokens = markdown().parse(text, env)
    current = line
    for token in tokens:
        current = line + token.map[0] if token.map else current
        if token.level >= limits.NESTING:
            raise BuildError(
                Problem(document.path, current, "quotes or lists are nested too deeply")
            )
        token.meta["line"] = inline_line = current
        for child in token.children or []:
            child.meta["line"] = inline_line
            inline_line += child.type.endswith("break") + child.content.count("\n")
    for offset, message in slips(tokens, text.split("\n")) if ":::" in text else ():
        document.warn(line + offset, message, is_notice=True)
    place_bylines(tokens)
    folded = fold_boxes(tokens)
    for token in walk(folded):
        if token.type == "box":
            assert token.map
            token.meta["line"] = line + token.map[0]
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

"""Joins the sections and glossary entries of all pages into one script."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from bowdrill.output.search.glossary import Entry, abbreviations, take_entries
from bowdrill.output.search.sections import Section, sections_of
from bowdrill.output.search.text import searched_body

INDEX_FILE = "search-index.js"  # A page that was opened from a disk may load a script, but no JSON.

# These multiply a section's score. A section that explains something has the weight 1.
QUIZ_WEIGHT = 0.35
EXERCISE_WEIGHT = 0.6
SIGNPOST_WEIGHT = 0.4  # A signpost is a section that links to many other pages.
ROUTINE_WEIGHT = 0.6
ENTRY_WEIGHT = 0.25
MANY_PAGES = 3

Place = tuple[str, str]  # A page's path and an id in it.


@dataclass(frozen=True)
class SearchedPage:
    address: str  # From the edition's folder.
    title: str
    html: str  # The content, without the theme's frame.


@dataclass(frozen=True)
class Content:
    sections: list[Section]
    entries: list[Entry]
    abbreviations: list[tuple[str, str]]


def search_files(pages: Sequence[SearchedPage], language: str) -> dict[str, str]:
    """Returns the files to publish, by their names in the edition's folder."""
    data = json.dumps(site_index(pages, language), ensure_ascii=False, separators=(",", ":"))
    return {INDEX_FILE: f"self.bowdrillSearchIndex = {data};\n"}


def site_index(pages: Sequence[SearchedPage], language: str) -> dict[str, Any]:
    """Returns the `SiteIndex` that `web/search/site-index.ts` describes."""
    pages = sorted(pages, key=lambda page: page.address)
    contents = [read_page(page) for page in pages]
    routine = routine_headings(contents)

    records: list[dict[str, Any]] = []
    numbers: dict[Place, int] = {}
    for page_number, (page, content) in enumerate(zip(pages, contents, strict=True)):
        path, _ = place(page, "")
        for section in content.sections:
            for name in ["", *section.ids]:
                numbers.setdefault((path, name), len(records))
            record = section_record(section, weight(section, page, routine))
            records.append({"page": page_number, **record})

    terms: list[dict[str, Any]] = []
    for page_number, (page, content) in enumerate(zip(pages, contents, strict=True)):
        for entry in content.entries:
            lesson = numbers.get(place(page, entry.link)) if entry.link else None
            link = {} if lesson is None else {"lesson": lesson}
            records.append({"page": page_number, **entry_record(entry), **link})
            terms.append({"names": entry.names, **link})
    short_forms = {names for content in contents for names in content.abbreviations}
    terms += [{"names": names} for names in sorted(short_forms)]

    return {
        "language": language,
        "pages": [{"address": page.address, "title": page.title} for page in pages],
        "sections": records,
        "terms": terms,
    }


def read_page(page: SearchedPage) -> Content:
    body = searched_body(page.html)
    short_forms = abbreviations(body)
    entries = take_entries(body, page.address)
    anchors = {entry.anchor for entry in entries}
    first, *others = sections_of(body) or [Section(heading=page.title)]
    # A heading with only entries under it, such as "A to C", says nothing of its own.
    kept = [section for section in others if section.text or anchors.isdisjoint(section.ids)]
    return Content([first, *kept], entries, short_forms)


def routine_headings(contents: Sequence[Content]) -> set[str]:
    """Returns the headings that many pages have, such as "Summary"."""
    pages_with = Counter(
        heading
        for content in contents
        for heading in {section.heading for section in content.sections}
    )
    return {heading for heading, count in pages_with.items() if heading and count >= MANY_PAGES}


def section_record(section: Section, weight: float) -> dict[str, Any]:
    return {
        "anchor": section.anchor,
        "heading": section.heading,
        "bold": "; ".join(section.bold),
        "text": section.text,
        "code": section.code,
        "weight": weight,
    }


def entry_record(entry: Entry) -> dict[str, Any]:
    return {
        "anchor": entry.anchor,
        "heading": " · ".join(entry.names),
        "bold": "",
        "text": entry.meaning,
        "code": "",
        "weight": ENTRY_WEIGHT,
    }


def weight(section: Section, page: SearchedPage, routine: set[str]) -> float:
    """Says how much a match counts: a section that asks, sums up or points elsewhere teaches less."""
    linked_pages = {place(page, link)[0] for link in section.links} - {"", place(page, "")[0]}
    if section.has_quiz:
        return QUIZ_WEIGHT
    if len(linked_pages) >= MANY_PAGES:
        return SIGNPOST_WEIGHT
    if section.has_exercise:
        return EXERCISE_WEIGHT
    if section.heading in routine:
        return ROUTINE_WEIGHT
    return 1


def place(page: SearchedPage, link: str) -> Place:
    """Returns where a link on a page leads. The path is empty if the link leaves the site."""
    try:
        target = urlsplit(urljoin(f"/{page.address}", link))
    except ValueError:
        return "", ""
    if target.scheme or target.netloc:
        return "", ""
    # Joining drops the first slash when a link climbs above the site's root.
    path = "/" + unquote(target.path).removesuffix("index.html").strip("/")
    return path, unquote(target.fragment)

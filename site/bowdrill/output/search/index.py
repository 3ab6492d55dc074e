"""Joins the sections and glossary entries of all pages into one script."""

import json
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
SIGNPOST_WEIGHT = 0.4  # A signpost is a section that links to several other pages.
ENTRY_WEIGHT = 0.25
SIGNPOST_PAGES = 3

Place = tuple[str, str]  # A page's path and an id in it.


@dataclass(frozen=True)
class SearchedPage:
    address: str  # From the edition's folder.
    title: str
    html: str  # The content, without the theme's frame.


def search_files(pages: Sequence[SearchedPage], language: str) -> dict[str, str]:
    """Returns the files to publish, by their names in the edition's folder."""
    data = json.dumps(site_index(pages, language), ensure_ascii=False, separators=(",", ":"))
    return {INDEX_FILE: f"self.bowdrillSearchIndex = {data};\n"}


def site_index(pages: Sequence[SearchedPage], language: str) -> dict[str, Any]:
    """Returns the `SiteIndex` that `web/search/site-index.ts` describes."""
    pages = sorted(pages, key=lambda page: page.address)
    records: list[dict[str, Any]] = []
    numbers: dict[Place, int] = {}
    entries: list[tuple[SearchedPage, Entry, int]] = []
    short_forms: set[tuple[str, str]] = set()
    for page_number, page in enumerate(pages):
        body = searched_body(page.html)
        short_forms.update(abbreviations(body))
        own_entries = take_entries(body, page.address)
        entry_anchors = {entry.anchor for entry in own_entries}
        path, _ = place(page, "")
        for section in sections_of(body) or [Section(heading=page.title)]:
            is_first = (path, "") not in numbers
            if entry_anchors.intersection(section.ids) and not (section.text or is_first):
                continue  # This is only a heading over entries, such as "A to C".
            for name in ["", *section.ids]:
                numbers.setdefault((path, name), len(records))
            records.append({"page": page_number, **section_record(section, page)})
        for entry in own_entries:
            entries.append((page, entry, len(records)))
            records.append({"page": page_number, **entry_record(entry)})

    terms: list[dict[str, Any]] = []
    for page, entry, number in entries:
        terms.append({"names": entry.names, "entry": number})
        if entry.link and place(page, entry.link) in numbers:
            terms[-1]["lesson"] = numbers[place(page, entry.link)]
    terms += [{"names": names} for names in sorted(short_forms) if all(names)]
    return {
        "language": language,
        "pages": [{"address": page.address, "title": page.title} for page in pages],
        "sections": records,
        "terms": terms,
    }


def section_record(section: Section, page: SearchedPage) -> dict[str, Any]:
    return {
        "anchor": section.anchor,
        "heading": section.heading,
        "bold": "; ".join(section.bold),
        "text": section.text,
        "code": section.code,
        "weight": weight(section, page),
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


def weight(section: Section, page: SearchedPage) -> float:
    """Says how much a match counts: a section that asks or points elsewhere teaches less."""
    linked_pages = {place(page, link)[0] for link in section.links} - {"", place(page, "")[0]}
    if section.has_quiz:
        return QUIZ_WEIGHT
    if len(linked_pages) >= SIGNPOST_PAGES:
        return SIGNPOST_WEIGHT
    if section.has_exercise:
        return EXERCISE_WEIGHT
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

"""Reads the front matter into its type, and warns of what does not fit."""

import re
from collections.abc import Callable
from typing import Any

from bowdrill import assets
from bowdrill.front_matter import DeckOptions, FrontMatter, Named
from bowdrill.hackmd.slide_options import read_slide_options
from bowdrill.hackmd.yaml_blocks import Entry, take_blocks
from bowdrill.problems import NEARLY_THE_SAME, Report, nearest, unknown

KEYS = "title lang description robots dir breaks type hide slideOptions bowdrill".split()
LANGUAGE_TAG = re.compile(r"[a-z]{2,3}([-_.]\w+)*", re.IGNORECASE)


def take_front_matter(text: str, report: Report) -> tuple[FrontMatter, str]:
    """Returns the front matter, and the text with its lines emptied."""
    entries, rest = take_blocks(text, report)
    given = {entry.name.lower(): entry for entry in entries if entry.value is not None}
    for entry in entries:
        if message := slip_in(entry):
            report.warn(entry.line, message)

    def value(key: str) -> Any:
        return given[key].value if key in given else ""

    def inside(key: str) -> tuple[Entry, ...]:
        return mapping_in(given[key], report) if key in given else ()

    is_slide_type = str(value("type")).lower() == "slide"
    has_own_keys = any(entry.name.lower() in ("slideoptions", "bowdrill") for entry in entries)
    hidden_parts = items_in(given["hide"]) if "hide" in given else []
    front_matter = FrontMatter(
        title=str(value("title") or ""),
        language=str(value("lang") or ""),
        description=str(value("description")),
        robots=str(value("robots")),
        is_right_to_left=str(value("dir")).lower() == "rtl",
        keeps_line_breaks=value("breaks") is not False,
        is_slide_type=is_slide_type,
        asks_for_slides=is_slide_type or has_own_keys,
        hide=tuple(str(item.value).lower() for item in hidden_parts),
        slide_options=read_slide_options(inside("slideoptions"), report),
        bowdrill=read_deck_options(inside("bowdrill"), report),
    )
    return front_matter, rest


def slip_in(entry: Entry) -> str | None:
    """Describes a top-level key's mistake. Other tools' keys stand here too, and are none."""
    name, value = entry.name.lower(), str(entry.value or "").strip()
    meant = nearest(name, KEYS, NEARLY_THE_SAME)
    if meant and meant.lower() != name:
        return unknown("front-matter key", entry.name, KEYS)
    if name == "lang" and value and not LANGUAGE_TAG.fullmatch(value):
        return f"`{value}` is not a language tag: write one such as en, zh-TW or zh-CN"
    if name == "theme" and value.lower() in assets.slide_themes():
        return "`theme` has no effect here: indent it under `slideOptions:`"
    return None


def mapping_in(entry: Entry, report: Report) -> tuple[Entry, ...]:
    if isinstance(entry.value, dict):
        return entry.children
    report.warn(entry.line, f"`{entry.name}:` must hold indented `name: value` lines")
    return ()


def items_in(entry: Entry) -> list[Entry]:
    """Returns the items of a list, which may also be a mapping, or words between commas."""
    if isinstance(entry.value, str):
        return [Entry("", word.strip(), entry.line) for word in entry.value.split(",")]
    items: list[Entry] = []
    for child in entry.children:
        items += child.children if isinstance(child.value, dict) else [child]
    return items


def read_deck_options(entries: tuple[Entry, ...], report: Report) -> DeckOptions:
    values = {}
    for entry in entries:
        name = entry.name.lower()
        if name not in READERS:
            report.warn(entry.line, unknown("setting", entry.name, READERS))
            continue
        try:
            values[name] = READERS[name](entry)
        except TypeError as error:
            report.warn(entry.line, f"the setting `{entry.name}` must be {error}")
    return DeckOptions(**values)


def text_of(entry: Entry) -> str:
    if not isinstance(entry.value, str):
        raise TypeError("text")
    return entry.value.strip()


def list_of(entry: Entry) -> list[Entry]:
    if not isinstance(entry.value, str | list | dict):
        raise TypeError("a list")
    return items_in(entry)


def file_of(entry: Entry) -> Named | None:
    return Named(text_of(entry), entry.line) if text_of(entry) else None


def files_of(entry: Entry) -> dict[str, Named]:
    """Reads items such as `scores.csv`, and `name for Python: path`."""
    items = list_of(entry)
    return {item.name or str(item.value): Named(str(item.value), item.line) for item in items}


def packages_of(entry: Entry) -> tuple[Named, ...]:
    return tuple(Named(str(item.value).strip(), item.line) for item in list_of(entry))


# Each reads one field of DeckOptions, or raises TypeError with what the value should be.
READERS: dict[str, Callable[[Entry], Any]] = {
    "files": files_of,
    "packages": packages_of,
    "package_index": text_of,
    "values": file_of,
    "comments": file_of,
}

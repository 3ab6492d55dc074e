"""Finds the catalogue for a language tag. Each JSON file in this folder is one language.

This module also runs in Pyodide and in downloaded notebooks, so it uses only the standard library.
It reads nothing until the first text is asked for.
"""

import functools
import json
import re
import zipfile
import zipimport
from collections.abc import Iterable
from pathlib import Path
from typing import Any

FALLBACK = "en"

Catalogue = dict[str, Any]


class CatalogueError(Exception):
    """A catalogue cannot be read. The message names its file."""


def folder() -> Path | zipfile.Path:
    """Returns the folder of the catalogues, which in Pyodide is inside a zip file."""
    loader = __spec__.loader
    if isinstance(loader, zipimport.zipimporter):
        return zipfile.Path(loader.archive, "bowdrill/languages/")
    return Path(__file__).parent


@functools.cache
def catalogues() -> dict[str, Catalogue]:
    """Reads every catalogue. A file's name is its language's tag."""
    found = {}
    for file in folder().iterdir():
        if file.name.endswith(".json") and not file.name.startswith("."):
            try:
                found[file.stem] = json.loads(file.read_bytes())
            except ValueError as error:
                raise CatalogueError(f"{file}: not valid JSON in UTF-8: {error}") from None
    return dict(sorted(found.items()))


def subtags(tag: str) -> tuple[str, ...]:
    """Splits a tag into lower-case parts, so that `zh_TW` and `ZH-tw` are equal."""
    return tuple(re.split(r"[-_.]", tag.strip().lower()))


def best_match(tag: str, offered: Iterable[str]) -> str | None:
    """Returns the offered tag that is nearest to `tag`, or None if none has its language."""
    language, *details = subtags(tag)
    related = {subtags(name): name for name in sorted(offered) if subtags(name)[0] == language}
    # A script comes before a region in a tag, so `zh-Hans-TW` is Simplified Chinese.
    wishes = [(language, *details), *((language, detail) for detail in details), (language,)]
    for wish in [*wishes, *related]:
        if wish in related:
            return related[wish]
    return None


def standard_tag(tag: str) -> str:
    """Replaces a tag that a catalogue lists under `also` by that catalogue's own tag."""
    names = {subtags(name) for name in catalogues()}
    aliases = {
        alias: name
        for name, catalogue in catalogues().items()
        for alias in catalogue.get("also", [])
        if subtags(alias) not in names
    }
    nearest = best_match(tag, [*catalogues(), *aliases])
    if nearest in aliases:
        return aliases[nearest]
    return tag


def resolve(tag: str, offered: Iterable[str] | None = None) -> str:
    """Returns the language to use for `tag`: one of our catalogues, or one of `offered`.

    Pass `offered` to choose among another program's translations, such as a theme's.
    """
    if offered is None:
        offered = catalogues()
    return best_match(standard_tag(tag), offered) or FALLBACK


@functools.cache
def texts(tag: str, section: str) -> dict[str, str]:
    """Returns a section of the catalogue for `tag`, with English for each missing or empty text."""
    own = catalogues()[resolve(tag)].get(section, {})
    english = catalogues()[FALLBACK][section]
    return {key: own.get(key) or text for key, text in english.items()}

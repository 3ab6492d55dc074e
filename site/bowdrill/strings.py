"""Gives the build its texts from the catalogues in `languages/`, once they have been checked."""

import functools
import json
import re
import string
from collections.abc import Iterator

from bowdrill import languages
from bowdrill.languages import FALLBACK, Catalogue, CatalogueError, resolve, texts
from bowdrill.problems import BuildError

SECTIONS = ("interface", "reveal", "messages", "hints")
KERNEL_PARTS = ("also", "messages", "hints")
HAN = re.compile("[\u4e00-\u9fff]")
KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa]")


def strings(language: str) -> dict[str, str]:
    """Returns the interface's texts. The key `language` holds the tag of the catalogue chosen."""
    check_catalogues()
    return texts(language, "interface") | {"language": resolve(language)}


def reveal_phrases(language: str) -> dict[str, str]:
    """Returns the translation of each phrase that Reveal.js shows in English."""
    check_catalogues()
    return {phrase: text for phrase, text in texts(language, "reveal").items() if text != phrase}


def kernel_catalogues(language: str | None = None) -> dict[str, str]:
    """Returns the catalogue files by path, cut down to what the kernel reads.

    With `language`, only that language's file and the English one are returned.
    """
    check_catalogues()
    files = {}
    for name, catalogue in languages.catalogues().items():
        if language is None or name in (resolve(language), FALLBACK):
            parts = {part: catalogue[part] for part in KERNEL_PARTS if part in catalogue}
            files[f"bowdrill/languages/{name}.json"] = json.dumps(parts, ensure_ascii=False)
    return files


def guess_language(text: str) -> str:
    """Guesses the tag of a deck that names no language, from the characters that it uses."""
    han = HAN.findall(text)
    if len(han) * 20 <= len(text):
        return FALLBACK
    if len(KANA.findall(text)) * 2 > len(han):
        return "ja"
    # GB 2312 lacks most Traditional characters, and Big5 lacks most Simplified ones.
    as_simplified = "".join(han).encode("gb2312", "ignore")
    as_traditional = "".join(han).encode("big5", "ignore")
    return "zh-CN" if len(as_simplified) > len(as_traditional) else "zh-TW"


@functools.cache
def check_catalogues() -> None:
    """Raises BuildError if a catalogue has a mistake that would spoil a page or a message."""
    try:
        catalogues = languages.catalogues()
    except CatalogueError as error:
        raise BuildError(str(error)) from None
    found = [
        f"{languages.folder() / name}.json: {mistake}"
        for name, catalogue in catalogues.items()
        for mistake in mistakes(catalogue, catalogues[FALLBACK])
    ]
    if found:
        raise BuildError("\n".join(found))


def mistakes(catalogue: object, english: Catalogue) -> Iterator[str]:
    """Describes each way in which a catalogue does not fit the English one."""
    if not isinstance(catalogue, dict):
        yield "a catalogue must be a JSON object"
        return
    for part, content in catalogue.items():
        if part not in english:
            yield f"`{part}` is not a part of a catalogue: choose from {', '.join(english)}"
        elif not isinstance(content, type(english[part])):
            yield f"`{part}` must have the same form as in {FALLBACK}.json"
        elif part == "also" and not all(isinstance(tag, str) for tag in content):
            yield "`also` must be a list of language tags"
        elif part in SECTIONS:
            for mistake in mistakes_in_texts(content, english[part]):
                yield f"in `{part}`, {mistake}"


def mistakes_in_texts(own: dict[str, object], english: dict[str, str]) -> Iterator[str]:
    """Describes each text that has an unknown key, or other gaps than the English text."""
    for key, text in own.items():
        if key not in english:
            yield f"`{key}` is not a key of {FALLBACK}.json"
        elif not isinstance(text, str):
            yield f"`{key}` must be a string"
        elif text and gaps(text) != gaps(english[key]):
            yield f"`{key}` must have the same {{gaps}} as the English: {english[key]}"


def gaps(text: str) -> set[tuple[str | None, ...]] | None:
    """Returns the name and format of each {gap}, or None if a brace has no partner."""
    try:
        parts = list(string.Formatter().parse(text))
    except ValueError:
        return None
    return {(name, form, conversion) for _, name, form, conversion in parts if name is not None}

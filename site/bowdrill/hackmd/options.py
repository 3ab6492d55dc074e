"""Reads the `name="value"` lists of fences, boxes, tags and attribute comments."""

import re
from dataclasses import Field, dataclass, fields
from typing import TYPE_CHECKING, Any, TypeVar

from bowdrill.problems import NEARLY_THE_SAME, Report, nearest, unknown

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

PAIR = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s,"']*)))?""")
YES = {"", "true", "yes", "on", "1"}
NO = {"false", "no", "off", "0"}

Options = TypeVar("Options", bound="DataclassInstance")


@dataclass(frozen=True)
class Written:
    """The rest of a fence's or a box's first line, as the author wrote it."""

    words: str  # What stands outside the braces.
    options: dict[str, str | None]  # A name that has no value gets None.


def pairs_in(text: str) -> list[tuple[str, str | None]]:
    """Returns each name with its value, without the quotes."""
    pairs = []
    for found in PAIR.finditer(text):
        name, *spellings = found.groups()
        pairs.append((name, next((value for value in spellings if value is not None), None)))
    return pairs


def parse_attributes(text: str) -> dict[str, str]:
    """Reads the list as HTML would: a name without a value gets the empty string."""
    return {name.lower(): value or "" for name, value in pairs_in(text)}


def split_options(text: str) -> Written:
    start, end = text.find("{"), text.rfind("}")
    if not 0 <= start < end:
        return Written(text.strip(), {})
    options = {name.lower(): value for name, value in pairs_in(text[start + 1 : end])}
    return Written((text[:start] + text[end + 1 :]).strip(), options)


def read_options(
    kind: type[Options], what: str, written: Written, line: int, report: Report
) -> Options:
    """Fills one of the types of bowdrill/options.py, and warns of what does not fit it."""
    known = {option.name: option for option in fields(kind)}
    values: dict[str, Any] = {}
    for name, value in written.options.items():
        if name in known:
            values[name], fault = typed_value(known[name], value)
            if fault:
                report.warn(line, f"the {what} option `{name}` {fault}")
            continue
        message = unknown(f"{what} option", name, known)
        meant = nearest(name, known, NEARLY_THE_SAME)
        if meant and known[meant].metadata.get("is_cautious"):
            values.setdefault(meant, True)
            message += " To be safe, it is read as that"
        report.warn(line, message)
    return kind(**values)


def warn_of_missing_braces(kind: type[Options], words: str, line: int, report: Report) -> None:
    known = {option.name for option in fields(kind)}
    for name in parse_attributes(words):
        if name in known:
            report.warn(line, f"`{name}` has no effect outside braces: write {{{name}}}")


def typed_value(option: Field[Any], value: str | None) -> tuple[Any, str]:
    """Returns the value to use, and what is wrong with the written one, if anything."""
    if option.type is bool:
        word = (value or "").strip().lower()
        if word in YES or word in NO:
            return word in YES, ""
        return True, f"takes no value, or true or false, but has `{value}`"
    if value is None:
        return option.default, f'needs a value: write {option.name}="…"'
    choices = option.metadata.get("choices")
    if not choices:
        return value, ""
    if value.strip().lower() in choices:
        return value.strip().lower(), ""
    return option.default, f"has the {unknown('value', value, choices)}"

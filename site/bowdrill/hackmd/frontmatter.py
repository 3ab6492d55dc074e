"""The YAML blocks that open a file."""

import re
from typing import Any

import yaml

from bowdrill import limits
from bowdrill.document import Document

BLOCK = re.compile(r"(?:[ \t]*\n)*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
FIRST_KEY = re.compile(r"(?:[ \t]*(?:#.*)?\n)*(?!note:)[\w-]+:(?:\s|$)", re.IGNORECASE)
SETTINGS = {"files": list, "packages": list, "package_index": str, "values": str, "comments": str}


class Loader(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        # A few nested aliases expand to gigabytes.
        if self.check_event(yaml.AliasEvent):
            raise yaml.MarkedYAMLError(problem="aliases (*name) are not supported")
        return super().compose_node(parent, index)

    def construct_scalar(self, node: Any) -> str:
        """JSON escapes an emoji as two halves, which YAML leaves apart."""
        text = str(super().construct_scalar(node))
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def take_front_matter(text: str, document: Document) -> str:
    """Fills `document.meta`, and returns the text with those lines emptied."""
    end = 0
    # HackMD's exports put a block of their own before the author's.
    while (block := BLOCK.match(text, end)) and block[1] and FIRST_KEY.match(block[1]):
        mapping = load(block[1], text.count("\n", 0, block.start(1)) + 1, document)
        if mapping is None:
            break
        document.meta |= mapping
        end = block.end()
        if "System prepended metadata" not in block[1] and is_a_slide(text, end):
            break
    check_settings(document)
    return "\n" * text.count("\n", 0, end) + text[end:]


def is_a_slide(text: str, start: int) -> bool:
    """Whether what follows is text between two separators, which may look like YAML."""
    block = BLOCK.match(text, start)
    return not block or "\n\n" in f"\n{block[1]}"


def load(source: str, line: int, document: Document) -> dict[str, Any] | None:
    if len(source) > limits.FRONT_MATTER_BYTES:
        document.warn(line, "the front matter is too long, and is shown as text")
        return None
    spaced = re.sub(r"^[ \t]+|\t+$", lambda tabs: tabs[0].expandtabs(4), source, flags=re.M)
    try:
        mapping = yaml.load(spaced.replace(":\t", ": "), Loader)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or error
        document.warn(line + (mark.line if mark else 0), f"bad YAML, shown as text: {cause}")
        return None
    if not isinstance(mapping, dict):
        return None
    return {str(key).lower(): value for key, value in mapping.items() if value is not None}


def check_settings(document: Document) -> None:
    given = document.meta.get("bowdrill", {})
    if not isinstance(given, dict):
        document.warn(1, "`bowdrill:` in the front matter must hold `name: value` lines")
        given = {}
    valid: dict[str, Any] = {}
    for name, value in given.items():
        kind = SETTINGS.get(str(name).lower())
        if kind is list and isinstance(value, dict):
            value = [{key: item} for key, item in value.items()]
        if kind is list and isinstance(value, str):
            value = [part.strip() for part in value.split(",")]
        if kind is None:
            document.warn(1, f"unknown setting `{name}`: choose from {', '.join(SETTINGS)}")
        elif not isinstance(value, kind):
            document.warn(1, f"the setting `{name}` must be {'a list' if kind is list else 'text'}")
        else:
            valid[name.lower()] = value
    if "bowdrill" in document.meta:
        document.meta["bowdrill"] = valid

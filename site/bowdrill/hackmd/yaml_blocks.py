"""Reads the YAML blocks that open a file, and notes the line of each value."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from bowdrill import limits
from bowdrill.problems import Report

BLOCK = re.compile(r"(?:[ \t]*\n)*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
FIRST_KEY = re.compile(r"(?:[ \t]*(?:#.*)?\n)*(?!note:)[\w-]+:(?:\s|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """A key of a mapping, or an item of a list, which has no name."""

    name: str
    value: Any
    line: int
    children: tuple["Entry", ...] = ()


class Loader(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        # A few nested aliases expand to gigabytes.
        if self.check_event(yaml.AliasEvent):
            raise yaml.MarkedYAMLError(problem="aliases (*name) are not supported")
        return super().compose_node(parent, index)

    def construct_scalar(self, node: Any) -> str:
        """Joins the two halves into which JSON splits an emoji, which YAML leaves apart."""
        text = str(super().construct_scalar(node))
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def entry(self, name: str, node: yaml.Node, start: yaml.Node, first_line: int) -> Entry:
        """Returns the node's value, and those inside it. `start` is its key, if it has one."""
        value = self.construct_object(node, deep=True)
        children = []
        if isinstance(node, yaml.MappingNode):
            for key, inner in node.value:
                children.append(self.entry(str(self.construct_object(key)), inner, key, first_line))
        elif isinstance(node, yaml.SequenceNode):
            children = [self.entry("", item, item, first_line) for item in node.value]
        return Entry(name, value, first_line + start.start_mark.line, tuple(children))


def take_blocks(text: str, report: Report) -> tuple[list[Entry], str]:
    """Returns the top-level keys, and the text with the blocks' lines emptied."""
    entries: list[Entry] = []
    end = 0
    # HackMD's exports put a block of their own before the author's.
    while (block := BLOCK.match(text, end)) and block[1] and FIRST_KEY.match(block[1]):
        mapping = load(block[1], text.count("\n", 0, block.start(1)) + 1, report)
        if mapping is None:
            break
        entries += mapping.children
        end = block.end()
        if "System prepended metadata" not in block[1] and is_a_slide(text, end):
            break
    return entries, "\n" * text.count("\n", 0, end) + text[end:]


def is_a_slide(text: str, start: int) -> bool:
    """Tells whether what follows is text between two separators, which may look like YAML."""
    block = BLOCK.match(text, start)
    return not block or "\n\n" in f"\n{block[1]}"


def load(text: str, line: int, report: Report) -> Entry | None:
    """Returns the block as one entry, or None if it is not a mapping."""
    if len(text) > limits.FRONT_MATTER_BYTES:
        report.warn(line, "the front matter is too long, and is shown as text")
        return None
    spaced = re.sub(r"^[ \t]+|\t+$", lambda tabs: tabs[0].expandtabs(4), text, flags=re.M)
    try:
        loader = Loader(spaced.replace(":\t", ": "))
        node = loader.get_single_node()
        whole = loader.entry("", node, node, line) if node else None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or error
        report.warn(line + (mark.line if mark else 0), f"bad YAML, shown as text: {cause}")
        return None
    return whole if whole and isinstance(whole.value, dict) else None

"""Reads and writes a lesson's table, which records how its code differs in another edition."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

from bowdrill.problems import BuildError, Problem
from course.sync.code import Line

HEADER = """\
# How the code of this lesson differs from the English. The translations are model-translated.
# `make sync` applies this table, and docs/languages.md explains it.
"""


@dataclass
class Table:
    path: Path
    # Each English string or comment with its translation, or with itself if it stays the same.
    texts: dict[str, str] = field(default_factory=dict)
    # Whole lines, without their indentation, that `texts` cannot describe.
    lines: dict[str, str] = field(default_factory=dict)
    line_numbers: dict[str, int] = field(default_factory=dict)

    def translate_text(self, text: str) -> str:
        return self.texts.get(text, text)

    def has_line(self, line: Line) -> bool:
        return line.source.strip() in self.lines

    def translate(self, line: Line) -> Line:
        """Returns the translated line. A text that the table lacks stays in English."""
        if self.has_line(line):
            english = line.source.strip()
            return line.rewritten(line.source.replace(english, self.lines[english]))
        return line.rewritten(line.with_texts(map(self.translate_text, line.texts)))

    def problem(self, english: str, message: str) -> Problem:
        return Problem(self.path, self.line_numbers.get(english, 1), message)

    def as_yaml(self) -> str:
        parts = {
            "translated": {old: new for old, new in self.texts.items() if old != new},
            "same": [old for old, new in self.texts.items() if old == new],
            "lines": self.lines,
        }
        filled = {name: part for name, part in parts.items() if part}
        return HEADER + yaml.dump(
            filled, None, Dumper, allow_unicode=True, sort_keys=False, width=999
        )


class Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Writes a text of several lines as a block, which keeps its lines readable."""
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def read_table(path: Path, text: str) -> Table:
    """Raises BuildError, with the line, if the text is not a valid table."""
    table = Table(path)
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", error)
        line = mark.line + 1 if mark else 1
        raise BuildError(Problem(path, line, f"bad YAML: {cause}")) from None

    def fail(node: yaml.Node, message: str) -> BuildError:
        return BuildError(Problem(path, node.start_mark.line + 1, message))

    if root is None:
        return table
    if not isinstance(root, yaml.MappingNode):
        raise fail(root, "a table has the parts `translated`, `same` and `lines`")
    for name, part in root.value:
        if name.value == "same" and isinstance(part, yaml.SequenceNode):
            pairs = [(item, item) for item in part.value]
        elif name.value in ("translated", "lines") and isinstance(part, yaml.MappingNode):
            pairs = part.value
        elif part.value == "":
            continue
        else:
            raise fail(name, "expected pairs under `translated` or `lines`, or a list under `same`")
        entries = table.lines if name.value == "lines" else table.texts
        for english, translation in pairs:
            if not (isinstance(english.value, str) and isinstance(translation.value, str)):
                raise fail(english, "put quotes around a text that holds {, [ or a colon")
            if english.value in entries:
                raise fail(english, f"“{english.value}” is in the table twice")
            if not translation.value and translation.style is None:
                raise fail(english, f"the translation of “{english.value}” is empty")
            entries[english.value] = translation.value
            table.line_numbers[english.value] = english.start_mark.line + 1
    return table

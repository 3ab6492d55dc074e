"""Splits a fence into lines, and each line into its code and the texts that may be translated.

Regular expressions do this, not Python's tokenizer, because some cells are broken on purpose.
"""

import ast
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bowdrill.hackmd.fences import PYTHON

# In each alternative, the last group is the text, without its quotes or its comment sign.
QUOTED = r'"((?:\\.|[^"\\\n])*)"'
PYTHON_TEXT = re.compile(
    r'"""((?:\\.|[^\\])*?)"""'
    r"|'''((?:\\.|[^\\])*?)'''"
    rf"|{QUOTED}"
    r"|'((?:\\.|[^'\\\n])*)'"
    r"|# *([^\n]*)",
    re.DOTALL,
)
OTHER_TEXT = re.compile(rf"{QUOTED}|// *([^\n]*)")
DESCRIPTION = re.compile(r'\balt="([^"]*)"')
F_STRING_START = re.compile(r"""\b(?:f|fr|rf)('''|\"\"\"|'|")\Z""", re.IGNORECASE)
GAP = re.compile(r"\{[^{}]*\}")
NOT_WORDS = re.compile(rf"{GAP.pattern}|\\.|^#[0-9a-fA-F]{{3,8}}$")
CJK_PUNCTUATION = re.compile("[\u3000-\u303f\uff00-\uffef]")


@dataclass(frozen=True)
class Line:
    """A line of a fence. A string that runs over several lines stays within one `Line`."""

    number: int
    code: tuple[str, ...]  # What stands before, between and after the texts.
    texts: tuple[str, ...]
    pattern: re.Pattern[str]

    @property
    def source(self) -> str:
        return self.with_texts(self.texts)

    @property
    def shape(self) -> tuple[str, ...]:
        """The code alone, whichever quotes its strings have."""
        return tuple(part.replace("'", '"') for part in self.code)

    def with_texts(self, texts: Iterable[str]) -> str:
        """Returns the source of this line with other texts in the places of its own."""
        return "".join(code + text for code, text in zip(self.code, [*texts, ""], strict=True))

    def rewritten(self, source: str) -> "Line":
        """Reads `source` as another version of this line."""
        return read_line(source, self.number, self.pattern)


def read_line(source: str, number: int, pattern: re.Pattern[str]) -> Line:
    code, texts, position = [], [], 0
    for found in pattern.finditer(source):
        start, end = found.span(found.lastindex or 0)
        code.append(source[position:start])
        texts.append(source[start:end])
        position = end
    return Line(number, (*code, source[position:]), tuple(texts), pattern)


def read_fence(rows: list[str], number: int) -> list[Line]:
    """Reads a whole fence, whose opening row has the line number `number`."""
    language = re.search(r"[`~]{3,}\s*(\w*)", rows[0])
    pattern = PYTHON_TEXT if language and language[1].lower() in PYTHON else OTHER_TEXT
    body = "\n".join(rows[1:])
    # With the texts masked, every line break that is left ends a line of code.
    masked = pattern.sub(lambda found: "x" * len(found[0]), body)
    lines, position = [read_line(rows[0], number, DESCRIPTION)], 0
    for row in masked.split("\n"):
        source = body[position : position + len(row)]
        lines.append(read_line(source, number + 1 + body.count("\n", 0, position), pattern))
        position += len(row) + 1
    return lines


def strings_in_gaps(text: str) -> list[str]:
    """Returns the strings inside an f-string's gaps, such as the key in `{counts['wait']}`."""
    return [found[2] for gap in GAP.findall(text) for found in re.finditer(r"(['\"])(.*?)\1", gap)]


def has_words(text: str) -> bool:
    """Tells whether a text could need translating. Numbers, signs and colours do not."""
    rest = NOT_WORDS.sub("", text) + "".join(strings_in_gaps(text))
    return any(letter.isalpha() for letter in rest) or bool(CJK_PUNCTUATION.search(rest))


def f_string_gaps(line: Line, translate: Callable[[str], str] = str) -> list[list[str]]:
    """Lists the gaps of each f-string of a line, with `translate` applied to strings inside them.

    Raises SyntaxError if an f-string is not valid.
    """
    gaps = []
    for before, text in zip(line.code, line.texts, strict=False):
        if start := F_STRING_START.search(before):
            tree = ast.parse(start[0] + text + start[1])
            fields = [node for node in ast.walk(tree) if isinstance(node, ast.FormattedValue)]
            for field in fields:
                for node in ast.walk(field.value):
                    if isinstance(node, ast.Constant) and isinstance(node.value, str):
                        node.value = translate(node.value)
            gaps.append(sorted(ast.dump(field) for field in fields))
    return gaps

"""Pieces of a deck's text that remember which lines of the file they came from."""

import bisect
import re
from collections.abc import Iterable
from dataclasses import dataclass

Span = tuple[int, int]  # Positions in the text: the first, and one past the last.


@dataclass
class Excerpt:
    text: str
    lines: list[int]  # The file's line, from 1, for each line of the text.

    def line(self, index: int) -> int:
        """Returns the file's line. Text that was added at the end counts as the last line."""
        return self.lines[min(index, len(self.lines) - 1)]


def joined(excerpts: list[Excerpt]) -> Excerpt:
    """Puts the excerpts one after another, each followed by an empty line."""
    text = "".join(f"{excerpt.text}\n\n" for excerpt in excerpts)
    lines = [line for excerpt in excerpts for line in (*excerpt.lines, excerpt.lines[-1])]
    return Excerpt(text, lines)


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def index(self, position: int) -> int:
        """Returns the index of the line that holds the position."""
        return bisect.bisect(self.starts, position) - 1

    def span(self, lines: range) -> Span:
        """Returns the span of these lines, without the last line break."""
        if not lines:
            return 0, 0
        return self.starts[lines[0]], self.starts[lines[-1]] + len(self.lines[lines[-1]])

    def before(self, position: int) -> str:
        """Returns the position's line up to the position."""
        return self.text[self.starts[self.index(position)] : position]

    def after(self, position: int) -> str:
        """Returns the position's line from the position on."""
        index = self.index(position)
        return self.lines[index][position - self.starts[index] :]

    def excerpt(self, span: Span, without: Iterable[Span] = ()) -> Excerpt:
        """Returns the text of a span, less the gaps in `without`, which must be in order."""
        edges = [span[0], *(edge for gap in without for edge in gap), span[1]]
        pieces, lines = [], [self.index(span[0]) + 1]
        is_at_line_start = True
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if start >= end:
                continue
            pieces.append(self.text[start:end])
            if is_at_line_start:
                lines[-1] = self.index(start) + 1
            lines += range(self.index(start) + 2, self.index(end) + 2)
            is_at_line_start = pieces[-1].endswith("\n")
        return Excerpt("".join(pieces), lines)

"""Reads the line that opens a code fence: `python=10 [1-2|3] {static}`."""

import re
from dataclasses import dataclass

from bowdrill.hackmd.options import Written, split_options

INFO = re.compile(r"([^\s=!\[]*)(=(\d{1,6}|\+)?)?(!)?")
STEPS = re.compile(r"\[([\d\s,|-]+)\]")
PYTHON = {"python", "py", "python3", "py3", "ipython"}


@dataclass(frozen=True)
class Fence:
    language: str
    first_line_number: int | None  # None if the lines are not numbered.
    wraps: bool
    highlight_steps: list[str]
    written: Written

    @property
    def is_plain(self) -> bool:
        """Tells whether it has no `=` or `!`, which turn a diagram back into code."""
        return self.first_line_number is None and not self.wraps


def parse_fence(info: str, next_line_number: int) -> Fence:
    """Reads the text after the backticks. `next_line_number` is where `=+` carries on."""
    written = split_options(info)
    found = INFO.match(written.words)
    assert found
    name, numbered, start, wraps = found.groups()
    first_line_number = None
    if numbered:
        first_line_number = next_line_number if start == "+" else int(start or 1)
    steps = STEPS.search(written.words)
    language = "python" if name.lower() in PYTHON else name.lower()
    highlight_steps = steps[1].split("|") if steps else []
    return Fence(language, first_line_number, bool(wraps), highlight_steps, written)

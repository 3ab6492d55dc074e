"""What went wrong in a user's file, and where."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

SIMILAR = 0.6  # Alike enough to be worth suggesting.
NEARLY_THE_SAME = 0.8  # Alike enough to be a slip of the finger.


@dataclass(frozen=True)
class Problem:
    path: Path
    line: int
    message: str
    is_notice: bool = False  # A notice is worth knowing, but --strict lets it pass.

    def __str__(self) -> str:
        path = self.path.absolute()
        shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        return f"{shown}:{self.line}: {self.message}"


class BuildError(Exception):
    """The build cannot go on. The message is for the user, without a traceback."""


class Report:
    """Collects the problems that one step finds in one file, for the step to return."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []

    def warn(self, line: int, message: str, *, is_notice: bool = False) -> None:
        self.problems.append(Problem(self.path, line, message, is_notice))


def nearest(word: str, known: Iterable[str], likeness: float = SIMILAR) -> str | None:
    """Returns the known word that is spelt most like this one, if any is alike enough."""
    by_lower_case = {name.lower(): name for name in known}
    found = difflib.get_close_matches(word[:100].lower(), by_lower_case, 1, likeness)
    return by_lower_case[found[0]] if found else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Returns a message that gives the nearest right spelling, or else all of them."""
    choices = sorted(known)
    if meant := nearest(word, choices):
        return f"unknown {what} `{word}`: did you mean `{meant}`?"
    return f"unknown {what} `{word}`: choose from {', '.join(choices)}"

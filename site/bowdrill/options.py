"""The options that an author writes in braces, after a fence's language or a box's name.

Each field is one option. A `bool` is a flag, such as `hide`; any other takes a value.
"""

from dataclasses import dataclass, field

# Missing one of these gives something away or runs something, so a misspelling counts too.
CAUTIOUS = {"is_cautious": True}


@dataclass(frozen=True)
class CellOptions:
    static: bool = field(default=False, metadata=CAUTIOUS)
    check: bool = False
    solution: bool = False
    exercise: bool = False
    build: bool = False
    include: bool = False
    hide: bool = False
    beside: bool = False
    stacked: bool = False
    error: bool = False
    input: str | None = None
    id: str = ""


@dataclass(frozen=True)
class QuizOptions:
    silent: bool = field(default=False, metadata=CAUTIOUS)
    set: str = ""
    id: str = ""


@dataclass(frozen=True)
class SpoilerOptions:
    state: str = field(default="closed", metadata={"choices": ("open", "closed")})


@dataclass(frozen=True)
class DrawingOptions:
    alt: str = ""


@dataclass(frozen=True)
class TableOptions:
    header: bool = False
    delimiter: str = ","

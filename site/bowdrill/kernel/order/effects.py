"""What running a cell, or importing a module, does to names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

Links = Mapping[str, set[str]]
ANYTHING = "*"


class Effects:
    def __init__(self) -> None:
        self.reads: set[str] = set()  # Before the cell binds them itself.
        self.binds: set[str] = set()
        self.always_binds: set[str] = set()
        self.changes: set[str] = set()  # The object, or something inside it.
        self.calls: set[str] = set()
        self.holds: defaultdict[str, set[str]] = defaultdict(set)  # Shares objects with.
        self.looks_up: defaultdict[str, set[str]] = defaultdict(set)  # A function's globals.
        self.call_changes: defaultdict[str, set[str]] = defaultdict(set)
        self.constants: set[str] = set()  # Functions, classes, numbers, strings.
        self.iterators: set[str] = set()  # Reading uses them up.
        self.libraries: set[str] = set()  # Modules and functions that keep no state.
        self.readers: set[str] = set()  # Functions that leave their arguments alone.
        self.rebound: set[str] = set()  # Not constant after all: see `global`.


def closure(names: Iterable[str], *links: Links) -> set[str]:
    found = set(names)
    waiting = list(found)
    while waiting:
        name = waiting.pop()
        fresh = set().union(*(link.get(name, ()) for link in links)) - found
        found |= fresh
        waiting += fresh
    return found


def is_plain_function(name: str, module: Effects) -> bool:
    """Whether it is a constant, or a function or class that changes nothing in its module."""
    reached = closure([name], module.looks_up, module.holds)
    changed = set().union(*(module.call_changes.get(other, ()) for other in reached))
    variables = (changed & module.binds) - (module.constants - module.rebound)
    return name in module.constants and not variables and not any("<" in n for n in changed)

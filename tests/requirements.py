"""Works out whether a test needs a browser or the built course, from what the test uses.

`make check` leaves out the tests that need either. A test whose need does not show in its fixtures
or its code can carry the mark `browser` or `course` itself.
"""

import functools
import inspect
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType

from course import CHECKOUT

FIXTURES = {"playwright_driver": "browser", "course_url": "course"}
BROWSER_COMMANDS = {"check", "pdf"}  # With these, `bowdrill` starts a browser of its own.
COURSE_FOLDERS = ("build/site", "build/course")


def requirements_of(item) -> set[str]:
    """Returns the names of the marks that a collected test deserves."""
    found = {FIXTURES[name] for name in item.fixturenames if name in FIXTURES}
    own_fixtures = [getattr(item.module, name, None) for name in item.fixturenames]
    for function in filter(None, map(helper_in, [item.function, *own_fixtures])):
        found |= requirements_in(function)
    return found


@functools.cache
def requirements_in(function: FunctionType) -> set[str]:
    """Reads a function, and every helper of the tests that it names."""
    found, seen, waiting = set(), set(), [function]
    while waiting:
        function = waiting.pop()
        if function in seen:
            continue
        seen.add(function)
        blocks = list(blocks_of(function.__code__))
        names = {name for block in blocks for name in block.co_names}
        texts = {text for block in blocks for text in block.co_consts if isinstance(text, str)}
        values = [function.__globals__.get(name) for name in names]
        if "subprocess" in names and texts & BROWSER_COMMANDS:
            found.add("browser")
        if any(map(is_in_built_course, [*texts, *values])):
            found.add("course")
        waiting.extend(filter(None, map(helper_in, values)))
    return found


def blocks_of(code: CodeType) -> Iterator[CodeType]:
    """Yields a function's code, and that of the functions and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from blocks_of(constant)


def helper_in(value: object) -> FunctionType | None:
    """Returns the function under any decorators, unless it belongs to the product or a library."""
    function = inspect.unwrap(value) if callable(value) else None
    if isinstance(function, FunctionType) and function.__module__.startswith("tests."):
        return function
    return None


def is_in_built_course(value: object) -> bool:
    if not isinstance(value, str | Path):
        return False
    return any((CHECKOUT / value).is_relative_to(CHECKOUT / name) for name in COURSE_FOLDERS)

"""Tells whether a file has changed, and whether a module is one of the author's."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

Stamp = list[int] | None  # A list, so that it is still equal after a trip through JSON.


def stamp_of(path: Path, *, follow_symlinks: bool = True) -> Stamp:
    """Returns numbers that change whenever the file does, or None if there is no such file."""
    try:
        status = path.stat(follow_symlinks=follow_symlinks)
    except (OSError, ValueError):
        return None
    return [status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns]


class AuthorsFolder:
    """Recognises what comes from the working directory, which holds the author's files."""

    def __init__(self, folder: Path) -> None:
        self.prefix = f"{folder}{os.sep}"

    def holds(self, path: str) -> bool:
        return f"{path}{os.sep}".startswith(self.prefix)

    def holds_module(self, module_globals: Mapping[str, Any]) -> bool:
        if file := module_globals.get("__file__"):
            return str(file).startswith(self.prefix)
        # A package with no __init__.py has only folders.
        return any(map(self.holds, module_globals.get("__path__", [])))

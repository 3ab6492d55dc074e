"""Puts the working directory back as the author gave it, and forgets the modules in it."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

# Copies get this date, so that a write shows however soon it comes.
LONG_AGO = 1_000_000_000

Stamp = tuple[int, int, int, int]


class Files:
    def __init__(self, originals: Path, folder: Path, scratch: Iterable[Path]) -> None:
        self.originals = originals
        self.folder = folder
        self.cleared = [folder, *scratch]
        self.stamps: dict[Path, Stamp] = {}

    def add(self, name: str, content: bytes) -> None:
        original = self.originals / name
        original.parent.mkdir(parents=True, exist_ok=True)
        original.write_bytes(content)
        self.copy(original)

    def restore(self) -> None:
        for folder in self.cleared:
            folder.mkdir(exist_ok=True)
        os.chdir(self.folder)
        for folder in self.cleared:
            self.remove_changes(folder)
        self.copy_missing()
        self.forget_modules()

    def remove_changes(self, folder: Path) -> None:
        for path in list(folder.iterdir()):
            if path.is_dir() and not path.is_symlink():
                path.chmod(0o755)
                self.remove_changes(path)
                if not any(path.iterdir()):
                    path.rmdir()
            elif self.stamps.get(path) != stamp_of(path):
                path.unlink()

    def copy_missing(self) -> None:
        for original in self.originals.rglob("*"):
            if original.is_file():
                self.copy(original)

    def copy(self, original: Path) -> None:
        path = self.folder / original.relative_to(self.originals)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(original.read_bytes())
            os.utime(path, (LONG_AGO, LONG_AGO))
            self.stamps[path] = stamp_of(path)

    def forget_modules(self) -> None:
        """The next import then runs them anew, and finds the files that are there now."""
        for name in self.own_modules():
            del sys.modules[name]
        for place in list(sys.path_importer_cache):
            if self.holds(place):
                del sys.path_importer_cache[place]

    def own_modules(self) -> dict[str, object]:
        return {name: module for name, module in sys.modules.copy().items() if self.is_own(module)}

    def is_own(self, module: object) -> bool:
        # Asking a lazy module for `__file__` itself would load it.
        attributes = getattr(module, "__dict__", {})
        if attributes.get("__file__"):
            return self.holds(attributes["__file__"])
        return any(map(self.holds, attributes.get("__path__", [])))  # A folder with no __init__.

    def holds(self, path: str) -> bool:
        return f"{path}{os.sep}".startswith(f"{self.folder}{os.sep}")


def stamp_of(path: Path) -> Stamp:
    status = path.lstat()
    return status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns

"""Puts the working directory back as the author gave it, and forgets the modules in it."""

import os
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from bowdrill.kernel.paths import AuthorsFolder, Stamp, stamp_of

# Copies get this date, so that a write shows however soon it comes.
LONG_AGO = 1_000_000_000
SYSTEM_FOLDERS = {Path("/dev"), Path("/lib"), Path("/proc"), Path("/usr")}


class Files:
    def __init__(self, originals: Path, folder: Path, disk: Path) -> None:
        """Notes the folders that exist at the start. `disk` is `folder` or one of its parents."""
        self.originals = originals
        self.folder = folder
        self.authors_folder = AuthorsFolder(folder)
        self.disk = disk
        self.first_folders = [disk, *(path for path in self.walk(disk) if path.is_dir())]
        self.stamps: dict[Path, Stamp] = {}
        self.module_sources: set[str] = set()

    def add(self, name: str, content: bytes) -> None:
        original = self.originals / name
        original.parent.mkdir(parents=True, exist_ok=True)
        original.write_bytes(content)
        self.copy(original)

    def restore(self) -> None:
        for folder in self.first_folders:
            folder.mkdir(parents=True, exist_ok=True)
        os.chdir(self.folder)
        for path in self.walk(self.disk):
            if not is_folder(path):
                if self.stamps.get(path) != stamp_of(path, follow_symlinks=False):
                    path.unlink()
            elif path not in self.first_folders and not any(path.iterdir()):
                path.rmdir()
        self.copy_missing()
        self.forget_modules()

    def walk(self, folder: Path) -> Iterator[Path]:
        """Yields everything under a folder, each folder after what it holds."""
        for path in sorted(set(folder.iterdir()) - SYSTEM_FOLDERS):
            if is_folder(path):
                path.chmod(path.stat().st_mode | stat.S_IRWXU)
                yield from self.walk(path)
            yield path

    def copy_missing(self) -> None:
        for original in self.walk(self.originals):
            if original.is_file():
                self.copy(original)

    def copy(self, original: Path) -> None:
        path = self.folder / original.relative_to(self.originals)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(original.read_bytes())
            os.utime(path, (LONG_AGO, LONG_AGO))
            self.stamps[path] = stamp_of(path)
            if path.suffix == ".py":
                self.module_sources.add(path.read_text("utf-8-sig", "replace"))

    def has_module(self, name: str) -> bool:
        package = self.folder / name.partition(".")[0]
        is_package = package.is_dir() and any(package.rglob("*.py"))
        return is_package or Path(f"{package}.py").is_file()

    def forget_modules(self) -> None:
        """Unloads the author's modules, so that the next import reads their files again."""
        # Asking a lazy module for `__file__` itself would load it.
        modules = {
            name: getattr(module, "__dict__", {}) for name, module in sys.modules.copy().items()
        }
        # All are found before any is deleted, as a package's folders are looked up in its parent.
        own = [name for name in modules if self.authors_folder.holds_module(modules[name])]
        for name in own:
            del sys.modules[name]
        for place in list(sys.path_importer_cache):
            if self.authors_folder.holds(place):
                del sys.path_importer_cache[place]


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()

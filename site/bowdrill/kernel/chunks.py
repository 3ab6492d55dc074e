"""Imports parts of the standard library and NumPy that were left out of the first download."""

import importlib.machinery
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

FOLDER = "/lib/chunks"


class ChunkFinder:
    """Finds a module in a chunk, once Python's other finders have failed.

    `index` maps a module, or its package, to a chunk.
    """

    def __init__(self, index: dict[str, str], install: Callable[[str], None]) -> None:
        self.index = index
        self.install = install
        self.installed: set[str] = set()

    def chunk_of(self, module: str) -> str | None:
        while module and module not in self.index:
            module = module.rpartition(".")[0]
        return self.index.get(module)

    def missing(self, modules: Iterable[str]) -> list[str]:
        chunks = {self.chunk_of(module) for module in modules if module not in sys.modules}
        return sorted(chunk for chunk in chunks if chunk and chunk not in self.installed)

    def note_installed(self, chunk: str) -> None:
        self.installed.add(chunk)
        # Only these: zipimport would read its whole directory again.
        for folder in [path for path in sys.path_importer_cache if path.startswith(FOLDER)]:
            del sys.path_importer_cache[folder]

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        chunk = self.chunk_of(name)
        if not chunk:
            return None
        if chunk not in self.installed:
            self.install(chunk)
        folder = Path(FOLDER, *name.split(".")[:-1])
        return importlib.machinery.PathFinder.find_spec(name, [str(folder)])

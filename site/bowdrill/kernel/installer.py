"""Finds what a cell's imports lack in the browser, and installs what the worker downloads."""

import importlib
import importlib.util
import io
import sys
import sysconfig
import zipfile
import zlib
from pathlib import Path
from typing import Any

from bowdrill.kernel import chunks, packages
from bowdrill.kernel.outlet import Output
from bowdrill.kernel.source import imported_modules

# For each library: an attribute, and the module that the library imports once that is used.
LATE_IMPORTS = {"numpy": (".random", "numpy.random"), "pandas": (".plot", "matplotlib")}


class Installer:
    """Installs chunks of Python and packages. `chunk_index` gives the chunk of each module."""

    def __init__(self, worker: Any, chunk_index: dict[str, str]) -> None:
        self.worker = worker
        self.finder = chunks.ChunkFinder(chunk_index, self.install_chunk_now)
        self.installed: set[str] = set()
        Path(chunks.FOLDER).mkdir(parents=True, exist_ok=True)
        sys.meta_path.append(self.finder)
        sys.path.append(chunks.FOLDER)

    def missing(self, source: str) -> Output:
        """Returns the chunks that the code imports, and the modules that must come from packages."""
        modules = modules_needed_by(source)
        unknown = [name for name in modules if "." not in name and not self.is_available(name)]
        return {"chunks": self.finder.missing(modules), "modules": unknown}

    def is_available(self, module: str) -> bool:
        if module in sys.modules or module in sys.stdlib_module_names:
            return True
        return bool(self.finder.chunk_of(module) or importlib.util.find_spec(module))

    def resolve(self, modules: list[str], lock: packages.Lock) -> Output:
        """Returns the packages to download for these modules, and whether the lock file has all."""
        needed = packages.with_dependencies(packages.providers(modules, lock), lock)
        return {
            "packages": [entry for entry in needed.values() if entry["name"] not in self.installed],
            "isComplete": all(packages.providers([module], lock) for module in modules),
        }

    def note_chunk(self, name: str) -> None:
        self.finder.note_installed(name)

    def install_package(self, name: str, archive: Any, sha256: str, install_dir: str) -> bool:
        """Unpacks a package. Returns False if it is not the one that the lock file describes."""
        content = archive.to_bytes()
        if importlib.import_module("hashlib").sha256(content).hexdigest() != sha256:
            return False
        folder = "/usr/lib" if install_dir == "dynlib" else sysconfig.get_path("purelib")
        zipfile.ZipFile(io.BytesIO(content)).extractall(folder)
        importlib.invalidate_caches()
        self.installed.add(name)
        return True

    def install_chunk_now(self, chunk: str) -> None:
        """Downloads a chunk in the middle of an import that `missing` could not foresee."""
        archive = self.worker.downloadBlocking(chunk)
        if isinstance(archive, str):
            raise ImportError(archive, name=chunk)
        to_js = importlib.import_module("pyodide.ffi").to_js
        self.worker.writeChunk(to_js(zlib.decompress(archive.to_bytes(), wbits=31)))
        self.note_chunk(chunk)


def modules_needed_by(source: str) -> list[str]:
    """Lists what the code imports, itself or through the author's modules."""
    modules = list(imported_modules(source))
    for library, (attribute, module) in LATE_IMPORTS.items():
        if attribute in source and (library in sys.modules or library in modules):
            modules.append(module)
    seen = set(modules)
    for module in modules:
        path = Path(module.replace(".", "/") + ".py")
        if path.is_file():
            more = imported_modules(path.read_text("utf-8-sig"), module.rpartition(".")[0])
            modules += [name for name in more if name not in seen]
            seen.update(more)
    return modules

"""Serves the page's requests inside Pyodide. `worker` is the object that site/web/worker passes."""

import contextlib
import importlib
import importlib.util
import io
import json
import signal
import sys
import sysconfig
import time
import zipfile
import zlib
from pathlib import Path
from typing import Any

from bowdrill.kernel import chunks, packages, wide_integers
from bowdrill.kernel.core import Cell
from bowdrill.kernel.markup import Markup
from bowdrill.kernel.order.needs import influences
from bowdrill.kernel.order.session import Session
from bowdrill.kernel.outlet import Output
from bowdrill.kernel.source import imported_modules
from bowdrill.kernel.undo import Undo

SLEEP_SLICE = 0.05
ORIGINALS = Path("/lib/originals")  # Of the author's files.
# What a library imports by itself once this attribute is used.
LATE_IMPORTS = {"numpy": (".random", "numpy.random"), "pandas": (".plot", "matplotlib")}


class Server:
    def __init__(self, worker: Any, settings_json: str) -> None:
        settings = json.loads(settings_json)
        self.worker = worker
        self.ffi = importlib.import_module("pyodide.ffi")
        self.markup = Markup(settings["labels"])
        self.finder = chunks.ChunkFinder(settings["chunks"], self.install_now)
        self.installed: set[str] = set()
        self.ran_out_of_memory = False
        Path(chunks.FOLDER).mkdir(parents=True, exist_ok=True)
        ORIGINALS.mkdir()
        sys.meta_path.append(self.finder)
        sys.path.append(chunks.FOLDER)
        wide_integers.install()
        signal.signal(signal.SIGINT, lambda *_: self.session.interrupt())
        time.sleep = self.sleep  # type: ignore[assignment]
        cells = [Cell.from_json(cell) for cell in settings["cells"]]
        undo = Undo(ORIGINALS, disk=Path("/"))
        self.session = Session(self, cells, settings["language"], undo)
        self.kernel = self.session.kernel
        signal.signal(signal.SIGALRM, self.session.tick)

    def handle(self, method: str, arguments_json: str) -> str:
        """The methods are this object's and the session's."""
        self.ran_out_of_memory = False
        serve = getattr(self, method, None) or getattr(self.session, method)
        result = serve(**json.loads(arguments_json))
        return json.dumps(result | {"outOfMemory": True} if self.ran_out_of_memory else result)

    # What the page asks.

    def influences(self, sources: dict[str, str]) -> dict[str, list[str]]:
        return influences(sources)

    def respond(self, index: int, event: dict[str, Any]) -> Output:
        result = self.session.respond(index, event)
        if "widget" in result:
            result["frame"] = self.markup.frame(result.pop("widget"))
        return result

    def complete(self, owner: str) -> list[str]:
        from bowdrill.kernel.completion import complete

        with contextlib.suppress(Exception):  # A student's __dir__ may do anything.
            return complete(owner, self.kernel.namespace)
        return []

    def warm_up(self, modules: list[str]) -> None:
        for module in modules:
            importlib.import_module(module)
        if "numpy" in modules:
            # A browser optimises a function only for its next call, and one product can take seconds.
            for kind in ("float32", "float64"):
                square = sys.modules["numpy"].ones((100, 100), kind)
                sys.modules["numpy"].matmul(square, square)

    # What the worker asks, to download it before a cell runs.

    def missing(self, source: str) -> Output:
        """The chunks that the code imports, and the modules that only a package could provide."""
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
        tops = [name for name in modules if "." not in name and name not in sys.modules]
        tops = [name for name in tops if not self.finder.chunk_of(name)]
        unknown = [name for name in tops if not importlib.util.find_spec(name)]
        unknown = [name for name in unknown if name not in sys.stdlib_module_names]
        return {"chunks": self.finder.missing(modules), "modules": unknown}

    def resolve(self, modules: list[str], lock: packages.Lock) -> Output:
        needed = packages.with_dependencies(packages.providers(modules, lock), lock)
        return {
            "packages": [entry for entry in needed.values() if entry["name"] not in self.installed],
            "isComplete": all(packages.providers([module], lock) for module in modules),
        }

    def note_chunk(self, name: str) -> None:
        self.finder.note_installed(name)

    def install_package(self, name: str, archive: Any, sha256: str, install_dir: str) -> bool:
        """False if the archive is not the one that the lock file describes."""
        content = archive.to_bytes()
        if importlib.import_module("hashlib").sha256(content).hexdigest() != sha256:
            return False
        folder = "/usr/lib" if install_dir == "dynlib" else sysconfig.get_path("purelib")
        zipfile.ZipFile(io.BytesIO(content)).extractall(folder)
        importlib.invalidate_caches()
        self.installed.add(name)
        return True

    def write_file(self, name: str, content: Any) -> None:
        data = content.encode() if isinstance(content, str) else content.to_bytes()
        self.kernel.undo.files.add(name, data)

    # What the kernel asks.

    def emit(self, output: Output) -> None:
        if output["output_type"] == "stream":
            self.worker.print(output["name"], output["text"])
        elif output["output_type"] == "clear_output":
            self.worker.clear()
        else:
            self.ran_out_of_memory |= output.get("ename", "").endswith("MemoryError")
            self.worker.show(self.markup.output(output), output.get("line") or 0)

    def read_line(self, prompt: str) -> str:
        if self.ffi.can_run_sync():
            answer = self.wait_for(self.worker.readLine(prompt))
        else:
            answer = self.worker.readLineBlocking(prompt)
        if not isinstance(answer, str):
            self.session.interrupt()
        return str(answer)

    def wait_for(self, promise: Any) -> Any:
        self.kernel.is_in_users_code = False  # Pyodide's event loop runs meanwhile.
        result = self.ffi.run_sync(promise)
        self.kernel.is_in_users_code = True
        return result

    def install_now(self, chunk: str) -> None:
        archive = self.worker.downloadBlocking(chunk)
        if isinstance(archive, str):
            raise ImportError(archive, name=chunk)
        self.worker.writeChunk(self.ffi.to_js(zlib.decompress(archive.to_bytes(), wbits=31)))
        self.note_chunk(chunk)

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        # Without JSPI a worker cannot rest, so this loop spins.
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if self.ffi.can_run_sync():
                self.wait_for(self.worker.pause(min(left, SLEEP_SLICE)))
            if self.worker.isStopped():
                self.session.interrupt()
            self.session.tick()

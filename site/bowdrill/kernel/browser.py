"""Serves the page's requests inside Pyodide. `worker` is the object that site/web/worker passes."""

import contextlib
import importlib
import json
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bowdrill.kernel import wide_integers
from bowdrill.kernel.core import Cell
from bowdrill.kernel.installer import Installer
from bowdrill.kernel.markup import Markup
from bowdrill.kernel.order.needs import influences
from bowdrill.kernel.order.session import Session
from bowdrill.kernel.outlet import Output
from bowdrill.kernel.undo import Undo
from bowdrill.kernel.waiting import Waiter

ORIGINALS = Path("/lib/originals")  # Holds the author's files as they were published.


class Server:
    """Connects a session to the worker: requests come in as JSON, and outputs go out as HTML."""

    def __init__(self, worker: Any, settings_json: str) -> None:
        settings = json.loads(settings_json)
        self.worker = worker
        self.markup = Markup(settings["labels"])
        self.installer = Installer(worker, settings["chunks"])
        self.ran_out_of_memory = False
        ORIGINALS.mkdir()
        wide_integers.install()
        signal.signal(signal.SIGINT, lambda *_: self.session.interrupt())
        cells = [Cell.from_json(cell) for cell in settings["cells"]]
        undo = Undo(ORIGINALS, disk=Path("/"))
        self.session = Session(self, cells, settings["language"], undo)
        self.kernel = self.session.kernel
        signal.signal(signal.SIGALRM, self.session.tick)
        self.waiter = Waiter(worker, self.session)
        time.sleep = self.waiter.sleep  # type: ignore[assignment]
        self.methods: dict[str, Callable[..., Any]] = {
            "plan": self.session.plan,
            "run_earlier": self.session.run_earlier,
            "run": self.session.run,
            "revive": self.session.revive,
            "respond": self.respond,
            "influences": influences,
            "complete": self.complete,
            "warm_up": self.warm_up,
            "missing": self.installer.missing,
            "resolve": self.installer.resolve,
            "note_chunk": self.installer.note_chunk,
        }

    def handle(self, method: str, arguments_json: str) -> str:
        """Answers one request of the page or the worker."""
        self.ran_out_of_memory = False
        result = self.methods[method](**json.loads(arguments_json))
        if self.ran_out_of_memory:
            result["outOfMemory"] = True
        return json.dumps(result)

    # The page's requests.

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

    # The worker's requests.

    def write_file(self, name: str, content: Any) -> None:
        data = content.encode() if isinstance(content, str) else content.to_bytes()
        self.kernel.undo.files.add(name, data)

    # The kernel's requests.

    def emit(self, output: Output) -> None:
        if output["output_type"] == "stream":
            self.worker.print(output["name"], output["text"])
        elif output["output_type"] == "clear_output":
            self.worker.clear()
        else:
            if output.get("ename", "").endswith("MemoryError"):
                self.ran_out_of_memory = True
            self.worker.show(self.markup.output(output), output.get("line") or 0)

    def read_line(self, prompt: str) -> str:
        return self.waiter.read_line(prompt)

"""The kernel: one namespace, in which cells run."""

import __future__

import ast
import builtins
import contextlib
import linecache
import os
import sys
import types
import warnings
from collections.abc import Callable, Iterator
from typing import Any, Protocol

from bowdrill.kernel.errors import error_output
from bowdrill.kernel.messages import say
from bowdrill.kernel.order.history import History
from bowdrill.kernel.source import without_magics
from bowdrill.kernel.streams import InputStream, OutputStream, Printer
from bowdrill.show.bundles import WIDGET, bundle_of

Output = dict[str, Any]

MAX_PICTURES = 200
# Annotations are lazy from Python 3.14 on, and a build should accept what the browser accepts.
FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0


class Host(Protocol):
    """Where outputs go and input comes from."""

    def emit(self, output: Output) -> None: ...

    def read_line(self, prompt: str) -> str: ...


class Kernel:
    def __init__(self, host: Host, namespace: dict[str, Any], language: str = "en") -> None:
        self.host = host
        self.namespace = namespace
        self.language = language
        self.history = History()
        self.printer = Printer(host.emit, language)
        self.stdout = OutputStream("stdout", self.printer)
        self.stderr = OutputStream("stderr", self.printer)
        self.widgets: dict[str, list[Any]] = {}
        self.shown_widgets: list[Any] = []
        self.pictures = 0
        self.is_in_users_code = False

    def run(self, cell: str, source: str, number: int, first_line: int = 1) -> str:
        """Returns "done", "error" or "stopped". `number` is the cell's place on the page."""
        filename = f"<cell {number}>"
        code = "\n" * (first_line - 1) + without_magics(source)
        linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
        self.widgets[cell] = self.shown_widgets = []
        before = {name: id(value) for name, value in self.namespace.items()}

        def execute() -> None:
            tree = ast.parse(code, filename)
            last = tree.body[-1] if tree.body else None
            shows_value = isinstance(last, ast.Expr) and not code.rstrip().endswith(";")
            if shows_value:
                tree.body.pop()
            exec(compile(tree, filename, "exec", FLAGS, dont_inherit=True), self.namespace)
            value = None
            if shows_value and isinstance(last, ast.Expr):
                expression = compile(
                    ast.Expression(last.value), filename, "eval", dont_inherit=True
                )
                value = eval(expression, self.namespace)
            figures = self.show_figures()
            if value is not None and not any(value is figure for figure in figures):
                self.display(value)

        state = self.attempt(execute, filename)
        bound = {name for name, value in self.namespace.items() if before.get(name) != id(value)}
        self.history.record(cell, source, bound, has_failed=state != "done")
        return state

    def check(self, checks: str) -> Output:
        """The verdict on an exercise. What the checks print is dropped."""
        from bowdrill.kernel.checks import run_checks

        verdict: Output = {"state": "done"}

        def execute() -> None:
            with contextlib.redirect_stdout(OutputStream("stdout", Printer(lambda _: None, "en"))):
                verdict["passed"], verdict["text"] = run_checks(
                    checks, self.namespace, self.language
                )

        verdict["state"] = self.attempt(execute, "<checks>")
        return verdict

    def respond(self, cell: str, index: int, event: dict[str, Any], number: int) -> Output:
        """Passes an event to the cell's widget, and returns its next frame."""
        result: Output = {}

        def execute() -> None:
            for widget in self.widgets.get(cell, [])[index : index + 1]:
                widget.respond(event)
                result["frame"] = widget.bundle[WIDGET]["frame"]

        result["state"] = self.attempt(execute, f"<cell {number}>")
        return result

    def attempt(self, work: Callable[[], None], filename: str) -> str:
        self.printer.start_again()
        self.pictures = 0
        try:
            with self.connected():
                try:
                    self.is_in_users_code = True
                    work()
                finally:
                    self.is_in_users_code = False
                    self.printer.release()
        except KeyboardInterrupt:
            return "stopped"
        except SystemExit as ending:
            reason = f"{ending.code}\n" if isinstance(ending.code, str) else ""
            self.printer.send("stderr", reason + say(self.language, "exit") + "\n")
        except BaseException as error:
            self.host.emit(error_output(error, filename, self.language))
            return "error"
        return "done"

    @contextlib.contextmanager
    def connected(self) -> Iterator[None]:
        """Points the standard streams, `input` and `display` at the host."""
        saved = sys.stdin, sys.stdout, sys.stderr, builtins.input
        sys.stdin, sys.stdout, sys.stderr = InputStream(self.input), self.stdout, self.stderr
        vars(builtins).update(input=self.input, display=self.display)
        os.environ["MPLBACKEND"] = "module://bowdrill.kernel.matplotlib_backend"
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, builtins.input = saved

    def input(self, prompt: object = "") -> str:
        self.printer.release()
        self.printer.start_again()
        answer = self.host.read_line(str(prompt))
        self.printer.write("stdout", f"{prompt}{answer}\n")
        return answer

    def display(self, *values: object) -> None:
        for value in values:
            self.pictures += 1
            if self.pictures > MAX_PICTURES:
                if self.pictures == MAX_PICTURES + 1:
                    self.printer.send("stderr", say(self.language, "too many pictures") + "\n")
                continue
            with warnings.catch_warnings(record=True) as complaints:
                bundle = bundle_of(value)
            # Matplotlib complains once for every Chinese character.
            if any("missing from font" in str(complaint.message) for complaint in complaints):
                self.printer.write("stderr", say(self.language, "no font") + "\n")
            if len(bundle) == 1 and len(bundle["text/plain"]) > 10_000:
                self.printer.write("stdout", bundle["text/plain"] + "\n")
                continue
            if WIDGET in bundle:
                self.shown_widgets.append(value)
            self.printer.release()
            self.host.emit({"output_type": "display_data", "data": bundle, "metadata": {}})

    def show_figures(self) -> list[Any]:
        """As in Jupyter, Matplotlib's open figures appear when the cell ends."""
        backend = sys.modules.get("bowdrill.kernel.matplotlib_backend")
        return backend.show_figures() if backend else []


def new_main_namespace() -> dict[str, Any]:
    """dataclasses and pickle look a cell's classes up in `__main__`."""
    sys.modules["__main__"] = types.ModuleType("__main__")
    return vars(sys.modules["__main__"])

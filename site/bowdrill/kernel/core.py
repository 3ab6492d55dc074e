"""The kernel: one namespace, in which cells run."""

import __future__

import ast
import builtins
import contextlib
import contextvars
import functools
import gc
import importlib
import linecache
import os
import sys
import types
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Protocol

from bowdrill.kernel.errors import error_output
from bowdrill.kernel.messages import say
from bowdrill.kernel.outlet import Outlet, Output, digest_of
from bowdrill.kernel.source import without_magics
from bowdrill.kernel.streams import InputStream, OutputStream, Printer
from bowdrill.kernel.undo import Undo
from bowdrill.show.bundles import WIDGET, Bundle, bundle_of

MAX_PICTURES = 200
# Annotations are lazy from Python 3.14 on, and a build should accept what the browser accepts.
FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0
ORIGINAL_STREAMS = ("__stdin__", "__stdout__", "__stderr__")
BACKEND = "bowdrill.kernel.matplotlib_backend"


@dataclass(frozen=True)
class Cell:
    id: str
    number: int  # Its place on the page.
    source: str
    first_line: int = 1
    checks: str = ""
    is_exercise: bool = False
    may_fail: bool = False
    answers: tuple[str, ...] = ()  # For `input()`, when nobody has typed any.

    @staticmethod
    def from_json(fields: dict[str, Any]) -> "Cell":
        cell = Cell(**fields)
        return replace(cell, answers=tuple(cell.answers))  # Cells are keys of dictionaries.

    @property
    def filename(self) -> str:
        return f"<cell {self.number}>"


class CutShort(BaseException):
    """Ends a cell as Stop does, but `except KeyboardInterrupt` lets it through."""


class Host(Protocol):
    """Where outputs go and input comes from."""

    def emit(self, output: Output) -> None: ...

    def read_line(self, prompt: str) -> str: ...


class Kernel:
    def __init__(self, host: Host, language: str, undo: Undo) -> None:
        self.host = host
        self.language = language
        self.undo = undo
        self.outlet = Outlet(host.emit)
        self.printer = Printer(self.outlet.send, language)
        self.own_streams = (
            InputStream(self.ask),
            OutputStream("stdout", self.printer),
            OutputStream("stderr", self.printer),
            self.input,
        )
        self.streams: tuple[Any, ...] = self.own_streams  # As the last cell left them.
        self.widgets: dict[str, list[Any]] = {}
        self.shown_widgets: list[Any] = []
        self.pictures = 0
        self.is_in_users_code = False
        self.namespace = new_main_namespace()
        # Settings such as `decimal`'s precision live here, and must last from cell to cell.
        self.context = contextvars.Context()
        self.code_digest = 0  # Of all that has run.

    def start_afresh(self) -> None:
        """Leaves nothing of the cells that have run."""
        self.outlet.begin(holds=True)  # What a `__del__` prints now belongs to no cell.
        with self.connected():
            self.widgets.clear()
            self.shown_widgets = []
            self.namespace.clear()
            gc.collect()
            self.undo.everything()
        self.namespace.update(vars(types.ModuleType("__main__")))
        self.streams = self.own_streams
        self.context = contextvars.Context()
        self.code_digest = 0

    def run(self, cell: Cell, *, holds: bool = False) -> str:
        """Returns "done", "error" or "stopped". With `holds`, outputs wait in the outlet."""
        filename = cell.filename
        code = "\n" * (cell.first_line - 1) + without_magics(cell.source)
        linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
        self.widgets[cell.id] = self.shown_widgets = []
        self.code_digest = digest_of(code, self.code_digest)
        self.outlet.begin(holds=holds)

        def execute() -> None:
            tree = ast.parse(code, filename)
            self.undo.watch(cell.source, tree)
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
            # As in Jupyter, Matplotlib's open figures appear when the cell ends.
            figures = self.show_figures()
            if value is not None and not any(value is figure for figure in figures):
                self.display(value)

        return self.attempt(execute, filename)

    def release_outputs(self) -> None:
        """Figures are drawn only now, which can fail or be stopped like the cell itself."""
        self.attempt(self.outlet.release, "<outputs>")

    def check(self, checks: str) -> Output:
        """The verdict on an exercise. What the checks print is dropped."""
        from bowdrill.kernel.checks import run_checks

        verdict: Output = {"state": "done"}

        def execute() -> None:
            with contextlib.redirect_stdout(OutputStream("stdout", Printer(lambda _: None, "en"))):
                verdict["passed"], verdict["text"] = run_checks(
                    checks,
                    self.namespace,
                    self.language,
                    functools.partial(self.undo.watch, checks),
                )

        verdict["state"] = self.attempt(execute, "<checks>")
        return verdict

    def respond(self, cell: Cell, index: int, event: dict[str, Any]) -> Output:
        """Passes an event to the cell's widget, and returns its next frame."""
        result: Output = {}

        def execute() -> None:
            for widget in self.widgets.get(cell.id, [])[index : index + 1]:
                widget.respond(event)
                result["frame"] = widget.bundle[WIDGET]["frame"]

        self.outlet.begin(holds=False)
        result["state"] = self.attempt(execute, cell.filename)
        return result

    def attempt(self, work: Callable[[], None], filename: str) -> str:
        self.printer.start_again()
        self.pictures = 0
        try:
            with self.connected():
                try:
                    self.is_in_users_code = True
                    self.context.run(work)
                finally:
                    self.is_in_users_code = False
                    self.printer.release()
                    take_figures()  # Or a failed cell's lines would join the next cell's chart.
        except (KeyboardInterrupt, CutShort):
            return "stopped"
        except SystemExit as ending:
            reason = f"{ending.code}\n" if isinstance(ending.code, str) else ""
            self.printer.send("stderr", reason + say(self.language, "exit") + "\n")
        except BaseException as error:
            self.outlet.send(error_output(error, filename, self.language))
            return "error"
        return "done"

    @contextlib.contextmanager
    def connected(self) -> Iterator[None]:
        """Points the standard streams, `input` and `display` at the host."""
        saved = sys.stdin, sys.stdout, sys.stderr, builtins.input
        # A redirect is often undone with `sys.stdout = sys.__stdout__`.
        originals = {name: getattr(sys, name) for name in ORIGINAL_STREAMS}
        vars(sys).update(zip(ORIGINAL_STREAMS, self.own_streams, strict=False))
        sys.stdin, sys.stdout, sys.stderr, builtins.input = self.streams
        vars(builtins).update(display=self.display, __show_figures__=self.show_figures)
        os.environ["MPLBACKEND"] = f"module://{BACKEND}"
        try:
            yield
        finally:
            self.streams = sys.stdin, sys.stdout, sys.stderr, builtins.input
            sys.stdin, sys.stdout, sys.stderr, builtins.input = saved
            vars(sys).update(originals)

    def input(self, prompt: object = "") -> str:
        if isinstance(sys.stdin, InputStream):
            return self.ask(prompt)
        print(prompt, end="")
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\n")

    def ask(self, prompt: object = "") -> str:
        self.printer.release()
        self.printer.start_again()
        answer = self.host.read_line(str(prompt))
        self.printer.write("stdout", f"{prompt}{answer}\n")
        return answer

    def display(self, *values: object) -> None:
        for value in values:
            if not self.has_room_for_picture():
                continue
            bundle = self.draw(value)
            if len(bundle) == 1 and len(bundle["text/plain"]) > 10_000:
                self.printer.write("stdout", bundle["text/plain"] + "\n")
                continue
            if WIDGET in bundle:
                self.shown_widgets.append(value)
            self.printer.release()
            self.outlet.send(display_output(bundle))

    def show_figures(self) -> list[Any]:
        """Drawing a figure is slow, and needless if the page shows it from the same code."""
        figures = take_figures()
        for figure in figures:
            if self.has_room_for_picture():
                self.printer.release()
                draw = functools.partial(self.emit_figure, figure)
                self.outlet.send_lazily(f"a figure of {self.code_digest}", draw)
        return figures

    def emit_figure(self, figure: object) -> None:
        self.host.emit(display_output(self.draw(figure)))

    def draw(self, value: object) -> Bundle:
        with warnings.catch_warnings(record=True) as complaints:
            bundle = bundle_of(value)
        # Matplotlib complains once for every Chinese character.
        if any("missing from font" in str(complaint.message) for complaint in complaints):
            text = say(self.language, "no font") + "\n"
            complaint = {"output_type": "stream", "name": "stderr", "text": text}
            self.outlet.send_lazily("", lambda: self.host.emit(complaint))
        return bundle

    def has_room_for_picture(self) -> bool:
        self.pictures += 1
        if self.pictures == MAX_PICTURES + 1:
            self.printer.send("stderr", say(self.language, "too many pictures") + "\n")
        return self.pictures <= MAX_PICTURES


def display_output(bundle: Bundle) -> Output:
    return {"output_type": "display_data", "data": bundle, "metadata": {}}


def take_figures() -> list[Any]:
    """Closes Matplotlib's open figures, and returns them."""
    if BACKEND not in sys.modules:
        return []
    pyplot = importlib.import_module("matplotlib.pyplot")
    figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
    pyplot.close("all")
    return figures


def new_main_namespace() -> dict[str, Any]:
    """dataclasses and pickle look a cell's classes up in `__main__`."""
    sys.modules["__main__"] = types.ModuleType("__main__")
    return vars(sys.modules["__main__"])

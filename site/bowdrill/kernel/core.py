"""Runs cells in one namespace."""

import __future__

import ast
import builtins
import contextlib
import contextvars
import functools
import gc
import linecache
import os
import sys
import types
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

from bowdrill.kernel.console import Console
from bowdrill.kernel.display import BACKEND, Display, take_figures
from bowdrill.kernel.errors import error_output
from bowdrill.kernel.messages import say
from bowdrill.kernel.outlet import Outlet, Output
from bowdrill.kernel.source import without_magics
from bowdrill.kernel.streams import OutputStream, Printer
from bowdrill.kernel.undo import Undo
from bowdrill.show.bundles import WIDGET

# Annotations are lazy from Python 3.14 on, and a build should accept what the browser accepts.
FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 14) else 0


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
    """Takes the kernel's outputs, and answers its questions."""

    def emit(self, output: Output) -> None: ...

    def read_line(self, prompt: str) -> str: ...


class Kernel:
    def __init__(self, host: Host, language: str, undo: Undo) -> None:
        self.language = language
        self.undo = undo
        self.outlet = Outlet(host.emit)
        self.printer = Printer(self.outlet.send, language)
        self.console = Console(self.printer, host.read_line)
        self.display = Display(self.outlet, self.printer, language)
        self.widgets: dict[str, list[Any]] = {}
        self.is_in_users_code = False
        self.namespace = new_main_namespace()
        # Settings such as `decimal`'s precision live here, and must last from cell to cell.
        self.context = contextvars.Context()

    def start_afresh(self) -> None:
        """Removes every trace of the cells that have run."""
        self.outlet.begin(holds=True)  # What a `__del__` prints now belongs to no cell.
        with self.console.connected():
            self.widgets.clear()
            self.display.forget_cells()
            self.namespace.clear()
            gc.collect()
            self.undo.everything()
        self.console.forget_redirects()
        self.namespace.update(vars(types.ModuleType("__main__")))
        self.context = contextvars.Context()

    def run(self, cell: Cell, *, holds: bool = False) -> str:
        """Runs a cell, and returns "done", "error" or "stopped".

        With `holds`, its outputs wait in the outlet.
        """
        filename = cell.filename
        code = "\n" * (cell.first_line - 1) + without_magics(cell.source)
        linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
        self.display.begin_cell(code)
        self.widgets[cell.id] = self.display.widgets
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
            figures = self.display.show_figures()
            if value is not None and not any(value is figure for figure in figures):
                self.display.show(value)

        return self.attempt(execute, filename)

    def release_outputs(self) -> None:
        """Sends the outputs that were held back.

        Figures are drawn only now, which can fail or be stopped like the cell itself.
        """
        self.attempt(self.outlet.release, "<outputs>")

    def check(self, checks: str) -> Output:
        """Runs an exercise's checks and returns the verdict. What the checks print is dropped."""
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
        """Passes an event to the cell's widget, and returns the widget's new state."""
        result: Output = {}

        def execute() -> None:
            for widget in self.widgets.get(cell.id, [])[index : index + 1]:
                widget.respond(event)
                result["widget"] = widget.bundle[WIDGET]

        self.outlet.begin(holds=False)
        result["state"] = self.attempt(execute, cell.filename)
        return result

    def attempt(self, work: Callable[[], None], filename: str) -> str:
        self.printer.start_again()
        self.display.pictures = 0
        vars(builtins).update(display=self.display.show, __show_figures__=self.display.show_figures)
        os.environ["MPLBACKEND"] = f"module://{BACKEND}"
        try:
            with self.console.connected():
                try:
                    self.is_in_users_code = True
                    self.context.run(work)
                finally:
                    self.is_in_users_code = False
                    self.printer.release()
                    take_figures()  # A failed cell's lines must not join the next cell's chart.
        except (KeyboardInterrupt, CutShort):
            return "stopped"
        except SystemExit as ending:
            reason = f"{ending.code}\n" if isinstance(ending.code, str) else ""
            self.printer.send("stderr", reason + say(self.language, "exit") + "\n")
        except BaseException as error:
            self.outlet.send(error_output(error, filename, self.language))
            return "error"
        return "done"


def new_main_namespace() -> dict[str, Any]:
    """Makes a new `__main__` module and returns its variables.

    dataclasses and pickle look for a cell's classes in that module.
    """
    sys.modules["__main__"] = types.ModuleType("__main__")
    return vars(sys.modules["__main__"])

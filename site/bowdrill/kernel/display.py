"""Shows values and Matplotlib's figures in a cell's output."""

import functools
import importlib
import sys
import warnings
from typing import Any

from bowdrill.kernel.messages import say
from bowdrill.kernel.outlet import Outlet, Output, digest_of
from bowdrill.kernel.streams import Printer
from bowdrill.show.bundles import WIDGET, Bundle, bundle_of

MAX_PICTURES = 200
BACKEND = "bowdrill.kernel.matplotlib_backend"


class Display:
    def __init__(self, outlet: Outlet, printer: Printer, language: str) -> None:
        self.outlet = outlet
        self.printer = printer
        self.language = language
        self.pictures = 0
        self.widgets: list[Any] = []  # The widgets of the cell that ran last.
        self.code_digest = 0  # Covers all code that has run since the last fresh start.

    def begin_cell(self, code: str) -> None:
        self.widgets = []
        self.code_digest = digest_of(code, self.code_digest)

    def forget_cells(self) -> None:
        self.widgets, self.code_digest = [], 0

    def show(self, *values: object) -> None:
        for value in values:
            if not self.has_room():
                continue
            bundle = self.draw(value)
            if len(bundle) == 1 and len(bundle["text/plain"]) > 10_000:
                self.printer.write("stdout", bundle["text/plain"] + "\n")
                continue
            if WIDGET in bundle:
                self.widgets.append(value)
            self.printer.release()
            self.outlet.send(output_of(bundle))

    def show_figures(self) -> list[Any]:
        """Shows and returns Matplotlib's open figures.

        Drawing is slow, so it is left out if the page already shows a figure from the same code.
        """
        figures = take_figures()
        for figure in figures:
            if self.has_room():
                self.printer.release()
                draw = functools.partial(self.emit_figure, figure)
                self.outlet.send_lazily(f"a figure of {self.code_digest}", draw)
        return figures

    def emit_figure(self, figure: object) -> None:
        self.outlet.emit(output_of(self.draw(figure)))

    def draw(self, value: object) -> Bundle:
        with warnings.catch_warnings(record=True) as complaints:
            bundle = bundle_of(value)
        # Matplotlib complains once for every Chinese character.
        if any("missing from font" in str(complaint.message) for complaint in complaints):
            text = say(self.language, "no font") + "\n"
            complaint = {"output_type": "stream", "name": "stderr", "text": text}
            # It stays out of the digest, which must not depend on whether a figure was drawn.
            self.outlet.send_lazily("", lambda: self.outlet.emit(complaint))
        return bundle

    def has_room(self) -> bool:
        self.pictures += 1
        if self.pictures == MAX_PICTURES + 1:
            self.printer.send("stderr", say(self.language, "too many pictures") + "\n")
        return self.pictures <= MAX_PICTURES


def output_of(bundle: Bundle) -> Output:
    return {"output_type": "display_data", "data": bundle, "metadata": {}}


def take_figures() -> list[Any]:
    """Closes Matplotlib's open figures, and returns them."""
    if BACKEND not in sys.modules:
        return []
    pyplot = importlib.import_module("matplotlib.pyplot")
    figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
    pyplot.close("all")
    return figures

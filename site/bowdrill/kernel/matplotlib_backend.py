"""Gives Matplotlib a backend whose `show` puts the open figures in the cell's output."""

import builtins
import importlib

FigureCanvas = importlib.import_module("matplotlib.backends.backend_agg").FigureCanvasAgg


def show(*_: object, **__: object) -> None:
    vars(builtins)["__show_figures__"]()

"""Turns any Python value into a Jupyter MIME bundle."""

import base64
import importlib
import io
import os
import pprint
import sys
from pathlib import Path
from typing import Any

Bundle = dict[str, Any]

VEGA_LITE = "application/vnd.vegalite.v5+json"  # The newest version that JupyterLab 4 draws.
GRAPHVIZ = "text/vnd.graphviz"
ROW = "application/vnd.bowdrill.row+json"
WIDGET = "application/vnd.bowdrill.widget+json"

REPR_METHODS = {
    "_repr_html_": "text/html",
    "_repr_svg_": "image/svg+xml",
    "_repr_png_": "image/png",
    "_repr_jpeg_": "image/jpeg",
}


class Picture:
    """Holds something to look at. It is drawn as a cell's last line, or when given to `display`."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle

    def __repr__(self) -> str:
        return str(self.bundle["text/plain"])

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return self.bundle

    def _ipython_display_(self) -> None:
        display = importlib.import_module("IPython.display").display
        for bundle in leaves(self._repr_mimebundle_()):
            if GRAPHVIZ in bundle:  # Jupyter cannot draw Graphviz text by itself.
                bundle = {**bundle, "image/svg+xml": graphviz_svg(bundle[GRAPHVIZ])}
            display(bundle, raw=True)


def graphviz_svg(dot: str) -> str:
    graph = importlib.import_module("pygraphviz").AGraph(string=dot)
    # Its C code complains of this machine's fonts, which Jupyter would show in red.
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        return str(graph.draw(format="svg", prog=graph.graph_attr.get("layout") or "dot").decode())
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def row(*items: object) -> Picture:
    """Puts pictures and text side by side. They wrap on a narrow screen."""
    return Picture({ROW: [shown(item) for item in items], "text/plain": "<row>"})


def leaves(bundle: Bundle) -> list[Bundle]:
    """Lists the plain bundles inside rows and widgets, in order."""
    if ROW in bundle:
        return [leaf for part in bundle[ROW] for leaf in leaves(part)]
    if WIDGET in bundle:
        return [leaf for part in bundle[WIDGET]["frame"] for leaf in leaves(part)]
    return [bundle]


def description_of(bundle: Bundle) -> str:
    return str(bundle.get("text/plain", "")).strip("<>")


def shown(value: object) -> Bundle:
    """Returns a value's bundle, in which a string has no quotes."""
    return {"text/plain": value} if isinstance(value, str) else bundle_of(value)


def bundle_of(value: Any) -> Bundle:
    """Collects every form in which a value offers to show itself."""
    plain_container = type(value) in (list, dict, tuple, set)
    text = pprint.pformat(value, sort_dicts=False, compact=True) if plain_container else repr(value)
    bundle: Bundle = {"text/plain": text}
    figures = sys.modules.get("matplotlib.figure")
    if figures and isinstance(value, figures.Figure):
        png = io.BytesIO()
        value.savefig(png, format="png", bbox_inches="tight")
        bundle["image/png"] = png.getvalue()
    # Looked up on the type: a class, or an object with __getattr__, only seems to have these.
    if hasattr(type(value), "_repr_mimebundle_"):
        offered = value._repr_mimebundle_(include=None, exclude=None) or {}
        bundle |= offered[0] if isinstance(offered, tuple) else offered
    for method, mime in REPR_METHODS.items():
        if hasattr(type(value), method) and (data := getattr(value, method)()):
            bundle[mime] = data[0] if isinstance(data, tuple) else data
    return {
        mime: base64.b64encode(data).decode() if isinstance(data, bytes) else data
        for mime, data in bundle.items()
    }

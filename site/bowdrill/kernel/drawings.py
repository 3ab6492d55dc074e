"""The kinds of drawing that fences and outputs can hold.

Each is drawn by the script of its name in site/web/drawings.
"""

import json
from typing import Any, NamedTuple


class DrawingKind(NamedTuple):
    name: str
    title: str  # For messages.
    fences: tuple[str, ...]  # The languages of the fences that hold it.
    mime_prefix: str = ""  # How its type starts in a cell's output, if cells can make it.
    needs_browser: bool = False  # Its library measures text, so the build cannot draw it.
    remote_sign: str = ""  # A source with this in it loads data, which only a browser may do.
    has_narrow_form: bool = False  # Its script can also lay it out for a phone.


KINDS = (
    DrawingKind(
        "vega",
        "Vega-Lite",
        fences=("vega", "vega-lite"),
        mime_prefix="application/vnd.vegalite.",
        remote_sign='"url"',
        has_narrow_form=True,
    ),
    DrawingKind("graphviz", "Graphviz", fences=("graphviz",), mime_prefix="text/vnd.graphviz"),
    DrawingKind("mermaid", "Mermaid", fences=("mermaid",), needs_browser=True),
)


class Drawing(NamedTuple):
    kind: DrawingKind
    source: str

    @property
    def needs_browser(self) -> bool:
        sign = self.kind.remote_sign
        return self.kind.needs_browser or (bool(sign) and sign in self.source)


def drawing_in(bundle: dict[str, Any]) -> Drawing | None:
    """Returns the drawing that an output's MIME bundle holds, if it holds one."""
    for kind in KINDS:
        for mime, data in bundle.items():
            if kind.mime_prefix and mime.startswith(kind.mime_prefix):
                source = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
                return Drawing(kind, source)
    return None

"""Turns outputs into HTML, for the build and the browser alike.

Charts and diagrams become `[data-draw]` elements that hold their source, for a library to draw.
"""

from collections.abc import Callable
from html import escape
from typing import Any

from bowdrill.kernel.drawings import Drawing, drawing_in
from bowdrill.show.bundles import ROW, WIDGET, Bundle, description_of, leaves


def undrawn(drawing: Drawing, description: str) -> str:
    return (
        f'<div class="bd-drawing" role="img" aria-label="{escape(description)}"'
        f' data-draw="{drawing.kind.name}" data-source="{escape(drawing.source)}"></div>'
    )


class Markup:
    """Turns outputs into HTML.

    `clean` sanitises a cell's own HTML and SVG. The browser passes none, as it sanitises afterwards.
    """

    def __init__(
        self,
        labels: dict[str, str],
        clean: Callable[[str], str] = str,
        draw: Callable[[Drawing, str], str] = undrawn,
    ) -> None:
        self.labels = labels
        self.clean = clean
        self.draw = draw

    def output(self, output: dict[str, Any]) -> str:
        if output["output_type"] == "stream":
            return f'<pre class="bd-{output["name"]}">{keep_newline(output["text"])}</pre>'
        if output["output_type"] == "error":
            *places, summary = output["traceback"]
            where = "".join(f"{place}\n" for place in places)
            hint = f'<p class="bd-advice">{escape(output["hint"])}</p>' if output["hint"] else ""
            report = f"<pre>{escape(where)}<strong>{escape(summary)}</strong></pre>"
            return f'<div class="bd-error">{report}{hint}</div>'
        return self.bundle(output["data"])

    def bundle(self, data: Bundle, board: Bundle | None = None) -> str:
        """Returns the richest form of a value. `board` is the part of it that takes clicks."""
        description = description_of(data)
        if WIDGET in data:
            return self.widget(data[WIDGET])
        if ROW in data:
            parts = "".join(self.bundle(part, board) for part in data[ROW])
            return f'<div class="bd-row">{parts}</div>'
        if drawing := drawing_in(data):
            return self.draw(drawing, description)
        for mime in ("text/html", "image/svg+xml"):
            if mime in data:
                clickable = " data-clickable" if data is board else ""
                return f'<div class="bd-html"{clickable}>{self.clean(data[mime])}</div>'
        for mime in ("image/png", "image/jpeg"):
            if mime in data:
                source = escape(f"data:{mime};base64,{data[mime]}")
                return f'<img class="bd-bitmap" alt="{escape(description)}" src="{source}">'
        return f"<pre>{keep_newline(str(data.get('text/plain', '')))}</pre>"

    def widget(self, state: dict[str, Any]) -> str:
        controls = "".join(map(self.control, state["controls"]))
        for label in map(escape, state["buttons"]):
            controls += (
                f'<button type="button" class="bd-button" data-button="{label}">{label}</button>'
            )
        return (
            '<div class="bd-widget">'
            f'<div class="bd-controls" data-search-exclude>{controls}</div>'
            f'<div class="bd-frame">{self.frame(state)}</div></div>'
        )

    def frame(self, state: dict[str, Any]) -> str:
        """Returns a widget's present picture."""
        board = first_board(state["frame"]) if state["clickable"] else None
        return "".join(self.bundle(part, board) for part in state["frame"])

    def control(self, control: dict[str, Any]) -> str:
        # Without autocomplete="off", Back would put the reader's settings over the first frame.
        attributes = f'data-control="{escape(control["name"])}" autocomplete="off"'
        label = escape(control["label"])
        labels = control["labels"]
        position = int(control["position"])
        if control["kind"] == "toggle":
            checked = " checked" if position else ""
            return f'<label><input type="checkbox" {attributes}{checked}> {label}</label>'
        if control["kind"] == "choice":
            options = "".join(option(text, i == position) for i, text in enumerate(labels))
            return f"<label>{label} <select {attributes}>{options}</select></label>"
        is_player = control["kind"] == "player"
        label = self.labels["step"] if is_player else label
        slider = (
            f'<input type="range" {attributes} min="0" max="{len(labels) - 1}" value="{position}"'
            f' aria-label="{label}" aria-valuetext="{escape(labels[position])}"'
            f' data-labels="{escape("|".join(labels))}">'
            f'<span class="bd-value">{escape(labels[position])}</span>'
        )
        if not is_player:
            return f"<label>{label} {slider}</label>"
        buttons = "".join(
            f'<button type="button" class="bd-button" data-player="{action}">'
            f"{self.labels[action]}</button>"
            for action in ("back", "play", "forward")
        )
        return f'<div class="bd-player">{buttons}{slider}</div>'


def option(text: object, is_selected: bool) -> str:
    selected = " selected" if is_selected else ""
    return f"<option{selected}>{escape(str(text))}</option>"


def first_board(frame: list[Bundle]) -> Bundle | None:
    """Finds the grid that takes clicks. `on_click` could not tell the squares of two grids apart."""
    for part in frame:
        for leaf in leaves(part):
            if "data-square" in leaf.get("text/html", ""):
                return leaf
    return None


def keep_newline(text: str) -> str:
    """Escapes text for a <pre>, and doubles a first line break, since HTML drops one there."""
    if text.startswith("\n"):
        return "\n" + escape(text)
    return escape(text)

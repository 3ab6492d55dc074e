"""Outputs as HTML, for the build and the browser alike.

Charts and diagrams become `[data-draw]` elements that hold their source, for a library to draw.
"""

from collections.abc import Callable
from html import escape
from typing import Any

from bowdrill.kernel.drawings import Drawing, drawing_in
from bowdrill.show.bundles import ROW, WIDGET, Bundle, description_of


def undrawn(drawing: Drawing, description: str) -> str:
    return (
        f'<div class="bd-drawing" role="img" aria-label="{escape(description)}"'
        f' data-draw="{drawing.kind.name}" data-source="{escape(drawing.source)}"></div>'
    )


class Markup:
    """`clean` sanitises a cell's own HTML and SVG; the browser does that itself, afterwards."""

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

    def bundle(self, data: Bundle) -> str:
        description = description_of(data)
        if WIDGET in data:
            return self.widget(data[WIDGET])
        if ROW in data:
            return f'<div class="bd-row">{"".join(map(self.bundle, data[ROW]))}</div>'
        if drawing := drawing_in(data):
            return self.draw(drawing, description)
        for mime in ("text/html", "image/svg+xml"):
            if mime in data:
                return f'<div class="bd-html">{self.clean(data[mime])}</div>'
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
            f'<div class="bd-widget"{" data-clickable" if state["clickable"] else ""}>'
            f'<div class="bd-controls" data-search-exclude>{controls}</div>'
            f'<div class="bd-frame">{"".join(map(self.bundle, state["frame"]))}</div></div>'
        )

    def control(self, control: dict[str, Any]) -> str:
        name = f'data-control="{escape(control["name"])}"'
        label, labels, position = (
            escape(control["label"]),
            control["labels"],
            int(control["position"]),
        )
        if control["kind"] == "toggle":
            return f'<label><input type="checkbox" {name}{" checked" * position}> {label}</label>'
        if control["kind"] == "choice":
            options = "".join(
                f"<option{' selected' * (i == position)}>{escape(str(text))}</option>"
                for i, text in enumerate(labels)
            )
            return f"<label>{label} <select {name}>{options}</select></label>"
        is_player = control["kind"] == "player"
        label = self.labels["step"] if is_player else label
        slider = (
            f'<input type="range" {name} min="0" max="{len(labels) - 1}" value="{position}"'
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


def keep_newline(text: str) -> str:
    """HTML drops a line break that directly follows <pre>."""
    return "\n" * text.startswith("\n") + escape(text)

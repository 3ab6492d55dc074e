"""Makes widgets: controls that call a Python function again whenever they are used."""

import contextlib
import copy
import io
import itertools
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from bowdrill.show.bundles import WIDGET, Bundle, Picture, shown

MAX_FRAMES = 5000


class Control:
    """Holds one input. The page knows only `labels` and a position; the values stay in Python."""

    def __init__(
        self, kind: str, label: str, values: list[Any], labels: list[str], position: int
    ) -> None:
        self.kind = kind
        self.label = label
        self.values = values
        self.labels = labels
        self.position = position

    @property
    def value(self) -> Any:
        return self.values[self.position]


def slider(
    low: float, high: float, step: float = 1, value: float | None = None, label: str = ""
) -> Control:
    """Makes a slider from `low` to `high`. It starts at `value`, or else at `low`."""
    if step <= 0 or high < low or (high - low) / step > MAX_FRAMES:
        raise ValueError(f"a slider needs low <= high, and from 1 to {MAX_FRAMES} steps")
    count = int((high - low) / step + 1e-9) + 1
    values = [round(low + i * step, 10) for i in range(count)]
    start = low if value is None else value
    position = min(range(count), key=lambda i: abs(values[i] - start))
    return Control("slider", label, values, [f"{number:g}" for number in values], position)


def choice(
    options: Iterable[Any] | Mapping[str, Any], value: Any = None, label: str = ""
) -> Control:
    """Makes a menu of several values. A dictionary's keys are shown, and its values are passed."""
    named = dict(options) if isinstance(options, Mapping) else {str(x): x for x in options}
    if not named:
        raise ValueError("a choice needs at least one option")
    values = list(named.values())
    return Control(
        "choice", label, values, list(named), 0 if value is None else values.index(value)
    )


def toggle(value: bool = False, label: str = "") -> Control:
    """Makes a checkbox, whose value is True or False."""
    return Control("toggle", label, [False, True], ["", ""], int(value))


class Widget(Picture):
    """Draws a picture again whenever a control, square or button is used."""

    def __init__(
        self,
        draw: Callable[..., object],
        controls: Mapping[str, Control],
        on_click: Callable[[int, int], object] | None = None,
        buttons: Mapping[str, Callable[[], object]] | None = None,
    ) -> None:
        self.draw = draw
        self.controls = {name: copy.copy(control) for name, control in controls.items()}
        self.on_click = on_click
        self.buttons = dict(buttons or {})
        self.respond({})

    def respond(self, event: Mapping[str, Any]) -> None:
        """Applies what the user did, then draws the next frame."""
        for name, position in event.get("positions", {}).items():
            if control := self.controls.get(name):
                control.position = min(position, len(control.values) - 1)
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            if "square" in event and self.on_click:
                self.on_click(*event["square"])
            if event.get("button") in self.buttons:
                self.buttons[event["button"]]()
            picture = self.draw(**{name: control.value for name, control in self.controls.items()})
        frame: list[Bundle] = [] if picture is None else [shown(picture)]
        if printed.getvalue():
            frame.append(shown(printed.getvalue()))
        controls = [
            {
                "name": name,
                "kind": control.kind,
                "label": control.label or name,
                "labels": control.labels,
                "position": control.position,
            }
            for name, control in self.controls.items()
        ]
        state = {
            "controls": controls,
            "buttons": list(self.buttons),
            "clickable": self.on_click is not None,
            "frame": frame,
        }
        self.bundle = {WIDGET: state, "text/plain": "<widget>"}


def interact(
    draw: Callable[..., object],
    *,
    on_click: Callable[[int, int], object] | None = None,
    buttons: Mapping[str, Callable[[], object]] | None = None,
    **controls: Control,
) -> Widget:
    """Shows `draw(**values of the controls)`, and again after every change."""
    for name, control in controls.items():
        if not isinstance(control, Control):
            raise TypeError(f"{name} must be a slider(...), choice(...) or toggle(...)")
    return Widget(draw, controls, on_click, buttons)


def steps(frames: Iterable[Any], draw: Callable[[Any], object] = lambda frame: frame) -> Widget:
    """Makes a player that shows `draw(frame)` for one frame at a time."""
    values = list(itertools.islice(frames, MAX_FRAMES + 1))
    if not 0 < len(values) <= MAX_FRAMES:
        raise ValueError(f"the step player needs from 1 to {MAX_FRAMES} frames")
    labels = [f"{number} / {len(values)}" for number in range(1, len(values) + 1)]
    return Widget(lambda step: draw(step), {"step": Control("player", "", values, labels, 0)})

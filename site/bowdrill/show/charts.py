"""Draws charts, as Vega-Lite specifications."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from bowdrill.show.bundles import VEGA_LITE, Picture

Spec = dict[str, Any]
Range = tuple[float, float]

SERIES_COLORS = ["#c8480f", "#1769aa", "#2e7d32", "#8e44ad", "#a97b00", "#00838f", "#6b6560"]
LABELS = {"labelFontSize": 17, "titleFontSize": 18, "titleFontWeight": "normal"}
STYLE = {
    "background": "transparent",
    "font": "sans-serif",
    "view": {"stroke": None},
    "title": {"fontSize": 19},
    "axis": {**LABELS, "gridColor": "#e6e0d8", "tickCount": 5, "labelLimit": 260},
    "axisBand": {"labelAngle": 0},
    "legend": {**LABELS, "orient": "top", "labelLimit": 260, "symbolStrokeWidth": 4},
    "header": LABELS,
    "range": {"category": SERIES_COLORS},
    "mark": {"color": SERIES_COLORS[0]},
    "text": {"fontSize": 17, "color": "#26211c"},
    "line": {"strokeWidth": 3},
}


def chart(spec: Mapping[str, Any], description: str = "") -> Picture:
    """Draws any Vega-Lite chart in the house style. `spec` may hold NumPy values."""
    styled = {"width": 480, "height": 240, "config": STYLE, **spec}
    if description:
        styled["description"] = description
    return Picture({VEGA_LITE: plain(styled), "text/plain": f"<{description or 'chart'}>"})


def line_chart(
    series: Mapping[str, Iterable[float]],
    x: Iterable[float] | None = None,
    *,
    x_label: str = "",
    y_label: str = "",
    y_range: Range | None = None,
    **options: Any,
) -> Picture:
    """Draws one line for each name. Without `x`, the points are numbered from 1."""
    given_x = None if x is None else list(x)
    lines = []
    for name, values in series.items():
        ys = list(values)
        xs = list(range(1, len(ys) + 1)) if given_x is None else given_x
        if len(xs) != len(ys):
            raise ValueError(f"x has {len(xs)} values, but {name!r} has {len(ys)}")
        lines.append({"name": name, "x": xs, "y": ys})
    x_axis = axis("x", x_label, None)
    x_axis["scale"]["nice"] = False
    clips = is_outside([y for line in lines for y in line["y"]], y_range)
    spec = {
        "data": {"values": lines},
        "transform": [{"flatten": ["x", "y"]}],
        "mark": {"type": "line", "clip": clips},
        "encoding": {"x": x_axis, "y": axis("y", y_label, y_range), "color": legend(series)},
    }
    ends = [f"{line['name']} {course_of(line['y'])}" for line in lines]
    return chart(spec | options, summary(y_label, ends))


def scatter_chart(
    series: Mapping[str, Iterable[Iterable[float]]],
    *,
    x_label: str = "",
    y_label: str = "",
    x_range: Range | None = None,
    y_range: Range | None = None,
    **options: Any,
) -> Picture:
    """Draws each name's (x, y) points in a colour and shape of their own."""
    points = [{"name": name, "x": x, "y": y} for name in series for x, y in series[name]]
    ranges = {"x": x_range, "y": y_range}
    clips = any(is_outside([point[side] for point in points], ranges[side]) for side in ranges)
    spec = {
        "data": {"values": points},
        "mark": {"type": "point", "filled": True, "size": 90, "clip": clips},
        "encoding": {
            "x": axis("x", x_label, x_range),
            "y": axis("y", y_label, y_range),
            "color": legend(series),
            "shape": legend(series),
        },
    }
    return chart(spec | options, summary(y_label, series))


def bar_chart(
    values: Mapping[Any, float],
    *,
    label: str = "",
    value_range: Range | None = None,
    number_format: str = ",.3~f",
    **options: Any,
) -> Picture:
    """Draws one horizontal bar for each name, with its value written beside it."""
    length = axis("value", label, value_range)
    length["scale"]["zero"] = True
    if number_format.endswith("%"):
        length["axis"] = {"format": "%"}
    spec = {
        "height": {"step": 34},
        "data": {"values": [{"name": str(name), "value": values[name]} for name in values]},
        "encoding": {"x": length, "y": {"field": "name", "sort": None, "title": None}},
        "layer": [
            {"mark": "bar"},
            {
                "mark": {"type": "text", "align": "left", "dx": 6},
                "encoding": {"text": {"field": "value", "format": number_format}},
            },
        ],
    }
    return chart(spec | options, summary(label, (f"{n} {spoken(values[n])}" for n in values)))


def heatmap(
    rows: Iterable[Iterable[float]],
    *,
    x_label: str = "",
    y_label: str = "",
    number_format: str | None = None,
    **options: Any,
) -> Picture:
    """Draws a matrix as shades. With `number_format`, each square also shows its value."""
    squares = [
        {"y": y, "x": x, "value": value}
        for y, values in enumerate(rows)
        for x, value in enumerate(values)
    ]
    shade = {"field": "value", "type": "quantitative", "legend": None}
    shade_range = {"scale": {"range": ["#fdf6ee", "#f08c4a"]}}
    layers: list[Spec] = [{"mark": "rect", "encoding": {"color": shade | shade_range}}]
    if number_format:
        text = {"field": "value", "format": number_format}
        layers.append({"mark": "text", "encoding": {"text": text}})
    spec = {
        "width": 360,
        "height": 300,
        "data": {"values": squares},
        "encoding": {
            "x": {"field": "x", "type": "ordinal", "title": x_label},
            "y": {"field": "y", "type": "ordinal", "title": y_label},
        },
        "layer": layers,
    }
    size = " × ".join(str(len({square[side] for square in squares})) for side in "yx")
    return chart(spec | options, summary(" × ".join(filter(None, [y_label, x_label])), [size]))


def axis(field: str, title: str, limits: Range | None) -> Spec:
    scale = {"domain": limits} if limits else {"zero": False}
    return {"field": field, "type": "quantitative", "title": title, "scale": scale}


def is_outside(values: Iterable[Any], limits: Range | None) -> bool:
    """Tells whether any value lies outside the limits.

    Marks are clipped only then, since clipping also halves a mark that lies on the edge.
    """
    if not limits:
        return False
    return any(v is not None and not min(limits) <= v <= max(limits) for v in values)


def legend(names: Iterable[str]) -> Spec:
    return {"field": "name", "type": "nominal", "title": None, "scale": {"domain": list(names)}}


def summary(label: str, names: Iterable[object]) -> str:
    """Returns what a screen reader says of the chart."""
    return ": ".join(filter(None, [label, ", ".join(map(str, names))]))


def course_of(values: Any) -> str:
    ends = [values[0], values[-1]] if len(values) > 1 else values
    return " → ".join(map(spoken, ends))


def spoken(value: Any) -> str:
    number = plain(value)
    return str(round(number, 3) if isinstance(number, float) else number)


def plain(value: Any) -> Any:
    """Converts data to JSON's own types. JSON has no NaN or infinity, so they become gaps."""
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if isinstance(value, Iterable):
        return [plain(item) for item in value]
    return float(value) if hasattr(value, "__float__") else str(value)

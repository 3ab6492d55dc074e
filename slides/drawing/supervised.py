"""Pictures for the lesson on supervised learning."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from bowdrill.show import Picture, chart, heatmap, image, line_chart, row
from bowdrill.show.bundles import VEGA_LITE
from bowdrill.show.charts import Spec, axis

EMBER, BLUE, EMBER_TINT, BLUE_TINT, GREY = "#c8480f", "#1769aa", "#f9c29b", "#b3d3f2", "#6b6560"

STEP = 1 / 40
# The values of each input at which a neuron is tried, to see where it fires.
TICKS = [i * STEP for i in range(-10, 51)]


def boundary_picture(
    fired: Sequence[Sequence[int]], wanted: Mapping[tuple[int, int], int], description: str
) -> Picture:
    """Shades where a neuron fires (`fired[x2][x1]`, over TICKS), under the answers wanted."""
    strips = []
    for y, outputs in zip(TICKS, fired, strict=True):
        left = TICKS[0] - STEP / 2
        for output, run in groupby(outputs):
            right = left + STEP * len(list(run))
            tint = EMBER_TINT if output else BLUE_TINT
            strips.append({"x": left, "x2": right, "y": y - STEP / 2, "y2": y + STEP, "tint": tint})
            left = right
    corners = [
        {"x": x, "y": y, "answer": answer, "tint": EMBER if answer else BLUE}
        for (x, y), answer in wanted.items()
    ]
    limits, ticks = (TICKS[0], TICKS[-1]), {"axis": {"values": [0, 1], "format": "d"}}
    tinted = {"color": {"field": "tint", "scale": None}}
    spec = {
        "width": 410,
        "height": 410,
        "encoding": {"x": axis("x", "x₁", limits) | ticks, "y": axis("y", "x₂", limits) | ticks},
        "layer": [
            {
                "data": {"values": strips},
                "mark": {"type": "rect", "clip": True, "aria": False},
                "encoding": {"x2": {"field": "x2"}, "y2": {"field": "y2"}, **tinted},
            },
            {
                "data": {"values": corners},
                "mark": {"type": "circle", "size": 1400, "opacity": 1},
                "encoding": tinted,
            },
            {
                "data": {"values": corners},
                "mark": {"type": "text", "color": "white", "fontSize": 24},
                "encoding": {"text": {"field": "answer"}},
            },
        ],
    }
    return chart(spec, description)


def descent_picture(
    curve: Mapping[float, float], path: Iterable[tuple[float, float]], x_label: str, y_label: str
) -> Picture:
    """A loss curve, and the (weight, loss) points that gradient descent visits."""
    visited = [{"x": x, "y": y, "step": step} for step, (x, y) in enumerate(path)]
    top = max(curve.values())
    spec = {
        "width": 800,
        "height": 350,
        "encoding": {
            "x": axis("x", x_label, (min(curve), max(curve))),
            # Room below 0 keeps the dots at the bottom whole.
            "y": axis("y", y_label, (-top / 25, top)),
        },
        "layer": [
            {
                "data": {"values": [{"x": x, "y": y} for x, y in curve.items()]},
                "mark": {"type": "line", "color": GREY},
            },
            {
                "data": {"values": visited},
                "mark": {"type": "line", "clip": True, "strokeWidth": 2, "point": {"size": 110}},
                "encoding": {"order": {"field": "step"}},
            },
        ],
    }
    return chart(spec, f"{y_label} × {x_label}")


def gallery(images: Iterable[ArrayLike], captions: Iterable[object], zoom: int = 3) -> Picture:
    """Square pictures, flattened or not, each over its caption."""
    pictures = []
    for pixels, caption in zip(images, captions, strict=False):
        side = round(np.size(pixels) ** 0.5)
        pictures.append(image(np.reshape(pixels, (side, side)), str(caption), zoom))
    return row(*pictures)


def around_grey(values: ArrayLike) -> Any:
    """Signed numbers as pixels: negative is dark, zero is grey, and positive is light."""
    numbers = np.asarray(values)
    return 128 + 127 * numbers / (np.abs(numbers).max() or 1)


def curves(
    history: Mapping[str, Sequence[float]],
    names: tuple[str, str],
    *,
    epoch: str,
    accuracy: str,
    loss: str,
) -> Picture:
    """A Keras history's accuracy and loss. `names` label the training and validation lines."""

    def plot(metric: str, label: str) -> Picture:
        series = dict(zip(names, [history[metric], history[f"val_{metric}"]], strict=True))
        return line_chart(series, x_label=epoch, y_label=label, width=420)

    return row(plot("acc", accuracy), plot("loss", loss))


def confusion_picture(counts: ArrayLike, x_label: str, y_label: str) -> Picture:
    """A confusion matrix, shaded so that the diagonal does not drown out the mistakes."""
    matrix = np.asarray(counts)
    worst = max(1, (matrix - np.diag(np.diag(matrix))).max())
    picture = heatmap(
        matrix, x_label=x_label, y_label=y_label, number_format="d", width=640, height=330
    )
    shade: Spec = picture.bundle[VEGA_LITE]["layer"][0]["encoding"]["color"]
    shade["scale"] |= {"domain": [0, int(worst)], "clamp": True}
    shade["condition"] = {"test": "datum.x == datum.y", "value": "#a3d9a5"}
    return picture

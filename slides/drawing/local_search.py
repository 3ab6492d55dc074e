"""Pictures of local searches: queens, hills, and a point that moves on a plane."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any

from bowdrill.show import Picture, chart, grid
from bowdrill.show.charts import Spec, axis
from snippets.gradient_search import Point
from snippets.maze import Square
from snippets.queens import Board

EMBER, BLUE, GREY = "#c8480f", "#1769aa", "#6b6560"


def chessboard(board: Board, numbers: Mapping[Square, int] | None = None) -> Picture:
    """Queens under attack are red. The lowest of `numbers` are yellow."""
    lines = range(len(board))
    queens = [(y, x) for x, y in enumerate(board)]
    colors = {(y, x): "grey" for y in lines for x in lines if (x + y) % 2 and not numbers}
    colors |= dict.fromkeys(queens, "green")
    for (y, x), (v, u) in combinations(queens, 2):
        if abs(y - v) in (0, u - x):
            colors[y, x] = colors[v, u] = "red"
    marks: dict[Square, object] = dict.fromkeys(queens, "♛")
    if numbers:
        empty = {square: n for square, n in numbers.items() if square not in queens}
        lowest = min(empty.values())
        colors |= {square: "yellow" for square, n in empty.items() if n == lowest}
        marks |= empty
    return grid([[marks.get((y, x), "") for x in lines] for y in lines], colors, size=2.2)


def layer(points: Iterable[Iterable[Any]], kind: str, **style: object) -> Spec:
    """One layer of a chart, from (x, y) or (x, y, text)."""
    values = [dict(zip(["x", "y", "text"], point, strict=False)) for point in points]
    return {"data": {"values": values}, "mark": {"type": kind, **style}}


def captions(texts: Iterable[tuple[float, float, str]], **style: object) -> Spec:
    return layer(texts, "text", **style) | {"encoding": {"text": {"field": "text"}}}


def hills_picture(
    heights: Sequence[float],
    walk: Sequence[int],
    names: Mapping[int, str],
    x_label: str,
    y_label: str,
) -> Picture:
    """The landscape with `names` over its places, and dots wherever `walk` went."""
    ground = list(enumerate(heights))
    dots = [ground[place] for place in sorted(set(walk))]
    layers = [
        layer(ground, "line", color=GREY),
        layer(dots, "circle", color=BLUE, size=90, opacity=1),
        layer([ground[place] for place in walk[-1:]], "circle", color=EMBER, size=380, opacity=1),
        captions([(*ground[place], name) for place, name in names.items()], dy=-24),
    ]
    x = axis("x", x_label, (-3, len(heights)))  # Room for the first name on a phone.
    x["scale"]["nice"] = False
    y = axis("y", y_label, (min(heights) - 1, max(heights) + 2))
    spec = {"width": 700, "height": 330, "layer": layers, "encoding": {"x": x, "y": y}}
    return chart(spec, ", ".join([y_label, *names.values()]))


def trail_layers(trail: Sequence[Iterable[float]]) -> list[Spec]:
    """A line through the points that a search came to, with a big dot on the last."""
    return [
        layer(trail, "line", color=BLUE, order=False, strokeWidth=2, clip=True),
        layer(trail, "circle", color=BLUE, size=90, opacity=1, clip=True),
        layer(trail[-1:], "circle", color=EMBER, size=380, opacity=1, clip=True),
    ]


def trail_picture(towns: Iterable[Point], trail: Sequence[Point], description: str) -> Picture:
    """A search on a plane, with squares for the towns."""
    layers = [layer(towns, "square", color=GREY, size=300, opacity=1), *trail_layers(trail)]
    encoding = {"x": axis("x", "x", (-8, 12)), "y": axis("y", "y", (-4, 8))}
    return chart({"width": 550, "height": 330, "layer": layers, "encoding": encoding}, description)


def curve_picture(f: Callable[[float], float], xs: Sequence[float], name: str) -> Picture:
    """A search along the curve of `f`, between -2.5 and 2.5."""
    curve = layer([(n / 20, f(n / 20)) for n in range(-50, 51)], "line", color=GREY, clip=True)
    layers = [curve, *trail_layers([(x, f(x)) for x in xs])]
    encoding = {"x": axis("x", "x", (-2.5, 2.5)), "y": axis("y", name, (-4, 4))}
    return chart({"width": 550, "height": 330, "layer": layers, "encoding": encoding}, name)

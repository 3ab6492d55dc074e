"""Decision trees, and the regions into which a classifier divides the square."""

import itertools
import json
import math
from collections.abc import Iterable, Mapping, Sequence

from bowdrill.show import Picture, chart, graph
from bowdrill.show.charts import Spec, axis, legend, summary
from snippets.dataset import DISC_RADIUS, Examples, majority
from snippets.decision_tree import Tree

SIDE = 40
EDGES = [round(2 * i / SIDE - 1, 6) for i in range(SIDE + 1)]
CENTRES = [(low + high) / 2 for low, high in itertools.pairwise(EDGES)]
# The places to classify for `regions_picture`, as points and as rows.
GRID_POINTS = [(x, y) for y in CENTRES for x in CENTRES]
GRID_ROWS = [{"x": x, "y": y} for x, y in GRID_POINTS]
DISC = [
    {"x": round(DISC_RADIUS * math.cos(turn), 3), "y": round(DISC_RADIUS * math.sin(turn), 3)}
    for turn in (math.tau * i / 48 for i in range(49))
]

DASHED = {"color": "#26211c", "strokeWidth": 2, "strokeDash": [7, 6]}
LEAF_TINTS = ["#fde3d0", "#d9eafa", "#dcf0dc", "#ecdcf3"]
# By (is the score positive, is it outside the margin).
TINTS = {
    (True, True): "#f9c9a5",
    (True, False): "#fde7d6",
    (False, True): "#b7d7f5",
    (False, False): "#dfedfb",
}


def tree_picture(tree: Tree, description: str) -> Picture:
    """Questions in boxes, answers on the arrows, and each leaf's label with its share."""
    tints = dict(zip(tree.counts, itertools.cycle(LEAF_TINTS)))
    lines = ["nodesep=0.15; ranksep=0.16; node [shape=box height=0.4]; edge [arrowsize=0.7]"]
    numbers = itertools.count()

    def quoted(text: object) -> str:
        return json.dumps(str(text), ensure_ascii=False)

    def add(node: Tree) -> int:
        number, question = next(numbers), node.question
        if question is None:
            label = majority(node.counts)
            text = quoted(f"{label} {node.counts[label]}/{node.counts.total()}")
            fill = quoted(tints[label])
            lines.append(f'{number} [label={text} style="rounded,filled" fillcolor={fill}]')
            return number
        cut = "" if question.threshold is None else f" ≤ {question.threshold:.3g}"
        lines.append(f"{number} [label={quoted(f'{question.attribute}{cut}?')}]")
        for answer, branch in node.branches.items():
            # A node on the arrow: an edge label could be read as its neighbour's.
            stop = next(numbers)
            lines.append(f"{stop} [label={quoted(answer)} shape=plain]")
            lines.append(f"{number} -> {stop} [arrowhead=none]; {stop} -> {add(branch)}")
        return number

    add(tree)
    return graph("digraph {\n" + "\n".join(lines) + "\n}", description)


def strips(scores: Sequence[float]) -> list[Spec]:
    """Neighbouring squares of one shade, joined so that there is less to draw."""
    found = []
    for y in range(SIDE):
        shades = [(s > 0, abs(s) >= 1) for s in scores[y * SIDE : (y + 1) * SIDE]]
        x = 0
        for (positive, sure), run in itertools.groupby(shades):
            end = x + len(list(run))
            box = {"x": EDGES[x], "x2": EDGES[end], "y": EDGES[y], "y2": EDGES[y + 1]}
            found.append(box | {"tint": TINTS[bool(positive), bool(sure)]})
            x = end
    return found


def regions_picture(
    scores: Iterable[float],
    examples: Examples,
    description: str,
    ringed: Iterable[Iterable[float]] = (),
) -> Picture:
    """The disc's examples over a label or score for each grid point. Scores within ±1 are paler."""
    place = {"x": axis("x", "x", (-1, 1)), "y": axis("y", "y", (-1, 1))}
    names = legend(["1", "−1"]) | {"legend": {"orient": "right"}}
    regions = {
        "data": {"values": strips(list(scores))},
        "mark": {"type": "rect", "aria": False, "strokeWidth": 1},
        "encoding": place
        | {"x2": {"field": "x2"}, "y2": {"field": "y2"}}
        | {part: {"field": "tint", "scale": None} for part in ("fill", "stroke")},
    }
    points = {
        "data": {
            "values": [{**row, "name": str(label).replace("-", "−")} for row, label in examples]
        },
        "mark": {"type": "point", "filled": True, "size": 55, "opacity": 1},
        "encoding": place | {"color": names, "shape": names},
    }
    rings = {
        "data": {"values": [{"x": x, "y": y} for x, y in ringed]},
        "mark": {"type": "point", "size": 240, "color": "#26211c", "strokeWidth": 1.5},
        "encoding": place,
    }
    disc = {
        "data": {"values": DISC},
        "mark": {"type": "line", "order": False, "aria": False, **DASHED},
        "encoding": place,
    }
    layers = [regions, disc, points, rings]
    return chart({"width": 360, "height": 360, "layer": layers}, description)


def lift_picture(
    groups: Mapping[str, Iterable[Iterable[float]]], cut: float | None, y_label: str
) -> Picture:
    """Groups of (x, y) points, with a level line at the height `cut`."""
    height = axis("y", y_label, (-1, 10))
    points = {
        "data": {"values": [{"name": n, "x": x, "y": y} for n in groups for x, y in groups[n]]},
        "mark": {"type": "point", "filled": True, "size": 220, "opacity": 1, "clip": True},
        "encoding": {
            "x": axis("x", "x", (-3.5, 3.5)),
            "y": height,
            "color": legend(groups),
            "shape": legend(groups),
        },
    }
    line = {
        "data": {"values": [] if cut is None else [{"y": cut}]},
        "mark": {"type": "rule", **DASHED},
        "encoding": {"y": height},
    }
    return chart({"width": 800, "height": 320, "layer": [line, points]}, summary(y_label, groups))

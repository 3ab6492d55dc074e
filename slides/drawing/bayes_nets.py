"""Pictures of Bayesian networks, their factors and their samplers."""

import math
from collections.abc import Mapping, Sequence
from html import escape
from itertools import product

import numpy as np

from bowdrill.show import Picture, chart, graph, table
from bowdrill.show.charts import SERIES_COLORS, axis, legend, summary
from snippets.bayes_net import Network, Parents
from snippets.factors import Factor

Titled = tuple[str, Factor]

TINTS = {"orange": "#f8c29a", "blue": "#b0d1f0", "green": "#b5deb5", "white": "#ffffff"}
BOXES = 'node [shape=box style="rounded,filled" margin="0.15,0.08"]'
ROW_STYLE = "display:flex;flex-wrap:wrap;gap:.5em .25em;align-items:center;justify-content:center"


def arrows_of(parents: Parents) -> list[tuple[str, str]]:
    return [(parent, name) for name in parents for parent in parents[name]]


def network_picture(
    net: Network,
    notes: Mapping[str, str] | None = None,
    colors: Mapping[str, str] | None = None,
    titles: Mapping[str, str] | None = None,
) -> Picture:
    """A box for each variable, with its note under its title, which is by default its name."""
    notes, colors = notes or {}, colors or {}
    titles = {name: name for name in net} | dict(titles or {})
    lines = ["ranksep=0.35; nodesep=0.4", BOXES]
    for name in net:
        label = f"{titles[name]}\\n{notes[name]}" if name in notes else titles[name]
        tint = TINTS[colors.get(name, "white")]
        lines.append(f'"{name}" [label="{label}" fillcolor="{tint}" width=1.9]')
    arrows = arrows_of({name: net[name].parents for name in net})
    lines += [f'"{parent}" -> "{name}"' for parent, name in arrows]
    spoken = [f"{titles[parent]} → {titles[name]}" for parent, name in arrows]
    spoken += [f"{titles[name]}: {note}" for name, note in notes.items()]
    return graph("digraph {\n" + "\n".join(lines) + "\n}", ", ".join(spoken))


def order_picture(parents: Parents) -> Picture:
    """Numbered variables, clockwise round a ring, so that every order takes the same room."""
    lines = ["layout=neato inputscale=72", BOXES]
    for i, name in enumerate(parents):
        angle = 2 * math.pi * (i + 0.5) / len(parents)
        place = f"{-140 * math.sin(angle):.0f},{-88 * math.cos(angle):.0f}!"
        look = f'fillcolor="{TINTS["blue"]}" width=1.75'
        lines.append(f'"{name}" [label="{i + 1}. {name}" pos="{place}" {look}]')
    arrows = arrows_of(parents)
    lines += [f'"{parent}" -> "{name}"' for parent, name in arrows]
    spoken = ", ".join(f"{parent} → {name}" for parent, name in arrows)
    return graph("digraph {\n" + "\n".join(lines) + "\n}", spoken)


def decimal(number: float) -> str:
    """Six significant digits, and never an exponent."""
    return np.format_float_positional(number, 6, fractional=False, trim="-")


def factor_table(net: Network, factor: Factor, title: str = "f") -> Picture:
    """A factor's entries as plain numbers. Names and truth values are cut to one letter."""
    names = [name for name in net if name in factor.names]
    entries = np.exp(factor.logs).transpose([factor.names.index(name) for name in names])
    keys = product(*(net[name].values for name in names))
    rows = [
        [*(str(x)[0] if isinstance(x, bool) else x for x in key), decimal(entry)]
        for key, entry in zip(keys, entries.flat, strict=True)
    ]
    return table(rows, [*(name[0] for name in names), title])


def with_number(factor: Factor, numbered: Sequence[Factor]) -> Titled:
    """The factor, titled f1, f2 and so on by the place of its equal in `numbered`."""
    for number, other in enumerate(numbered, 1):
        if other.names == factor.names and np.array_equal(other.logs, factor.logs):
            return f"f{number}", factor
    return "f", factor


def factors_picture(
    net: Network, factors: Sequence[Titled], signs: str, caption: str = "", height: float = 0
) -> Picture:
    """Factors side by side, with the next character of `signs` in each gap.

    A `height`, in em, keeps the frames of a step player the same size.
    """
    tables = [factor_table(net, factor, title).bundle for title, factor in factors]
    parts = [tables[0]["text/html"]]
    for sign, shown in zip(signs, tables[1:], strict=False):
        parts += [f'<span style="font-size:1.5em">{escape(sign)}</span>', shown["text/html"]]
    html = f'<div style="{ROW_STYLE};min-height:{height}em">{"".join(parts)}</div>'
    if caption:
        html = f'<div style="text-align:center;font-size:1.25em">{escape(caption)}</div>{html}'
    text = "\n\n".join(filter(None, [caption, *(shown["text/plain"] for shown in tables)]))
    return Picture({"text/html": html, "text/plain": text})


def convergence_chart(
    estimates: Mapping[str, Sequence[float]],
    counts: Sequence[int],
    exact: tuple[str, float],
    x_label: str,
    y_label: str,
) -> Picture:
    """Estimates against the number of samples, on a logarithmic axis, and a named exact value."""
    exact_name, exact_value = exact
    points = [
        {"name": name, "x": count, "y": value}
        for name in estimates
        for count, value in zip(counts, estimates[name], strict=True)
    ]
    x = axis("x", x_label, None)
    x |= {"scale": {"type": "log", "nice": False}, "axis": {"values": list(counts[::2])}}
    # Fixed unless an estimate is beyond it, so that runs with different seeds can be compared.
    y = axis("y", y_label, None) | {"scale": {"domain": {"unionWith": [0.1, 0.5]}, "zero": False}}
    color = legend([exact_name, *estimates])
    color["scale"]["range"] = [SERIES_COLORS[-1], *SERIES_COLORS[:-1]]
    layers = [
        {
            "data": {"values": [{"name": exact_name, "y": exact_value}]},
            "mark": {"type": "rule", "strokeDash": [8, 5], "strokeWidth": 2},
            "encoding": {"y": y, "color": color},
        },
        {
            "data": {"values": points},
            "mark": {"type": "line", "point": {"size": 70}},
            "encoding": {"x": x, "y": y, "color": color},
        },
    ]
    spec = {"width": 720, "height": 280, "layer": layers}
    return chart(spec, summary(y_label, [*estimates, exact_name]))

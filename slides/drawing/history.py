"""Pictures for the history of AI."""

from collections.abc import Mapping, Sequence

from bowdrill.show import Picture, chart, graph, grid

Years = tuple[int, int]


def timeline(eras: Mapping[str, Years], winters: Mapping[str, Years], description: str) -> Picture:
    """One bar for each period, in order of starting: ember for eras and blue for winters."""
    bars = [
        {"name": name, "start": start, "end": end, "color": color}
        for periods, color in [(eras, "#c8480f"), (winters, "#1769aa")]
        for name, (start, end) in periods.items()
    ]
    years = {"type": "quantitative", "title": None, "scale": {"zero": False, "nice": False}}
    # Names go on the roomier side of their bars: a column of them would not fit a phone.
    spans = [*eras.values(), *winters.values()]
    middle = (min(start for start, _ in spans) + max(end for _, end in spans)) / 2
    names = [
        {
            "transform": [{"filter": f"(datum.start + datum.end) / 2 {side} {middle}"}],
            "mark": {"type": "text", "align": align, "dx": gap},
            "encoding": {"x": {"field": edge, **years}, "text": {"field": "name"}},
        }
        for side, edge, align, gap in [("<", "end", "left", 8), (">=", "start", "right", -8)]
    ]
    order = [name for name, _ in sorted([*eras.items(), *winters.items()], key=lambda p: p[1])]
    spec = {
        "width": 860,
        "height": {"step": 44},
        "data": {"values": bars},
        "encoding": {"y": {"field": "name", "axis": None, "scale": {"domain": order}}},
        "layer": [
            {
                "mark": {"type": "bar", "cornerRadius": 5, "height": 26},
                "encoding": {
                    "x": {"field": "start", "axis": {"format": "d", "tickCount": 9}, **years},
                    "x2": {"field": "end"},
                    "color": {"field": "color", "scale": None},
                },
            },
            *names,
        ],
    }
    return chart(spec, description)


def neuron_picture(threshold: int, vetoed: bool, veto_label: str, description: str) -> Picture:
    """A neuron with two inputs and a veto, which is grey until it is on."""
    color = "#c8480f" if vetoed else "#6b6560"
    dot = f"""digraph {{
        rankdir=LR nodesep=0.3 ranksep=0.5
        node [shape=plaintext fontsize=20 width=0.3]
        a b veto [label="{veto_label}" fontcolor="{color}"] y
        neuron [label="≥ {threshold}" shape=circle fixedsize=true width=1
                style=filled fillcolor="#d9eafa"]
        {{a b}} -> neuron -> y
        veto -> neuron [color="{color}" style=dashed arrowhead={"dot" if vetoed else "odot"}]
    }}"""
    return graph(dot, description)


def pattern_picture(pattern: Sequence[int], width: int, color: str) -> Picture:
    """A pattern of -1 and 1 as rows of pixels."""
    rows = [pattern[start : start + width] for start in range(0, len(pattern), width)]
    lit = {divmod(pixel, width): color for pixel, value in enumerate(pattern) if value > 0}
    return grid([["●" if value > 0 else "" for value in values] for values in rows], lit, size=2)

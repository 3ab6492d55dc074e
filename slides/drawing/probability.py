"""Pictures for Bayes' rule."""

from collections.abc import Mapping
from itertools import accumulate

from bowdrill.show import Picture, chart

CROWD, PER_ROW = 1000, 50
GROUP_COLORS = ["#c8480f", "#26211c", "#1769aa", "#d8d2ca"]
# A phone narrows the chart, and the dots must not run together.
DOT_AREA = {"expr": f"0.6 * pow(width / {PER_ROW}, 2)"}


def crowd(shares: Mapping[str, float]) -> Picture:
    """A thousand dots, coloured by the share of each of up to four groups."""
    ends = [round(total * CROWD) for total in accumulate(shares.values())]
    groups = [
        {"group": f"{name} ({end - start})", "person": list(range(start, end))}
        for name, start, end in zip(shares, [0, *ends], ends, strict=False)
    ]
    names = [str(group["group"]) for group in groups]
    spec = {
        "width": 600,
        "height": 240,
        "data": {"values": groups},
        "transform": [
            {"flatten": ["person"]},
            {"calculate": f"floor(datum.person / {CROWD // PER_ROW})", "as": "x"},
            {"calculate": f"datum.person % {CROWD // PER_ROW}", "as": "y"},
        ],
        "mark": {"type": "circle", "size": DOT_AREA, "opacity": 1, "aria": False},
        "encoding": {
            "x": {"field": "x", "type": "ordinal", "axis": None},
            "y": {"field": "y", "type": "ordinal", "axis": None},
            "color": {
                "field": "group",
                "scale": {"domain": names, "range": GROUP_COLORS},
                "legend": {"title": None, "columns": 2, "symbolStrokeWidth": 0},
            },
        },
    }
    return chart(spec, ", ".join(names))

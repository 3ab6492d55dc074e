"""Pictures of slot machines, of a run of pulls, and of a grid world."""

from collections.abc import Mapping, Sequence
from typing import Any

from bowdrill.show import Picture, chart, grid, line_chart
from snippets.gridworld import State, Values, World

History = Sequence[tuple[int, int]]

ARROWS = "↑→↓←"


def machines(history: History, arms: int, chances: Sequence[float] | None = None) -> Picture:
    """A square for each arm with its coins / pulls, and its true chance once that is given."""
    notes: dict[State, object] = {}
    for arm in range(arms):
        rewards = [reward for pulled, reward in history if pulled == arm]
        notes[0, arm] = f"{sum(rewards)} / {len(rewards)}"
    if chances:
        labels = [f"{chance:.0%}" for chance in chances]
        return grid([labels], {(0, chances.index(max(chances))): "yellow"}, notes, size=4.6)
    colors = {(0, arm): "blue" for arm in range(arms)}
    colors |= {(0, arm): "orange" if reward else "grey" for arm, reward in history[-1:]}
    return grid([range(arms)], colors, notes, size=4.6)


def pulls_chart(
    history: History, arms: int, steps: int, labels: Sequence[str], width: int = 760
) -> Picture:
    """A mark for each pull. `labels` name the two axes, then a win and a miss."""
    step_label, arm_label, win, miss = labels
    marks = [
        {"step": step, "arm": arm, "result": win if reward else miss}
        for step, (arm, reward) in enumerate(history, start=1)
    ]

    def by_result(looks: list[str]) -> dict[str, object]:
        return {"field": "result", "title": None, "scale": {"domain": [win, miss], "range": looks}}

    spec = {
        "width": width,
        "height": 38 * arms,
        "data": {"values": marks},
        "mark": {"type": "point", "filled": True, "size": min(160, 11000 // steps), "opacity": 1},
        "encoding": {
            "x": {
                "field": "step",
                "type": "quantitative",
                "title": step_label,
                "scale": {"domain": [0, steps + 1], "nice": False},
                "axis": {"grid": False},
            },
            "y": {
                "field": "arm",
                "type": "ordinal",
                "title": arm_label,
                "scale": {"domain": list(range(arms)), "paddingInner": 0.5, "paddingOuter": 0.3},
                "axis": {"grid": True},
            },
            # Wins go above the arm's line and misses below, so that neither hides the other.
            "yOffset": {"field": "result", "scale": {"domain": [win, miss]}},
            "color": by_result(["#c8480f", "#6b6560"]),
            "shape": by_result(["circle", "diamond"]),
        },
    }
    return chart(spec, f"{arm_label} × {step_label}: {win}, {miss}")


def curves(
    series: Mapping[str, Sequence[float]], x_label: str, y_label: str, **options: Any
) -> Picture:
    """A line chart that is wide, and low enough to go under a short cell."""
    size: dict[str, Any] = {"width": 780, "height": 220}
    return line_chart(series, x_label=x_label, y_label=y_label, **size | options)


def world_picture(
    world: World, rewards: Mapping[str, float], q: Values | None = None, size: float = 3.2
) -> Picture:
    """The map. With `q`, each square shows its best action and that action's value."""
    rows = [list(letters.replace(".", " ")) for letters in world]
    colors: dict[State, str | float] = {}
    notes: dict[State, object] = {}
    scale = max(map(abs, rewards.values()), default=1) or 1
    for y, letters in enumerate(world):
        for x, letter in enumerate(letters):
            if letter == "#":
                rows[y][x], colors[y, x] = "", "wall"
            elif letter in rewards:
                rows[y][x] = f"{rewards[letter]:+g}".replace("-", "−")
                colors[y, x] = "yellow" if rewards[letter] > 0 else "red"
            elif q:
                best = max(q[y, x])
                decided = q[y, x].count(best) == 1
                rows[y][x] = ARROWS[q[y, x].index(best)] if decided else "·"
                colors[y, x] = best / scale
                notes[y, x] = f"{best:.2f}" if letter == "." else f"{letter}: {best:.2f}"
    return grid(rows, colors, notes, size=size)

"""Pictures of the vacuum world, and of what an agent believes about it."""

from collections.abc import Iterable, Mapping, Sequence

from bowdrill.show import Picture, Widget, chart, grid, row, steps, table
from snippets.vacuum import State, Step

# Keys: clean, dirty, unseen, belief, step, percept, action, total, and each action.
Words = Mapping[str, str]

SQUARE_SIZE = 5.6
LOG_LINES = 3
MARKS = {"unseen": "?", "dirty": "🍂", "clean": "✨"}
COLORS = {"unseen": "grey", "dirty": "orange", "clean": "green"}


def floor_picture(
    state: State, words: Words, fog: bool = False, size: float = SQUARE_SIZE
) -> Picture:
    """The robot on its floor. With `fog`, only the square that it can sense."""
    marks, colors, notes = [], {}, {}
    for square, dirt in enumerate(state.dirt):
        here = square == state.position
        status = "unseen" if fog and not here else "dirty" if dirt else "clean"
        robot = "🤖" + MARKS["dirty"] if dirt else "🤖"
        marks.append(robot if here else MARKS[status])
        colors[0, square] = COLORS[status]
        notes[0, square] = f"{square}: {words[status]}"
    return grid([marks], colors, notes, size)


def belief_picture(belief: State, words: Words) -> Picture:
    """Each square's chance of being dirty, as the agent sees it."""
    squares = [(0, square) for square in range(len(belief.dirt))]
    return grid(
        [[f"{chance:.0%}" for chance in belief.dirt]],
        colors={square: -chance for square, chance in zip(squares, belief.dirt, strict=True)},
        notes={square: f"{square[1]}: {words['belief']}" for square in squares},
        size=SQUARE_SIZE,
    )


def rates_chart(
    estimates: Mapping[str, Sequence[float]], rates: Sequence[float], x_label: str, y_label: str
) -> Picture:
    """Each square's estimate, step by step, against a dashed line at its true rate."""
    points = [
        {"name": name, "step": step, "rate": rate}
        for name, values in estimates.items()
        for step, rate in enumerate(values, 1)
    ]
    truths = [{"name": name, "rate": rate} for name, rate in zip(estimates, rates, strict=True)]
    x = {"field": "step", "type": "quantitative", "title": x_label}
    spec = {
        "width": 800,
        "height": 270,
        "encoding": {
            "y": {"field": "rate", "type": "quantitative", "title": y_label},
            "color": {"field": "name", "title": None, "scale": {"domain": list(estimates)}},
        },
        "layer": [
            {"data": {"values": points}, "mark": "line", "encoding": {"x": x}},
            {
                "data": {"values": truths},
                "mark": {"type": "rule", "strokeDash": [8, 6], "strokeWidth": 2},
            },
        ],
    }
    return chart(spec, f"{y_label}: {', '.join(estimates)}")


def replay(trace: Iterable[Step], agent: object, words: Words) -> Widget:
    """A player for a run. `trace` must be lazy, so that each step finds the belief behind it."""
    header = [words[key] for key in ("step", "percept", "action", "total")]
    believer = getattr(agent, "performer", agent)
    # Blank lines keep every frame the same height, so that the slide does not jump.
    # Their number columns are empty, and so stay aligned to the right.
    blanks = [["", "\N{NO-BREAK SPACE}", "", ""]] * LOG_LINES
    frames, log, total = [], [], 0.0
    for number, step in enumerate(trace, 1):
        total += step.points
        position, dirty = step.percept
        seen = f"{position}: {words['dirty' if dirty else 'clean']}"
        log.append([str(number), seen, words[step.action], f"{total:g}".replace("-", "−")])
        pictures = [floor_picture(step.state, words)]
        if belief := getattr(believer, "belief", None):
            pictures.append(belief_picture(belief, words))
        lines = (log[-LOG_LINES:] + blanks)[:LOG_LINES]
        frames.append(row(*pictures, table(lines, header)))
    return steps(frames)

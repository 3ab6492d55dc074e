"""The umbrella world as a board with a column for each day."""

from collections.abc import Iterable, Mapping, Sequence

from bowdrill.show import Picture, grid
from bowdrill.show.pictures import Square


def days_board(
    title: str,
    evidence: Sequence[str],
    chances: Mapping[str, Iterable[float]],
    paths: Mapping[str, Iterable[str]] | None = None,
    rainy: str = "rain",
) -> Picture:
    """The evidence on top, then rows of P(rain), then rows of states. Rainy days are blue."""
    paths = paths or {}
    days = range(1, len(evidence) + 1)
    rows = [["", *("☂" if seen == "U" else "–" for seen in evidence)]]
    colors: dict[Square, str] = {(0, day): "yellow" for day in days}
    for values in chances.values():
        rain = list(values)
        colors |= {(len(rows), day): "blue" for day in days if rain[day - 1] > 0.5}
        rows.append(["", *(f"{chance:.2f}" for chance in rain)])
    for path in paths.values():
        states = list(path)
        colors |= {(len(rows), day): "blue" for day in days if states[day - 1] == rainy}
        rows.append(["", *states])
    # The titles are small print, so that the board fits a phone.
    notes: dict[Square, object] = {(0, day): day for day in days}
    notes |= {(y, 0): f"\u00a0{name}\u00a0" for y, name in enumerate([title, *chances, *paths])}
    return grid(rows, colors, notes, size=3.9)

"""Times ours and a baseline in turn, so that both meet the same machine load."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass

Trial = Callable[[], float]


@dataclass
class Row:
    """One comparison. Smaller samples are better; `target` is the wanted baseline / ours."""

    name: str
    ours: list[float]
    baseline: list[float]
    target: float | None
    unit: str = "ms"

    @property
    def ratio(self) -> float:
        return statistics.median(self.baseline) / statistics.median(self.ours)


def compare(name: str, ours: Trial, baseline: Trial, target: float | None, runs: int = 5) -> Row:
    """Runs the two trials in turn. Each returns its own time, in milliseconds."""
    pairs = [(ours(), baseline()) for _ in range(runs)]
    return Row(name, [pair[0] for pair in pairs], [pair[1] for pair in pairs], target)


def timed(work: Callable[[], object]) -> Trial:
    def trial() -> float:
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) * 1000

    return trial

"""Forward-backward smoothing, against the `aima` package and against ten times the evidence."""

from collections.abc import Iterator
from importlib import import_module

import numpy as np

from bench.measure import Row, compare, timed
from snippets.hmm import HMM, simulate, smoothed

probability = import_module("aima.probability")

# aima takes only two states and true-or-false evidence, and its backward step is right only for a
# symmetric transition matrix. The textbook's umbrella world is such a model.
TRANSITION = [[0.7, 0.3], [0.3, 0.7]]
SENSOR = {True: [0.9, 0.2], False: [0.1, 0.8]}
OURS = HMM(["rain", "dry"], [0.5, 0.5], TRANSITION, SENSOR)
THEIRS = probability.HiddenMarkovModel(TRANSITION, list(SENSOR.values()))


def aima_smoothed(evidence: list[bool]) -> list[list[float]]:
    """Returns aima's smoothed beliefs in our order.

    aima changes the list it is given, and answers last day first, after an entry for day 0.
    """
    return list(probability.forward_backward(THEIRS, list(evidence))[:0:-1])


def against_aima(evidence: list[bool]) -> Row:
    np.testing.assert_allclose(smoothed(OURS, evidence), aima_smoothed(evidence))
    return compare(
        f"Forward-backward, {len(evidence):,} days, against aima",
        timed(lambda: smoothed(OURS, evidence)),
        timed(lambda: aima_smoothed(evidence)),
        target=2,
        runs=15,
    )


def rows() -> Iterator[Row]:
    _, long = simulate(OURS, 10_000, np.random.default_rng(0))
    short = long[:1000]
    yield against_aima(short)
    yield against_aima(long)
    yield compare(
        "Forward-backward, 1,000 days against our own 10,000 (theory: 10×)",
        timed(lambda: smoothed(OURS, short)),
        timed(lambda: smoothed(OURS, long)),
        target=None,
        runs=15,
    )

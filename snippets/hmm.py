"""Inference over time in a hidden Markov model.

The prior is for day 0, and evidence starts on day 1.
Beliefs are normalised daily, so any length of evidence is
safe; but a chance below about 1e-308 rounds to 0, and stays
there if no other state leads back to that one.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Vector = NDArray[np.float64]  # one number for each state
Matrix = NDArray[np.float64]
Evidence = Sequence[Any]  # what was seen on each day


class HMM:
    """Hidden states, how they change, and what they show.

    transition[i][j] is P(state j tomorrow | state i today).
    sensor[seen][i] is P(seen | state i).
    """

    def __init__(
        self,
        states: Sequence[str],
        prior: ArrayLike,
        transition: Sequence[ArrayLike] | Matrix,
        sensor: Mapping[Any, ArrayLike],
    ) -> None:
        self.states = list(states)
        if len(set(states)) != len(states):
            raise ValueError(f"a name repeats in {states}")
        if len(transition) != len(states):
            raise ValueError("transition needs a row per state")
        self._prior = self.distribution(prior, "the prior")
        rows = [
            self.distribution(row, f"transition from {state}")
            for state, row in zip(states, transition)
        ]
        self.transition = np.array(rows)
        self.sensor = {
            seen: self.vector(chances, f"sensor {seen!r}")
            for seen, chances in sensor.items()
        }
        for i, state in enumerate(states):
            total = sum(row[i] for row in self.sensor.values())
            check_total(total, f"the sensor in state {state}")

    @property
    def prior(self) -> Vector:
        """A copy, so that `*=` cannot change the model."""
        return self._prior.copy()

    def vector(self, numbers: ArrayLike, name: str) -> Vector:
        """The numbers, if they are one chance per state."""
        vector = np.array(numbers, dtype=float)
        if vector.shape != (len(self.states),):
            raise ValueError(f"{name} needs a number per state")
        if not (vector >= 0).all():
            raise ValueError(f"{name} has a negative chance")
        return vector

    def distribution(
        self, numbers: ArrayLike, name: str
    ) -> Vector:
        """The same, if they also sum to 1."""
        vector = self.vector(numbers, name)
        check_total(vector.sum(), name)
        return vector

    def likelihood(self, seen: Any) -> Vector:
        """P(seen | state), for each state."""
        if seen not in self.sensor:
            raise ValueError(
                f"unknown evidence {seen!r}: "
                f"choose from {list(self.sensor)}"
            )
        return self.sensor[seen]


def check_total(total: float, name: str) -> None:
    """Raises unless the total is 1."""
    if abs(total - 1) > 1e-6:
        raise ValueError(f"{name} sums to {total:.7g}, not 1")


def normalised(weights: Vector) -> Vector:
    """The same proportions, summing to 1."""
    total: float = sum(weights.tolist())
    if total == 0:
        raise ValueError("the evidence is impossible")
    return weights / total


def predicted(model: HMM, belief: Vector, days: int) -> Vector:
    """The belief some days on, with no new evidence."""
    if days < 0:
        raise ValueError("days must not be negative")
    for _ in range(days):
        belief = np.dot(belief, model.transition)
    return belief


def forward(model: HMM, belief: Vector, seen: Any) -> Vector:
    """Today's belief, from yesterday's and what is seen."""
    expected = belief.dot(model.transition)
    return normalised(expected * model.likelihood(seen))


def filtered(model: HMM, evidence: Evidence) -> Matrix:
    """A row a day: P(state | the evidence so far)."""
    beliefs = [model.prior]
    for seen in evidence:
        beliefs.append(forward(model, beliefs[-1], seen))
    return np.array(beliefs)[1:]


def backward(model: HMM, message: Vector, seen: Any) -> Vector:
    """How well each of yesterday's states fits what follows."""
    fit = model.likelihood(seen) * message
    return normalised(model.transition.dot(fit))


def smoothed(model: HMM, evidence: Evidence) -> Matrix:
    """A row a day: P(state | all the evidence)."""
    beliefs = filtered(model, evidence)
    # 1 for a state that is still possible, or else 0.
    messages = np.sign(beliefs)
    for day in range(len(evidence) - 1, 0, -1):
        later, seen = messages[day], evidence[day]
        messages[day - 1] *= backward(model, later, seen)
    beliefs *= messages
    beliefs /= beliefs.sum(axis=1, keepdims=True)
    return beliefs


def log(chances: Vector) -> Vector:
    """Logarithms, where that of 0 is minus infinity."""
    with np.errstate(divide="ignore"):
        return np.log(chances)


def best_paths(
    model: HMM, evidence: Evidence
) -> tuple[Matrix, list[list[int]]]:
    """Each day and state: the best path's log P and parent."""
    moves = log(model.transition)
    arrive = log(model.prior.dot(model.transition))
    scores, parents = [], []
    for seen in evidence:
        scores.append(arrive + log(model.likelihood(seen)))
        # options[i, j]: be in i today, then move to j.
        options = scores[-1][:, None] + moves
        parents.append(options.argmax(axis=0).tolist())
        arrive = options.max(axis=0)
    return np.array(scores), parents[:-1]


def viterbi(model: HMM, evidence: Evidence) -> list[str]:
    """The most likely sequence of states."""
    if len(evidence) == 0:
        return []
    scores, parents = best_paths(model, evidence)
    if scores[-1].max() == -np.inf:
        raise ValueError("the evidence is impossible")
    path = [scores[-1].argmax()]
    for parent_of in reversed(parents):
        path.append(parent_of[path[-1]])
    return [model.states[i] for i in reversed(path)]


def simulate(
    model: HMM, days: int, rng: np.random.Generator
) -> tuple[list[str], list[Any]]:
    """A random run: the true states, and what was seen."""

    def draw(chances: Vector) -> int:
        shares = chances / chances.sum()
        return int(rng.choice(len(shares), p=shares))

    signs = list(model.sensor)
    shows = np.array(list(model.sensor.values())).T
    state = draw(model.prior)
    states, evidence = [], []
    for _ in range(days):
        state = draw(model.transition[state])
        states.append(model.states[state])
        evidence.append(signs[draw(shows[state])])
    return states, evidence

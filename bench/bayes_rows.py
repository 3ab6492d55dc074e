"""Inference in Bayesian networks: against the `aima` package, and at ten times the size."""

import importlib
import itertools
import random
from collections.abc import Callable, Iterator
from functools import partial
from math import isclose
from typing import Any, NamedTuple

from numpy.random import default_rng

from bench.measure import Row, Trial, compare, timed
from snippets.bayes_net import Network, Parents, network
from snippets.distributions import Distribution, Event
from snippets.elimination import variable_elimination
from snippets.example_nets import BURGLARY, LAWN
from snippets.gibbs import gibbs_sampling
from snippets.sampling import likelihood_weighting

# The fourth edition's module: the third's imports a notebook display package.
aima: Any = importlib.import_module("aima.probability4e")


class Problem(NamedTuple):
    net: Network
    query: str
    evidence: Event


def random_problem(parents: Parents) -> Problem:
    """Makes a network of seeded Boolean tables.

    The first node is asked and the last seen, so every node matters.
    """
    rng = random.Random(0)
    tables: dict[str, object] = {}
    for name, above in parents.items():
        keys = itertools.product([True, False], repeat=len(above))
        rows = {key: rng.uniform(0.05, 0.95) for key in keys}
        tables[f"{name} | {', '.join(above)}"] = rows if above else rows[()]
    first, *_, last = parents
    return Problem(network(tables), first, {last: True})


def band(length: int, width: int) -> Problem:
    """Makes a network in which each node's parents are the `width` nodes before it."""
    names = [f"X{i}" for i in range(length)]
    return random_problem({x: names[max(0, i - width) : i] for i, x in enumerate(names)})


def for_aima(problem: Problem) -> tuple[str, Event, object]:
    nodes = [
        (name, node.parents, {key: row[True] for key, row in node.rows.items()})
        for name, node in problem.net.items()
    ]
    return problem.query, problem.evidence, aima.BayesNet(nodes)


def per_call(work: Callable[[], object], calls: int) -> Trial:
    batch = timed(lambda: [work() for _ in range(calls)])
    return lambda: batch() / calls


def race(
    name: str,
    ours: Callable[[], Distribution],
    theirs: Callable[[], Any],
    tolerance: float,
    calls: int = 1,
) -> Row:
    """Times both, once they have been seen to give the same answer."""
    if not isclose(ours()[True], theirs()[True], abs_tol=tolerance):
        raise AssertionError(f"{name}: the two answers differ")
    return compare(f"{name} (aima)", per_call(ours, calls), per_call(theirs, calls), 2, runs=9)


def elimination_race(name: str, problem: Problem, calls: int) -> Row:
    ours = partial(variable_elimination, *problem)
    theirs = partial(aima.elimination_ask, *for_aima(problem))
    return race(f"Variable elimination, {name}", ours, theirs, 1e-9, calls)


def weighting_race(name: str, problem: Problem, n: int) -> Row:
    random.seed(0)  # aima draws from the global generator.
    ours = partial(likelihood_weighting, *problem, n, default_rng(0))
    theirs = partial(aima.likelihood_weighting, *for_aima(problem), n)
    return race(f"Likelihood weighting, {name}, {n:,} samples", ours, theirs, 3 / n**0.5)


def growth(name: str, work: Callable[[int], Callable[[], object]], size: int) -> Row:
    """Ours is the cost at `size` and the baseline at ten times that, so linear cost reads 10×."""
    title = f"{name}: {size:,} (baseline: {10 * size:,}; linear is 10×)"
    return compare(title, timed(work(size)), timed(work(10 * size)), None, runs=7)


def rows() -> Iterator[Row]:
    calls = Problem(BURGLARY, "Burglary", {"JohnCalls": True, "MaryCalls": True})
    lawn = Problem(LAWN, "Rain", {"Sprinkler": True, "WetGrass": True})
    rng = default_rng(0)
    yield elimination_race("burglary", calls, 200)
    yield elimination_race("chain of 200 nodes", band(200, 1), 3)
    yield elimination_race("60 nodes with 6 parents each", band(60, 6), 1)
    yield weighting_race("lawn", lawn, 100)
    yield weighting_race("lawn", lawn, 10_000)
    yield weighting_race("60 nodes with 3 parents each", band(60, 3), 2000)
    yield growth(
        "Variable elimination, nodes", lambda n: partial(variable_elimination, *band(n, 3)), 200
    )
    yield growth(
        "Likelihood weighting, nodes",
        lambda n: partial(likelihood_weighting, *band(n, 3), 1000, rng),
        50,
    )
    yield growth(
        "Likelihood weighting, samples",
        lambda n: partial(likelihood_weighting, *lawn, n, rng),
        100_000,
    )
    yield growth(
        "Gibbs sampling, nodes", lambda n: partial(gibbs_sampling, *band(n, 2), 20, rng), 30
    )

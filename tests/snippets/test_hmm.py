"""The umbrella world is Russell and Norvig's; its digits were computed with hmmlearn."""

import itertools
import math

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM
from numpy.testing import assert_allclose

from snippets.hmm import HMM, best_paths, filtered, predicted, simulate, smoothed, viterbi

PARTS = {
    "states": ["rain", "dry"],
    "prior": [0.5, 0.5],
    "transition": [[0.7, 0.3], [0.3, 0.7]],
    "sensor": {"U": [0.9, 0.2], "N": [0.1, 0.8]},
}
UMBRELLA = HMM(**PARTS)


def random_model(rng, states, signs, zeros):
    def distribution(size):
        weights = rng.random(size) * (rng.random(size) >= zeros)
        weights[rng.integers(size)] += 0.1
        return weights / weights.sum()

    shows = np.array([distribution(signs) for _ in range(states)])
    transition = [distribution(states) for _ in range(states)]
    names = [str(i) for i in range(states)]
    return HMM(names, distribution(states), transition, dict(enumerate(shows.T)))


def path_chances(model, evidence):
    """The joint probability of the evidence with every path, by brute force."""
    chances = {}
    for path in itertools.product(range(len(model.states)), repeat=len(evidence)):
        start = sum(p * model.transition[i][path[0]] for i, p in enumerate(model.prior))
        moves = math.prod(model.transition[i][j] for i, j in itertools.pairwise(path))
        sights = math.prod(model.sensor[e][i] for e, i in zip(evidence, path, strict=True))
        chances[path] = start * moves * sights
    return chances


def marginal(chances, day, states):
    weights = np.bincount([path[day] for path in chances], list(chances.values()), states)
    return weights / weights.sum()


@pytest.mark.parametrize(
    ("evidence", "so_far", "in_hindsight", "path", "joint"),
    [
        ("UU", [0.8181818, 0.8833570], [0.8833570, 0.8833570], "rain rain", 0.2835),
        (
            "UUNUU",
            [0.8181818, 0.8833570, 0.1906679, 0.7307940, 0.8673389],
            [0.8673389, 0.8204191, 0.3074836, 0.8204191, 0.8673389],
            "rain rain dry rain rain",
            0.011573604,
        ),
        (
            "UNUNU",
            [0.8181818, 0.1738035, 0.7250810, 0.1524721, 0.7176840],
            [0.7176840, 0.2324002, 0.6071949, 0.2324002, 0.7176840],
            "rain dry dry dry rain",
            0.002286144,
        ),
    ],
)
def test_umbrella_world(evidence, so_far, in_hindsight, path, joint):
    assert_allclose(filtered(UMBRELLA, evidence)[:, 0], so_far, atol=1e-6)
    assert_allclose(smoothed(UMBRELLA, evidence)[:, 0], in_hindsight, atol=1e-6)
    assert viterbi(UMBRELLA, evidence) == path.split()
    assert math.exp(best_paths(UMBRELLA, evidence)[0][-1].max()) == pytest.approx(joint)


@pytest.mark.parametrize(
    ("days", "rain"), [(0, 0.8833570), (1, 0.6533428), (2, 0.5613371), (5, 0.5039256), (50, 0.5)]
)
def test_umbrella_forecast(days, rain):
    today = filtered(UMBRELLA, "UU")[-1]
    assert_allclose(predicted(UMBRELLA, today, days), [rain, 1 - rain], atol=1e-6)


def test_an_asymmetric_forecast_reaches_the_stationary_distribution():
    model = HMM(**PARTS | {"transition": [[0.6, 0.4], [0.1, 0.9]]})
    assert_allclose(predicted(model, [1, 0], 1), [0.6, 0.4])
    assert_allclose(predicted(model, [1, 0], 100), [0.2, 0.8])


@pytest.mark.parametrize("seed", range(40))
def test_random_models_with_zeros_against_brute_force(seed):
    rng = np.random.default_rng(seed)
    states = 1 + seed % 4
    model = random_model(rng, states, signs=3, zeros=0.3)
    _, evidence = simulate(model, 1 + seed % 5, rng)
    chances = path_chances(model, evidence)
    for day in range(len(evidence)):
        so_far = marginal(path_chances(model, evidence[: day + 1]), day, states)
        assert_allclose(filtered(model, evidence)[day], so_far)
        assert_allclose(smoothed(model, evidence)[day], marginal(chances, day, states))
    best = tuple(map(int, viterbi(model, evidence)))
    assert chances[best] == pytest.approx(max(chances.values()))


@pytest.mark.parametrize("zeros", [0, 0.4])
def test_ten_thousand_days_against_hmmlearn(zeros):
    rng = np.random.default_rng(1)
    model = random_model(rng, states=5, signs=4, zeros=zeros)
    _, evidence = simulate(model, 10_000, rng)
    theirs = CategoricalHMM(5, n_features=4)
    theirs.startprob_, theirs.transmat_ = model.prior @ model.transition, model.transition
    theirs.emissionprob_ = np.array(list(model.sensor.values())).T
    column = np.array(evidence)[:, None]
    assert_allclose(smoothed(model, evidence), theirs.predict_proba(column), atol=1e-8)
    # Paths can tie, so compare how likely they are.
    path = np.array(viterbi(model, evidence), dtype=int)
    moves, sights = model.transition[path[:-1], path[1:]], theirs.emissionprob_[path, evidence]
    ours = np.log([theirs.startprob_[path[0]], *moves, *sights]).sum()
    assert ours == pytest.approx(theirs.decode(column)[0], abs=1e-6)


def test_a_state_that_is_ruled_out_cannot_drown_the_backward_message():
    never_rains = HMM(**PARTS | {"prior": [0, 1], "transition": np.eye(2)})
    assert_allclose(smoothed(never_rains, "U" * 2000), [[0, 1]] * 2000)


@pytest.mark.parametrize("infer", [filtered, smoothed, viterbi])
def test_no_evidence_impossible_evidence_and_unknown_evidence(infer):
    assert len(infer(UMBRELLA, "")) == 0
    strict = HMM(**PARTS | {"transition": np.eye(2), "sensor": {"U": [1, 0], "N": [0, 1]}})
    with pytest.raises(ValueError, match="impossible"):
        infer(strict, "UNU")
    with pytest.raises(ValueError, match="unknown evidence 'X'"):
        infer(UMBRELLA, "UX")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"prior": [0.5, 0.6]}, "prior sums to 1.1"),
        ({"prior": [1.5, -0.5]}, "prior has a negative"),
        ({"prior": [1]}, "prior needs a number per state"),
        ({"states": ["rain", "rain"]}, "repeats"),
        ({"transition": [[0.7, 0.3]]}, "a row per state"),
        ({"transition": [[0.7, 0.3], [1]]}, "from dry needs a number per state"),
        ({"transition": [[0.6, 0.1], [0.4, 0.9]]}, "from rain sums to 0.7"),
        ({"sensor": {"U": [0.9, 0.1], "N": [0.2, 0.8]}}, "state rain sums to 1.1"),
    ],
)
def test_a_mistake_in_the_model_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        HMM(**PARTS | change)


def test_a_forecast_cannot_run_backwards():
    with pytest.raises(ValueError, match="negative"):
        predicted(UMBRELLA, UMBRELLA.prior, -1)


def test_simulation_follows_both_models():
    model = HMM(**PARTS | {"transition": [[0.6, 0.4], [0.1, 0.9]]})
    states, evidence = simulate(model, 5000, np.random.default_rng(0))
    rainy = np.array(states) == "rain"
    assert rainy.mean() == pytest.approx(0.2, abs=0.04)
    assert (np.array(evidence)[rainy] == "U").mean() == pytest.approx(0.9, abs=0.04)


def test_working_on_the_prior_leaves_the_model_alone():
    model = HMM(["a", "b"], [0.5, 0.5], [[1, 0], [0, 1]], {"x": [1, 1]})
    weights = model.prior
    weights *= 0
    assert list(model.prior) == [0.5, 0.5]

"""Every way of answering P(query | evidence), and the arrows that a node order needs.

The fixed answers were computed with pgmpy 1.1.2, on networks from Russell and Norvig's textbook.
"""

import itertools
import math
import random
from functools import partial

import networkx
import numpy as np
import pytest
from pytest import approx

from snippets.bayes_net import markov_blanket, network
from snippets.distributions import normalise
from snippets.elimination import elimination_steps, variable_elimination
from snippets.enumeration import chain_rule, enumeration, full_joint
from snippets.example_nets import BURGLARY, LAWN
from snippets.gibbs import gibbs_sampling, gibbs_walk, given_blanket
from snippets.node_ordering import parameter_count, structure
from snippets.sampling import likelihood_weighting, prior_sample, rejection_sampling

B, E, A, J, M = "Burglary", "Earthquake", "Alarm", "JohnCalls", "MaryCalls"
C, S, R, W = "Cloudy", "Sprinkler", "Rain", "WetGrass"
CALLS = {J: True, M: True}
EXACT = [enumeration, variable_elimination]
SAMPLERS = [rejection_sampling, likelihood_weighting, gibbs_sampling]
BURGLARY_ANSWERS = [
    (B, CALLS, 0.2841718354),
    (E, CALLS, 0.1760668384),
    (A, CALLS, 0.7606920389),
    (B, {J: True}, 0.01628372995),
    (B, {M: True}, 0.05611745404),
    (B, {A: True}, 0.3735512283),
    (B, {A: True, E: True}, 0.003268423588),
    (E, {A: True, B: True}, 0.002021233591),
    (E, {A: True, B: False}, 0.3675538657),
    (J, {M: True}, 0.1775766001),
    (A, {M: True}, 0.1500901177),
    (A, {J: True}, 0.0434377118),
    (A, {}, 0.002516442),
    (J, {}, 0.0521389757),
    (M, {}, 0.01173634498),
]
LAWN_ANSWERS = [
    (W, {}, 0.6471),
    (R, {S: True}, 0.3),
    (R, {W: True}, 0.7079276773),
    (S, {W: True}, 0.4297635605),
    (C, {W: True}, 0.5757997218),
    (R, {S: True, W: True}, 0.3203883495),
    (S, {R: True, W: True}, 0.1944990177),
]


def asker(method, n=200):
    """Any method, as a function of the network, the query and the evidence."""
    return method if method in EXACT else partial(method, n=n, rng=np.random.default_rng(0))


def random_problem(seed, size=6, most_values=4, zeros=True):
    """A shuffled network, a query, and evidence that is possible because it was sampled."""
    rng = random.Random(seed)
    names = rng.sample([f"V{i}" for i in range(size)], size)
    values = {name: list("wxyz")[: rng.randint(2, most_values)] for name in names}

    def row(name):
        weights = {x: rng.uniform(0.1, 1) for x in rng.sample(values[name], len(values[name]))}
        if zeros and rng.random() < 0.3:
            weights[rng.choice(values[name])] = 0
        return normalise(weights)

    tables = []
    for i, name in enumerate(names):
        above = rng.sample(names[:i], rng.randint(0, min(i, 3)))
        rows = {key: row(name) for key in itertools.product(*(values[p] for p in above))}
        tables.append((f"{name} | {', '.join(above)}", rows if above else rows[()]))
    net = network(dict(rng.sample(tables, size)))
    world = prior_sample(net, np.random.default_rng(seed))
    query, *seen = rng.sample(names, rng.randint(1, size // 2))
    return net, query, {name: world[name] for name in seen}


def graph_of(net):
    return networkx.DiGraph({name: node.children for name, node in net.items()})


def pgmpy_model(net):
    # pgmpy takes seconds to import, which every pytest worker would pay at the top of the file.
    from pgmpy.factors.discrete import TabularCPD
    from pgmpy.models import DiscreteBayesianNetwork

    model = DiscreteBayesianNetwork(graph_of(net).edges)
    model.add_nodes_from(net)
    for name, node in net.items():
        keys = list(itertools.product(*(net[p].values for p in node.parents)))
        numbers = [[node.rows[key][x] for key in keys] for x in node.values]
        sizes = [len(net[p].values) for p in node.parents]
        states = {x: net[x].values for x in [name, *node.parents]}
        model.add_cpds(TabularCPD(name, len(numbers), numbers, node.parents, sizes, states))
    return model


def test_chain_rule():
    assert chain_rule(BURGLARY, CALLS | {A: True, B: False, E: False}) == approx(0.00062811126)
    assert chain_rule(LAWN, {C: True, S: False, R: True, W: True}) == approx(0.324)
    with pytest.raises(ValueError, match="Burglary needs a value"):
        chain_rule(BURGLARY, CALLS)


@pytest.mark.parametrize("method", EXACT)
def test_known_answers(method):
    for net, answers in [(BURGLARY, BURGLARY_ANSWERS), (LAWN, LAWN_ANSWERS)]:
        for query, evidence, p in answers:
            assert method(net, query, evidence) == approx({True: p, False: 1 - p}, abs=1e-8)


def test_each_factor_on_the_way():
    alarm, earthquake, last = elimination_steps(BURGLARY, B, CALLS)
    assert (alarm.name, alarm.result.names, len(alarm.used)) == (A, [B, E], 3)
    assert alarm.product.logs.shape == (2, 2, 2)
    assert np.exp(alarm.result.logs).ravel() == approx([0.598525, 0.59223, 0.183055, 0.0011295])
    assert np.exp(earthquake.result.logs) == approx([0.59224259, 0.001493351])
    assert np.exp(last.product.logs) == approx([0.00059224259, 0.001491857649])
    assert np.exp(last.result.logs) == approx(0.002084100239)


@pytest.mark.parametrize("seed", range(40))
def test_elimination_and_blankets_agree_with_pgmpy(seed):
    net, query, evidence = random_problem(seed, size=12)
    model = pgmpy_model(net)
    from pgmpy.inference import VariableElimination

    theirs = VariableElimination(model).query([query], evidence, show_progress=False)
    expected = dict(zip(theirs.state_names[query], theirs.values, strict=True))
    assert variable_elimination(net, query, evidence) == approx(expected)
    assert markov_blanket(net, query) == set(model.get_markov_blanket(query))


@pytest.mark.parametrize("seed", range(30))
def test_any_elimination_order_agrees_with_enumeration(seed):
    net, query, evidence = random_problem(seed)
    hidden = [name for name in net if name != query and name not in evidence]
    random.Random(seed).shuffle(hidden)
    *steps, last = elimination_steps(net, query, evidence, hidden)
    assert [step.name for step in steps] == hidden
    expected = list(enumeration(net, query, evidence).values())
    assert np.exp(last.product.logs - last.result.logs) == approx(expected)


def test_the_chosen_order_keeps_factors_small():
    """Each node of a tree has two parents: going level by level would join 128 variables."""
    rows = {(True, True): 0.9, (True, False): 0.6, (False, True): 0.4, (False, False): 0.1}
    inner = {f"N{i} | N{2 * i}, N{2 * i + 1}": rows for i in range(1, 128)}
    net = network(inner | {f"N{i}": 0.3 for i in range(128, 256)})
    steps = elimination_steps(net, "N200", {"N1": True})
    assert max(len(step.product.names) for step in steps) == 3


@pytest.fixture(scope="module")
def witnesses():
    """10,000 clues that cancel out in pairs, and one that makes the odds 4 to 1."""
    rows = {True: 0.8, False: 0.2}
    net = network({"Cause": 0.5} | {f"Clue{i} | Cause": rows for i in range(10_001)})
    return net, {f"Clue{i}": i % 2 == 0 for i in range(10_001)}


@pytest.mark.parametrize("method", [variable_elimination, likelihood_weighting])
def test_ten_thousand_observations_do_not_underflow(witnesses, method):
    net, evidence = witnesses
    assert asker(method, 2000)(net, "Cause", evidence)[True] == approx(0.8, abs=0.03)


def test_a_huge_blanket_does_not_underflow(witnesses):
    net, evidence = witnesses
    assert given_blanket(net, "Cause", evidence)[True] == approx(0.8)


@pytest.mark.parametrize("method", SAMPLERS)
def test_samplers_find_known_answers(method):
    for query, evidence, p in LAWN_ANSWERS:
        assert asker(method, 5000)(LAWN, query, evidence)[True] == approx(p, abs=0.04)


@pytest.mark.parametrize("method", SAMPLERS)
@pytest.mark.parametrize("seed", range(8))
def test_samplers_converge_on_random_networks(method, seed):
    net, query, evidence = random_problem(seed, zeros=method is not gibbs_sampling)
    n = 2500 if method is gibbs_sampling else 10_000
    exact = variable_elimination(net, query, evidence)
    assert asker(method, n)(net, query, evidence) == approx(exact, abs=0.05)


@pytest.mark.parametrize("method", SAMPLERS)
def test_samplers_repeat_with_a_seed_and_never_draw_the_impossible(method):
    assert asker(method)(LAWN, R, {W: True}) == asker(method)(LAWN, R, {W: True})
    assert asker(method)(LAWN, R, {S: False, W: True})[False] == 0


def test_prior_samples_follow_the_joint():
    rng = np.random.default_rng(0)
    samples = [prior_sample(LAWN, rng) for _ in range(10_000)]
    for world, p in full_joint(LAWN).worlds:
        assert samples.count(world) / 10_000 == approx(p, abs=4 * math.sqrt(p / 10_000))


def test_gibbs_conditionals():
    assert given_blanket(LAWN, C, {S: True, R: False})[True] == approx(0.04761904762)
    assert given_blanket(LAWN, C, {S: True, R: True})[True] == approx(0.4444444444)
    assert given_blanket(LAWN, R, {C: False, S: True, W: True})[True] == approx(0.2156862745)
    assert given_blanket(LAWN, R, {C: True, S: True, W: True})[True] == approx(0.8148148148)


@pytest.mark.parametrize("seed", range(20))
def test_gibbs_visits_only_possible_worlds_and_needs_only_the_blanket(seed):
    net, query, evidence = random_problem(seed)
    for world in gibbs_walk(net, evidence, 5, np.random.default_rng(seed)):
        assert chain_rule(net, world) > 0
        assert evidence.items() <= world.items()
        rest = {name: world[name] for name in net if name != query}
        assert given_blanket(net, query, world) == approx(enumeration(net, query, rest))


@pytest.mark.parametrize("method", EXACT + SAMPLERS)
@pytest.mark.parametrize(
    ("query", "evidence", "message"),
    [
        (C, {S: False, R: False, W: True}, "impossible"),
        ("Snow", {}, "unknown variable 'Snow'"),
        (C, {"Snow": True}, "unknown variable 'Snow'"),
        (C, {R: "yes"}, "unknown Rain value 'yes'"),
        (C, {C: True}, "Cloudy is both query and evidence"),
    ],
)
def test_mistakes_are_named(method, query, evidence, message):
    with pytest.raises(ValueError, match=message):
        asker(method)(LAWN, query, evidence)


@pytest.mark.parametrize("method", EXACT + SAMPLERS)
def test_impossible_evidence_unconnected_to_the_query(method):
    with pytest.raises(ValueError, match="impossible"):
        asker(method)(network({"X": 0.5, "Never": 0}), "X", {"Never": True})


@pytest.mark.parametrize("method", SAMPLERS)
@pytest.mark.parametrize("n", [0, -5, 1e3])
def test_a_bad_sample_count_is_named(method, n):
    with pytest.raises(ValueError, match="number of samples"):
        asker(method, n)(LAWN, R, {})


@pytest.mark.parametrize(
    ("order", "message"),
    [([A], "missing variable"), ([A, "Q"], "unknown variable 'Q'"), ([B, E, A, J, M, M], "")],
)
def test_a_bad_order_is_named(order, message):
    with pytest.raises(ValueError, match=message or "repeated"):
        structure(full_joint(BURGLARY), order)
    with pytest.raises(ValueError, match=message or "unknown variable 'Burglary'"):
        elimination_steps(BURGLARY, B, CALLS, order)


@pytest.mark.parametrize(
    ("parents", "numbers"),
    [
        ({B: [], E: [], A: [B, E], J: [A], M: [A]}, 10),
        ({M: [], J: [M], A: [M, J], B: [A], E: [A, B]}, 13),
        ({M: [], J: [M], E: [M, J], B: [M, J, E], A: [M, J, E, B]}, 31),
    ],
)
def test_textbook_node_orders(parents, numbers):
    joint = full_joint(BURGLARY)
    assert structure(joint, list(parents)) == parents
    assert parameter_count(joint, parents) == numbers


@pytest.mark.parametrize("seed", range(10))
def test_node_orders_agree_with_d_separation(seed):
    net, _, _ = random_problem(seed, size=5, most_values=3, zeros=False)
    order = random.Random(seed).sample(list(net), 5)
    found = structure(full_joint(net), order)
    for i, name in enumerate(order):
        separated = partial(networkx.is_d_separator, graph_of(net), name)
        assert found[name] == [x for x in order[:i] if not separated(x, set(order[:i]) - {x})]

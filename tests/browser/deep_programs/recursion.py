"""Recursion that passes through C. Each function goes n levels deep, and returns n."""

import ast
import copy
import functools
import itertools
import json
import pickle
import sys


class Level:
    def __init__(self, n):
        self.n = n

    def __repr__(self):
        return repr([Level(self.n - 1)]) if self.n else ""

    def __format__(self, _):
        return f"+{Level(self.n - 1)}" if self.n else ""

    def __getattr__(self, name):
        return getattr(Level(self.n - 1), name) + 1 if self.n else 0

    def __eq__(self, other):
        return (Level(self.n - 1) == other) + 1 if self.n else 0

    def __call__(self):
        return Level(self.n - 1)() + 1 if self.n else 0

    @property
    def height(self):
        return Level.height.__get__(Level(self.n - 1)) + 1 if self.n else 0


class Tree:
    def __init__(self, *, n):
        self.height = Tree(n=n - 1).height + 1 if n else 0


def by_sum(n):
    return sum(by_sum(n - 1) for _ in "x") + 1 if n else 0


def by_map(n):
    return max(map(by_map, [n - 1])) + 1 if n else 0


def by_key(n):
    return sorted([n - 1], key=by_key)[0] + 1 if n else 0


def delegating(n):
    if n:
        yield from delegating(n - 1)
        yield n


def closing(n):
    generator = delegating(n)
    next(generator)
    generator.close()
    return n


def looping(n):
    if n:
        for value in looping(n - 1):
            yield value + 1
    else:
        yield 0


def by_cache(n, size):
    @functools.lru_cache(size)
    def count(n):
        return count(n - 1) + 1 if n else 0

    return count(n)


def nested(n, wrap=lambda inner: [inner], inner=0):
    for _ in range(n):
        inner = wrap(inner)
    return inner


def depth_of(value):
    return next(n for n in itertools.count() if not (value and [value := value[0]]))


def unmerged_partial(inner):
    outer = functools.partial(inner)
    outer.note = "With an attribute, the next partial cannot absorb this one."
    return outer


def pair(inner):
    return (inner,)


CACHES = {"cache": lambda n: by_cache(n, None), "lru_cache": lambda n: by_cache(n, 16)}
CALLS = {
    "__repr__": lambda n: len(repr(Level(n))) // 2,
    "__format__": lambda n: len(f"{Level(n)}"),
    "__getattr__": lambda n: Level(n).missing,
    "__eq__": lambda n: Level(n) == 0,
    "__call__": lambda n: Level(n)(),
    "__init__": lambda n: Tree(n=n).height,
    "property": lambda n: Level(n).height,
    "sum": by_sum,
    "map": by_map,
    "sorted": by_key,
    "yield from": lambda n: len(list(delegating(n))),
    "close": closing,
    "for in a generator": lambda n: next(looping(n)),
    **CACHES,
    "deepcopy": lambda n: depth_of(copy.deepcopy(nested(n))),
}
DATA = {
    "repr": lambda n: len(repr(nested(n))) // 2,
    "==": lambda n: (nested(n) == nested(n)) * n,
    "dict ==": lambda n: (nested(n, lambda x: {0: x}) == nested(n, lambda x: {0: x})) * n,
    "hash": lambda n: (hash(nested(n, pair)) == hash(nested(n, pair))) * n,
    "isinstance": lambda n: isinstance(0, nested(n, pair, int)) * n,
    "json.dumps": lambda n: len(json.dumps(nested(n))) // 2,
    "json.loads": lambda n: depth_of(json.loads("[" * n + "0" + "]" * n)),
    "pickle": lambda n: depth_of(pickle.loads(pickle.dumps(nested(n)))),
    "compile": lambda n: eval("0" + "+x" * n, {"x": 1}),
    "ast": lambda n: len(list(ast.walk(ast.parse("0" + "+1" * n)))) // 3 - 1,
    "map of map": lambda n: next(nested(n, lambda x: map(abs, x), [n])),
    "filter of filter": lambda n: next(nested(n, lambda x: filter(None, x), [n])),
    "chain of chain": lambda n: next(nested(n, itertools.chain, [n])),
    "partial of partial": lambda n: nested(n, unmerged_partial, lambda: n)(),
}
# From a negative depth, these never reach 0.
ENDLESS = {name: case for name, case in CALLS.items() if name != "deepcopy"}


def failures(cases, depth, limit):
    """The names of the cases that raise RecursionError at this depth."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(limit)
    names = []
    for name, case in cases.items():
        try:
            assert case(depth) == depth, name
        except RecursionError:
            names.append(name)
    sys.setrecursionlimit(usual)
    return names


def survivors(cases, depth, limit):
    return sorted(cases.keys() - failures(cases, depth, limit))

"""Random pages of ordinary statements, what a student might do on them, and the right results."""

import json
import random
import subprocess
import sys
from pathlib import Path

FILES = {
    "given.txt": "one\n",
    "tally.py": "seen = []\nRATE = 2\n\ndef add(x):\n    seen.append(x * RATE)\n    return len(seen)\n",
}
IMPORTS = (
    "import builtins, calendar, csv, decimal, functools, itertools, logging, math, os, random\n"
    "import sys, warnings, fractions, tally\nimport numpy as np"
)
# Each theme: how it starts, statements that change it, and expressions that show it.
THEMES = {
    "aliases": (
        "a, b = [1], [2]",
        ["a.append(len(b))", "b = a", "a = [a, b][1] + [0]", "b += [5]", "a.reverse()", "del b"],
        ["a", "b", "a is b"],
    ),
    "built-ins": (
        "total = 0",
        [
            "list = [1, 2]",
            "list.append(3)",
            "sum = 7",
            "total += sum([1, 2])",
            "builtins.abs = str",
        ],
        ["list", "total", "abs(-1)"],
    ),
    "closures": (
        "k = 1\nf = lambda x: x * k\ndef counter():\n    n = 0\n    def step():\n"
        "        nonlocal n\n        n += k\n        return n\n    return step\nstep = counter()",
        ["k = 10", "k += 1", "step()", "step = counter()", "exec('k = 3')", "f = lambda x: step()"],
        ["f(2)", "step()", "k"],
    ),
    "classes": (
        "class Box:\n    made = []\n    def count(self):\n        Box.made.append(1)\n"
        "        return len(Box.made)\nbox = Box()\nregistry = []\n"
        "def register(f):\n    registry.append(f.__name__)\n    return f",
        [
            "box.count()",
            "Box.size = 3",
            "box.size = 4",
            "@register\ndef hook(): pass",
            "class Crate(Box): pass\nbox = Crate()",
        ],
        ["box.count()", "box.size", "registry", "type(box).__name__"],
    ),
    "iterators": (
        "pairs = itertools.permutations('abc', 2)\nnumbers = (n * n for n in range(9))\n"
        "@functools.cache\ndef twice(n, log=[]):\n    log.append(n)\n    return len(log)",
        [
            "next(pairs)",
            "[*numbers]",
            "3 in numbers",
            "twice(1)",
            "twice(2)",
            "twice.cache_clear()",
        ],
        ["next(pairs, None)", "next(numbers, None)", "twice(1)"],
    ),
    "files": (
        "def read(name):\n    with open(name) as file:\n        return file.read()",
        [
            "with open('given.txt', 'a') as out:\n    out.write('more')",
            "with open('given.txt', 'w') as out:\n    out.write('two\\n')",
            "os.remove('given.txt')",
            "os.mkdir('out')",
            "os.chdir('out')",
            "os.rename('given.txt', 'moved.txt')",
            "np.savetxt('moved.txt', [1, 2], fmt='%d')",
        ],
        ["read('given.txt')", "read('moved.txt')", "os.path.isdir('out')"],
    ),
    "modules": (
        "from tally import add",
        [
            "add(1)",
            "tally.RATE = 5",
            "tally.seen.clear()",
            "math.pi = 3",
            "m = math\nsetattr(math, 'mine', 1)",
            "m.tau = 0",
            "fractions.Fraction.__str__ = lambda self: 'a fraction'",
            "from math import *",
        ],
        [
            "tally.seen",
            "math.pi, math.tau, hasattr(math, 'mine')",
            "str(fractions.Fraction(1, 2))",
            "pow(2, 3)",
        ],
    ),
    "random numbers": (
        "random.seed(0)\nnp.random.seed(0)\nrng = np.random.default_rng(0)",
        [
            "random.random()",
            "from random import *\nimport random\nseed(1)",
            "np.random.rand(2)",
            "rng.random()",
            "np.random.seed = 1",
            "np.random.seed(2)",
        ],
        ["random.randrange(1000)", "round(np.random.rand(), 6)", "round(rng.random(), 6)"],
    ),
    "settings": (
        "third = np.array([1 / 3])",
        [
            "decimal.getcontext().prec = 4",
            "np.set_printoptions(precision=2)",
            "np.seterr(all='raise')",
            "warnings.simplefilter('error', UserWarning)",
            "logging.getLogger().setLevel(logging.INFO)",
            "logging.getLogger('mine').setLevel(logging.ERROR)",
            "os.environ['COLOUR'] = 'red'",
            "sys.setrecursionlimit(2345)",
            "calendar.setfirstweekday(6)",
            "csv.field_size_limit(99)",
        ],
        [
            "decimal.Decimal(1) / 7, third, np.geterr()['divide']",
            "logging.getLogger('mine').getEffectiveLevel(), os.environ.get('COLOUR')",
            "sys.getrecursionlimit() == 2345, calendar.firstweekday(), csv.field_size_limit()",
            "('error', None, UserWarning, None, 0) in warnings.filters",
        ],
    ),
    "NumPy integers": (
        "v = np.arange(70_000)\nw = np.array([100_000, 3])",
        ["w *= 1000", "v = v[::2]", "w = (w / 2).astype(int)", "v[:5] = 0", "w = np.ones(2, int)"],
        ["v.sum()", "w * w", "(v > 9).sum()", "w.prod()"],
    ),
}


def statement(themes, rng):
    _, changes, shows = THEMES[rng.choice(themes)]
    if rng.random() < 0.05:
        return rng.choice(["1 / 0", "def broken(:"])
    return rng.choice(changes) if rng.random() < 0.7 else show(rng.choice(shows))


def show(expression):
    return f"print(repr(({expression})))"


def new_cell(themes, rng):
    last = show(rng.choice(THEMES[rng.choice(themes)][2]))
    return "\n".join([*(statement(themes, rng) for _ in range(rng.randint(0, 2))), last])


def story(seed, moves=8):
    """A page's cells, and a student's moves: a cell's index, its new code or None, and its runs."""
    rng = random.Random(seed)
    themes = rng.sample(sorted(THEMES), 2)
    cells = ["\n".join([IMPORTS, *(THEMES[theme][0] for theme in themes)])]
    cells += [new_cell(themes, rng) for _ in range(rng.randint(3, 7))]
    steps = []
    for _ in range(moves):
        index = rng.randrange(1, len(cells))
        code = new_cell(themes, rng) if rng.random() < 0.5 else None
        steps.append((index, code, rng.choice([0, 1, 1, 1, 2])))
    return cells, steps


class Desktop:
    """Runs pages from the top, each in a CPython of its own that knows nothing of bowdrill."""

    def __enter__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("desktop.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def run(self, sources):
        """What the last cell prints, and the name of its exception or ""."""
        print(json.dumps([sources, FILES]), file=self.process.stdin, flush=True)
        return tuple(json.loads(self.process.stdout.readline()))


def runs(cells, steps, desktop):
    """Yields each move's cell and new code, and what each of its runs must show."""
    sources, above, carried = list(cells), None, []
    for index, code, times in steps:
        if code is not None:
            sources[index] = code
        expected = []
        for _ in range(times):
            # The cell that ran last carries on, after all its earlier runs.
            carried = [*carried, sources[index]] if above == sources[:index] else [sources[index]]
            above = sources[:index]
            expected.append(desktop.run([*above, *carried]))
        yield index, code, expected

"""NumPy in the browser must give what the 64-bit NumPy of this process gives."""

import random

from playwright.sync_api import expect

# Runs both here and in a cell. A `repr` shows the type as well as the values.
EVALUATE = """
import math, pickle, warnings
from copy import deepcopy
import numpy as np
import numpy.linalg as la
from numpy import *
from numpy.random import default_rng, randint

big = 2_000_000_000
indexes = np.array([0, 2, 1])
mask = np.array([True, False, True])
pixels = np.array([200, 100, 250], np.uint8)
narrow = np.array([big, 7, big], np.int32)

def outcome(expression):
    np.random.seed(0)
    try:
        with warnings.catch_warnings(action="ignore"):
            return repr(eval(expression, globals()))
    except Exception as error:
        return f"raises {type(error).__name__}"
"""

EXPRESSIONS = {
    "making arrays": """
        np.arange(70_000).sum()
        np.array([100_000]) ** 2
        np.array([3_000_000_000]), np.array([2**63]), np.array([2**64])
        np.array([[1, 2], (3, 4)]), np.array(range(3)), np.asarray(5), np.array([1, 2.5])
        np.array([]), np.array([], int), np.arange(0), np.array(["int"])
        np.zeros(3, dtype=int), np.zeros(3, int), np.ones(2, "int"), np.eye(2, dtype=np.int_)
        np.full(2, big) * 2, np.full_like([1, 2], 10**10), np.zeros_like([1, 2])
        np.fromiter((10**n for n in range(9, 12)), int), np.linspace(0, 1e10, 3, dtype=int)
        np.loadtxt(["1 30000000000"], dtype=int), np.fromfunction(np.add, (2, 2), dtype=int)
        np.array([3e9]).astype(int), np.float64(3e9).astype(int), np.array(["3000000000"]).astype("int")
        np.ones(1).view(int), np.zeros(1, [("n", int), ("p", "i4", (2,))])
        np.r_[1:3, 7], np.c_[[1, 2], [3, 4]], np.mgrid[0:2, 0:2], np.ogrid[0:2, 0:2]
        np.matrix([[100_000]]) ** 2, np.poly1d([100_000, 1]) ** 2
        array([big]) + big, arange(3), la.matrix_power([[1, 1], [1, 0]], 80)
    """,
    "types": """
        np.dtype(int), np.dtype("int"), np.dtype("uint"), np.int_, np.intp, np.uint, np.int32
        np.dtype({"names": ["n"], "formats": [int]})
        np.iinfo(int), np.iinfo(np.int_).max, np.iinfo(np.int32)
        indexes.dtype == int, indexes.dtype != "int", indexes.dtype in (int, float), narrow.dtype == int
        np.issubdtype(indexes.dtype, int), np.can_cast(int, np.int32), np.result_type(int, np.int8)
        type(indexes[0]), indexes.itemsize, isinstance(indexes.dtype, np.dtype)
    """,
    "plain operands": """
        np.sum([big, big]), np.prod(range(1, 21)), np.cumsum((big, big)), np.cumprod([big, big])
        np.dot([big], [big]), np.outer([big], [big]), np.kron([big], [3]), indexes.dot([big] * 3)
        np.power(10, 12), np.square(big), np.multiply([big], 2), np.left_shift(1, 40), np.add(1, 2)
        np.add.reduce([big, big]), np.multiply.accumulate([big, 3]), np.add.outer(pixels, 100)
        np.concatenate([[1], [2]]), np.stack([[1], [2]]), np.tile([1], 2), np.diag([1, 2])
        np.append([1], 10**10), np.pad([1], 1, constant_values=10**10), np.split(np.array([1, 2]), 2)
        np.einsum("i,i", [big], [big]), la.multi_dot([[[big, 1]], [[big], [1]]])
        np.polyval([1, 0, 0], big), np.convolve([big], [big]), np.diff([-big, big])
        np.where(mask, 1, 0), np.where(mask, 10**10, 0), np.select([mask], [10**10])
        np.vectorize(math.factorial)(range(10, 16)), np.vectorize(math.factorial, otypes=[int])([20])
        np.apply_along_axis(lambda row: int(row[0]) ** 5, 1, [[1], [1000]])
    """,
    "booleans and small integers": """
        mask.sum(), mask.cumsum(), mask.prod(), np.sum(mask, 0, None), np.sum([True, True])
        pixels.sum(), pixels.repeat(2).prod(), np.cumprod(pixels), np.add.reduce(pixels), np.diag(pixels).trace()
        narrow.sum(), np.nansum(narrow), narrow.sum(dtype=np.int32), np.maximum.reduce(narrow)
        mask * 1, 1 - mask, mask * 10**10, 2**mask, mask + mask, mask * 0.5, np.add(mask, 1)
        0 + mask[0], mask[0] * 10**10, pixels * [big, 1, 1], [1, 2, 3] + narrow
        pixels + 100, np.add(pixels, 100), np.where(mask, pixels, 0), np.add(1, 2, dtype=np.uint8)
    """,
    "32 bits on purpose": """
        narrow, narrow * 2, narrow[0], np.sort(narrow), np.square(narrow), np.dot(narrow, narrow)
        np.zeros(1, "int32"), indexes.astype(np.int32), np.arange(2, dtype="i4"), np.frexp([4.0])
        np.concatenate([narrow, narrow]), np.array([narrow[0]]), np.array([narrow[0], 1])
        np.asarray(narrow) is narrow, np.shares_memory(np.reshape(narrow, (3, 1)), narrow)
        np.vectorize(np.negative, otypes=[np.int32])([1])
    """,
    "indexes as results": """
        np.argmax([1, 3]), indexes.argmax(), np.argsort([2, 1]), narrow[:2].argsort(), narrow.argmin()
        np.nonzero(mask), mask.nonzero(), np.where(narrow), np.argwhere(mask), np.count_nonzero(mask)
        np.bincount([1, 1]), np.searchsorted([1, 3], 2), indexes.searchsorted([1]), np.indices((1, 2))
        np.unique([2, 1, 2], return_counts=True), np.unique(narrow, return_index=True), np.unique_counts([1])
        np.histogram([1, 2], 2), np.unravel_index(5, (2, 3)), np.triu_indices(2), np.strings.str_len(["ab"])
    """,
    "indexes as arguments": """
        pixels[indexes], pixels.take(indexes), np.repeat(pixels, indexes), np.bincount(indexes)
        np.add.reduceat(pixels, indexes[:2]), np.ldexp(1.0, indexes), indexes.choose([5, 6, 7])
        np.delete(pixels, indexes[:1]), np.zeros(indexes[1:]), np.sum(np.ones((2, 2)), (0, 1))
        np.random.binomial(indexes + 10, 0.5), np.random.hypergeometric(indexes + 10, 4, 3)
    """,
    "seeded draws": """
        np.random.randint(10), randint(0, 10, 3), randint(10**12), randint(0, 10**12, size=2)
        randint(0, 5, 2, np.uint8), randint(5, dtype=np.int64), np.random.RandomState(1).randint(9, size=2)
        np.random.choice(9), np.random.choice(9, 3), np.random.choice([4, 5], 3, p=[0.2, 0.8])
        np.random.permutation(5), np.random.binomial(9, 0.5, 3), np.random.poisson(3, 2)
        np.random.multinomial(9, [0.5, 0.5]), np.random.geometric(0.5, 2)
        default_rng(0).integers(9), default_rng(0).integers(10**12, size=2, dtype=int)
        default_rng(0).choice([4, 5, 6], 2), default_rng(0).choice(99, 3, replace=False)
        default_rng(0).permutation(5), default_rng(0).permutation([4, 5, 6])
        (lambda cards: (np.random.shuffle(cards), cards))([1, 2, 3, 4])
    """,
    "passing for NumPy's own": """
        isinstance(np.add, np.ufunc), np.add, np.add.nin, type(np.add), np.array, np.sum.__name__
        np.add is add, np.abs is np.absolute, np.linalg is la, np.random.randint is randint
        pickle.loads(pickle.dumps(np.add)) is np.add, deepcopy(np.sum) is np.sum
        pickle.loads(pickle.dumps((indexes, narrow, np.dtype(int), np.add.reduce)))[:3]
        {"arange", "random", "int_"} <= set(dir(np)), "reduce" in dir(np.add)
    """,
}
MISTAKES = ["np.put([1], 0, 2)", "np.nothing", "pixels + 300", "np.array([[1], [1, 2]])"]


def random_expression(chance, depth):
    """Gives three integers or booleans, many of them near the end of 32 bits."""

    def number():
        return chance.choice([chance.randint(1, 9), chance.randint(-(2**31), 2**31 - 1)])

    def either():
        return chance.choice([inner(), inner(), [number() for _ in range(3)], number()])

    def inner():
        return random_expression(chance, depth - 1)

    if depth == 0:
        made = f"np.array({[number() for _ in range(3)]})"
        return chance.choice(
            ["mask", "pixels", "narrow", "np.arange(3)", "randint(9, size=3)", made]
        )
    operator = chance.choice(["+", "-", "*", "//", "%", "&", "^", ">"])
    ufunc = chance.choice(["add", "subtract", "multiply", "maximum", "gcd"])
    shapes = [
        lambda: f"({inner()} {operator} {either()})",
        lambda: f"({either()} {operator} {inner()})",
        lambda: f"np.{ufunc}({either()}, {[number() for _ in range(3)]})",
        lambda: f"np.{ufunc}({inner()}, {either()})",
        lambda: f"np.{chance.choice(['cumsum', 'cumprod', 'sort', 'square', 'flip'])}({inner()})",
        lambda: f"{inner()}.{chance.choice(['cumsum()', 'astype(int)', 'argsort(stable=True)'])}",
        lambda: f"np.where({inner()} > 3, {number()}, {number()})",
        lambda: f"np.where({inner()} > 3, {inner()}, {chance.randint(0, 9)})",
        lambda: f"np.full(3, {inner()}.{chance.choice(['sum', 'prod', 'argmax', 'max'])}())",
        lambda: f"np.outer({inner()}, {either()}).sum(axis=1)",
    ]
    return chance.choice(shapes)()


def test_results_equal_the_desktops(open_cells):
    written = [line.strip() for group in EXPRESSIONS.values() for line in group.strip().split("\n")]
    chance = random.Random(0)
    drawn = [random_expression(chance, depth) for depth in [1, 2, 3] * 400]
    desktop = {}
    exec(EVALUATE, desktop)
    expected = {each: desktop["outcome"](each) for each in written + drawn + MISTAKES}
    failing = {each for each, result in expected.items() if result.startswith("raises")}
    assert failing - set(drawn) == set(MISTAKES) and len(failing) < len(drawn) / 2

    compare = """
from desktop import EXPECTED
pairs = EXPECTED.items()
wrong = [(each, wanted, got) for each, wanted in pairs if (got := outcome(each)) != wanted]
print(len(pairs), "compared", *wrong[:20], sep="\\n")
"""
    (cell,) = open_cells(EVALUATE + compare, files={"desktop.py": f"EXPECTED = {expected}"})
    assert cell.result().split("\n") == [str(len(expected)), "compared"]


def test_messages_help_and_completion_show_no_stand_in(page, open_cells):
    (cell,) = open_cells("import numpy as np\nnp.arange(2) // 0\nnp.remainder([1], 0)\nNone")
    warnings = cell.result()
    assert "<cell 1>:2: RuntimeWarning: divide by zero" in warnings
    assert "<cell 1>:3: RuntimeWarning: divide by zero" in warnings

    files = cell.result(
        "import numpy as np, traceback\n"
        "try: np.add(np.ones(2), 1) + np.ones(3)\n"
        "except ValueError as error: print([f.filename for f in traceback.extract_tb(error.__traceback__)])"
    )
    assert files == "['<cell 1>']"

    for name, words in {"add": "add(x1, x2", "sum": "axis=None", "dtype": "data type"}.items():
        text = cell.result(f"import numpy as np\nhelp(np.{name})")
        assert words in text and "StandIn" not in text

    cell.write("")
    page.keyboard.type("np.linalg.matrix_p")
    expect(page.locator(".cm-tooltip-autocomplete")).to_contain_text("matrix_power")


def test_the_authors_modules_are_wide_each_time_they_are_imported(open_cells):
    files = {
        "totals.py": "import numpy as np\nTOTAL = np.arange(70_000).sum()",
        "tools/__init__.py": "",
        "tools/counts.py": "def count(values):\n    from numpy import array\n    return (array(values) > 0).sum()",
    }
    source = (
        "import sys, totals\nfrom tools.counts import count\n"
        "del sys.modules['totals']\ntotals.TOTAL, count([1, 0, 2])"
    )
    (cell,) = open_cells(source, files=files)
    assert cell.result() == cell.result() == "(np.int64(2449965000), np.int64(2))"


def test_an_exercise_and_its_checks_are_wide(page, publish, cells_at):
    markdown = """
```python {exercise}
def cubes(count):
    return 0
```

```python {check}
import numpy
assert cubes(1000) == (numpy.arange(1000) ** 3).sum()
assert cubes(1000) == 249_500_250_000
```

```python {solution}
def cubes(count):
    return sum(n**3 for n in range(count))
```
"""
    (cell,) = cells_at(page, publish(markdown))
    cell.run()
    expect(cell.element).to_contain_text("cubes(1000) gave 0, expected 249500250000")
    cell.run("import numpy as np\ndef cubes(count):\n    return np.sum(np.arange(count) ** 3)")
    expect(cell.element).to_contain_text("All checks passed")


INSTALL = """
import importlib, pathlib, sysconfig
pathlib.Path(sysconfig.get_path("purelib"), "{name}.py").write_text({source!r})
importlib.invalidate_caches()
"""
LIBRARY = """
import sys
import numpy as np

def types(mask):
    made = [np.array([1]), np.zeros(1, int), mask.astype(int), mask.sum(), mask.argmax(), mask * 1]
    made += [np.r_[1], np.vectorize(len)(["a"]), np.random.RandomState(0).randint(9, size=1)]
    return {each.dtype.name for each in made} | {np.iinfo(int).dtype.name}

def is_stock():
    return np is sys.modules["numpy"] and np.dtype(np.int32) == int
"""


def test_a_library_sees_numpy_as_it_is(open_cells):
    (cell,) = open_cells(
        INSTALL.format(name="library", source=LIBRARY)
        + "import numpy as np, operator\nfrom numpy import random\n"
        + "library, mask = importlib.import_module('library'), np.arange(2) > 0\n"
        # `methodcaller` stands for compiled code, which has no frame of its own.
        + "compiled = operator.methodcaller('argmax')\n"
        + "library.types(mask), library.is_stock(), compiled(mask), mask.argmax()"
    )
    assert cell.result() == "({'int32'}, True, np.int32(1), np.int64(1))"


# The real pandas cannot be downloaded here. This hands `dtype` to NumPy as that does.
PANDAS = """
import numpy as np

class Series:
    def __init__(self, data=None, index=None, dtype=None):
        self.values = np.array(data, dtype)

    def astype(self, dtype):
        return type(self)(self.values.astype(dtype))

class DataFrame(Series):
    pass

def read_csv(lines, *, dtype):
    return Series(np.loadtxt(lines[1:], dtype[lines[0]]))

def own_column():
    return Series([1.0]).astype(int)
"""


def test_int_is_wide_when_the_page_gives_it_to_pandas(open_cells):
    (cell,) = open_cells(
        INSTALL.format(name="pandas", source=PANDAS)
        + "exec('import pandas as pd')\n"
        + "made = [pd.Series([1], dtype=int), pd.DataFrame([3e9]).astype(int)]\n"
        + "made += [pd.read_csv(['n', '1', '2'], dtype={'n': int}), pd.own_column()]\n"
        + "[each.values for each in made]"
    )
    assert cell.result() == (
        "[array([1]), array([3000000000]), array([1, 2]), array([1], dtype=int32)]"
    )


def test_a_file_of_the_pages_may_be_called_numpy(open_cells):
    (cell,) = open_cells(
        "import sys, types\nsys.modules['numpy'] = types.ModuleType('numpy')\n"
        "exec('import numpy, math')\nnumpy is sys.modules['numpy']"
    )
    assert cell.result() == "True"

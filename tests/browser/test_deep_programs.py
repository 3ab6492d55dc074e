"""Long chains are freed and deep recursion works, at least as far as in desktop CPython 3.14."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from course import CHECKOUT

# Code that the engine has not optimised yet has the largest stack frames.
pytestmark = pytest.mark.cold

PROGRAMS = Path(__file__).with_name("deep_programs")
CHAINS, RECURSION, CACHES = (
    (PROGRAMS / f"{name}.py").read_text() for name in ("chains", "recursion", "caches")
)
CACHES_OUTPUT = """\
405450 1000 CacheInfo(hits=0, misses=901, maxsize=None, currsize=901)
12502500 12502500 5100 CacheInfo(hits=1, misses=5001, maxsize=None, currsize=5001)
total Adds up to n. 0 {'maxsize': None, 'typed': False}
True
4 4 12 CacheInfo(hits=1, misses=2, maxsize=None, currsize=2)
(2, 4, 2, 2)
(0, 2, 0, 0)
(2, 2, 9, 2)
(0, 4, 9, 4)
(0, 5, 9, 5)"""
WAITING = """
import time
from functools import cache
@cache
def below(n):
    if n:
        return below(n - 1) + 1
    time.sleep(0.01)
    return int(input())
below(900), below(950)"""
THROUGH_NUMPY = """
import sys
import numpy as np
sys.setrecursionlimit(10**6)
def f(n):
    return int(np.vectorize(f, otypes=[int])(n - 1)) + 1 if n else 0
f(-1)"""
PUZZLE = """
from snippets.puzzle import Puzzle
from snippets.search import depth_first, solve
other = Puzzle([7, 2, 4, 5, 0, 6, 8, 3, 1])
puzzle = Puzzle([4, 2, 5, 6, 8, 1, 7, 3, 0])
solve(depth_first, puzzle).cost, solve(depth_first, other).cost"""
IN_CIRCLES = """
from snippets.search import Node, expand
def in_circles(problem):
    frontier = [Node(problem.start)]
    while True:
        node = frontier.pop()
        if node.depth == 50_000:
            print("deep")
        yield node, frontier
        frontier[:] = expand(problem, node)
solve(in_circles, puzzle)"""


@pytest.fixture
def cell_without_jspi(page, open_cells):
    def remove_jspi(route):
        script = route.fetch()
        route.fulfill(response=script, body=f"delete WebAssembly.Suspending;{script.text()}")

    page.context.route("**/worker.js", remove_jspi)
    return open_cells("")[0]


def test_long_chains_are_freed(open_cells):
    (cell,) = open_cells(CHAINS)
    assert cell.result() == "not freed: [] finalised: 1000000"


def test_depth_first_search_solves_the_puzzle_and_can_be_stopped(open_cells):
    names = ["puzzle", "search", "priority_queue"]
    files = {
        f"snippets/{name}.py": (CHECKOUT / f"snippets/{name}.py").read_text() for name in names
    }
    solving, circling, after = open_cells(PUZZLE, IN_CIRCLES, "puzzle.side", files=files)
    assert solving.result() == "(62830, 48404)"
    circling.press("run")
    expect(circling.output).to_contain_text("deep")
    circling.stop()
    assert circling.notice.count() == 0
    assert after.result() == "3"


def test_recursion_through_c_goes_as_deep_as_on_a_desktop(open_cells):
    _, cell = open_cells(RECURSION, "")
    # These two take two of Python's frames for each level.
    assert cell.result("failures(CALLS | DATA, 950, 1000)") == "['sum', 'deepcopy']"
    assert cell.result("failures(CALLS | DATA, 2000, 10**6)") == "[]"
    assert cell.result("failures(CACHES | DATA, 10_000, 10_100)") == "[]"
    assert cell.result(CACHES) == CACHES_OUTPUT


def test_endless_recursion_is_a_recursion_error(open_cells):
    _, cell = open_cells(RECURSION, "")
    assert cell.result("survivors(ENDLESS, -1, 1000), survivors(ENDLESS, -1, 10**6)") == "([], [])"
    assert cell.result("survivors(DATA, 200_000, 1000)") == "[]"
    assert cell.run("sys.setrecursionlimit(10**6)\nrepr(Level(-1))") == "error"
    expect(cell.output).to_contain_text("RecursionError: Stack overflow")
    assert cell.notice.count() == 0
    assert cell.result("failures(CALLS, 2000, 10**6)") == "[]"


def test_timing_an_earlier_cell_does_not_disturb_its_recursion(open_cells):
    near_limit = """
import time
def f(n):
    try:
        return f(n + 1)
    except RecursionError:
        return n
def rest_at(n):
    if n:
        return rest_at(n - 1)
    end = time.monotonic() + 1
    while time.monotonic() < end:
        pass
    return "fine"
near = rest_at(f(0) - 2)"""
    very_deep = "import sys\nsys.setrecursionlimit(10**6)\ndeep = rest_at(900_000)"
    assert open_cells(near_limit, very_deep, "near, deep")[-1].result() == "('fine', 'fine')"


def test_a_changed_limit_holds_in_the_next_run(open_cells):
    (cell,) = open_cells("")
    deepest = "def f(n):\n    try: return f(n + 1)\n    except RecursionError: return n\nf(0)"
    for limit in (50_000, 200, 1000):
        cell.result(f"import sys\nsys.setrecursionlimit({limit})")
        assert limit - 30 < int(cell.result(deepest)) < limit


def test_endless_recursion_through_numpy_is_a_recursion_error(open_cells):
    (cell,) = open_cells(THROUGH_NUMPY)
    assert cell.run() == "error"
    expect(cell.output).to_contain_text("RecursionError")
    assert cell.result("f(300)") == "300"


def test_a_deep_call_can_wait_and_be_stopped(open_cells):
    (cell,) = open_cells(WAITING)
    assert cell.run(answers=["7"]) == "done"
    expect(cell.output).to_contain_text("(907, 957)")
    for waiting in ["time.sleep(999)", "while True: pass"]:
        cell.write(WAITING.replace("time.sleep(0.01)", f"print('deep')\n    {waiting}"))
        cell.press("run")
        expect(cell.output).to_contain_text("deep")
        cell.stop()
        assert cell.notice.count() == 0


def test_without_jspi_caches_reach_the_limit_and_nothing_crashes(cell_without_jspi):
    cell = cell_without_jspi
    assert cell.result(f"{RECURSION}\nfailures(CALLS | DATA, 100, 1000)") == "[]"
    # Only the one stack is there, which shows that JSPI is off.
    assert "__repr__" in cell.result("failures(CALLS, 2000, 10**6)")
    assert cell.result("failures(CACHES, 10_000, 10_100)") == "[]"
    assert (
        cell.result("survivors(ENDLESS, -1, 10**5), survivors(DATA, 200_000, 1000)") == "([], [])"
    )
    assert cell.result(CACHES) == CACHES_OUTPUT
    assert cell.result(CHAINS) == "not freed: [] finalised: 1000000"

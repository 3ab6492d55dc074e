"""Python that is already up: the lesson's fast forms, and what Stop's polling costs."""

import re
from collections.abc import Iterator

from playwright.sync_api import Page

from bench.decks import cells, publish
from bench.hosting import Host, chromium
from bench.measure import Row, Trial, compare
from bench.stock import USUAL_LOOP, stock_page
from bowdrill.cli.checking.inspection import cell_text, run_cell
from course import CHECKOUT

MODULES = ["bandit", "bandit_arrays", "tictactoe", "game_search"]
ARMS = "[0.1, 0.3, 0.5, 0.7, 0.9], 2000, 250"
ARRAYS = f"array_experiment(0.1, {ARMS}, np.random.default_rng(1))"
BUSY_LOOP = """
def busy():
    total = 0
    for i in range(6_000_000):
        total += i % 7
busy()"""
# Each row: its name, our code, the baseline's code, and the target.
RACES = [
    ("2,000 × 250 experiment: arrays against the usual loop", ARRAYS, USUAL_LOOP, 15),
    (
        "… against the lesson's own plain loop",
        ARRAYS,
        f"experiment(epsilon_greedy, {ARMS}, Random(1))",
        None,
    ),
    (
        "Best opening move: an empty cache against plain minimax",
        "cached.cache_clear()\nbest_move(EMPTY, cached)",
        "best_move(EMPTY, negamax)",
        30,
    ),
    ("A busy loop, with and without Stop's polling", BUSY_LOOP, BUSY_LOOP, 1 / 1.1),
]


def stopwatch(code: str) -> str:
    return f"import time\nstart = time.perf_counter()\n{code}\n(time.perf_counter() - start) * 1000"


def in_our_cell(page: Page, index: int) -> Trial:
    def trial() -> float:
        cell = page.locator("[data-cell]").nth(index)
        run_cell(cell)
        return float(cell_text(cell))

    return trial


def in_stock(page: Page, code: str) -> Trial:
    return lambda: float(page.evaluate("code => run(code)", stopwatch(code)))


def rows() -> Iterator[Row]:
    texts = [(CHECKOUT / f"snippets/{name}.py").read_text() for name in MODULES]
    definitions = re.sub(r"from snippets\.\w+ import (\([^)]*\)|.*)", "", "\n".join(texts))
    publish("running", {"deck": cells(definitions, *(stopwatch(race[1]) for race in RACES))})
    baseline = stock_page("running", definitions)
    host = Host()
    with chromium() as browser:
        ours, stock = browser.new_page(), browser.new_page()
        ours.goto(f"{host.address}running/deck/")
        stock.goto(host.address + baseline)
        stock.wait_for_function("window.finished")
        for index, (name, _, code, target) in enumerate(RACES, 1):
            in_our_cell(ours, index)()
            yield compare(name, in_our_cell(ours, index), in_stock(stock, code), target, runs=7)

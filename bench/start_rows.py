"""From navigation to a first result, with Run pressed at once."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from bench.decks import cells, publish
from bench.hosting import Host, chromium, link, time_to_result
from bench.measure import Row, Trial, compare
from bench.stock import USUAL_LOOP, stock_page
from bowdrill.cli.chromium import find_chromium
from bowdrill.compiler import read_deck
from course import CHECKOUT

FIRST_RESULT = "import numpy as np\nfloat(np.random.default_rng(0).random(1000).mean())"
LOOP_AND_LIBRARIES = f"""
import io, matplotlib
matplotlib.use("Agg")
import matplotlib.pyplot as plt, pandas as pd
{USUAL_LOOP}
plt.plot(pd.DataFrame(rows, columns=["step", "reward"]).groupby("step").mean())
plt.savefig(io.BytesIO())
"""


def cold(browser: Browser, address: str, cell: str = "[data-cell]") -> Trial:
    return lambda: time_to_result(browser.new_page(), address, cell)


def rows() -> Iterator[Row | str]:
    publish("start", {"one": cells(FIRST_RESULT), "two": cells(f"{FIRST_RESULT} + 1")})
    ours, stock = "start/one/slides.html", stock_page("first", FIRST_RESULT)
    with chromium() as browser:
        host = Host()
        name = "Cold page to a NumPy result, loopback"
        yield compare(
            name, cold(browser, host.address + ours), cold(browser, host.address + stock), 3, runs=9
        )
        yield from slow_line(browser, ours, stock)
        yield from second_visit(browser, host, ours, stock)
        yield bandit_curve(browser, host)


def slow_line(browser: Browser, ours: str, stock: str) -> Iterator[Row]:
    host = Host(megabits=20)
    sizes: dict[str, list[float]] = {ours: [], stock: []}

    def trial(path: str) -> Trial:
        def run() -> float:
            milliseconds = cold(browser, host.address + path)()
            sizes[path].append(host.take_bytes() / 1e6)
            return milliseconds

        return run

    yield compare("The same at 20 Mbit/s with gzip", trial(ours), trial(stock), 1, runs=3)
    yield Row("… bytes downloaded", sizes[ours], sizes[stock], 1 / 0.75, "MB")


def second_visit(browser: Browser, host: Host, ours: str, stock: str) -> Iterator[Row | str]:
    # A profile on disk: a private window's cache is too small for these files.
    with (
        tempfile.TemporaryDirectory() as profile,
        browser.browser_type.launch_persistent_context(
            profile, executable_path=find_chromium()
        ) as warm,
    ):

        def visit(path: str) -> Trial:
            return lambda: time_to_result(warm.new_page(), host.address + path)

        for path in (ours, stock):
            visit(path)()
        host.take_bytes()
        yield compare("Second visit", visit(ours), visit(stock), 3)
        yield compare("The next lesson", visit("start/two/slides.html"), visit(stock), 3)
        yield f"| … runtime downloaded again | {host.take_bytes('/assets/')} bytes | | | none |"


def bandit_curve(browser: Browser, host: Host) -> Row | str:
    name, mirror = "Cold page to the bandit curve", os.environ.get("MIRROR", "")
    if not mirror:
        return f"| {name} | not run: MIRROR names no Pyodide distribution with pandas | | | |"
    if Path(mirror).is_dir():
        link("mirror", Path(mirror).absolute())
        mirror = f"{host.address}mirror"
    link("course", CHECKOUT / "build/site")
    lesson = read_deck(CHECKOUT / "slides/en/bandits.md", CHECKOUT)
    cell = next(cell for cell in lesson.cells if cell.options.id == "bandit-curve")
    ours = cold(browser, f"{host.address}course/en/bandits/slides.html", f"[data-cell={cell.id}]")
    stock = stock_page("curve", LOOP_AND_LIBRARIES, mirror.rstrip("/") + "/")
    return compare(name, ours, cold(browser, host.address + stock), 5, runs=3)

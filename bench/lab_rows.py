"""A training step of the lab against stock TF.js `fit`, both on wasm in Chromium."""

import math
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, Route, sync_playwright

from bench.measure import Row, Trial, compare
from bowdrill.cli.chromium import find_chromium
from course import CHECKOUT

PUBLIC = CHECKOUT / "build/course/public"

# The lesson's `mlp`, for ten steps.
LESSON_MLP = {
    "layers": 2,
    "units": 256,
    "activation": "sigmoid",
    "dropout": 0.5,
    "divisor": 1,
    "learningRate": 0.1,
    "batchSize": 500,
    "digits": 5000,
}
LOSS_TOLERANCE = 1e-4


@contextmanager
def step_pages(browser: Browser) -> Iterator[dict[str, Page]]:
    """Opens a page for "lab" and one for "stock", each ready for `run_steps`."""
    esbuild = CHECKOUT / "node_modules/.bin/esbuild"
    options = ["--bundle", "--minify", "--global-name=steps"]
    script = subprocess.check_output(
        [esbuild, CHECKOUT / "bench/lab_steps.ts", *options], text=True
    )

    def answer(route: Route) -> None:
        if path := route.request.url.removeprefix("http://localhost/"):
            route.fulfill(path=PUBLIC / path)
        else:
            route.fulfill(content_type="text/html", body="<!doctype html>")

    with browser.new_context() as context:
        context.route("**/*", answer)
        pages = {side: context.new_page() for side in ("lab", "stock")}
        for side, page in pages.items():
            page.goto("http://localhost/")
            page.add_script_tag(content=script)
            page.evaluate("side => steps.start(side)", side)
        yield pages


def run_steps(pages: dict[str, Page], side: str, settings: dict[str, Any]) -> Any:
    """Returns the `losses` and the `msPerStep` of one pass over the digits."""
    return pages[side].evaluate(f"settings => steps.{side}(settings)", settings)


def rows() -> Iterator[Row]:
    losses: dict[str, list[float]] = {}

    def trial(side: str) -> Trial:
        def time_a_step() -> float:
            steps = run_steps(pages, side, LESSON_MLP)
            losses[side] = steps["losses"]
            return float(steps["msPerStep"])

        return time_a_step

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        with step_pages(browser) as pages:
            for side in pages:  # The first steps wait for the compiler.
                run_steps(pages, side, LESSON_MLP | {"digits": 1000})
            name = "Training step of `mlp`, against stock TF.js `fit` on wasm (same losses)"
            row = compare(name, trial("lab"), trial("stock"), target=5)
    for ours, stock in zip(losses["lab"], losses["stock"], strict=True):
        if not math.isclose(ours, stock, rel_tol=LOSS_TOLERANCE):
            raise AssertionError(f"The lab's losses differ from stock TF.js's: {losses}")
    yield row

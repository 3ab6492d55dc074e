"""Everything else that a user waits for. These rows have no baseline."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from bench.decks import long_deck, publish
from bench.hosting import Host, chromium, link
from bench.measure import timed
from bowdrill.cli.pdf import print_decks
from bowdrill.compiler import read_deck
from course import CHECKOUT

# Runs a cell, then moves each of its controls: the milliseconds of the run, and of each frame.
TIME_CELL = """async ([id, answers]) => {
  const cell = document.querySelector(`[data-cell=${id}]`);
  const time = async (act) => {
    const start = performance.now();
    act();
    while (!/done|error/.test(cell.dataset.state)) {
      const box = cell.querySelector(".bd-input input");
      if (box) Object.assign(box, { value: answers.shift() }).form.requestSubmit();
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
    return performance.now() - start;
  };
  const times = [await time(() => cell.querySelector("[data-action=run]").click())];
  for (const slider of cell.querySelectorAll("input[type=range]")) {
    slider.value = Math.round(slider.max / 2);
    times.push(await time(() => slider.dispatchEvent(new Event("input", { bubbles: true }))));
  }
  return times;
}"""
WALK = """async () => {
  const start = performance.now();
  let count = 0;
  for (Reveal.slide(0, 0); count < 100; count++) {
    Reveal.next();
    await new Promise(requestAnimationFrame);
  }
  return (performance.now() - start) / count;
}"""


def line(name: str, result: str) -> str:
    return f"| {name} | {result} | | | |"


def summary(times: dict[str, float]) -> str:
    ordered = sorted(times.values())
    slowest = max(times, key=lambda name: times[name])
    return (
        f"median {statistics.median(ordered):.0f} ms, 95% under {ordered[len(ordered) * 95 // 100]:.0f}, "
        f"slowest {times[slowest]:,.0f} ({slowest})"
    )


def rows() -> Iterator[str]:
    link("course", CHECKOUT / "build/site")
    host = Host()
    with chromium() as browser:
        yield from course_cells(browser, f"{host.address}course/en/")
        yield from page_tasks(browser, f"{host.address}course/en/")
        yield from long_decks(browser, host)
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder, "site")
        for part in ("assets", "en/bandits"):
            shutil.copytree(CHECKOUT / "build/site" / part, site / part)
        seconds = timed(lambda: print_decks(site, Path(folder)))() / 1000
        yield line("PDF of `bandits`", f"{seconds:.1f} s")


def course_cells(browser: Browser, edition: str) -> Iterator[str]:
    runs: dict[str, float] = {}
    frames: dict[str, float] = {}
    jumps: dict[str, float] = {}
    for path in sorted(CHECKOUT.glob("slides/en/*.md")):
        cells = [cell for cell in read_deck(path, CHECKOUT).cells if cell.kind != "build"]
        if len(cells) < 2:
            continue
        with browser.new_page() as page:
            page.goto(f"{edition}{path.stem}/")
            page.evaluate(TIME_CELL, [cells[0].id, cells[0].answers])  # Until Python is up.
            (jumps[path.stem], *_) = page.evaluate(TIME_CELL, [cells[-1].id, cells[-1].answers])
            for cell in cells:
                name = f"{path.stem}:{cell.line}"
                runs[name], *moves = page.evaluate(TIME_CELL, [cell.id, cell.answers])
                frames |= {name: max(moves)} if moves else {}
    yield line(f"A jump to the last cell of each of its {len(jumps)} lessons", summary(jumps))
    yield line(f"Each of the course's {len(runs)} cells, in order", summary(runs))
    yield line(f"A frame of each of its {len(frames)} sliders and players", summary(frames))


def until(page: Page, selector: str) -> str:
    start = time.perf_counter()
    page.wait_for_selector(selector)
    return f"{(time.perf_counter() - start) * 1000:,.0f} ms"


def page_tasks(browser: Browser, edition: str) -> Iterator[str]:
    with browser.new_page() as page:
        page.goto(f"{edition}supervised/")
        page.locator("bd-digit-pad .pad-sketch").scroll_into_view_if_needed()
        times = []
        for _ in range(2):
            page.locator("bd-digit-pad .pad-sketch").click()
            times.append(until(page, "bd-digit-pad [aria-busy=false] .pad-guess:not(:empty)"))
        yield line(
            "The drawing pad's first guess, with its downloads, and the next", ", ".join(times)
        )


def long_decks(browser: Browser, host: Host) -> Iterator[str]:
    for slides in (100, 1000):
        start = time.perf_counter()
        publish("long", {"deck": long_deck(slides)})
        built = time.perf_counter() - start
        with browser.new_page() as page:
            page.goto(f"{host.address}long/deck/slides.html", wait_until="commit")
            shown = until(page, ".reveal.ready")
            page.wait_for_timeout(3000)
            editors = page.locator(".cm-editor").count()
            last = page.locator("[data-cell]").last.get_attribute("data-cell")
            (jump,) = page.evaluate(TIME_CELL, [last, []])
            turn = page.evaluate(WALK)
        yield line(
            f"A deck of {slides:,} slides and {slides * 3 // 10} cells",
            f"builds in {built:.1f} s, shows in {shown} with {editors} editors, turns in {turn:.0f} ms; "
            f"its last cell, with all the others, {jump / 1000:.1f} s",
        )

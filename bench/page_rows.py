"""Times the course's longest reading pages to a first result, with a slow processor."""

import os
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser
from selectolax.lexbor import LexborHTMLParser

from bench.hosting import Host, chromium, link, time_to_result
from course import CHECKOUT

SITE = CHECKOUT / "build/site"
SLOWDOWN = 4
TARGET_MILLISECONDS = 2500
PAGES = 3
RUNS = 5


def longest_lessons() -> list[str]:
    """Names the lessons whose pages have the most elements."""
    pages = [slides.with_name("index.html") for slides in SITE.glob("en/*/slides.html")]
    return [page.parent.name for page in sorted(pages, key=count_elements, reverse=True)[:PAGES]]


def count_elements(page: Path) -> int:
    return len(LexborHTMLParser(page.read_bytes()).css("*"))


def slow_first_result(browser: Browser, address: str) -> float:
    """Times one visit. Chromium slows only the page's own thread, and not Python's worker."""
    page = browser.new_page()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return time_to_result(page, address)


def rows() -> Iterator[str]:
    link("course", SITE)
    host = Host()
    with chromium() as browser:
        for lesson in longest_lessons():
            address = f"{host.address}course/en/{lesson}/"
            times = [slow_first_result(browser, address) for _ in range(RUNS)]
            median = statistics.median(times)
            verdict = "met" if median < TARGET_MILLISECONDS else "MISSED"
            yield (
                f"| The page of `{lesson}` to a first result, its own thread {SLOWDOWN} times slower "
                f"| {median:,.0f} ms ({min(times):,.0f}–{max(times):,.0f}), "
                f"at load {os.getloadavg()[0]:.1f} | | | under {TARGET_MILLISECONDS:,} ms {verdict} |"
            )

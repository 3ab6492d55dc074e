"""Times the search box with the processor slowed 4 times."""

import json
import statistics
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser

from bench.hosting import chromium
from bowdrill.cli.server import start_server
from course import CHECKOUT

SITE = CHECKOUT / "build/site"
RUNS = 3
QUERIES = {
    "en": ["what is a neural network", "simulated anealing", "difference between bfs and dfs"],
    "zh-TW": ["什麼是類神經網路", "如何計算條件機率", "A*演算法的時間複雜度"],
}
# Returns the milliseconds from a change of the text until its results are laid out.
TYPE = """async (text) => {
  const form = document.querySelector("[role=search]");
  const box = form.querySelector("input");
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  box.focus();
  box.value = text;
  box.dispatchEvent(new InputEvent("input"));
  while (form.querySelector("[role=status]").textContent === form.dataset.loading) {
    await new Promise((done) => setTimeout(done));
  }
  form.getBoundingClientRect();
  return performance.now() - start;
}"""


def enlarged_index(language: str, copies: int) -> str:
    """Returns the index of a site that has each of the course's pages this many times."""
    name, _, data = (SITE / language / "search-index.js").read_text("utf-8").partition("=")
    index: dict[str, Any] = json.loads(data.rstrip(";\n"))
    index["sections"] = [
        section | {"page": section["page"] + copy * len(index["pages"])}
        for copy in range(copies)
        for section in index["sections"]
    ]
    index["pages"] *= copies
    return f"{name}= {json.dumps(index, ensure_ascii=False)}"


def measure(browser: Browser, root: str, language: str, copies: int) -> tuple[float, list[float]]:
    """Returns the time of the first result, and of each key after it."""
    script = enlarged_index(language, copies)
    with browser.new_context(service_workers="block") as context:
        context.route("**/search-index.js", lambda route: route.fulfill(body=script))
        page = context.new_page()
        page.goto(f"{root}{language}/glossary/", wait_until="networkidle")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        first = page.evaluate(TYPE, "Bayes")
        starts = [query[: i + 1] for query in QUERIES[language] for i in range(len(query))]
        return first, [page.evaluate(TYPE, start) for start in starts]


def rows() -> Iterator[str]:
    root = f"http://127.0.0.1:{start_server(SITE).server_port}/"
    with chromium() as browser:
        for copies, site in ((1, "the course"), (10, "10 times the course")):
            for language in QUERIES:
                runs = [measure(browser, root, language, copies) for _ in range(RUNS)]
                first = statistics.median(first for first, _ in runs)
                keys = [time for _, times in runs for time in times]
                yield (
                    f"| Search in {site} ({language}), 4 times slower | first result {first:,.0f} ms; "
                    f"a key {statistics.median(keys):.0f} ms, slowest {max(keys):.0f} | | | |"
                )

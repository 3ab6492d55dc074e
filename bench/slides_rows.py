"""Against mkslides, on the `games` lesson: the first slide, and a rebuild after an edit."""

import re
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from bench.hosting import WWW, Host, chromium, link
from bench.measure import Row, Trial, compare, timed
from course import CHECKOUT

UV = CHECKOUT / "build/uv/bin/uv"
ENVIRONMENT = CHECKOUT / "build/bench/mkslides"
DECK = CHECKOUT / "slides/en/games.md"
FIRST_SLIDE = """new Promise((resolve) => {
  const look = () => document.querySelector(".reveal.ready .present h1")
    ? requestAnimationFrame(() => resolve(performance.now())) : requestAnimationFrame(look);
  look();
}).then((time) => { window.shown = time; })"""


def install_mkslides() -> bool:
    commands = [
        [UV, "venv", "-q", "--no-project", "--allow-existing", "--python", ">=3.12", ENVIRONMENT],
        [UV, "pip", "install", "-q", "--python", ENVIRONMENT, "mkslides==2.0.0"],
    ]
    return all(subprocess.run(list(map(str, command))).returncode == 0 for command in commands)


def build_with_mkslides() -> None:
    command = [ENVIRONMENT / "bin/mkslides", "build", DECK, "-d", WWW / "mkslides"]
    subprocess.run(list(map(str, command)), cwd=WWW, check=True, capture_output=True)


def rows() -> Iterator[Row | str]:
    if not install_mkslides():
        yield "| Against mkslides | not run: it needs Python 3.12, and uv found none | | | |"
        return
    link("course", CHECKOUT / "build/site")
    build_with_mkslides()
    with chromium() as browser:
        yield from first_slide(browser)
    for lessons in (1, 13, 100):
        yield rebuild(lessons)


def first_slide(browser: Browser) -> Iterator[Row]:
    host = Host(megabits=20)
    ours, theirs = "course/en/games/slides.html", "mkslides/index.html"
    sizes: dict[str, list[float]] = {ours: [], theirs: []}

    def trial(path: str) -> Trial:
        def run() -> float:
            with browser.new_page() as page:
                page.add_init_script(FIRST_SLIDE)
                page.goto(host.address + path, wait_until="commit")
                shown = float(page.wait_for_function("window.shown").json_value())
                page.wait_for_timeout(1000)
                # Whatever was asked for before the slide showed counts in full.
                entries = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
                early = f"{entries}.filter(entry => entry.startTime < shown - 1)"
                sizes[path].append(sum(page.evaluate(f"{early}.map(e => e.encodedBodySize)")) / 1e3)
            time.sleep(0.3)
            return shown

        return run

    yield compare("First slide at 20 Mbit/s, against mkslides", trial(ours), trial(theirs), 1)
    yield Row("… bytes downloaded", sizes[ours], sizes[theirs], 2, "kB")


def rebuild(lessons: int) -> Row:
    """Times a rebuild, from saving the file until `bowdrill serve` answers with the new slides."""
    folder = CHECKOUT / "build/bench/lessons"
    shutil.rmtree(folder, ignore_errors=True)
    for name in ("snippets", "slides/drawing", "slides/figures"):
        shutil.copytree(CHECKOUT / name, folder / name)
    text = re.sub(r"\]\([\w-]+\.md\)", "](0.md)", DECK.read_text(encoding="utf-8"))
    decks = folder / "slides/en"
    decks.mkdir()
    for number in range(lessons):
        (decks / f"{number}.md").write_text(text, encoding="utf-8")
    command = [
        str(Path(sys.executable).with_name("bowdrill")),
        "serve",
        str(folder),
        "--execute",
        "--port",
        "0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        address = next(
            found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))
        )

        def edit() -> None:
            mark = f"edit{time.time_ns()}"
            (decks / "0.md").write_text(f"{text}\n\n{mark}\n", encoding="utf-8")
            while (
                mark.encode()
                not in urllib.request.urlopen(f"{address}slides/en/0/slides.html").read()
            ):
                time.sleep(0.01)

        def settled_edit() -> float:
            milliseconds = timed(edit)()
            assert server.stdout
            next(line for line in server.stdout if line.startswith("Rebuilt"))
            return milliseconds

        try:
            time.sleep(1)
            name = f"Rebuild in `serve` with {lessons} lesson(s), against a mkslides build"
            return compare(name, settled_edit, timed(build_with_mkslides), 2)
        finally:
            server.terminate()

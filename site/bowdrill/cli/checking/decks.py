"""Finds what is wrong with each deck of a site: slides that overflow, and cells that fail."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from bowdrill.cli.checking.cells import CellChecker
from bowdrill.cli.checking.inspection import overflow, show_slide, slide_places
from bowdrill.cli.chromium import open_decks
from bowdrill.problems import BuildError, Problem

# Reveal.js lets the address override a deck's own options.
IN_ORDER = "shuffle=false&view=null&autoSlide=0"
ALL_DRAWN = "!document.querySelector('[data-draw], .bd-drawing:empty')"


def check_site(site: Path, root: Path, cell_seconds: float) -> int:
    """Prints each problem as it is found, and returns how many are faults.

    `root` is the folder that the site was built from.
    """
    faults = 0
    with open_decks(site, "checking") as (page, addresses):
        for address in addresses.values():
            checker = DeckChecker(page, address, root, cell_seconds)
            for problem in checker.problems():
                if problem.is_notice:
                    print(f"notice: {problem}", flush=True)
                else:
                    print(problem, flush=True)
                    faults += 1
            print(checker.summary(), flush=True)
    return faults


class DeckChecker:
    """Checks the lesson whose folder is at `address`.

    A slide must still fit when it is no smaller than `least_scale` and shows an exercise's verdict.
    """

    def __init__(
        self, page: Page, address: str, root: Path, cell_seconds: float, least_scale: float = 0
    ) -> None:
        self.page, self.address = page, address
        self.cell_seconds = cell_seconds
        self.least_scale = least_scale
        page.goto(f"{address}slides.html?{IN_ORDER}", wait_until="domcontentloaded")
        self.settings: dict[str, Any] = json.loads(
            page.locator("script[data-bowdrill]").text_content() or "{}"
        )
        if "origin" not in self.settings:
            raise BuildError("this site was built by an older bowdrill: build it again")
        self.origin = self.settings["origin"]
        self.path = root / self.origin["file"]
        self.unchecked = {cell["id"]: cell for cell in self.settings["cells"]}

    def problems(self) -> Iterator[Problem]:
        yield from self.on_slides()
        if self.unchecked:  # They are in prose.
            yield from self.on_page()

    def on_slides(self) -> Iterator[Problem]:
        lines = self.origin["slides"]
        for index, place in enumerate(slide_places(self.page)):
            line = lines[min(index, len(lines) - 1)]  # Raw HTML can add slides of its own.
            slide = show_slide(self.page, place)
            yield from self.undrawn(slide, line)
            causes = overflow(self.page)
            for element in slide.locator("[data-cell]").all():
                name = element.get_attribute("data-cell") or ""
                yield from self.check_cell(name, is_on_fitting_slide=not causes)
            # An output is meant to scroll when it is long, but it may push the rest off the slide.
            if causes := causes or overflow(self.page, parts=""):
                yield Problem(self.path, line, f"this slide overflows: {'; '.join(causes)}")

    def undrawn(self, slide: Locator, line: int) -> Iterator[Problem]:
        """Reports the diagrams that only a browser draws, and that it could not draw."""
        self.page.wait_for_function(ALL_DRAWN)
        for message in slide.locator(".bd-not-drawn").all_text_contents():
            yield Problem(self.path, line, message.partition("\n\n")[0])

    def on_page(self) -> Iterator[Problem]:
        self.page.goto(f"{self.address}index.html", wait_until="domcontentloaded")
        for cell in list(self.unchecked):
            yield from self.check_cell(cell)

    def check_cell(self, name: str, *, is_on_fitting_slide: bool = False) -> Iterator[Problem]:
        element = self.page.locator(f"[data-cell={name}]")
        if name not in self.unchecked or not element.count():
            return
        checker = CellChecker(element, self.unchecked.pop(name), self.cell_seconds)
        has_stored_output = self.settings["digests"][name] is not None
        line = self.origin["cells"][name]
        for message, is_notice in checker.findings(has_stored_output):
            yield Problem(self.path, line, message, is_notice)
        if not checker.given["is_exercise"]:
            return
        if is_on_fitting_slide and (causes := overflow(self.page, self.least_scale, parts="")):
            message = f"once this exercise has run, its slide overflows: {'; '.join(causes)}"
            yield Problem(self.path, line, message)
        for message, is_notice in checker.try_solution():
            yield Problem(self.path, line, message, is_notice)

    def summary(self) -> str:
        cells, slides = len(self.origin["cells"]), len(self.origin["slides"])
        text = f"Checked {self.path} (slides: {slides}, cells: {cells})"
        if None in self.settings["digests"].values():
            text += ". It has no stored outputs to compare: --execute makes them."
        return text

"""Runs one cell, its sliders and its solution, and says what went wrong."""

import itertools
import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from playwright.sync_api import Locator, TimeoutError

from bowdrill.cli.checking.inspection import (
    answer_questions,
    cell_pictures,
    cell_text,
    settled_state,
)

UNFOLD = """(cell) => {
  cell.classList.remove("bd-folded");
  for (let box = cell; (box = box.parentElement.closest("details")); ) box.open = true;
}"""
MOVE = """(slider, place) => {
  slider.value = place;
  slider.dispatchEvent(new Event("input", {bubbles: true}));
}"""
MOST_PLACES = 25  # How many places of a slider are tried before it is said to change nothing.
FRAME = "(control) => control.closest('.bd-widget').querySelector('.bd-frame').innerHTML"
DRAWING_ID = re.compile(r' id="[^"]*"|url\(#[^)]*\)')  # These are new each time a chart is drawn.
# For questions that the author gave no answer to: text and a number alike.
GUESSES = ["1"] * 10
ADDRESS = re.compile(r" at 0x[0-9a-f]+")  # As in <function f at 0x7f…>, which never repeats.
LONGEST_QUOTE = 200


class Finding(NamedTuple):
    message: str
    is_notice: bool = False


class CellChecker:
    """Checks one cell on an open page.

    `given` is the cell as the build describes it to the kernel.
    """

    def __init__(self, element: Locator, given: dict[str, Any], seconds: float) -> None:
        self.element, self.given, self.seconds = element, given, seconds
        self.has_guessed = False

    def findings(self, has_stored_output: bool) -> Iterator[Finding]:
        """Runs the cell's own code, and leaves its output and any verdict showing."""
        stored = self.shown()
        ending = self.run()
        if ending != ("error" if self.given["may_fail"] else "done"):
            yield self.explain(ending, "this cell")
        elif has_stored_output and not self.has_guessed and (live := self.shown()) != stored:
            yield Finding(f"the stored output differs in the browser:\n{difference(stored, live)}")
        if ending == "done":
            if self.given["is_exercise"] and self.given["checks"]:
                yield from self.judge_starter()
            yield from self.try_sliders()

    def judge_starter(self) -> Iterator[Finding]:
        if self.element.locator(".bd-passed").count():
            yield Finding("the starter code already passes the checks")
        elif self.element.locator(".bd-failed").count() != 1:
            yield Finding("the checks give the starter code no verdict")

    def shown(self) -> list[str]:
        text = ADDRESS.sub(" at 0x…", cell_text(self.element))
        return [*text.splitlines(), *cell_pictures(self.element)]

    def press(self, action: str) -> None:
        # Not by the mouse: on a slide that overflows, the button may be out of reach.
        self.element.locator(f".bd-bar [data-action={action}]").dispatch_event("click")

    def run(self) -> str:
        self.press("run")
        given = self.given["answers"]
        ending, used = answer_questions(self.element, [*given, *GUESSES], self.wait)
        if used > len(given):
            self.has_guessed = True
        if ending == "waiting":
            self.stop()
        return ending

    def wait(self) -> str:
        try:
            self.wait_until_not("queued")  # Python's start and earlier cells have their own time.
            return settled_state(self.element, self.seconds)
        except TimeoutError:
            self.stop()
            return "stopped"

    def stop(self) -> None:
        self.press("stop")
        self.wait_until_not("waiting")
        settled_state(self.element)

    def wait_until_not(self, state: str) -> None:
        others = self.element.page.locator(f"[data-cell]:not([data-state={state}])")
        self.element.and_(others).wait_for(state="attached")

    def explain(self, ending: str, what: str) -> Finding:
        causes = self.texts(".bd-error pre, .bd-advice, .bd-notice[data-topic=run] > span")
        if self.has_guessed:
            advice = 'Give the answers that it expects as {input="a,b"}.'
            message = f"{what} did not finish with 1 as every answer. {advice}\n{causes}"
            return Finding(message.rstrip(), is_notice=True)
        if ending == "stopped":
            return Finding(f"{what} ran for more than {self.seconds:g} s in the browser")
        if ending == "done":
            return Finding(f"{what} is marked {{error}}, but raises none in the browser")
        if "NameError" in causes and self.element.locator("[data-topic=skipped]").count():
            message = f"{what} lacks a name, perhaps from a cell that did not finish:\n{causes}"
            return Finding(message, is_notice=True)
        return Finding(f"{what} fails in the browser:\n{causes}")

    def texts(self, selector: str) -> str:
        return textwrap.indent("\n".join(self.element.locator(selector).all_text_contents()), "  ")

    def try_sliders(self) -> Iterator[Finding]:
        for slider in self.element.locator("[data-control][type=range]").all():
            finding = self.try_slider(slider)
            if finding:
                yield finding
            if finding and not finding.is_notice:
                return

    def try_slider(self, slider: Locator) -> Finding | None:
        """Moves a slider to its end, and then to other places until the picture changes."""
        start, end = int(slider.input_value()), int(slider.get_attribute("max") or 0)
        others = range(0, end, end // MOST_PLACES + 1)
        places = [place for place in [end, *others] if place != start]
        before = frame_of(slider)
        for place in places:
            if (ending := self.move(slider, place)) != "done":
                where = "at its end" if place == end else "moved"
                return self.explain(ending, f"with a slider {where}, this cell")
            if frame_of(slider) != before:
                if place != end:  # The place that we found may hide what the next slider does.
                    self.move(slider, start)
                return None
        if not places:
            return None
        name = slider.get_attribute("data-control")
        return Finding(f"moving the slider {name} changes nothing", is_notice=True)

    def move(self, slider: Locator, place: int) -> str:
        slider.evaluate(MOVE, place)
        return self.wait()

    def try_solution(self) -> Iterator[Finding]:
        """Runs an exercise's solution, and then puts the starter code back."""
        solution = self.element.locator("[data-solution] .bd-listing")
        if not (solution.count() and self.given["checks"]):
            yield Finding("an exercise needs a {check} fence and a {solution} fence")
            return
        self.element.evaluate(UNFOLD)
        self.element.locator(".bd-code > *").first.dispatch_event("click")
        self.element.locator(".cm-content").fill(solution.text_content() or "")
        if (ending := self.run()) != "done":
            yield self.explain(ending, "the solution")
        elif not self.element.locator(".bd-passed").count():
            verdict = self.texts(".bd-verdict")
            yield Finding(f"the solution fails its checks in the browser:\n{verdict}")
        self.press("reset")  # The stored outputs further down come from the starter code.


def frame_of(control: Locator) -> str:
    """Returns the markup of the picture that a control belongs to."""
    return DRAWING_ID.sub("", control.evaluate(FRAME))


def difference(stored: list[str], live: list[str]) -> str:
    """Quotes the first line that differs."""
    pairs = itertools.zip_longest(stored, live, fillvalue="(nothing)")
    before, after = next(pair for pair in pairs if pair[0] != pair[1])
    return f"  stored:  {before[:LONGEST_QUOTE]}\n  browser: {after[:LONGEST_QUOTE]}"

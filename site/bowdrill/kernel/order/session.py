"""Answers the page's requests. It knows no browser, so tests use it directly.

Python always holds the result of running the page from the top down to some cell. A request that
goes on from there runs the cells in between. Any other request starts afresh.
"""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bowdrill.kernel.core import Cell, Host, Kernel
from bowdrill.kernel.order.luck import Luck
from bowdrill.kernel.order.needs import Needs
from bowdrill.kernel.order.watch import Watch
from bowdrill.kernel.outlet import Output
from bowdrill.kernel.source import try_parse
from bowdrill.kernel.undo import Undo

# A cell skipped for one of these reasons runs after all once a later cell needs it.
PUT_OFF = ("input", "slow", "download")


@dataclass(frozen=True)
class Step:
    """Records what became of one cell on the way down the page."""

    cell: Cell
    outcome: str  # "done", "error", "stopped", "crashed", or one of PUT_OFF.
    line: int = 1  # Where it was cut short.
    has_variables: bool = False  # Whether Python holds what Stop kept of it.


class Session:
    def __init__(self, host: Host, cells: Sequence[Cell], language: str, undo: Undo) -> None:
        self.host = host
        self.kernel = Kernel(self, language, undo)
        self.originals = {cell.id: cell for cell in cells}
        self.watch: Watch | None = None
        # The request in hand. `page` is the present code, down to the cell that was asked for.
        self.page: list[Cell] = []
        self.needs = Needs([])
        self.crashing: set[str] = set()
        # What Python holds.
        self.steps: list[Step] = []
        self.has_extras = False  # A second run, a check or a widget's event followed the steps.
        self.last_asked = ""
        # What outlasts a fresh start.
        self.luck = Luck()
        self.answers: dict[Cell, list[str]] = {}
        self.put_off: dict[Cell, str] = {}
        self.insisted: set[str] = set()
        self.kept_by_stop: dict[tuple[Cell, ...], dict[str, Any]] = {}

    # What the page asks.

    def plan(
        self,
        sources: Mapping[str, str],
        *,
        afresh: bool = False,
        for_widget: bool = False,
        insist: Sequence[str] = (),
        crashing: Iterable[str] = (),
    ) -> Output:
        """Lists the earlier cells that must run before the last of `sources`.

        `insist` names skipped cells that the student wants run. `crashing` names those that ended
        an earlier Python.
        """
        self.page = [dataclasses.replace(self.originals[i], source=s) for i, s in sources.items()]
        *earlier, asked = self.page
        self.needs = Needs([*(cell.source for cell in earlier), f"{asked.source}\n{asked.checks}"])
        self.crashing = set(crashing)
        self.insisted.update(insist)
        for index, cell in enumerate(earlier):
            if cell.id in insist:
                self.kept_by_stop.pop(self.page_down_to(index), None)
        if afresh or insist or not self.can_go_on(for_widget):
            if not self.kernel.undo.is_complete():
                return {"needsNewPython": True}
            self.start_afresh()
        self.last_asked = asked.id
        due = range(len(self.steps), len(earlier))
        return {
            "earlier": [earlier[index].id for index in due if not self.reason_to_skip(index)],
            "hasRun": self.has_run(),
        }

    def run_earlier(self, cell: str, shown: int | None = None) -> Output:
        """Runs a planned cell. Its output is sent only if its digest differs from `shown`."""
        index = [other.id for other in self.page].index(cell)
        self.skip_down_to(index)
        earlier = self.page[index]

        def must_finish(line: int) -> bool:
            return cell in self.insisted or self.needs.is_needed(index, line)

        own_needs = Needs(self.needs.sources[: index + 1])
        if (reason := self.inherited_reason(own_needs)) and not must_finish(1):
            self.steps.append(Step(earlier, reason))
            return {"state": "skipped"}
        notes = self.notes(own_needs)
        answers = self.answers.get(earlier, earlier.answers)
        watch = Watch(self.kernel, earlier, answers, must_finish)
        state = self.run_watched(watch, holds=True)
        if watch.cut_for:
            self.steps.append(Step(earlier, watch.cut_for, watch.cut_line))
            return {"state": "skipped"}
        outcome = watch.outcome(state)
        if outcome == "stopped" and not watch.has_kept_waiting:
            self.has_extras = True  # It just happened to be running, and gets another try.
        else:
            self.record(index, outcome)
        return {"state": state, "notes": notes, "digest": self.show_unless(shown)}

    def run(self) -> Output:
        """Runs the cell that was asked for, and checks it if it is an exercise."""
        result = self.run_asked(holds=False)
        if self.page[-1].checks and result["state"] == "done":
            self.has_extras = True
            result |= self.kernel.check(self.page[-1].checks)
        return result

    def revive(self, shown: int | None = None) -> Output:
        """Runs the cell that was asked for so that its widgets work, as quietly as it can."""
        result = self.run_asked(holds=True)
        self.show_unless(shown)
        return result

    def respond(self, index: int, event: dict[str, Any]) -> Output:
        self.has_extras = True
        return self.kernel.respond(self.page[-1], index, event)

    # These methods decide what must run.

    def has_run(self) -> bool:
        """Tells whether the cell that was asked for is the last that ran, and ended well."""
        return len(self.steps) == len(self.page) and self.steps[-1] == Step(self.page[-1], "done")

    def can_go_on(self, for_widget: bool) -> bool:
        *earlier, asked = self.page
        steps = self.steps[: len(earlier)]
        if [step.cell for step in steps] != earlier[: len(steps)]:
            return False
        if len(self.steps) > len(earlier):  # Only the cell that ran last carries on.
            must_be_clean = asked.is_exercise and not (for_widget and self.has_run())
            return self.last_asked == asked.id and not must_be_clean
        return not (self.has_extras or any(map(self.is_due_again, range(len(steps)))))

    def is_due_again(self, index: int) -> bool:
        step = self.steps[index]
        if step.outcome == "stopped":
            return step.has_variables != self.gets_what_stop_kept()
        return step.outcome in PUT_OFF and self.needs.is_needed(index, step.line)

    def gets_what_stop_kept(self) -> bool:
        """Tells whether the cell that was asked for may use the variables of a stopped cell.

        An exercise may not, since it could spoil objects that nothing can make again.
        """
        return not self.page[-1].is_exercise

    def reason_to_skip(self, index: int) -> str:
        cell = self.page[index]
        if cell.id in self.crashing:
            return "crashed"
        if self.kept_by_stop and self.page_down_to(index) in self.kept_by_stop:
            return "stopped"
        if cell in self.put_off and not (cell.id in self.insisted or self.needs.is_needed(index)):
            return self.put_off[cell]
        return ""

    def inherited_reason(self, needs: Needs) -> str:
        """Returns why a skipped cell that this one needs was skipped, or "" if there is none."""
        for index, step in enumerate(self.steps):
            if step.outcome in ("input", "slow") and needs.is_needed(index, step.line):
                return step.outcome
        return ""

    def notes(self, needs: Needs) -> list[tuple[str, str]]:
        """Lists the earlier cells that did not finish, if the student should hear of them."""

        def is_notable(index: int, step: Step) -> bool:
            if step.outcome != "error":
                return needs.might_matter(index, step.line)
            is_meant_to_fail = step.cell.may_fail and step.cell == self.originals[step.cell.id]
            return not is_meant_to_fail or needs.is_needed(index)

        return [
            (step.cell.id, step.outcome)
            for index, step in enumerate(self.steps[: len(needs.sources) - 1])
            if step.outcome != "done" and is_notable(index, step)
        ]

    def page_down_to(self, index: int) -> tuple[Cell, ...]:
        return tuple(self.page[: index + 1])

    # These methods run cells and record what became of them.

    def start_afresh(self) -> None:
        self.kernel.start_afresh()
        self.steps, self.has_extras = [], False

    def skip_down_to(self, end: int) -> None:
        for index in range(len(self.steps), end):
            cell, reason = self.page[index], self.reason_to_skip(index)
            if not reason:  # It was planned but never came: what it imports did not arrive.
                reason = self.put_off[cell] = "download"
            has_variables = reason == "stopped" and self.gets_what_stop_kept()
            if has_variables:
                self.kernel.namespace.update(self.kept_by_stop[self.page_down_to(index)])
            self.steps.append(Step(cell, reason, has_variables=has_variables))

    def run_asked(self, holds: bool) -> Output:
        index, asked = len(self.page) - 1, self.page[-1]
        self.skip_down_to(index)
        notes = self.notes(self.needs)
        answers = self.answers.get(asked, asked.answers) if holds else []
        watch = Watch(self.kernel, asked, answers, lambda _: True)
        state = self.run_watched(watch, holds)
        if state == "error" and not try_parse(asked.source):
            notes = []  # None of it ran, so nothing above is to blame and nothing has changed.
        else:
            if len(self.steps) > index:  # This is the cell's second run.
                self.has_extras = True
            self.record(index, watch.outcome(state))
        return {"state": state, "notes": notes, "digest": self.kernel.outlet.digest}

    def run_watched(self, watch: Watch, holds: bool) -> str:
        self.luck.prepare(watch.cell.id, self.kernel.undo.code_so_far(), is_new=not holds)
        self.watch = watch
        try:
            state = self.kernel.run(watch.cell, holds=holds)
        finally:
            self.watch = None
            watch.end()
        if watch.answers:
            self.answers[watch.cell] = watch.answers
        if watch.is_slow:
            self.put_off[watch.cell] = "slow"
        else:
            self.put_off.pop(watch.cell, None)
        return state

    def record(self, index: int, outcome: str) -> None:
        code = self.page_down_to(index)
        self.steps[index:] = [Step(code[-1], outcome, has_variables=outcome == "stopped")]
        # What Stop kept from this cell's earlier runs is now out of date.
        self.kept_by_stop = {
            other: kept for other, kept in self.kept_by_stop.items() if other[-1].id != code[-1].id
        }
        if outcome == "stopped":
            used = Needs([cell.source for cell in code]).names_used()
            namespace = self.kernel.namespace
            self.kept_by_stop[code] = {name: namespace[name] for name in used & namespace.keys()}

    def show_unless(self, shown: int | None) -> int:
        digest = self.kernel.outlet.digest
        if digest != shown:
            self.kernel.release_outputs()
        return digest

    # What the kernel and the host ask.

    def emit(self, output: Output) -> None:
        self.host.emit(output)

    def read_line(self, prompt: str) -> str:
        if self.watch:
            return self.watch.read_line(prompt, self.host.read_line)
        return self.host.read_line(prompt)

    def interrupt(self) -> None:
        """Raises KeyboardInterrupt for Stop, but only inside the page's own code.

        Anywhere else, the exception would land in the host's machinery.
        """
        if self.kernel.is_in_users_code:
            if self.watch:
                self.watch.was_stopped = True
            raise KeyboardInterrupt

    def tick(self, *_: object) -> None:
        try:
            if self.watch and self.kernel.is_in_users_code:
                self.watch.tick()
        except RecursionError:
            return  # The cell is near the limit, and our own calls must not push it over.

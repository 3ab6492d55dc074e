"""Watches one run of a cell: answers its questions, and notices when it is slow."""

import itertools
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from types import FrameType
from typing import Any

from bowdrill.kernel.core import Cell, CutShort, Kernel
from bowdrill.kernel.errors import CELL_FILE

SLOW_SECONDS = 3.0
MOST_IMPORT_FRAMES = 200  # A tick must be quick, even a million calls deep.


class Watch:
    """Times one run of a cell and answers its questions.

    Before it cuts the cell short, it asks `must_finish` with the line that is running.
    """

    def __init__(
        self, kernel: Kernel, cell: Cell, answers: Sequence[str], must_finish: Callable[[int], bool]
    ) -> None:
        self.kernel = kernel
        self.cell = cell
        self.must_finish = must_finish
        self.answers = list(answers)
        self.answers_used = 0
        self.started = self.last_tick = time.monotonic()
        self.seconds = 0.0
        self.was_stopped = False
        self.cut_for = ""  # "input" or "slow", once it has been cut short.
        self.cut_line = 1

    @property
    def is_slow(self) -> bool:
        return self.seconds > SLOW_SECONDS

    @property
    def has_kept_waiting(self) -> bool:
        """Tells whether the run has been long. Unlike `is_slow`, this counts imports."""
        return time.monotonic() - self.started > SLOW_SECONDS

    def outcome(self, state: str) -> str:
        """Returns how the run ended.

        A cell that caught Stop's exception still counts as stopped.
        """
        return "stopped" if self.was_stopped else state

    def read_line(self, prompt: str, ask: Callable[[str], str]) -> str:
        if self.answers_used == len(self.answers):
            self.go_on_or_cut("input")
            try:
                self.answers.append(ask(prompt))
            finally:  # The student's own time does not count.
                self.started = self.last_tick = time.monotonic()
        self.answers_used += 1
        return self.answers[self.answers_used - 1]

    def tick(self) -> None:
        """Counts the time, and cuts the cell short once it is slow.

        It is called from inside an earlier cell's code, a few times a second.
        """
        previous, self.last_tick = self.last_tick, time.monotonic()
        # An import is slow only once, and a library that is half imported is broken.
        if is_importing():
            return
        was_slow = self.is_slow
        self.seconds += self.last_tick - previous
        if self.cut_for or (self.is_slow and not was_slow):
            self.go_on_or_cut("slow")

    def go_on_or_cut(self, reason: str) -> None:
        if self.cut_for:  # A bare `except:` caught the first cut.
            cut_at_next_line()
            raise CutShort
        frames = cell_frames()
        line = frames[-1].f_lineno - self.cell.first_line + 1 if frames else 1
        if self.must_finish(line):
            self.kernel.outlet.release()  # Whoever waits for it should see what it says.
            return
        self.cut_for, self.cut_line = reason, line
        raise CutShort

    def end(self) -> None:
        if self.cut_for:
            sys.settrace(None)


def stack() -> Iterator[FrameType]:
    return (frame for frame, _ in traceback.walk_stack(sys._getframe()))


def is_importing() -> bool:
    nearest = itertools.islice(stack(), MOST_IMPORT_FRAMES)
    return any(frame.f_code.co_filename.startswith("<frozen importlib") for frame in nearest)


def cell_frames() -> list[FrameType]:
    """Returns the frames of the page's own code, innermost first."""
    return [frame for frame in stack() if CELL_FILE.fullmatch(frame.f_code.co_filename)]


def cut_at_next_line() -> None:
    """Raises CutShort again at the next line of the page's code.

    That line is the `except:` itself, which is outside its own `try`.
    """

    def trace(_frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            raise CutShort
        return trace

    sys.settrace(lambda *_: None)
    for frame in cell_frames():
        frame.f_trace = trace

import gc
import signal
import sys

import pytest

from bowdrill.kernel.batch import Recorder
from bowdrill.kernel.core import Cell
from bowdrill.kernel.order.session import Session
from bowdrill.kernel.undo import Undo


class Student(Recorder):
    """Types the given answers, and presses Stop at a question after that."""

    def read_line(self, prompt):
        if not self.answers:
            raise KeyboardInterrupt
        return self.answers.pop(0)


class Notebook:
    """A page of cells, asked for as the browser asks. A cell is its source, or a dict of fields."""

    def __init__(self, undo, *cells, language="en"):
        fields = [cell if isinstance(cell, dict) else {"source": cell} for cell in cells]
        given = [Cell(str(i), i + 1, **cell) for i, cell in enumerate(fields)]
        self.sources = [cell.source for cell in given]
        self.student = Student()
        self.session = Session(self.student, given, language, undo)
        self.session.start_afresh()
        self.digests = {}
        self.redrawn = []

    def run(self, index=-1, source=None, answers=(), insist=(), **wishes):
        """Returns the text of the cell's output."""
        index %= len(self.sources)
        if source is not None:
            self.sources[index] = source
        self.student.answers = list(answers)
        sources = {str(i): source for i, source in enumerate(self.sources[: index + 1])}
        plan = self.session.plan(sources, insist=list(map(str, insist)), **wishes)
        self.earlier, self.redrawn = list(map(int, plan["earlier"])), []
        for cell in plan["earlier"]:
            self.student.outputs = []
            self.result = self.session.run_earlier(cell, self.digests.get(cell))
            self.digests[cell] = self.result.get("digest", self.digests.get(cell))
            self.redrawn += [int(cell)] if self.student.outputs else []
            if self.state == "stopped":
                return ""
        self.student.outputs = []
        self.result = self.session.run()
        self.digests[str(index)] = self.result["digest"]
        return self.text

    @property
    def state(self):
        return self.result["state"]

    @property
    def notes(self):
        return {int(cell): outcome for cell, outcome in self.result["notes"]}

    @property
    def outputs(self):
        return self.student.outputs

    @property
    def text(self):
        return "".join(
            output.get("text") or output.get("ename") or output["data"]["text/plain"]
            for output in self.outputs
        )


@pytest.fixture
def notebook(tmp_path, monkeypatch):
    """Opens pages, one after another, in a working directory of their own."""
    for name in ("work", "originals"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.syspath_prepend(tmp_path / "work")
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    undo = Undo(tmp_path / "originals")
    gc.freeze()  # Or each fresh start would walk through all that other tests have imported.

    def open_page(*cells, files=None, **options):
        for name, text in (files or {}).items():
            undo.files.add(name, text.encode())
        page = Notebook(undo, *cells, **options)
        signal.signal(signal.SIGALRM, page.session.tick)
        signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
        return page

    yield open_page
    signal.setitimer(signal.ITIMER_REAL, 0)
    Notebook(undo)  # Its fresh start undoes what the last page did.
    gc.unfreeze()

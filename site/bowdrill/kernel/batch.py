"""Runs cells for the build, in a process of its own: a job on standard input, results in a file.

The page runs from the top once for its outputs. Each solution and each starter is then checked
after a fresh start of its own, so that neither leaves a trace in any other cell.
"""

import dataclasses
import json
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from bowdrill.kernel.core import Cell, Kernel
from bowdrill.kernel.inputs import Inputs
from bowdrill.kernel.outlet import Output
from bowdrill.kernel.undo import Undo

COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")


class Recorder:
    def __init__(self) -> None:
        self.outputs: list[Output] = []
        self.answers: list[str] = []

    def emit(self, output: Output) -> None:
        last = self.outputs[-1] if self.outputs else {}
        if "text" in output:
            output["text"] = COLOR_CODE.sub("", output["text"])
        if "text" in output and last.get("name") == output["name"]:
            last["text"] += output["text"]
        else:
            self.outputs.append(output)

    def read_line(self, prompt: str) -> str:
        if not self.answers:
            raise EOFError('no answer is left for input(): give them as {input="a,b"}')
        return self.answers.pop(0)


class Batch:
    """Runs a page's cells for the build. It calls `announce` with each cell before running it."""

    def __init__(self, language: str, undo: Undo, announce: Callable[[Cell], None]) -> None:
        self.recorder = Recorder()
        self.kernel = Kernel(self.recorder, language, undo)
        self.announce = announce

    def run_page(self, cells: Sequence[Cell], solutions: Sequence[str]) -> list[Output]:
        results = [self.run(cell) for cell in cells]
        for index, (cell, solution) in enumerate(zip(cells, solutions, strict=True)):
            if solution and cell.checks:
                solved = dataclasses.replace(cell, source=solution)
                results[index]["solution"] = self.check(solved, cells[:index])
                results[index]["starter"] = self.check(cell, cells[:index])
        return results

    def run(self, cell: Cell, *, holds: bool = False) -> Output:
        self.announce(cell)
        self.recorder.outputs, self.recorder.answers = [], list(cell.answers)
        state = self.kernel.run(cell, holds=holds)
        outputs, self.recorder.outputs = self.recorder.outputs, []
        return {"state": state, "outputs": outputs, "digest": self.kernel.outlet.digest}

    def check(self, exercise: Cell, earlier: Sequence[Cell]) -> Output:
        self.kernel.start_afresh()
        for cell in earlier:
            self.run(cell, holds=True)
        result = self.run(exercise)
        if result["state"] == "done":
            result["verdict"] = self.kernel.check(exercise.checks)
        return result


def main() -> None:
    """Runs the job on standard input.

    The folder above the working directory holds `originals`, and gets `progress` and `results`.
    """
    job = json.load(sys.stdin)
    folder = Path.cwd().parent
    sys.argv[:] = [""]  # As in the browser: `unittest.main()` and argparse read it.
    sys.path.insert(0, str(Path.cwd()))
    inputs = Inputs(ignored=folder)

    def announce(cell: Cell) -> None:
        with (folder / "progress").open("a") as progress:
            print(cell.number, file=progress)

    batch = Batch(job["language"], Undo(folder / "originals"), announce)
    results = batch.run_page([Cell.from_json(cell) for cell in job["cells"]], job["solutions"])
    (folder / "results").write_text(json.dumps({"cells": results, "inputs": inputs.stamps()}))

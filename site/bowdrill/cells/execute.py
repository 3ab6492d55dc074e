"""Runs a deck's cells at build time, and keeps their outputs for as long as the code stays."""

import functools
import hashlib
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from bowdrill.assets import cell_modules
from bowdrill.document import Cell, Document
from bowdrill.files import write_atomically
from bowdrill.kernel.paths import stamp_of
from bowdrill.problems import BuildError, Problem
from bowdrill.strings import kernel_catalogues

RUNNER = "from bowdrill.kernel.batch import main; main()"

Result = dict[str, Any]


def execute(document: Document, cache: Path, seconds: float) -> tuple[Document, list[Problem]]:
    """Returns the document with its outputs, and the cells that failed or that prove nothing.

    `seconds` is each cell's time limit.
    """
    build_only = [cell for cell in document.cells if cell.kind == "build"]
    ran, inputs, failures = {}, set(document.inputs), []
    # Build-only cells are slow and get no hints, so translations share their results.
    for cells, language in ((document.live_cells, document.language), (build_only, "en")):
        if not cells:
            continue
        results = results_of(cells, language, document, cache, seconds)
        inputs.update(map(Path, results["inputs"]))
        failures += failures_in(results, cells, document)
        for cell, result in zip(cells, results["cells"], strict=True):
            ran[cell.id] = replace(cell, outputs=tuple(result["outputs"]), digest=result["digest"])
    with_outputs = tuple(ran[cell.id] for cell in document.cells)
    return replace(document, cells=with_outputs, inputs=frozenset(inputs)), failures


def results_of(
    cells: list[Cell], language: str, document: Document, cache: Path, seconds: float
) -> Result:
    """Runs cells that share a namespace, unless the cache has their results."""
    job = {
        "language": language,
        "cells": [for_kernel(cell, number) for number, cell in enumerate(cells, 1)],
        "solutions": [cell.solution for cell in cells],
    }
    stored = cache / f"{fingerprint(job, document.files)}.json"
    if results := read_if_current(stored):
        return results
    print(f"Running {len(cells)} cells of {document.path.name} ({document.language})", flush=True)
    results = run(job, cells, document, seconds)
    if not failures_in(results, cells, document):
        write_atomically(stored, json.dumps(results).encode())
    return results


def failures_in(results: Result, cells: list[Cell], document: Document) -> list[Problem]:
    verdicts = map(judge, cells, results["cells"])
    return [Problem(document.path, *failure) for failure in verdicts if failure]


def for_kernel(cell: Cell, number: int) -> dict[str, Any]:
    """Returns the fields of the kernel's own `Cell`, in the build and in the browser."""
    return {
        "id": cell.id,
        "number": number,
        "source": cell.source,
        "first_line": cell.first_line_number,
        "checks": cell.checks,
        "is_exercise": cell.kind == "exercise",
        "may_fail": cell.options.error,
        "answers": cell.answers,
    }


def read_if_current(stored: Path) -> Result | None:
    """Returns the stored results, unless a file that the cells read from elsewhere has changed."""
    if not stored.exists():
        return None
    results: Result = json.loads(stored.read_text(encoding="utf-8"))
    is_current = all(stamp_of(Path(path)) == stamp for path, stamp in results["inputs"].items())
    return results if is_current else None


@functools.cache
def library_versions() -> list[str]:
    """Lists the installed packages, since a change to them may change what a cell prints."""
    return sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))


def fingerprint(job: dict[str, Any], files: Mapping[str, Path]) -> str:
    python = [sys.version, library_versions(), os.environ.get("PYTHONPATH")]
    digest = hashlib.sha256(json.dumps([job, python, kernel_catalogues(job["language"])]).encode())
    for name, path in [*sorted(files.items()), *((path.name, path) for path in cell_modules())]:
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:32]


def run(job: dict[str, Any], cells: list[Cell], document: Document, seconds: float) -> Result:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        progress, results = scratch / "progress", scratch / "results"
        for folder in ("work", "originals"):
            (scratch / folder).mkdir()
        (scratch / "job").write_text(json.dumps(job), encoding="utf-8")
        progress.write_text("1\n")
        for inside, path in document.files.items():
            (scratch / "originals" / inside).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, scratch / "originals" / inside)
        with (scratch / "job").open() as stdin:
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", RUNNER],
                cwd=scratch / "work",
                env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        in_time = wait_while_it_progresses(process, progress, seconds)
        if not results.exists():
            cell = cells[int(progress.read_text().split()[-1]) - 1]
            cause = "ended Python" if in_time else f"ran for more than {seconds:g} s"
            raise BuildError(Problem(document.path, cell.line, f"this cell {cause}"))
        found: Result = json.loads(results.read_text(encoding="utf-8"))
    return found


def wait_while_it_progresses(
    process: subprocess.Popen[bytes], progress: Path, seconds: float
) -> bool:
    """Waits for the process, and returns False if a cell ran out of time.

    Each cell that starts makes `progress` grow, and gets a fresh time limit.
    """
    size, deadline = 0, time.monotonic() + seconds
    try:
        while process.poll() is None:
            if (grown := progress.stat().st_size) > size:
                size, deadline = grown, time.monotonic() + seconds
            if time.monotonic() > deadline:
                return False
            time.sleep(0.02)
        return True
    finally:
        process.kill()
        process.wait()


def judge(cell: Cell, result: Result) -> tuple[int, str] | None:
    """Returns the line and the cause, if the cell did not do what its options say."""
    error = error_in(result)
    if cell.options.error:
        return None if error else (cell.line, "this cell is marked {error}, but raised none")
    if error:
        return line_of(error, cell), "this cell failed:\n" + "\n".join(error["traceback"])
    fault = exercise_fault(result) if cell.kind == "exercise" else None
    return (cell.line, fault) if fault else None


def line_of(error: Result, cell: Cell) -> int:
    if cell.options.include:  # Its lines are no longer those of the file.
        return cell.line
    return cell.line + max((error["line"] or 0) - cell.first_line_number + 1, 0)


def exercise_fault(result: Result) -> str | None:
    if not (solved := result.get("solution")):
        return "an exercise needs a {check} fence and a {solution} fence"
    if error := error_in(solved):
        return "the solution failed:\n" + "\n".join(error["traceback"])
    if not solved.get("verdict", {}).get("passed"):
        return f"the solution fails its checks: {solved.get('verdict', {}).get('text')}"
    if result["starter"].get("verdict", {}).get("passed"):
        return "the starter code already passes the checks"
    return None


def error_in(result: Result) -> Result | None:
    return next((output for output in result["outputs"] if output["output_type"] == "error"), None)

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
from pathlib import Path
from typing import Any

from bowdrill.assets import cell_modules
from bowdrill.document import Cell, Document
from bowdrill.files import write_atomically
from bowdrill.kernel.inputs import stamp_of
from bowdrill.problems import BuildError, Problem
from bowdrill.strings import kernel_catalogues

RUNNER = "from bowdrill.kernel.batch import main; main()"

Result = dict[str, Any]


def execute(document: Document, cache: Path, cell_seconds: float) -> list[Problem]:
    """Fills in the outputs. Returns the cells that failed, and the exercises that prove nothing."""
    failures = []
    for is_build_only in (False, True):
        cells = [cell for cell in document.cells if (cell.kind == "build") == is_build_only]
        if not cells:
            continue
        # Build-only cells are slow and get no hints, so translations share their results.
        job = {
            "language": "en" if is_build_only else document.language,
            "cells": [for_kernel(cell, number) for number, cell in enumerate(cells, 1)],
            "solutions": [cell.solution for cell in cells],
        }
        stored = cache / f"{fingerprint(job, document.files)}.json"
        results = cached = read_if_current(stored)
        if not results:
            print(
                f"Running {len(cells)} cells of {document.path.name} ({document.language})",
                flush=True,
            )
            results = run(job, cells, document, cell_seconds)
        document.inputs.update(map(Path, results["inputs"]))
        found = []
        for cell, result in zip(cells, results["cells"], strict=True):
            cell.outputs, cell.digest = result["outputs"], result["digest"]
            found += [Problem(document.path, *failure) for failure in judge(cell, result)]
        if not found and not cached:
            write_atomically(stored, json.dumps(results).encode())
        failures += found
    return failures


def for_kernel(cell: Cell, number: int) -> dict[str, Any]:
    """The fields of the kernel's own `Cell`, in the build and in the browser."""
    return {
        "id": cell.id,
        "number": number,
        "source": cell.source,
        "first_line": cell.first_line_number,
        "checks": cell.checks,
        "is_exercise": cell.kind == "exercise",
        "may_fail": "error" in cell.options,
        "answers": cell.answers,
    }


def read_if_current(stored: Path) -> Result | None:
    """The stored results, unless a file that the cells read from elsewhere has changed."""
    if not stored.exists():
        return None
    results: Result = json.loads(stored.read_text(encoding="utf-8"))
    is_current = all(stamp_of(Path(path)) == stamp for path, stamp in results["inputs"].items())
    return results if is_current else None


@functools.cache
def library_versions() -> list[str]:
    """Installing or upgrading a package may change what a cell prints."""
    return sorted(path.name for path in Path(sysconfig.get_path("purelib")).glob("*.dist-info"))


def fingerprint(job: dict[str, Any], files: dict[str, Path]) -> str:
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
    """Each cell that starts makes `progress` grow, and gets a fresh time limit."""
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


def judge(cell: Cell, result: Result) -> list[tuple[int, str]]:
    if error := error_in(result):
        if "error" in cell.options:
            return []
        inside = (
            0 if "include" in cell.options else (error["line"] or 0) - cell.first_line_number + 1
        )
        return [(cell.line + max(inside, 0), "this cell failed:\n" + "\n".join(error["traceback"]))]
    if "error" in cell.options:
        return [(cell.line, "this cell is marked {error}, but raised none")]
    if cell.kind != "exercise":
        return []
    if not (solved := result.get("solution")):
        return [(cell.line, "an exercise needs a {check} fence and a {solution} fence")]
    if error := error_in(solved):
        return [(cell.line, "the solution failed:\n" + "\n".join(error["traceback"]))]
    if not solved.get("verdict", {}).get("passed"):
        return [
            (cell.line, f"the solution fails its checks: {solved.get('verdict', {}).get('text')}")
        ]
    if result["starter"].get("verdict", {}).get("passed"):
        return [(cell.line, "the starter code already passes the checks")]
    return []


def error_in(result: Result) -> Result | None:
    return next((output for output in result["outputs"] if output["output_type"] == "error"), None)

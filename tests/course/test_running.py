"""Every cell of the course, in the browser and in Jupyter."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from bowdrill.hackmd.parser import walk
from course import CHECKOUT
from course.inspection import cell_text, overflow, run_cell, show_slide
from tests.course.lessons import LESSONS, PAGES, SITE, address, matrix, source


@pytest.mark.parametrize("name", PAGES[:-1])
@pytest.mark.parametrize(
    ("language", "view"),
    matrix(("zh-TW", "slides"), ("en", "page"), ("en", "slides"), ("zh-TW", "page")),
)
def test_every_cell_gives_the_builds_output(page, course_url, language, view, name):
    cells = {cell.id: cell for cell in source(language, name).cells if cell.kind != "build"}
    page.goto(address(course_url, language, name) + ("slides.html" if view == "slides" else ""))
    places = {
        token.meta["cell"].id: [slide.section, slide.depth]
        for slide in source(language, name).slides
        for token in walk(slide.tokens)
        if token.type == "cell"
    }
    for cell in cells.values():
        element = page.locator(f"[data-cell={cell.id}]")
        if view == "slides":
            if not element.count():  # It is inside prose, and runs when a later cell needs it.
                continue
            page.wait_for_selector(".reveal.ready")
            show_slide(page, places[cell.id])
        stored, drawings = cell_text(element), element.locator(".bd-drawing:has(svg)").count()
        ending = run_cell(element, cell.answers)
        assert ending == ("error" if "error" in cell.options else "done"), cell_text(element)
        assert cell_text(element) == stored, f"line {cell.line}"
        assert element.locator(".bd-drawing:has(svg)").count() == drawings
        if control := element.locator("[data-control][type=range]").all():
            control[0].press("End")
            page.wait_for_function(
                "cell => cell.dataset.state === 'done'", arg=element.element_handle()
            )
        if cell.kind == "exercise":
            assert element.locator(".bd-failed").count() == 1
            if view == "slides":
                assert [p for p in overflow(page) if "slide" in p] == [], f"line {cell.line}"
            element.locator(".cm-content").fill(cell.solution)
            assert run_cell(element) == "done"
            assert element.locator(".bd-passed").count() == 1, f"line {cell.line}"


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.parametrize(("language",), matrix(("en",), ("zh-TW",)))
def test_the_notebook_runs_in_jupyter_without_the_checkout(language, name, tmp_path):
    for file in (SITE / language / name).glob(f"{name}*"):
        shutil.copy(file, tmp_path)
    # The checkout is on this environment's path: take it off before the first cell.
    hide = f"import sys; sys.path[:] = [p for p in sys.path if p not in {[str(CHECKOUT), str(CHECKOUT / 'site')]}]"
    startup = tmp_path / "ipython/profile_default/startup"
    startup.mkdir(parents=True)
    (startup / "hide.py").write_text(hide)
    command = [
        sys.executable,
        "-m",
        "nbconvert",
        "--to",
        "notebook",
        "--execute",
        "--inplace",
        f"{name}.ipynb",
    ]
    environment = os.environ | {"IPYTHONDIR": str(tmp_path / "ipython")}
    del environment["PYTEST_CURRENT_TEST"]  # With it, the kernel ignores what C code prints.
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    cells = json.loads((tmp_path / f"{name}.ipynb").read_text(encoding="utf-8"))["cells"]
    streams = [output for cell in cells for output in cell.get("outputs", []) if "text" in output]
    complaints = [output["text"] for output in streams if output["name"] == "stderr"]
    assert complaints == [] or name == "supervised"  # TensorFlow always has some.
    for data in [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]:
        assert not any("bowdrill" in mime for mime in data)
        assert "image/svg+xml" in data or "text/vnd.graphviz" not in data

"""Every cell of the course, in the browser and in Jupyter."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from bowdrill.cli.checking.decks import DeckChecker
from course import CHECKOUT
from tests.course.lessons import LESSONS, PAGES, SITE, address, matrix

# TensorFlow's C++ code describes the machine, looks for a GPU, and warns of its own logging.
TENSORFLOW_CHATTER = re.compile(
    r"I\d{4} [\d:. ]+ \w+\.cc:\d+\] "
    r"|[EW]\d{4} [\d:. ]+ (cuda|gpu)\w*\.cc:\d+\] "
    r"|To enable the following instructions: "
    r"|WARNING: All log messages before absl::InitializeLog\(\) is called"
)


@pytest.mark.parametrize("name", PAGES[:-1])
@pytest.mark.parametrize(
    ("language", "view"),
    matrix(("zh-TW", "slides"), ("en", "page"), ("en", "slides"), ("zh-TW", "page")),
)
def test_every_cell_gives_the_builds_output(page, course_url, language, view, name):
    lesson = address(course_url, language, name)
    checker = DeckChecker(page, lesson, CHECKOUT, cell_seconds=90, least_scale=1)
    problems = checker.problems() if view == "slides" else checker.on_page()
    assert list(map(str, problems)) == []
    assert checker.unchecked == {}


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
    stderr = "".join("".join(output["text"]) for output in streams if output["name"] == "stderr")
    assert [line for line in stderr.splitlines() if not TENSORFLOW_CHATTER.match(line)] == []
    for data in [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]:
        assert not any("bowdrill" in mime for mime in data)
        assert "image/svg+xml" in data or "text/vnd.graphviz" not in data

"""Splitting and compiling Python must not break it."""

import json
import subprocess

import pytest

from bowdrill.cli.checking.inspection import show_slide
from course import CHECKOUT

IMPORT_EVERYTHING = """
import contextlib, importlib, io, json, warnings
warnings.simplefilter("ignore")
imported = []
for name in NAMES:
    with contextlib.suppress(BaseException), contextlib.redirect_stdout(io.StringIO()):
        importlib.import_module(name)
        imported.append(name)
"""
IN_STOCK_PYODIDE = f"""
import re, sys, zipfile, pathlib
wheel = zipfile.ZipFile(next(pathlib.Path("/wheels").glob("numpy-*.whl")))
wheel.extractall("/numpy")
sys.path.append("/numpy")
files = zipfile.ZipFile("/lib/python314.zip").namelist() + wheel.namelist()
names = [re.sub(r"(/__init__)?\\.py$", "", f).replace("/", ".") for f in files if f.endswith(".py")]
unwanted = r"__main__|antigravity|numpy.*(\\._|tests|conftest)"
NAMES = [name for name in names if not re.search(unwanted, name)]
{IMPORT_EVERYTHING}
pathlib.Path("/out/names.json").write_text(json.dumps(imported))
"""


def test_every_module_that_stock_pyodide_imports_still_imports(open_cells, tmp_path):
    (tmp_path / "list.py").write_text(IN_STOCK_PYODIDE)
    runner, wheels = (
        CHECKOUT / "site/bowdrill/runtime/in_pyodide.mjs",
        CHECKOUT / "build/cache/runtime/wheels",
    )
    subprocess.run(
        ["node", runner, tmp_path / "list.py", f"/wheels={wheels}", f"/out={tmp_path}"], check=True
    )
    names = json.loads((tmp_path / "names.json").read_text())
    assert len(names) > 500 and "numpy.ma.core" in names
    (cell,) = open_cells(
        f"NAMES = {names}\n{IMPORT_EVERYTHING}\nsorted(set(NAMES) - set(imported))"
    )
    assert cell.result() == "[]"


def test_help_tracebacks_and_lazy_parts_work(open_cells):
    (cell,) = open_cells("import numpy as np\nhelp(np.add)")
    assert "Add arguments element-wise" in cell.result()
    assert "ZeroDivisionError" in cell.result(
        "import traceback\ntry: 1 / 0\nexcept Exception: print(traceback.format_exc())"
    )
    assert (
        cell.result("'貓'.encode('big5'), float(np.fft.fft([1, 1])[0].real)")
        == r"(b'\xbf\xdf', 2.0)"
    )
    assert cell.result("import importlib.metadata as m\nm.version('numpy')") == "'2.6.0'"


def test_random_numbers_differ_between_visits(page, open_cells):
    (cell,) = open_cells(
        "import random, numpy as np\nprint(random.random(), np.random.rand(), hash('a'))"
    )
    first = cell.result().split()
    page.reload()
    assert not set(first) & set(cell.result().split())


@pytest.mark.parametrize("sources", [["1"], ["1", "import numpy"]], ids=["alone", "beside NumPy"])
def test_a_cell_without_numpy_does_not_wait_for_it(page, open_cells, sources):
    page.context.route("**/numpy*.pack", lambda route: None)
    cell = open_cells(*sources)[0]
    page.wait_for_timeout(2500)
    assert cell.result("import datetime, random\n2") == "2"


@pytest.mark.cold
def test_memory_stays_flat_over_many_runs(page, open_cells):
    code = "import numpy as np\nfrom bowdrill.show import *\nxs = np.ones(500_000)\ntable([[1] * 20] * 20)"
    cell, probe = open_cells(code, "import gc\ngc.collect()\nlen(gc.get_objects())")
    session = page.context.new_cdp_session(page)

    def size_after(runs):
        cell.element.evaluate(
            """async (cell, runs) => {
              for (let i = 0; i < runs; i++) {
                cell.querySelector("[data-action=run]").click();
                while (cell.dataset.state !== "done") await new Promise(resolve => setTimeout(resolve));
              }
            }""",
            runs,
        )
        objects = int(probe.result())
        session.send("HeapProfiler.collectGarbage")
        return objects, session.send("Memory.getDOMCounters")["nodes"]

    (objects, nodes), (objects_later, nodes_later) = size_after(10), size_after(200)
    assert objects_later - objects < 200 and nodes_later - nodes < 200


@pytest.mark.cold
def test_memory_stays_flat_over_walks_through_all_slides(page, open_cells):
    open_cells(*map(str, range(30)), view="slides.html")[0].focus()
    session = page.context.new_cdp_session(page)

    def nodes_after_a_walk():
        for index in [*range(30), 0]:
            show_slide(page, [index, 0]).locator(".cm-content").wait_for()
        session.send("HeapProfiler.collectGarbage")
        return session.send("Memory.getDOMCounters")["nodes"]

    assert page.locator(".cm-editor").count() < 6  # Editors are made only as slides come near.
    first = nodes_after_a_walk()
    assert nodes_after_a_walk() - first < 50

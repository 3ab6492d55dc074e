"""Whatever came before, a cell shows what CPython shows after running the page from the top."""

import pytest

from tests.kernel.random_pages import FILES, Desktop, runs, story

SEEDS = [*range(40), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(40, 300))]


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as python:
        yield python


@pytest.mark.parametrize("seed", SEEDS)
def test_random_edits_and_jumps(notebook, desktop, seed):
    cells, steps = story(seed)
    page = notebook(*cells, files=FILES)
    for index, code, expected in runs(cells, steps, desktop):
        page.sources[index] = code or page.sources[index]
        for printed, error in expected:
            assert page.run(index) == printed + error, page.sources


def test_going_on_down_the_page_runs_each_cell_once(notebook):
    page = notebook("xs = []", "xs.append(1)", "xs.append(2)", "xs")
    page.run(1)
    assert page.earlier == [0]
    assert page.run(3) == "[1, 2]" and page.earlier == [2]


def test_a_typing_mistake_costs_no_fresh_start(notebook):
    page = notebook("x = 1", "y = x +", "y")
    assert page.run(1) == "SyntaxError"
    page.run(1, "y = x + 1")
    assert page.run(2) == "2" and page.earlier == []


def test_a_cell_carries_on_until_it_is_reset(notebook):
    page = notebook("n = 0", "n += 1\nn")
    assert [page.run(), page.run(), page.run(afresh=True)] == ["1", "2", "1"]


def test_an_exercise_never_meets_an_earlier_attempt(notebook):
    exercise = {"source": "", "checks": "assert best(losses) == 2", "is_exercise": True}
    page = notebook("losses = [3, 2, 1, 4]", exercise, "losses")
    page.run(1, "min = 0\ndef best(xs):\n    xs.sort()\n    return xs[0]")
    assert not page.result["passed"]
    right = "def best(xs):\n    return xs.index(min(xs))\nbest(losses)"
    assert page.run(1, right) == "2" and page.result["passed"]
    page.run(1, "pass")
    assert "'best' is not defined" in page.result["text"]
    page.run(1, "def best(xs):\n    xs.clear()")
    assert page.run(2) == "[3, 2, 1, 4]"


def test_a_widgets_events_leave_no_trace_in_later_cells(notebook):
    widget = "from bowdrill.show import interact\ninteract(lambda: xs.append(0))"
    page = notebook("xs = []", widget, "xs")
    page.run(1)
    assert page.session.plan({"0": "xs = []", "1": widget}, for_widget=True)["hasRun"]
    assert "widget" in page.session.respond(0, {})
    assert page.run(2) == "[0]"


def test_an_earlier_cell_is_drawn_again_only_if_its_output_changes(notebook):
    page = notebook("import os\nn = 1", "print(n)", "os.urandom(9)", "print('same')", "0")
    page.run()
    page.run(afresh=True)
    assert page.redrawn == [2]
    page.sources[0] = "import os\nn = 2"
    page.run()
    assert page.redrawn == [1, 2]


@pytest.mark.parametrize(
    ("definition", "runner", "report"),
    [
        ("def f():\n    '''\n    >>> 1\n    2\n    '''", "doctest.testmod()", "failed=1"),
        (
            "class T(unittest.TestCase):\n    def test(self): self.fail()",
            "unittest.main(argv=[''])",
            "failures=1",
        ),
    ],
)
def test_test_runners_find_what_earlier_cells_define(notebook, definition, runner, report):
    assert report in notebook("import doctest, unittest", definition, runner).run()


def test_a_module_that_a_cell_writes_is_imported_anew(notebook):
    write = "import pathlib\npathlib.Path('made.py').write_text('N = {}')"
    page = notebook(write.format(1), "import made\nmade.N")
    assert page.run() == "1"
    page.sources[0] = write.format(2)
    assert page.run() == "2"


@pytest.mark.parametrize(
    ("library", "setting", "probe"),
    [
        ("matplotlib.pyplot as plt", "plt.style.use('ggplot')", "plt.rcParams['axes.grid']"),
        ("pandas as pd", "pd.set_option('display.precision', 1)", "str(pd.Series([1 / 3]))"),
        ("pandas as pd", "pd.options.display.max_rows = 2", "str(pd.Series(range(9)))"),
        ("sklearn", "sklearn.set_config(display='text')", "sklearn.get_config()['display']"),
        ("matplotlib as m", "m.rcParams['font.serif'].insert(0, 'X')", "m.rcParams['font.serif']"),
        ("calendar", "calendar.mdays[2] = 29", "calendar.mdays"),
        ("math, unittest.mock as m", "m.patch('math.e', 3).start()", "math.e"),
        ("scipy.constants", "scipy.constants.g = 10", "scipy.constants.g"),
    ],
)
def test_a_librarys_setting_holds_only_below_its_cell(notebook, library, setting, probe):
    page = notebook(f"import {library}", probe, setting, probe)
    before = page.run(1)
    assert page.run(3) != before
    assert page.run(1) == before


def test_what_a_check_patches_is_undone(notebook):
    checks = "import random\nrandom.randint = lambda *_: 99\nassert False"
    exercise = {"source": "", "checks": checks, "is_exercise": True}
    page = notebook(exercise, "import random\nrandom.randint(1, 1)")
    page.run(0)
    assert page.run(1) == "1"


def test_unseeded_numbers_change_only_when_their_own_cell_is_run(notebook):
    draw = "import random, numpy as np\nx = random.random(), np.random.rand()\nx"
    page = notebook("import numpy.random", draw, "x")
    drawn = [page.run(1), page.run(1)]
    assert drawn[0] != drawn[1] == page.run(2) == page.run(2, afresh=True)
    assert page.run(1) not in drawn


def test_input_reads_a_redirected_stdin_and_the_first_stdout_can_be_had_back(notebook):
    redirect = "import io, sys\nsys.stdin, sys.stdout = io.StringIO('5'), io.StringIO()"
    page = notebook(redirect, "sys.stdout = sys.__stdout__\nprint(input('n: '))\ninput()")
    assert page.run() == "n: 5\nEOFError"


def test_redirected_printing_lasts_until_it_is_put_back(notebook):
    start = "import io, sys\nscreen, sys.stdout = sys.stdout, io.StringIO()"
    page = notebook("print(0)", start, "print(1)", "print(sys.stdout.getvalue(), file=screen)")
    assert [page.run(index) for index in (2, 3, 0)] == ["", "1\n\n", "0\n"]


def test_objects_from_before_a_fresh_start_say_nothing(notebook):
    ring = "class A:\n    def __del__(self): print('gone')\na = A()\na.me = a"
    page = notebook("import gc\ngc.collect();", ring)
    page.run()
    assert page.run(0) == ""


def test_a_cell_carries_on_only_if_no_other_was_asked_for(notebook):
    page = notebook("n = 0", "n += 1\nn", "def broken(:")
    assert [page.run(index) for index in (1, 2, 1)] == ["1", "SyntaxError", "1"]


def test_a_failed_cells_figure_is_gone(notebook):
    start = "import matplotlib.pyplot as plt\nplt.plot([1, 9, 1])\n"
    page = notebook(start + "plt.titel('peak')", "plt.plot([5, 5])\nprint(len(plt.gca().lines))")
    assert page.run().startswith("1\n<Figure")
    page.run(0)
    assert page.run(0, start + "print(len(plt.gca().lines))").startswith("1\n<Figure")
    assert "image/png" in page.outputs[-1]["data"]


def test_an_earlier_figure_is_drawn_again_only_after_an_edit(notebook):
    page = notebook("y = 1", "import matplotlib.pyplot as plt\nplt.plot([0, y])\nplt.show()", "0")
    for source, redrawn in [("y = 1", [0, 1]), ("y = 1", []), ("y = 2", [1])]:
        page.sources[0] = source
        page.run(afresh=True)
        assert page.redrawn == redrawn


@pytest.mark.parametrize(
    "code",
    [
        "import yaml",
        "import mine",
        "import mimetypes",
        "import sys\nsys.modules.get(1)",
        "import math\n(f := id)\nf(math)",
    ],
)
def test_a_library_whose_settings_are_unknown_calls_for_a_new_python(notebook, code):
    page = notebook("1", code, files={"mine.py": "import yaml"})
    page.run()
    assert page.session.plan({"0": "1"}) == {"needsNewPython": True}

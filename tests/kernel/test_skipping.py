"""An earlier cell is skipped only for a reason, and never in silence if it might matter."""

import pytest

from bowdrill.kernel.order import watch
from bowdrill.kernel.order.needs import influences

FOREVER = "while True:\n    pass"
STOP_AT_NINE = "while True:\n    n += 1\n    if n == 9: raise KeyboardInterrupt"
LOG = "log = []\ndef note(x):\n    log.append(x)"


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(watch, "SLOW_SECONDS", 0.3)


def test_a_failed_cell_blocks_nothing_and_is_named(notebook):
    page = notebook("x = 1", "y = 2\n1 / 0\ny = 3", "def broken(:", "x + y")
    assert page.run() == "3"
    assert page.notes == {1: "error", 2: "error"}


def test_a_failure_that_the_author_meant_is_named_only_where_it_shows(notebook):
    page = notebook({"source": "x = 1 / 0", "may_fail": True}, "y = 2\ny", "x")
    assert page.run(1) == "2" and page.notes == {}
    assert page.run(2) == "NameError" and page.notes == {0: "error"}


@pytest.mark.parametrize(
    "aside",
    [
        "name = input()\nprint(name)",
        "while True:\n    guess = int(input())\n    if guess == 7: break",
        "while True:\n    try:\n        n = int(input())\n        break\n    except:\n        pass",
        "import time\ntime.sleep(99)",
        "for x in range(10**12):\n    pass\nx = 1",
        "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass",
    ],
)
def test_a_cell_that_cannot_matter_is_skipped_in_silence(notebook, aside):
    page = notebook("xs = [1]", aside, "x = 2\nxs + [x]")
    assert page.run() == "[1, 2]"
    assert page.notes == {} and 1 not in page.redrawn


@pytest.mark.parametrize(
    ("cell", "reason"),
    [("note(input())", "input"), ("import time\ntime.sleep(0.5)\nnote('a')", "slow")],
)
def test_one_that_might_is_named_and_can_be_run(notebook, cell, reason):
    page = notebook(LOG, cell, "log")
    assert page.run() == "[]" and page.notes == {1: reason}
    assert page.run(insist=[1], answers=["a"]) == "['a']" and page.notes == {}
    assert page.run(afresh=True) == "['a']"


@pytest.mark.parametrize(
    ("skipped", "last"),
    [
        ("open('f', 'w').write(input())", "import os\nos.listdir()"),
        ("import random\nrandom.seed(input())", "import random\nrandom.random()"),
        ("input()\nimport sys\nsys.set_int_max_str_digits(0)", "len(str(10**5000))"),
        ("secret = input()", "'secret' in dir()"),
        ("input()\nfrom math import *", "pow"),
        ("alias = list\nalias.append(input())", "list"),
    ],
)
def test_what_reading_cannot_rule_out_gets_a_note(notebook, skipped, last):
    page = notebook("list = []", skipped, last)
    page.run()
    assert page.notes == {1: "input"}


@pytest.mark.parametrize(
    "cells",
    [
        ["name = input()", "name"],
        ["xs = []", "xs.append(input())", "xs[0]"],
        ["name = input()", "copy = name", "copy"],
        ["def get():\n    return name", "name = input()", "get()"],
        ["import time\ntime.sleep(0.5)\nname = 'Mei'", "name"],
    ],
)
def test_a_cell_that_is_plainly_needed_runs_to_its_end(notebook, cells):
    page = notebook(*cells)
    assert page.run(answers=["Mei"]) == "'Mei'" and page.notes == {}


def test_only_what_follows_the_question_counts_as_skipped(notebook):
    assert notebook("x = 5\nname = input()", "x").run() == "5"


def test_a_skipped_cell_runs_once_a_later_one_needs_it(notebook):
    page = notebook("name = input()", "greeting = 'Hi ' + name", "1", "greeting")
    assert page.run(2) == "1" and page.notes == {} and page.redrawn == []
    assert page.run(3, answers=["Mei"]) == "'Hi Mei'"


def test_a_slow_cell_is_waited_for_only_once(notebook):
    page = notebook(FOREVER, "1")
    page.run()
    assert page.run(afresh=True) == "1" and page.earlier == []


def test_a_slow_import_is_never_cut(notebook):
    files = {"heavy.py": "import time\ntime.sleep(0.5)\nREADY = True"}
    page = notebook("import heavy\nprint(heavy.READY)", "1", files=files)
    page.run()
    assert page.redrawn == [0]


def test_answers_are_the_students_own_or_else_the_authors(notebook):
    page = notebook({"source": "name = input()", "answers": ("Mei",)}, "name")
    assert page.run() == "'Mei'"
    page.run(0, answers=["Lin"])
    assert page.run(afresh=True) == "'Lin'"


def test_a_question_that_was_stopped_on_the_way_is_asked_again(notebook):
    page = notebook("xs = []", "xs.append(1)\nxs.append(input())", "xs")
    page.run()
    assert page.state == "stopped"
    assert page.run(answers=["a"]) == "[1, 'a']"


def test_stop_keeps_its_variables_for_the_same_cell(notebook):
    page = notebook("n = 5", "n = 0\n" + STOP_AT_NINE)
    page.run()
    assert page.run(1, "n") == "9" and page.earlier == []


def test_stop_keeps_them_for_later_cells_even_after_a_fresh_start(notebook):
    page = notebook("n = 0", "pass", "n")
    page.run(1)
    page.run(1, STOP_AT_NINE)
    for _ in range(2):
        assert page.run(2) == "9" and page.notes == {1: "stopped"}
        page.run(0)
    assert page.run(2, "n", insist=[1]) == "" and page.state == "stopped"


def test_an_edit_above_gives_a_stopped_cell_another_try(notebook):
    page = notebook(
        "n = 0", "while n < 20:\n    n += 3\n    if n == 9: raise KeyboardInterrupt", "n"
    )
    page.run(1)
    page.sources[0] = "n = 1"
    assert page.run(2) == "22" and page.notes == {}


def test_an_exercise_cannot_spoil_what_stop_kept(notebook):
    exercise = {"source": "xs.clear()", "checks": "assert not xs", "is_exercise": True}
    page = notebook("xs = [0]", "xs.append(1)\nraise KeyboardInterrupt", "xs", exercise)
    page.run(1)
    page.run(3)
    assert page.notes == {1: "stopped"}
    assert page.run(2) == "[0, 1]"


def test_a_cell_that_crashed_python_is_left_out(notebook):
    page = notebook("x = 1", "import os\nos._exit(1)", "x")
    assert page.run(crashing=["1"]) == "1" and page.notes == {1: "crashed"}


def test_an_output_is_outdated_only_by_the_cells_that_feed_it():
    cells = ["k = 1\nf = lambda: k", "other = 2", "k = 10", "print(other)", "f()"]
    assert sorted(influences(dict(enumerate(cells)))[4]) == [0, 2]

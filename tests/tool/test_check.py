"""`bowdrill check`, as an author uses it."""

import re
import subprocess
import sys
from pathlib import Path

from bowdrill.cli.main import main

BOWDRILL = Path(sys.executable).with_name("bowdrill")
SLIDES = {
    "sound": "```python\nimport sys\nprint(1)\n```",
    "differs in the browser": "```python\nprint(sys.platform)\n```",
    "OSError": "```python\nimport os\nif sys.platform == 'emscripten':\n    os.fork()\n```",
    "meant": "```python {error}\n1 / 0\n```",
    "answered": '```python {input="a,b"}\ninput() + input()\n```',
    "overflows": "".join(f"- line {n}\n" for n in range(80)),
    "the solution fails its checks": (
        "```python {exercise}\nsize = 0\n```\n```python {check}\nassert size > 2**32\n```\n"
        "```python {solution}\nsize = sys.maxsize\n```"
    ),
    "after the starter": "```python\nsize\n```",
    "could not be drawn": "```mermaid\ngraph LR\nA -->\n```",
    "ZeroDivisionError": (
        "```python\nfrom bowdrill.show import *\ninteract(lambda n: 1 / n, n=slider(-1, 0))\n```"
    ),
    "more than 4 s": "```python\nwhile sys.platform == 'emscripten':\n    pass\n```",
}
SOUND = {"sound", "meant", "answered", "after the starter"}


def check(*arguments):
    """In a process of its own, as this one has a Playwright already."""
    done = subprocess.run([BOWDRILL, "check", *arguments], capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout


def test_each_fault_is_named_with_its_file_and_line(folder):
    text = "\n\n---\n\n".join(SLIDES.values())
    folder({"talks/deck.md": text})
    status, report = check("talks", "--execute", "--cell-seconds", "4")
    found = re.findall(r"^talks/deck.md:(\d+): (.*(?:\n .*)*)", report, re.MULTILINE)
    faults = [name for name in SLIDES if name not in SOUND]
    assert status == 1 and len(found) == len(faults), report
    for name, (line, message) in zip(faults, found, strict=True):
        assert name in message
        assert int(line) == text[: text.index(SLIDES[name])].count("\n") + 1
    assert "browser: emscripten" in report


def test_cells_in_prose_are_checked_and_a_question_is_no_fault(folder):
    cells = ["while input() != 'q': pass", "n = int(input())", "open(f'absent{n}')"]
    folder({"deck.md": "".join(f":::prose\n```python\n{cell}\n```\n:::\n\n" for cell in cells)})
    assert main(["build", "deck.md", "-o", "out"]) == 0
    status, report = check("out")
    assert status == 1
    assert re.findall(r"^(notice: )?deck.md:(\d+)", report, re.MULTILINE) == [
        ("notice: ", "2"),
        ("", "14"),
    ]
    assert "absent1" in report and "--execute" in report


def test_the_starter_deck_has_no_fault(folder):
    assert main(["new", "talk"]) == 0
    status, report = check("talk/deck.md", "--execute")
    assert status == 0 and "cells: 7" in report and report.endswith("No faults\n")


def test_a_decks_own_order_and_view_do_not_mislead(folder):
    slides = ["# Short"] * 5 + ["- line\n" * 80]
    options = {"a.md": "shuffle: true", "b.md": "view: scroll"}
    header = "---\nslideOptions:\n  {}\n---\n"
    folder(
        {name: header.format(line) + "\n\n---\n\n".join(slides) for name, line in options.items()}
    )
    _, report = check(".")
    assert re.findall(r"^(\S+): this slide overflows", report, re.MULTILINE) == [
        "a.md:25",
        "b.md:25",
    ]


def test_a_slider_that_changes_nothing_gets_a_notice(folder):
    code = """from bowdrill.show import *
def draw(top, idle):
    return line_chart({"y": [0, top, 9]}, y_range=(0, 5))
interact(draw, top=slider(0, 3, value=3), idle=slider(0, 3))"""
    folder({"deck.md": f"```python\n{code}\n```"})
    status, report = check("deck.md")
    assert status == 0
    assert re.findall(r"^notice: deck.md:1: moving the slider (\w+)", report, re.M) == ["idle"]


def test_an_exercise_needs_a_verdict_and_room_for_it(folder):
    exercise = (
        "```python {{exercise}}\nx = 0\n```\n```python {{check}}\n{}\n```\n"
        "```python {{solution}}\nx = 1\n```\n"
    )
    silent = exercise.format("if not x:\n    raise SystemExit")
    crowded = "- line\n" * 18 + "\n" + exercise.format("assert x, 'No.\\n' * 30")
    folder({"a.md": silent, "b.md": crowded})
    status, report = check(".")
    assert status == 1
    assert re.findall(r"^(\w).md:\d+: ([^:\n]*)", report, re.M) == [
        ("a", "the checks give the starter code no verdict"),
        ("b", "once this exercise has run, its slide overflows"),
    ]

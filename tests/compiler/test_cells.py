"""Includes, and running cells at build time."""

import nbformat
import pytest

from bowdrill.problems import BuildError

MODULE = """\
import functools

Number = int
LIMIT = 3


# Remembered.
@functools.cache
def double(x: Number) -> Number:
    return 2 * x


def quadruple(x):
    return double(double(x))
"""
EXERCISE = """```python {{exercise}}
{}
```
```python {{check}}
assert f(2) == 4
```
```python {{solution}}
{}
```"""


def failures(views):
    return [f"{failure.line}: {failure.message}" for failure in views.compiled.failures]


def test_include_shows_the_definition_with_its_decorator_and_comment(compile_text):
    code = "import functools\nfrom lib.maths import LIMIT, double\ndouble(LIMIT)"
    views = compile_text(
        f"```python {{include}}\n{code}\n```", {"lib/maths.py": MODULE}, seconds=60
    )
    (cell,) = views.document.cells
    assert "LIMIT = 3\n\n# Remembered.\n@functools.cache\ndef double" in cell.source
    assert "lib.maths" not in cell.source and not views.document.files
    assert cell.outputs[0]["data"] == {"text/plain": "6"}


def test_a_helper_that_would_ignore_the_students_edit_is_reported(compile_text):
    text = "```python {include}\nfrom maths import double\nfrom maths import quadruple  # keep\n```"
    views = compile_text(text, {"maths.py": MODULE})
    assert "`quadruple` uses the module's own `double`" in views.problems[0]
    assert list(views.document.files) == ["maths.py"]


def test_including_an_unknown_name_fails_with_its_line(compile_text):
    with pytest.raises(BuildError, match=r"deck.md:4: included `triple` is not defined"):
        compile_text(
            "a\n\n```python {include}\nfrom maths import triple\n```", {"maths.py": MODULE}
        )


def test_a_failing_cell_is_reported_with_its_line(compile_text):
    (failure,) = failures(compile_text("a\n\n```python=7\nx = 1\n1 / 0\n```", seconds=60))
    assert failure.startswith("5: this cell failed") and "ZeroDivisionError" in failure


@pytest.mark.parametrize(
    ("code", "seconds", "cause"),
    [
        ("while True: pass", 1, "ran for more than 1 s"),
        ("import os; os._exit(0)", 60, "ended Python"),
    ],
)
def test_a_cell_that_never_returns_is_named(compile_text, code, seconds, cause):
    with pytest.raises(BuildError, match=f"deck.md:1: this cell {cause}"):
        compile_text(f"```python\n{code}\n```", seconds=seconds)


@pytest.mark.parametrize(
    ("starter", "solution", "expected"),
    [
        ("f = abs", "f = lambda x: 2 * x", []),
        ("f = abs", "f = abs", ["1: the solution fails its checks: f(2) gave 2, expected 4"]),
        (
            "f = lambda x: 4",
            "f = lambda x: 2 * x",
            ["1: the starter code already passes the checks"],
        ),
    ],
)
def test_the_build_proves_an_exercise(compile_text, starter, solution, expected):
    assert failures(compile_text(EXERCISE.format(starter, solution), seconds=60)) == expected


def test_outputs_are_cached_until_code_or_data_changes(compile_text, tmp_path):
    log = tmp_path / "log"
    code = f"with open({str(log)!r}, 'a') as log:\n    log.write(open('a.txt').read())"
    text = f"---\nbowdrill:\n  files: [a.txt]\n---\n```python\n{code}\n```"
    for deck, data in [(text, "1"), (text + "\n\nNew prose.", "1"), (text, "2")]:
        compile_text(deck, {"a.txt": data}, seconds=60)
    assert log.read_text() == "12"


@pytest.mark.parametrize(
    "code", ["import elsewhere\nprint(elsewhere.N)", "print(open({path!r}).read()[4:])"]
)
def test_outputs_are_renewed_when_a_file_from_elsewhere_changes(
    compile_text, tmp_path, monkeypatch, capsys, code
):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    path = tmp_path / "elsewhere.py"
    text = f"```python\n{code.format(path=str(path))}\n```"
    for value in ["1", "22"]:
        path.write_text(f"N = {value}")
        for _ in range(2):
            (cell,) = compile_text(text, seconds=60).document.cells
            assert cell.outputs[0]["text"] == f"{value}\n"
    assert capsys.readouterr().out.count("Running") == 2


@pytest.mark.parametrize(
    ("before", "checks", "solution", "after", "shown"),
    [
        ("xs = [2, 1]", "assert xs == [1, 2]", "xs.sort()", "xs", "[2, 1]"),
        ("xs = [2, 1]", "assert xs.pop() == f", "f = 1", "xs", "[2, 1]"),
        (
            "import random\nrandom.seed(1)",
            "assert f()",
            "f = random.random",
            "random.randint(1, 1000)",
            "138",
        ),
        (
            "import os",
            "assert os.path.exists('made')",
            "os.mkdir('made')",
            "os.listdir()",
            "[]",
        ),
    ],
)
def test_solutions_and_checks_leave_no_trace(compile_text, before, checks, solution, after, shown):
    fences = {"": before, "{exercise}": "f = int", "{check}": checks, "{solution}": solution}
    text = "".join(f"```python {kind}\n{code}\n```\n" for kind, code in fences.items())
    views = compile_text(f"{text}```python\n{after}\n```", seconds=60)
    assert failures(views) == []
    assert views.document.cells[-1].outputs[0]["data"]["text/plain"] == shown


def test_unittest_finds_the_pages_tests_at_build_time(compile_text):
    code = "import unittest\nclass T(unittest.TestCase):\n    def test(self): pass\nunittest.main()"
    (cell,) = compile_text(f"```python\n{code}\n```", seconds=60).document.cells
    assert "Ran 1 test" in cell.outputs[0]["text"] and "OK" in cell.outputs[0]["text"]


def test_build_only_cells_show_their_output_and_cannot_be_run(compile_text):
    views = compile_text("```python {build}\nprint(6 * 7)\n```", seconds=60)
    assert [node.text() for node in views.select("slides", ".bd-output")] == ["42\n"]
    assert views.select("slides", "[data-cell], button") == []


def test_values_come_from_the_build(compile_text):
    text = "---\nbowdrill:\n  values: v.json\n---\nIt is {%value score %}, not {%value other %}."
    views = compile_text(text, {"v.json": '{"score": "<91%"}'})
    assert views.select("page", "p")[0].text() == "It is <91%, not {%value other %}."
    assert views.problems == ["5: v.json has no value called `other`"]


def test_the_notebook_is_valid_and_carries_its_pictures(compile_text):
    text = "# T\n\n*a* $a<b$\n\n![c](c.png =20x)\n\n```graphviz\ndigraph{a}\n```\n\n```py\n1\n```"
    notebook = compile_text(text, {"c.png": b"cat"}, seconds=60).notebook
    nbformat.validate(notebook)
    prose, code = notebook["cells"][:2]
    assert prose["source"].startswith("# T\n\n*a* $a<b$")
    kinds = [kind for attached in prose["attachments"].values() for kind in attached]
    assert kinds == ["image/png"] and 'src="data:image/svg+xml;' in prose["source"]
    assert all(f'src="attachment:{name}"' in prose["source"] for name in prose["attachments"])
    assert code["outputs"][0]["data"] == {"text/plain": "1"}
    assert "slides.html#/0/0" in notebook["cells"][-1]["source"]


TRANSLATED = "---\nbowdrill:\n  comments: zh.yml\n---\n```python {include}\nfrom lib import f\n```"
COMMENTED = '''\
# Above.
def f():  # type: ignore
    """Two
    lines."""
    return "# Above.", """Above."""  # Beside.
'''


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_included_comments_are_translated_and_strings_are_not(compile_text, end):
    translations = f'\ufeffAbove.:\t上面。{end}Two lines.: 兩行 "一"  {end}'
    views = compile_text(TRANSLATED, {"lib.py": COMMENTED, "zh.yml": translations})
    assert views.document.cells[0].source.split("\n") == [
        "# 上面。",
        "def f():  # type: ignore",
        '    """兩行 "一\\""""',
        '    return "# Above.", """Above."""  # Beside.',
    ]
    assert views.problems == ["6: zh.yml has no translation of: Beside."]


@pytest.mark.parametrize(
    ("translations", "message"), [("a: b\nc: d: e", "2: bad YAML"), ("- a", "1: each line")]
)
def test_bad_translations_are_named(compile_text, translations, message):
    with pytest.raises(BuildError, match=rf"zh\.yml:{message}"):
        compile_text(TRANSLATED, {"lib.py": COMMENTED, "zh.yml": translations})


def test_a_cell_that_is_only_on_the_slide_still_runs_in_the_notebook(compile_text):
    views = compile_text(":::slide\ncaption\n\n```python\nx = 1\n```\n:::")
    assert "caption" not in str(views.notebook) + views.html("page")
    assert "x = 1" in [cell["source"] for cell in views.notebook["cells"]]


def test_a_notebook_that_is_not_trusted_yet_can_show_its_charts(compile_text):
    text = "```python\nfrom bowdrill.show import bar_chart\nbar_chart({'a': 1})\n```"
    (output,) = compile_text(text, seconds=60).notebook["cells"][2]["outputs"]
    assert output["data"]["text/html"].startswith('<img src="data:image/svg+xml;')
    assert output["data"]["text/html"].endswith('alt="a 1">')

"""What a cell shows: values, errors, hints, verdicts and widgets."""

import base64
import io

import numpy as np
import pytest
from PIL import Image

from bowdrill import show
from bowdrill.kernel import streams
from bowdrill.kernel.checks import run_checks
from bowdrill.kernel.completion import complete
from bowdrill.show.bundles import VEGA_LITE, WIDGET


def run(notebook, *sources, **options):
    page = notebook(*sources, **options)
    page.run()
    return page


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("print(1)\n'a'", "1\n'a'"),
        ("1;", ""),
        ("None", ""),
        ("%matplotlib inline\n2", "2"),
        ("display(1, 2)", "12"),
    ],
)
def test_prints_and_the_last_value(notebook, source, text):
    assert run(notebook, source).text == text


def test_an_error_points_at_the_students_own_lines(notebook):
    page = run(
        notebook, "import json\ndef load(text):\n    return json.loads(text)", "x = 1\nload('{')"
    )
    (error,) = page.outputs
    assert error["line"] == 2
    assert error["traceback"][:-1] == [
        "Line 2\n    load('{')",
        "Cell 1, line 3, load\n    return json.loads(text)",
    ]


@pytest.mark.parametrize(
    ("source", "english", "chinese"),
    [
        ("print（1）", "type (", "半形的 ("),
        ("x = [1，2]", "type ,", "半形的 ,"),
        ("print(“hi”)", 'type "', '半形的 "'),
        ('print("hi”)', 'type "', '半形的 "'),
        ("if True：\n    pass", "type :", "半形的 :"),
        ("x\u3000= 1", "a plain space", "空白"),
        ("if True\n    pass", "colon", "冒號"),
        ("if True:\npass", "four spaces", "縮排"),
        ("if x = 1:\n    pass", "compares", "比較"),
        ("print((1)", "bracket", "括號"),
        ("pritn(1)", "called pritn", "pritn"),
        ("'a' + 1", "do not mix", "轉換"),
        ("[1][1]", "count from 0", "從 0"),
        ("def f(): f()\nf()", "keeps calling", "呼叫自己"),
        ("!ls", "Jupyter", "Jupyter"),
        ("import torch", "cannot run in a browser", "瀏覽器"),
    ],
)
def test_common_errors_get_a_hint_in_the_pages_language(notebook, source, english, chinese):
    for language, hint in [("en", english), ("zh-TW", chinese)]:
        (error,) = run(notebook, source, language=language).outputs
        assert hint in error["hint"]
        assert len(error["traceback"]) < 10


def test_long_printing_keeps_its_start_and_end(notebook):
    text = run(notebook, "for i in range(200_000):\n    print(i)").text
    assert text.startswith("0\n1\n") and text.endswith("199998\n199999\n")
    assert "characters left out" in text
    assert len(text) < streams.HEAD_CHARACTERS + 2 * streams.TAIL_CHARACTERS


def test_exit_ends_the_cell_only(notebook):
    page = run(notebook, "import sys\nsys.exit('bye')")
    assert (page.state, page.text) == ("done", "bye\nThe program ended with exit().\n")


@pytest.mark.parametrize(
    ("checks", "message"),
    [
        ("assert f(2) == 4", "f(2) gave 3, expected 4"),
        (
            "for n in [1, 5]:\n  assert f(n) == 2 * n, 'Tip'",
            "With n = 5: f(n) gave 6, expected 10\nTip",
        ),
        ("def case(n):\n    assert f(n) < 0\ncase(1)", "With n = 1: f(n) gave 2, expected < 0"),
        (
            "import math\nassert math.isclose(f(0.5), 1, abs_tol=0.1)",
            "f(0.5) gave 1.5, expected ≈ 1",
        ),
        ("assert f('a') == 1", "f('a') raised TypeError"),
        ("assert print() > 1", "print() gave None, expected > 1"),
        ("assert all(f(n) == n for n in [1])", "should be true"),
        ("y = g()", "y = g() raised NameError"),
    ],
)
def test_a_failed_check_names_the_case(checks, message):
    namespace = {"f": lambda x: x + 1}
    passed, text = run_checks(checks, namespace, "en")
    assert not passed and message in text
    assert list(namespace) == ["f"]


def test_a_check_calls_the_students_code_once():
    calls = []
    assert run_checks("assert f() == 1", {"f": lambda: calls.append(0) or len(calls)}, "en")[0]


def test_completion_reads_names_without_running_properties():
    class Trap:
        boom = property(lambda _: 1 / 0)

    assert "append" in complete("xs", {"xs": []})
    assert complete("", {"xs": [], "_hidden": 1}) == ["xs"]
    assert "fget" in complete("trap.boom", {"trap": Trap()})


def test_a_widget_passes_values_and_shows_prints():
    controls = {
        "a": show.slider(0, 1, 0.1),
        "b": show.choice({"x": [1], "y": [2]}),
        "c": show.toggle(),
    }
    widget = show.interact(lambda a, b, c: print(a, b, c), **controls)
    widget.respond({"positions": {"a": 3, "b": 1, "c": 1}})
    assert widget.bundle[WIDGET]["frame"] == [{"text/plain": "0.3 [2] True\n"}]


def test_the_step_player_refuses_endless_frames():
    with pytest.raises(ValueError, match="5000 frames"):
        show.steps(iter(int, 1))


def test_charts_take_numpy_values_and_gaps():
    spec = show.line_chart({"a": np.array([1, np.nan, np.inf], dtype=np.float32)}).bundle[VEGA_LITE]
    assert spec["data"]["values"] == [{"name": "a", "x": [1, 2, 3], "y": [1.0, None, None]}]


def test_an_image_is_a_png_that_pillow_reads():
    pixels = np.arange(12).reshape(3, 4) * 20
    data = show.image(pixels).bundle["text/html"].split("base64,")[1].split('"')[0]
    assert np.array_equal(Image.open(io.BytesIO(base64.b64decode(data))), pixels)


def test_a_chart_tells_a_screen_reader_its_values():
    line = show.line_chart({"a": [1, 5, 2 / 3], "b": []}, y_label="Score")
    assert repr(line) == "<Score: a 1 → 0.667, b >"
    assert repr(show.bar_chart({"X": 591, "O": 0.5}, label="Wins")) == "<Wins: X 591, O 0.5>"
    assert repr(show.heatmap([[1, 2, 3], [4, 5, 6]])) == "<2 × 3>"

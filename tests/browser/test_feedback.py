"""Exercises, quizzes and widgets, as the starter deck has them."""

import pytest
from playwright.sync_api import expect

from bowdrill.assets import PACKAGE
from tests.menus import pick

STARTER = {path.name: path.read_text() for path in (PACKAGE / "starter").glob("*.*")}
TEST = (
    ":::quiz {{set={} {}}}\nQuestion {}?\n\n- [x] right {}\n  > Because.\n- [ ] wrong {}\n:::\n\n"
)


@pytest.fixture
def starter(publish):
    return publish(STARTER["deck.md"], files=STARTER, execute=True, strict=True)


def test_an_exercise_explains_hints_and_remembers(page, starter, cells_at):
    exercise = cells_at(page, starter)[-1]
    assert exercise.element.get_attribute("data-exercise") == ""
    assert exercise.result() == "spread([3, 9, 4]) gave 0, expected 6"
    solution = exercise.element.get_by_text("Solution")
    expect(solution).to_be_hidden()
    exercise.element.get_by_text("Hint 1").click()
    solution.click()
    assert (
        exercise.result(exercise.element.locator(".bd-hint pre").text_content())
        == "All checks passed."
    )
    page.reload()
    expect(exercise.element).to_have_attribute("data-solved", "")


def test_a_quiz_explains_each_answer_and_scores_the_first(page, starter):
    page.goto(starter)
    quiz = page.locator("[data-quiz]")
    for answer, why in [("On a server", "only files"), ("In your browser", "any static host")]:
        expect(quiz.get_by_text(why)).to_be_hidden()
        quiz.get_by_label(answer).check()
        expect(quiz.get_by_text(why)).to_be_visible()
    expect(quiz.get_by_role("status")).to_have_text("Right.")
    expect(page.locator(".bd-score strong")).to_have_text("0 / 1")


def test_a_quiz_with_several_right_answers_waits_for_the_button(page, publish):
    page.goto(publish(":::quiz\nEven?\n- [x] 2\n- [ ] 3\n- [x] 4\n:::"))
    for label, verdict in [("2", "Not quite."), ("4", "Right.")]:
        page.get_by_label(label).check()
        expect(page.locator("[data-quiz] [role=status]")).to_have_text("Tick all that apply.")
        page.get_by_role("button", name="Check").click()
        expect(page.locator("[data-quiz] [role=status]")).to_have_text(verdict)


def test_a_silent_test_reveals_nothing_until_another_lesson_shows_its_score(page, publish):
    before = "".join(TEST.format("pre", "silent", n, n, n) for n in "123")
    address = publish(before, files={"end.md": '{%scores pre="Before" post="After" %}'})
    page.goto(address)
    page.get_by_label("right 1").check()
    page.get_by_label("wrong 2").check()
    assert "Because" not in page.content()
    assert page.locator("[data-quiz] [role=status]").all_inner_texts() == ["Answer saved."] * 2 + [
        ""
    ]
    page.goto(address + "../end/")
    assert page.locator(".bd-score strong").all_inner_texts() == ["1 / 3", "–"]


def test_a_slider_runs_the_students_current_code(page, starter, cells_at):
    included, widget = cells_at(page, starter)[2:4]
    line = widget.output.locator("svg:visible .mark-line path")
    assert line.get_attribute("d").count("L") == 9  # The first frame needs no Python.
    slider = widget.output.get_by_role("slider")
    slider.press("End")
    page.wait_for_function(
        "e => e.querySelector('.mark-line path').getAttribute('d').split('L').length == 6",
        arg=widget.output.element_handle(),
    )
    expect(slider).to_be_focused()

    included.write(
        "def moving_average(values, width):\n    print('mine', width)\n    return values"
    )
    slider.press("ArrowLeft")
    expect(widget.output).to_contain_text("mine 4")
    expect(slider).to_have_attribute("aria-valuetext", "4")


def test_the_step_player_steps_and_plays(page, starter, cells_at):
    player = cells_at(page, starter)[4].output
    player.get_by_role("button", name="Next").click()
    expect(player.locator("[data-square]")).to_have_text(list("14532"))
    player.get_by_role("slider").fill("7")
    player.get_by_role("button", name="Play").click()
    expect(player.locator(".bd-value")).to_have_text("11 / 11")
    expect(player.locator("[data-square]")).to_have_text(list("12345"))
    expect(player.get_by_role("button", name="Play")).to_be_visible()


def test_a_grid_works_by_touch_and_keyboard_without_moving_the_slides(
    new_context, starter, cells_at
):
    page = new_context(has_touch=True).new_page()
    board = cells_at(page, starter + "slides.html#/2/5")[5].output
    lit = board.locator("td[style*=background]")
    board.locator("[data-square='0,0']").tap()
    board.locator("[data-square='1,1']").tap()  # Before Python is up: no tap is dropped.
    expect(lit).to_have_count(2)
    board.locator("[data-square='1,1']").focus()
    for key in ["ArrowRight", "ArrowDown", "Space"]:
        page.keyboard.press(key)
    expect(lit.last.locator("[data-square='2,2']")).to_be_focused()
    board.get_by_role("button", name="Clear").tap()
    expect(lit).to_have_count(0)
    assert page.url.endswith("#/2/5")


def test_a_widget_that_fails_says_why_and_goes_on(open_cells):
    code = "from bowdrill.show import *\ninteract(lambda n: 6 // n, n=choice([3, 0, 2]))"
    (cell,) = open_cells(code, execute=True)
    pick(cell.output.get_by_role("combobox"), 0)
    expect(cell.output).to_contain_text("ZeroDivisionError")
    pick(cell.output.get_by_role("combobox"), 2)
    expect(cell.output.locator(".bd-frame")).to_have_text("3")
    expect(cell.output).not_to_contain_text("ZeroDivisionError")


def test_a_check_sees_nothing_of_earlier_attempts(page, publish, cells_at):
    exercise = "```python {{exercise}}\npass\n```\n```python {{check}}\nassert {}\n```\n\n---\n\n"
    text = "```python\nxs = [1, 2]\n```\n\n---\n\n" + "".join(
        map(exercise.format, ["total(xs) == 3", "n == 3"])
    )
    _, first, second = cells_at(page, publish(text))
    right, passed = "def total(xs):\n    return sum(xs)", "All checks passed."
    assert "NameError" in first.result("sum, xs = 0, None")
    assert first.result(right) == passed
    assert "'total' is not defined" in first.result("def totl(xs): return 3")
    assert "Line 2: return xs[9]\nPositions count" in first.result("def total(xs):\n return xs[9]")
    first.result("sum = 0")
    first.press("reset")
    assert second.result("n = sum(xs)") == passed
    first.write(right)
    assert second.result("n = total(xs)") == passed

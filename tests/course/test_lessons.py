"""What holds for the source of every lesson."""

import pytest

from bowdrill.hackmd.parser import walk
from bowdrill.kernel.order.needs import Needs
from course import CHECKOUT
from course.sync.plan import plan_lesson
from tests.course.lessons import (
    LANGUAGES,
    LESSONS,
    PAGES,
    source,
)


def skeleton(slide):
    """Lists what the compiler makes of a slide, apart from its words and its code."""
    parts = [(slide.section, slide.depth), slide.attributes]
    for token in walk(slide.tokens):
        if cell := token.meta.get("cell"):
            parts.append((cell.kind, cell.options, len(cell.hints)))
        if quiz := token.meta.get("quiz"):
            parts.append((quiz.options, [answer.is_right for answer in quiz.answers]))
    return parts


@pytest.mark.parametrize("name", PAGES)
def test_the_chinese_code_is_exactly_the_english_with_its_recorded_translations(name):
    plan = plan_lesson(CHECKOUT / "slides", "zh-TW", name)
    notes = "\n".join(map(str, [*plan.changes, *plan.left_to_do]))
    assert not plan.files and not plan.left_to_do, f"Run `make sync`.\n{notes}"


@pytest.mark.parametrize("name", PAGES)
def test_both_editions_compile_to_the_same_slides_cells_and_quizzes(name):
    english, chinese = (source(language, name).slides for language in LANGUAGES)
    assert list(map(skeleton, english)) == list(map(skeleton, chinese))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_practice_and_leads_on(name):
    document = source("en", name)
    following = [*LESSONS, "index"][LESSONS.index(name) + 1]
    assert f"({following}.md)" in document.slides[-1].markdown
    assert any(token.type == "quiz" for slide in document.slides for token in walk(slide.tokens))
    exercises = [cell for cell in document.cells if cell.kind == "exercise"]
    assert len(exercises) >= 2 or name in ("welcome", "wrap-up")
    assert all(cell.hints for cell in exercises)


@pytest.mark.parametrize("name", LESSONS)
def test_no_cell_needs_an_exercise_or_a_cell_that_fails(name):
    cells = [cell for cell in source("en", name).cells if cell.kind != "build"]
    for index, cell in enumerate(cells):
        needs = Needs([*(c.source for c in cells[:index]), f"{cell.source}\n{cell.checks}"])
        for earlier in (cells[i] for i in needs.wanted):
            is_in_the_way = earlier.options.error or earlier.kind == "exercise"
            assert not is_in_the_way, f"line {cell.line} needs line {earlier.line}"

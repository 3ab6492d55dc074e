"""What holds for the source of every lesson."""

import ast

import pytest

from bowdrill.hackmd.parser import walk
from bowdrill.kernel.order.needs import Needs
from tests.course.lessons import (
    LANGUAGES,
    LESSONS,
    PAGES,
    source,
)


def without_words(code):
    """The syntax tree, but for its strings."""

    class Blank(ast.NodeTransformer):
        def visit_Constant(self, node):
            return ast.Constant("") if isinstance(node.value, str) else node

        def visit_JoinedStr(self, node):
            gaps = [
                self.visit(part.value)
                for part in node.values
                if isinstance(part, ast.FormattedValue)
            ]
            return ast.List(sorted(gaps, key=ast.dump)) if gaps else ast.Constant("")

    try:
        return ast.dump(Blank().visit(ast.parse(code)))
    except SyntaxError:
        return "broken on purpose"


def skeleton(slide):
    parts = [(slide.section, slide.depth), slide.attributes]
    for token in walk(slide.tokens):
        if cell := token.meta.get("cell"):
            code = map(without_words, (cell.source, cell.checks, cell.solution))
            parts.append((cell.kind, len(cell.hints), *code))
        if quiz := token.meta.get("quiz"):
            parts.append([answer.is_right for answer in quiz.answers])
    return parts


@pytest.mark.parametrize("name", PAGES)
def test_both_editions_have_the_same_slides_and_cells(name):
    english, chinese = (source(language, name).slides for language in LANGUAGES)
    assert list(map(skeleton, english)) == list(map(skeleton, chinese))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_practice_and_leads_on(name):
    document = source("en", name)
    following = [*LESSONS, "index"][LESSONS.index(name) + 1]
    assert f"({following}.md)" in document.slides[-1].source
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

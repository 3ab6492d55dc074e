"""Renders a quiz. site/web/cells/quizzes.ts brings it to life."""

from collections.abc import Callable

from markdown_it.token import Token

from bowdrill.document import Quiz
from bowdrill.hackmd.tokens import plain_text, walk
from bowdrill.views.templating import fill


def quiz_html(quiz: Quiz, text: dict[str, str], render: Callable[[list[Token]], str]) -> str:
    right = [answer for answer in quiz.answers if answer.is_right]
    return fill(
        "quiz.html", quiz=quiz, text=text, is_multiple=len(right) > 1, render=render, spoken=spoken
    )


def spoken(answer: list[Token]) -> str | None:
    """Returns a label for an answer that has a formula, which not every screen reader can name."""
    has_maths = any(token.type == "maths" for token in walk(answer))
    return plain_text(answer) if has_maths else None

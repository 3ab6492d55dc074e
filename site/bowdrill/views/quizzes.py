"""The HTML of a quiz. site/web/cells/quizzes.ts brings it to life."""

from html import escape

from markdown_it.token import Token

from bowdrill.document import Quiz
from bowdrill.hackmd.parser import plain_text, walk
from bowdrill.views.cells import Render, button


def quiz_html(quiz: Quiz, text: dict[str, str], render: Render) -> str:
    is_multiple = sum(answer.is_right for answer in quiz.answers) > 1
    is_silent = "silent" in quiz.options
    kind = "checkbox" if is_multiple else "radio"
    answers = "".join(
        f'<div class="bd-answer"{" data-right" * answer.is_right}><label>'
        f'<input type="{kind}" name="quiz-{quiz.id}"{spoken(answer.text)}>'
        f"<span>{render(answer.text)}</span></label>"
        f'<div class="bd-why" data-search-exclude hidden>{"" if is_silent else render(answer.explanation)}</div></div>'
        for answer in quiz.answers
    )
    submit = button("answer", text["check"]) if is_multiple and not is_silent else ""
    return (
        f'<div class="bd-quiz" data-quiz="{quiz.id}" data-set="{escape(quiz.options.get("set", ""))}"'
        f'{" data-silent" * is_silent} role="group" aria-labelledby="question-{quiz.id}">'
        f'<div class="bd-question" id="question-{quiz.id}">{render(quiz.question)}'
        f'</div>{answers}<div class="bd-bar" data-search-exclude>{submit}<span class="bd-status" role="status">'
        f"{text['tickAll'] * is_multiple}</span></div></div>"
    )


def spoken(answer: list[Token]) -> str:
    """Not every screen reader takes a control's name from a formula."""
    has_maths = any(token.type == "maths" for token in walk(answer))
    return f' aria-label="{escape(plain_text(answer))}"' if has_maths else ""

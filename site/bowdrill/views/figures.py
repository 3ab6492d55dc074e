"""Renders formulas, diagrams and charts. One that cannot be drawn warns, and shows its source."""

import json
import re
from html import escape
from typing import Literal

from markdown_it.token import Token

from bowdrill.document import Document
from bowdrill.hackmd.tokens import walk
from bowdrill.kernel.drawings import Drawing
from bowdrill.kernel.markup import undrawn
from bowdrill.lesson import Lesson
from bowdrill.problems import Problem
from bowdrill.views.drawing import DrawingError, draw, typeset
from bowdrill.views.listings import listing
from bowdrill.views.rendered import Rendered, with_part, with_problem
from bowdrill.views.sanitise import clean_output
from bowdrill.views.templating import fill

TEX_DEFINITION = re.compile(r"\\((re)?newcommand|def|DeclareMathOperator)\b")
MOST_TEX_DEFINITIONS = 100


class Figures:
    def __init__(self, lesson: Lesson) -> None:
        self.path = lesson.document.path
        self.cache = lesson.settings.cache
        self.tex_definitions = tex_definitions(lesson.document)

    def formula(
        self, token: Token, line: int, output: Literal["htmlAndMathml", "mathml"]
    ) -> Rendered[str]:
        job = {
            "tex": token.content,
            "definitions": self.tex_definitions,
            "displayMode": token.markup == "$$",
            "output": output,
        }
        try:
            html = typeset(json.dumps(job))
        except DrawingError as error:
            written = f"<code>{escape(token.markup + token.content + token.markup)}</code>"
            return with_problem(written, Problem(self.path, line, f"bad TeX: {error}"))
        # KaTeX writes each formula twice, and a search index should hold it once.
        return with_part(html.replace("<math", "<math data-search-exclude", 1), "maths")

    def drawing(
        self, drawing: Drawing, description: str, line: int, *, suits_phones: bool = False
    ) -> Rendered[str]:
        """Renders a drawing. On a phone, it has a narrow form if it can, and otherwise scrolls."""
        kind = drawing.kind
        if drawing.needs_browser:
            return with_part(undrawn(drawing, description), kind.name)
        try:
            forms = [draw(drawing, self.cache)]
            if suits_phones and kind.has_narrow_form:
                forms.append(draw(drawing, self.cache, "drawNarrow"))
        except DrawingError as error:
            if inside := re.search(r"in line (\d+)", str(error)):
                line += int(inside[1])
            problem = Problem(self.path, line, f"bad {kind.title}: {error}")
            return with_problem(listing(drawing.source, "", wraps=True), problem)
        html = fill(
            "drawing.html",
            forms=[clean_output(svg) for svg in dict.fromkeys(forms)],
            description=description,
            scrolls=suits_phones and not kind.has_narrow_form,
        )
        return Rendered(html)


def tex_definitions(document: Document) -> list[str]:
    """Returns the formulas that define macros. As in HackMD, all the others know those."""
    return [
        token.content
        for slide in document.slides
        if TEX_DEFINITION.search(slide.markdown)
        for token in walk(slide.tokens)
        if token.type == "maths" and TEX_DEFINITION.search(token.content)
    ][:MOST_TEX_DEFINITIONS]

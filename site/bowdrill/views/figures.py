"""Formulas, diagrams and charts as HTML. One that cannot be drawn warns, and shows its source."""

import json
import re
from html import escape

from markdown_it.token import Token

from bowdrill.document import Document
from bowdrill.hackmd.parser import walk
from bowdrill.kernel.markup import undrawn
from bowdrill.lesson import Lesson
from bowdrill.views.drawing import DrawingError, draw
from bowdrill.views.listings import listing
from bowdrill.views.sanitise import clean_output

TEX_DEFINITION = re.compile(r"\\((re)?newcommand|def|DeclareMathOperator)\b")
MOST_TEX_DEFINITIONS = 100


class Figures:
    def __init__(self, lesson: Lesson, view: str) -> None:
        self.lesson = lesson
        self.view = view
        self.cache = lesson.settings.cache
        self.tex_definitions = tex_definitions(lesson.document)

    def formula(self, token: Token, line: int) -> str:
        # The speaker's window has no style sheet of ours, and MathML needs none.
        output = "mathml" if self.view == "notes" else "htmlAndMathml"
        options = {"displayMode": token.markup == "$$", "output": output}
        job = json.dumps({"tex": token.content, "definitions": self.tex_definitions, **options})
        try:
            html = draw("katex", job, self.cache)
        except DrawingError as error:
            self.lesson.document.warn(line, f"bad TeX: {error}")
            return f"<code>{escape(token.markup + token.content + token.markup)}</code>"
        self.lesson.parts.add("maths")
        return html.replace("<math", "<math data-search-exclude", 1)

    def drawing(self, kind: str, source: str, description: str, line: int) -> str:
        if kind == "mermaid" or (kind == "vega" and '"url"' in source):
            self.lesson.parts.update({kind} & {"mermaid"})
            return undrawn(kind, source, description)  # These need a browser.
        try:
            svg = clean_output(draw(kind, source, self.cache))
            if kind == "vega" and self.view == "page":
                # A chart made for a slide is unreadable on a phone: the styles pick one of two.
                narrow = clean_output(draw("vega", source, self.cache, "drawNarrow"))
                svg += narrow if narrow != svg else ""
        except DrawingError as error:
            inside = re.search(r"in line (\d+)", str(error))
            message = f"bad {'Graphviz' if kind == 'graphviz' else 'Vega-Lite'}: {error}"
            self.lesson.document.warn(line + (int(inside[1]) if inside else 0), message)
            return listing(source, "", wraps=True)
        scrolls = ' tabindex="0"' * (kind == "graphviz" and self.view == "page")
        about = f'role="img" aria-label="{escape(description)}"{scrolls} data-search-exclude'
        return f'<div class="bd-drawing" {about}>{svg}</div>'


def tex_definitions(document: Document) -> list[str]:
    """As in HackMD, a macro that one formula defines is known to the others."""
    return [
        token.content
        for slide in document.slides
        if TEX_DEFINITION.search(slide.source)
        for token in walk(slide.tokens)
        if token.type == "maths" and TEX_DEFINITION.search(token.content)
    ][:MOST_TEX_DEFINITIONS]

"""Tokens to sanitised HTML."""

import copy
import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from bowdrill.document import Cell, Slide
from bowdrill.hackmd.boxes import ALERTS
from bowdrill.hackmd.dialect import markdown
from bowdrill.hackmd.fences import Fence
from bowdrill.kernel.markup import Markup
from bowdrill.lesson import Lesson
from bowdrill.problems import BuildError, Problem
from bowdrill.views import sanitise
from bowdrill.views.cells import cell_html
from bowdrill.views.figures import Figures
from bowdrill.views.fragments import apply_element_comments
from bowdrill.views.listings import highlight_steps, listing
from bowdrill.views.quizzes import quiz_html
from bowdrill.views.raw_html import is_nested_too_deeply
from bowdrill.views.simple_rules import SIMPLE_RULES
from bowdrill.views.slots import Slots
from bowdrill.views.tables import csv_table
from bowdrill.views.tags import tag_html

DIAGRAMS = {"graphviz": "graphviz", "vega": "vega", "vega-lite": "vega", "mermaid": "mermaid"}
NOT_DRAWN = {"sequence", "flow", "abc", "plantuml", "markmap", "geo", "fretboard"}


class Html:
    """One lesson's renderer for one view. Each `on_TYPE` method renders that type of token."""

    def __init__(self, lesson: Lesson, view: str) -> None:
        self.lesson = lesson
        self.document = lesson.document
        self.view = view
        self.slide: Slide | None = None
        self.line = 1
        self.prose: list[Token] = []  # What the slide left out, for the speaker.
        self.slots = Slots()
        self.figures = Figures(lesson, view)
        self.sanitise = sanitise.cleaner(self.relocate)
        self.markup = Markup(lesson.text, sanitise.clean_output, self.drawing)
        self.options = copy.deepcopy(markdown().options)
        self.options.breaks = self.document.meta.get("breaks") is not False
        self.renderer = RendererHTML()
        self.renderer.rules |= markdown().renderer.rules  # type: ignore[attr-defined]
        own = {name[3:]: getattr(self, name) for name in dir(self) if name.startswith("on_")}
        for kind, render in (SIMPLE_RULES | own).items():
            self.renderer.rules[kind] = self.rule(render)  # type: ignore[assignment]

    def rule(self, method: Callable[[Token], str]) -> Callable[..., str]:
        def render(tokens: Sequence[Token], index: int, *_: Any) -> str:
            self.line = tokens[index].meta.get("line", self.line)
            return method(tokens[index])

        return render

    def start(self, slide: Slide) -> None:
        self.slide, self.line, self.prose = slide, slide.line, []

    def clean(self, tokens: list[Token]) -> str:
        html = self.raw(tokens)
        if is_nested_too_deeply(html):
            raise BuildError(Problem(self.document.path, self.line, "HTML is nested too deeply"))
        if self.view == "slides":
            html = apply_element_comments(html)
        if re.search(r'class="[^"]*\bfa\b', html):
            self.lesson.parts.add("icons")
        return self.slots.put_back(self.sanitise(html))

    def raw(self, tokens: list[Token]) -> str:
        env = {"docId": self.slide.anchor if self.slide else ""}
        return self.renderer.render(tokens, self.options, env)

    def relocate(self, attribute: str, address: str) -> str | None:
        line = self.line
        if self.slide:
            source = self.slide.source
            position = max(source.find(address), source.find(unquote(address)), 0)
            line = self.slide.source_lines[source.count("\n", 0, position)]
        return self.lesson.relocate(attribute, address, self.view, line)

    def drawing(self, kind: str, source: str, description: str) -> str:
        return self.figures.drawing(kind, source, description, self.line)

    def code(self, source: str, fence: Fence) -> str:
        html = listing(source, fence.language, fence.first_line_number, fence.wraps)
        if self.view == "slides":  # HackMD's users style `pre code` and `.hljs`.
            html = html.replace(">", '><code class="hljs">', 1).replace("</pre>", "</code></pre>")
        return self.slots.keep(html + self.steps(fence))

    def steps(self, fence: Fence) -> str:
        return highlight_steps(fence.highlight_steps) if self.view == "slides" else ""

    def on_box(self, token: Token) -> str:
        name, children = token.meta["name"], token.children or []
        if name == "prose" and self.view == "slides":
            self.prose += children
            return ""
        if name == "slide":
            return self.raw(children) if self.view == "slides" else ""
        body = self.raw(children)
        if name in ("spoiler", "hint"):
            is_open = token.meta["options"].get("state") == "open"
            title = self.raw(token.meta["title"]) or self.lesson.text["details"]
            return f"<details{' open' * is_open}><summary>{title}</summary>{body}</details>"
        classes = f"alert alert-{name}" if name in ALERTS else f"bd-{name}"
        return f'<div class="{escape(f"{classes} {token.content}".strip())}">{body}</div>'

    def on_code_block(self, token: Token) -> str:
        return self.slots.keep(listing(token.content, ""))

    def on_fence(self, token: Token) -> str:
        fence: Fence = token.meta["fence"]
        if fence.is_plain and fence.language in DIAGRAMS:
            kind = DIAGRAMS[fence.language]
            description = fence.options.get("alt") or self.lesson.text["diagram"]
            return self.slots.keep(self.drawing(kind, token.content, description))
        if fence.is_plain and fence.language == "csvpreview":
            return csv_table(token.content, fence.options)
        if fence.is_plain and fence.language in NOT_DRAWN:
            message = f"`{fence.language}` diagrams cannot be drawn, so the source is shown"
            self.document.warn(self.line, message)
        return self.code(token.content, fence)

    def on_cell(self, token: Token) -> str:
        cell: Cell = token.meta["cell"]
        if self.view == "notes":  # A cell inside prose: the page runs it, the speaker reads it.
            return self.slots.keep(listing(cell.source, "python"))
        outputs = "".join(map(self.markup.output, cell.outputs))
        steps = self.steps(token.meta["fence"])
        is_on_slide = self.view == "slides"
        html = cell_html(cell, outputs, steps, self.lesson.text, self.clean, is_on_slide)
        return self.slots.keep(html)

    def on_quiz(self, token: Token) -> str:
        return self.slots.keep(quiz_html(token.meta["quiz"], self.lesson.text, self.clean))

    def on_maths(self, token: Token) -> str:
        html = self.figures.formula(token, self.line)
        return self.slots.keep(html, "div" if token.block else "span")

    def on_tag(self, token: Token) -> str:
        try:
            name, words = token.meta["name"].lower(), token.meta["words"].strip()
            return self.slots.keep(tag_html(name, words, self.lesson, self.line), "span")
        except ValueError as error:
            self.document.warn(self.line, str(error))
            return escape(token.content)

    def on_toc(self, _: Token) -> str:
        items = "".join(
            f'<li style="margin-left:{h.level}em"><a href="#{escape(h.id)}">{escape(h.text)}</a></li>'
            for slide in self.document.slides
            for h in (slide.headings[:1] if self.view == "slides" else slide.page_headings)
            if h.level <= 3 and not h.repeats_previous
        )
        return f'<ul class="bd-toc">{items}</ul>'

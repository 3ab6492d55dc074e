"""Turns tokens into sanitised HTML. Each view has a subclass for what it does its own way."""

import copy
import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from bowdrill.document import Cell, Heading, Slide
from bowdrill.hackmd.boxes import ALERTS
from bowdrill.hackmd.dialect import markdown
from bowdrill.hackmd.fences import Fence
from bowdrill.kernel.drawings import Drawing
from bowdrill.kernel.markup import Markup
from bowdrill.lesson import Lesson
from bowdrill.problems import BuildError, Problem
from bowdrill.views import sanitise
from bowdrill.views.addresses import Addresses
from bowdrill.views.cells import cell_html
from bowdrill.views.figures import Figures
from bowdrill.views.listings import listing
from bowdrill.views.quizzes import quiz_html
from bowdrill.views.raw_html import is_nested_too_deeply
from bowdrill.views.rendered import Content, Needs, Rendered, merged, with_part, with_problem
from bowdrill.views.simple_rules import SIMPLE_RULES
from bowdrill.views.slots import Slots
from bowdrill.views.tags import tag_html
from bowdrill.views.templating import fill

ICON_CLASS = re.compile(r'class="[^"]*\bfa\b')


class Html:
    """Renders one lesson once, and gathers what the result needs.

    Each `on_TYPE` method renders that type of token.
    """

    addresses_type = Addresses

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.document = lesson.document
        self.slide = lesson.document.slides[0]
        self.line = 1
        self.gathered: list[Needs] = []
        self.slots = Slots()
        self.addresses = self.addresses_type(lesson)
        self.figures = Figures(lesson)
        self.sanitise = sanitise.cleaner(self.relocate)
        self.markup = Markup(lesson.text, sanitise.clean_output, self.drawing)
        self.options = copy.deepcopy(markdown().options)
        self.options.breaks = self.document.front_matter.keeps_line_breaks
        self.renderer = RendererHTML()
        self.renderer.rules |= markdown().renderer.rules  # type: ignore[attr-defined]
        names = [name for name in dir(self) if name.startswith("on_")]
        own = {name.removeprefix("on_"): getattr(self, name) for name in names}
        for kind, render in (SIMPLE_RULES | own).items():
            self.renderer.rules[kind] = self.rule(render)  # type: ignore[assignment]

    def rule(self, method: Callable[[Token], str]) -> Callable[..., str]:
        def render(tokens: Sequence[Token], index: int, *_: Any) -> str:
            self.line = tokens[index].meta.get("line", self.line)
            return method(tokens[index])

        return render

    def use(self, rendered: Rendered[Content]) -> Content:
        """Returns the content, and adds its needs to those of this view."""
        self.gathered.append(rendered.needs)
        return rendered.content

    def needs(self) -> Needs:
        """Returns what all that was rendered so far needs."""
        return merged(self.gathered)

    def start(self, slide: Slide) -> None:
        self.slide, self.line = slide, slide.line

    def clean(self, tokens: list[Token]) -> str:
        """Returns HTML that is safe to publish."""
        html = self.raw(tokens)
        if is_nested_too_deeply(html):
            raise BuildError(Problem(self.document.path, self.line, "HTML is nested too deeply"))
        html = self.with_element_comments(html)
        if ICON_CLASS.search(html):
            html = self.use(with_part(html, "icons"))
        return self.slots.put_back(self.sanitise(html))

    def raw(self, tokens: list[Token]) -> str:
        """Returns HTML that must still pass the sanitiser."""
        return self.renderer.render(tokens, self.options, {"docId": self.slide.anchor})

    def with_element_comments(self, html: str) -> str:
        """Applies the `.element` comments. Only slides have any use for them."""
        return html

    def relocate(self, attribute: str, address: str) -> str | None:
        return self.use(self.addresses.relocate(attribute, address, self.line_of(address)))

    def line_of(self, address: str) -> int:
        """Finds the address in the Markdown, since the sanitiser knows no lines."""
        text = self.slide.markdown
        position = max(text.find(address), text.find(unquote(address)), 0)
        return self.slide.markdown_lines[text.count("\n", 0, position)]

    def drawing(self, drawing: Drawing, description: str) -> str:
        return self.use(self.figures.drawing(drawing, description, self.line))

    def code(self, source: str, fence: Fence) -> str:
        html = listing(source, fence.language, fence.first_line_number, fence.wraps)
        return self.slots.keep(html)

    def cell_of(self, token: Token) -> Cell:
        return self.document.cells_by_id[token.meta["cell_id"]]

    def outputs(self, cell: Cell) -> str:
        return "".join(map(self.markup.output, cell.outputs))

    def headings_in_contents(self, slide: Slide) -> Sequence[Heading]:
        return slide.page_headings

    def box(self, token: Token) -> str:
        name = token.meta["name"]
        kind = f"alert alert-{name}" if name in ALERTS else f"bd-{name}"
        classes = f"{kind} {token.content}".strip()
        return f'<div class="{escape(classes)}">{self.raw(token.children or [])}</div>'

    def on_box(self, token: Token) -> str:
        return "" if token.meta["name"] == "slide" else self.box(token)

    def on_spoiler(self, token: Token) -> str:
        body = self.raw(token.children or [])
        title = self.raw(token.meta["title"]) or escape(self.lesson.text["details"])
        start = "<details open>" if token.meta["options"].state == "open" else "<details>"
        return f"{start}<summary>{title}</summary>{body}</details>"

    def on_image(self, token: Token) -> str:
        # The library's rule writes `alt` into the token that it is given.
        return self.renderer.image([token.copy(attrs=dict(token.attrs))], 0, self.options, {})

    def on_code_block(self, token: Token) -> str:
        return self.slots.keep(listing(token.content, ""))

    def on_fence(self, token: Token) -> str:
        return self.code(token.content, token.meta["fence"])

    def on_drawing(self, token: Token) -> str:
        description = token.meta["options"].alt or self.lesson.text["diagram"]
        return self.slots.keep(self.drawing(token.meta["drawing"], description))

    def on_cell(self, token: Token) -> str:
        cell = self.cell_of(token)
        hints = [self.clean(hint) for hint in cell.hints]
        return self.slots.keep(cell_html(cell, self.lesson.text, self.outputs(cell), hints))

    def on_quiz(self, token: Token) -> str:
        return self.slots.keep(quiz_html(token.meta["quiz"], self.lesson.text, self.clean))

    def formula(self, token: Token) -> Rendered[str]:
        return self.figures.formula(token, self.line, "htmlAndMathml")

    def on_maths(self, token: Token) -> str:
        return self.slots.keep(self.use(self.formula(token)), "div" if token.block else "span")

    def on_tag(self, token: Token) -> str:
        name, words = token.meta["name"].lower(), token.meta["words"].strip()
        try:
            return self.slots.keep(self.use(tag_html(name, words, self.lesson, self.line)), "span")
        except ValueError as error:
            problem = Problem(self.document.path, self.line, str(error))
            return self.use(with_problem(escape(token.content), problem))

    def on_toc(self, _: Token) -> str:
        headings = [
            heading
            for slide in self.document.slides
            for heading in self.headings_in_contents(slide)
            if heading.level <= 3 and not heading.repeats_previous
        ]
        return fill("contents.html", headings=headings)

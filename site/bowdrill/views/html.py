"""Tokens to sanitised HTML.

Our own markup (cells, formulas, drawings) needs more than the sanitiser allows, so it waits in
numbered slots while the author's HTML is cleaned, and is put back afterwards.
"""

import copy
import json
import re
import secrets
from collections.abc import Callable, Sequence
from html import escape
from typing import Any
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from bowdrill import limits, sanitise
from bowdrill.document import Cell, Slide
from bowdrill.drawing import DrawingError, draw
from bowdrill.hackmd.boxes import ALERTS
from bowdrill.hackmd.fences import Fence
from bowdrill.hackmd.parser import markdown, walk
from bowdrill.kernel.markup import Markup, undrawn
from bowdrill.lesson import Lesson
from bowdrill.problems import BuildError, Problem
from bowdrill.views.cells import cell_html, quiz_html
from bowdrill.views.fragments import apply_element_comments
from bowdrill.views.listings import highlight_steps, listing
from bowdrill.views.tables import csv_table
from bowdrill.views.tags import tag_html

DIAGRAMS = {"graphviz": "graphviz", "vega": "vega", "vega-lite": "vega", "mermaid": "mermaid"}
NOT_DRAWN = {"sequence", "flow", "abc", "plantuml", "markmap", "geo", "fretboard"}
TEX_DEFINITION = re.compile(r"\\((re)?newcommand|def|DeclareMathOperator)\b")
MOST_TEX_DEFINITIONS = 100
TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(/?)([a-zA-Z!?][\w-]*)[^<>]*>?", re.DOTALL)
UNCLOSED_TAGS = {"br", "hr", "img", "input", "source", "col", "wbr", "p", "li", "td", "th", "tr"}
CLEAN_OUTPUT = sanitise.cleaner(svg=True)


class Html:
    """One lesson's renderer for one view. Each `on_TYPE` method renders that type of token."""

    def __init__(self, lesson: Lesson, view: str) -> None:
        self.lesson = lesson
        self.document = lesson.document
        self.view = view
        self.slide: Slide | None = None
        self.line = 1
        self.prose: list[Token] = []
        self.tex_definitions = [
            token.content
            for slide in self.document.slides
            if TEX_DEFINITION.search(slide.source)
            for token in walk(slide.tokens)
            if token.type == "maths" and TEX_DEFINITION.search(token.content)
        ][:MOST_TEX_DEFINITIONS]
        self.slots: list[str] = []
        self.slot_name = secrets.token_hex(8)
        self.cleaner = sanitise.cleaner(self.relocate)
        self.markup = Markup(lesson.text, CLEAN_OUTPUT, self.drawing)
        self.options = copy.deepcopy(markdown().options)
        self.options.breaks = self.document.meta.get("breaks") is not False
        self.renderer = RendererHTML()
        self.renderer.rules |= markdown().renderer.rules  # type: ignore[attr-defined]
        for name in dir(self):
            if name.startswith("on_"):
                self.renderer.rules[name[3:]] = self.rule(getattr(self, name))  # type: ignore[assignment]

    def rule(self, method: Callable[[Token], str]) -> Callable[..., str]:
        def render(tokens: Sequence[Token], index: int, *_: Any) -> str:
            self.line = tokens[index].meta.get("line", self.line)
            return method(tokens[index])

        return render

    def start(self, slide: Slide) -> None:
        self.slide, self.line, self.prose = slide, slide.line, []

    def clean(self, tokens: list[Token]) -> str:
        html = self.raw(tokens)
        self.refuse_deep_nesting(html)
        if self.view == "slides":
            html = apply_element_comments(html)
        if re.search(r'class="[^"]*\bfa\b', html):
            self.lesson.parts.add("icons")
        slot = rf'<span data-slot="{self.slot_name}-(\d+)"></span>'
        return re.sub(slot, lambda found: self.slots[int(found[1])], self.cleaner(html))

    def raw(self, tokens: list[Token]) -> str:
        env = {"docId": self.slide.anchor if self.slide else ""}
        return self.renderer.render(tokens, self.options, env)

    def slot(self, html: str, wrapper: str = "div") -> str:
        self.slots.append(html)
        marker = f'<span data-slot="{self.slot_name}-{len(self.slots) - 1}"></span>'
        return f'<{wrapper} class="bd-slot">{marker}</{wrapper}>'

    def refuse_deep_nesting(self, html: str) -> None:
        depth = 0
        for closing, name in TAG.findall(html):
            if name and name.lower() not in UNCLOSED_TAGS:
                depth = max(depth - 1, 0) if closing else depth + 1
            if depth > limits.HTML_NESTING:
                raise BuildError(
                    Problem(self.document.path, self.line, "HTML is nested too deeply")
                )

    def relocate(self, attribute: str, address: str) -> str | None:
        line = self.line
        if self.slide:
            source = self.slide.source
            position = max(source.find(address), source.find(unquote(address)), 0)
            line = self.slide.line + source.count("\n", 0, position)
        return self.lesson.relocate(attribute, address, self.view, line)

    def warn(self, message: str) -> None:
        self.document.warn(self.line, message)

    # Blocks

    def on_nothing(self, _: Token) -> str:
        return ""

    def on_footnote_block_open(self, _: Token) -> str:
        return '<div class="footnotes"><hr><ol>'

    def on_footnote_block_close(self, _: Token) -> str:
        return "</ol></div>"

    def on_heading_open(self, token: Token) -> str:
        heading = token.meta.get("heading")
        return f'<{token.tag} id="{escape(heading.id)}">' if heading else f"<{token.tag}>"

    def on_blockquote_open(self, token: Token) -> str:
        color = token.meta.get("color")
        return f'<blockquote style="border-color:{color}">' if color else "<blockquote>"

    def on_html_block(self, token: Token) -> str:
        def known_or_text(tag: re.Match[str]) -> str:
            name = (tag[2] or "").lower()
            if name == "section":  # Reveal.js would take it for a slide.
                return re.sub("section", "div", tag[0], count=1, flags=re.IGNORECASE)
            is_known = name in sanitise.HTML_TAGS if name else tag[0].endswith("-->")
            return tag[0] if is_known else escape(tag[0])

        return TAG.sub(known_or_text, token.content)

    on_html_inline = on_html_block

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
        return self.slot(listing(token.content, ""))

    def on_fence(self, token: Token) -> str:
        fence: Fence = token.meta["fence"]
        if fence.is_plain and fence.language in DIAGRAMS:
            kind = DIAGRAMS[fence.language]
            description = fence.options.get("alt") or self.lesson.text["diagram"]
            return self.slot(self.drawing(kind, token.content, description))
        if fence.is_plain and fence.language == "csvpreview":
            return csv_table(token.content, fence.options)
        if fence.is_plain and fence.language in NOT_DRAWN:
            self.warn(f"`{fence.language}` diagrams cannot be drawn, so the source is shown")
        code = listing(token.content, fence.language, fence.first_line_number, fence.wraps)
        if self.view == "slides":  # HackMD's users style `pre code` and `.hljs`.
            code = code.replace(">", '><code class="hljs">', 1).replace("</pre>", "</code></pre>")
        return self.slot(code + self.steps(fence))

    def steps(self, fence: Fence) -> str:
        return highlight_steps(fence.highlight_steps) if self.view == "slides" else ""

    def on_cell(self, token: Token) -> str:
        cell: Cell = token.meta["cell"]
        if self.view == "notes":  # A cell inside prose: the page runs it, the speaker reads it.
            return self.slot(listing(cell.source, "python"))
        outputs = "".join(map(self.markup.output, cell.outputs))
        steps = self.steps(token.meta["fence"])
        is_on_slide = self.view == "slides"
        return self.slot(cell_html(cell, outputs, steps, self.lesson.text, self.clean, is_on_slide))

    def on_quiz(self, token: Token) -> str:
        return self.slot(quiz_html(token.meta["quiz"], self.lesson.text, self.clean))

    def drawing(self, kind: str, source: str, description: str) -> str:
        if kind == "mermaid" or (kind == "vega" and '"url"' in source):
            self.lesson.parts.update({kind} & {"mermaid"})
            return undrawn(kind, source, description)  # These need a browser.
        try:
            svg = CLEAN_OUTPUT(draw(kind, source, self.lesson.settings.cache))
            if kind == "vega" and self.view == "page":
                # A chart made for a slide is unreadable on a phone: the styles pick one of two.
                narrow = CLEAN_OUTPUT(
                    draw("vega", source, self.lesson.settings.cache, "drawNarrow")
                )
                svg += narrow if narrow != svg else ""
        except DrawingError as error:
            inside = re.search(r"in line (\d+)", str(error))
            self.line += int(inside[1]) if inside else 0
            self.warn(f"bad {'Graphviz' if kind == 'graphviz' else 'Vega-Lite'}: {error}")
            return listing(source, "", wraps=True)
        scrolls = ' tabindex="0"' * (kind == "graphviz" and self.view == "page")
        about = f'role="img" aria-label="{escape(description)}"{scrolls}'
        return f'<div class="bd-drawing" {about}>{svg}</div>'

    # Inline

    def on_maths(self, token: Token) -> str:
        # The speaker's window has no style sheet of ours, and MathML needs none.
        output = "mathml" if self.view == "notes" else "htmlAndMathml"
        options = {"displayMode": token.markup == "$$", "output": output}
        job = json.dumps({"tex": token.content, "definitions": self.tex_definitions, **options})
        try:
            html = draw("katex", job, self.lesson.settings.cache)
            self.lesson.parts.add("maths")
        except DrawingError as error:
            self.warn(f"bad TeX: {error}")
            html = f"<code>{escape(token.markup + token.content + token.markup)}</code>"
        return self.slot(html, "div" if token.block else "span")

    def on_tag(self, token: Token) -> str:
        try:
            name, words = token.meta["name"].lower(), token.meta["words"].strip()
            return self.slot(tag_html(name, words, self.lesson, self.line), "span")
        except ValueError as error:
            self.warn(str(error))
            return escape(token.content)

    def on_toc(self, _: Token) -> str:
        headings = [
            heading
            for slide in self.document.slides
            for heading in (slide.headings[:1] if self.view == "slides" else slide.page_headings)
            if heading.level <= 3 and not heading.repeats_previous
        ]
        items = "".join(
            f'<li style="margin-left:{h.level}em"><a href="#{escape(h.id)}">{escape(h.text)}</a></li>'
            for h in headings
        )
        return f'<ul class="bd-toc">{items}</ul>'

    def on_sub(self, token: Token) -> str:
        return f"<{token.type}>{escape(token.meta['text'])}</{token.type}>"

    on_sup = on_sub

    def on_emoji(self, token: Token) -> str:
        return escape(token.meta["text"])

    def on_ruby(self, token: Token) -> str:
        base, readings = token.meta["base"], token.meta["text"].split("|")
        each = (
            zip(base, readings, strict=True)
            if len(base) == len(readings)
            else [(base, "".join(readings))]
        )
        return f"<ruby>{''.join(f'{escape(a)}<rt>{escape(b)}</rt>' for a, b in each)}</ruby>"

    def on_abbreviation(self, token: Token) -> str:
        return f'<abbr title="{escape(token.meta["title"])}">{escape(token.content)}</abbr>'

    def on_byline(self, token: Token) -> str:
        if not token.meta.get("is_in_quote"):
            return escape(token.content)
        icon = {"name": "👤", "time": "🕒"}.get(token.meta["name"])
        return (
            f'<small class="bd-byline">{icon} {escape(token.meta["text"])}</small>' if icon else ""
        )

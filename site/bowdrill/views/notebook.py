"""Renders the Jupyter notebook."""

import json
import re
from typing import Any

from markdown_it.token import Token

from bowdrill.document import Cell, Output, Slide
from bowdrill.hackmd.tokens import walk
from bowdrill.kernel.drawings import drawing_in
from bowdrill.lesson import Lesson
from bowdrill.show.bundles import WIDGET, description_of, leaves
from bowdrill.views.notebook_html import SVG, NotebookHtml, on_site, svg_picture, try_to_draw
from bowdrill.views.notebook_setup import data_archive, setup_source
from bowdrill.views.page import without_repeated_title
from bowdrill.views.rendered import Needs, Rendered, merged

NotebookCell = dict[str, Any]

# A block made only of these reads the same in Jupyter, so it keeps its Markdown.
PLAIN = re.compile(
    r"(paragraph|heading|bullet_list|ordered_list|list_item|blockquote|strong|em|table|thead|tbody"
    r"|tr|th|td)_(open|close)|inline|text|code_inline|maths|hr"
)


class Notebook:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.html = NotebookHtml(lesson)
        self.cells: list[NotebookCell] = []
        self.texts: list[str] = []
        self.tokens: list[Token] = []  # These wait to be rendered together: HTML may nest.

    def add_slide(self, slide: Slide) -> None:
        self.html.start(slide)
        self.add_blocks(without_repeated_title(slide), slide)
        if slide.depth == 0 or any(token.type == "cell" for token in walk(slide.tokens)):
            text = self.lesson.text
            page = on_site(self.lesson, f"index.html#{slide.anchor}")
            deck = on_site(self.lesson, f"slides.html#/{slide.section}/{slide.depth}")
            self.add_text(f"[{text['page']}]({page}) · [{text['slides']}]({deck})")
        self.end_text()

    def add_blocks(self, tokens: list[Token], slide: Slide) -> None:
        for block in blocks(tokens):
            first, inside = block[0], list(walk(block))
            if first.type == "box" and first.meta["name"] in ("prose", "columns"):
                self.add_blocks(first.children or [], slide)
            elif not self.tokens and (markdown := plain_markdown(inside, slide)):
                self.add_text(markdown)
            else:
                self.tokens += block
                if not has_open_element(self.tokens):
                    self.render_waiting_tokens()
                for token in inside:
                    if token.type == "cell":
                        self.add_code(self.html.cell_of(token))

    def add_text(self, text: str) -> None:
        self.render_waiting_tokens()
        self.texts.append(text)

    def render_waiting_tokens(self) -> None:
        if self.tokens and (html := self.html.clean(self.tokens).strip()):
            self.texts.append(html)
        self.tokens = []

    def end_text(self) -> None:
        self.render_waiting_tokens()
        if self.texts:
            attached = {"attachments": self.html.attachments} if self.html.attachments else {}
            self.append("markdown", "\n\n".join(self.texts), **attached)
        self.texts, self.html.attachments = [], {}

    def add_code(self, cell: Cell) -> None:
        self.end_text()
        outputs = [part for output in cell.outputs for part in self.for_jupyter(output)]
        tags = {"tags": ["raises-exception"]} if cell.options.error else {}
        self.append_code(cell.source, outputs, {"bowdrill": {"cell": cell.id}, **tags})
        if cell.checks:
            call = f"run_checks({cell.checks!r}, globals(), {self.lesson.document.language!r})[1]"
            self.append_code(f"from bowdrill.kernel.checks import run_checks\n\nprint({call})")
        text = self.lesson.text
        if any(WIDGET in output.get("data", ()) for output in cell.outputs):
            self.add_text(f"*{text['onThePage']}*")
        for number, hint in enumerate(cell.hints, 1):
            title = text["hint"].format(number=number)
            self.add_text(f"<details><summary>{title}</summary>{self.html.clean(hint)}</details>")
        if cell.solution:
            code = f"\n\n```python\n{cell.solution}\n```\n\n"
            self.add_text(f"<details><summary>{text['solution']}</summary>{code}</details>")

    def for_jupyter(self, output: Output) -> list[Output]:
        if output["output_type"] == "error":
            return [{key: output[key] for key in ("output_type", "ename", "evalue", "traceback")}]
        if output["output_type"] == "stream":
            return [output]
        parts = []
        for data in leaves(output["data"]):
            drawing = drawing_in(data)
            if drawing and (svg := try_to_draw(drawing, self.lesson)):
                # Until a downloaded notebook is run or trusted, Jupyter shows only the HTML.
                data = data | {SVG: svg, "text/html": svg_picture(svg, description_of(data))}
            parts.append(output | {"data": data})
        return parts

    def append_code(
        self, source: str, outputs: list[Output] | None = None, metadata: Any = None
    ) -> None:
        self.append(
            "code", source, outputs=outputs or [], execution_count=None, metadata=metadata or {}
        )

    def append(self, kind: str, source: str, **fields: Any) -> None:
        base = {"cell_type": kind, "id": f"cell-{len(self.cells)}", "metadata": {}}
        self.cells.append(base | {"source": source} | fields)


def render_notebook(lesson: Lesson) -> Rendered[str]:
    notebook = Notebook(lesson)
    if setup := setup_source(lesson):
        notebook.append("markdown", f"*{lesson.text['setup']}*")
        notebook.append_code(setup, metadata={"jupyter": {"source_hidden": True}})
    for slide in lesson.document.slides:
        notebook.add_slide(slide)
    metadata = {
        "title": lesson.document.title,
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    }
    content = {"cells": notebook.cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    needs = [notebook.html.needs()]
    if lesson.document.data_files:
        needs.append(Needs(files={lesson.data_archive: data_archive(lesson)}))
    return Rendered(json.dumps(content, ensure_ascii=False, indent=1) + "\n", merged(needs))


def has_open_element(tokens: list[Token]) -> bool:
    """Tells whether raw HTML has opened a container that later blocks belong in."""
    markup = "".join(token.content for token in walk(tokens) if token.type == "html_block")
    opened = re.findall("<(?:div|details|center)", markup)
    closed = re.findall("</(?:div|details|center)", markup)
    return len(opened) > len(closed)


def plain_markdown(block: list[Token], slide: Slide) -> str:
    """Returns the block's own Markdown, or "" if it has to be rendered."""
    if not (block[0].map and all(PLAIN.fullmatch(token.type) for token in block)):
        return ""
    start, end = block[0].map
    text = "\n".join(slide.markdown.split("\n")[start:end]).rstrip()
    # A definition inside a list leaves no token, and may be for a speaker note.
    return "" if "]:" in text else text


def blocks(tokens: list[Token]) -> list[list[Token]]:
    """Groups the tokens by the top-level block that they belong to."""
    found: list[list[Token]] = []
    depth = 0
    for token in tokens:
        if depth == 0:
            found.append([])
        found[-1].append(token)
        depth += token.nesting
    return found

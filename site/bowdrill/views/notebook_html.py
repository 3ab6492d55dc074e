"""The HTML inside a notebook's Markdown cells."""

import base64
import mimetypes
from html import escape
from urllib.parse import quote, unquote, urljoin

from markdown_it.token import Token

from bowdrill.document import Quiz
from bowdrill.hackmd.fences import Fence
from bowdrill.lesson import Lesson
from bowdrill.views.drawing import DrawingError, draw
from bowdrill.views.html import Html

SVG = "image/svg+xml"


class NotebookHtml(Html):
    """Leaves TeX to Jupyter, and puts pictures into the Markdown cell itself."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson, "notebook")
        self.attachments: dict[str, dict[str, str]] = {}

    def attach(self, mime: str, content: bytes) -> str:
        if mime == SVG:  # JupyterLab shows only bitmaps from attachments.
            return svg_address(content)
        name = f"picture-{len(self.attachments) + 1}{mimetypes.guess_extension(mime) or ''}"
        self.attachments[name] = {mime: base64.b64encode(content).decode()}
        return f"attachment:{name}"

    def relocate(self, attribute: str, address: str) -> str | None:
        published = super().relocate(attribute, address)
        path = self.lesson.files.get(unquote(published or ""))
        mime = path and mimetypes.guess_type(path)[0]
        if path and mime and attribute == "src" and mime.startswith("image/"):
            return self.attach(mime, path.read_bytes())
        return published and on_site(self.lesson, published)

    def drawing(self, kind: str, source: str, description: str) -> str:
        if kind != "mermaid" and (svg := try_to_draw(kind, source, self.lesson)):
            return f"<p>{svg_picture(svg, description)}</p>"
        return f"<pre>{escape(source)}</pre>"

    def on_maths(self, token: Token) -> str:
        tex = token.content.replace("<", r"\lt ").replace(">", r"\gt ")
        return self.slots.keep(token.markup + tex + token.markup, "span")

    def code(self, source: str, fence: Fence) -> str:
        return f"<pre><code>{escape(source)}</code></pre>"

    def on_cell(self, _: Token) -> str:
        return ""

    def on_tag(self, token: Token) -> str:
        if token.meta["name"] not in ("widget", "scores"):
            return super().on_tag(token)
        assert self.slide
        return f'<a href="#{self.slide.anchor}">{self.lesson.text["onThePage"]}</a>'

    def on_quiz(self, token: Token) -> str:
        quiz: Quiz = token.meta["quiz"]
        items = []
        for answer in quiz.answers:
            text = self.raw(answer.text)
            verdict = self.lesson.text["right" if answer.is_right else "wrong"]
            why = f"<details><summary>{text}</summary>{verdict} {self.raw(answer.explanation)}</details>"
            items.append(f"<li>{text if 'silent' in quiz.options else why}</li>")
        return f"{self.raw(quiz.question)}<ol>{''.join(items)}</ol>"


def svg_address(content: bytes) -> str:
    return f"data:{SVG};base64,{base64.b64encode(content).decode()}"


def svg_picture(svg: str, description: str) -> str:
    return f'<img src="{svg_address(svg.encode())}" alt="{escape(description)}">'


def on_site(lesson: Lesson, address: str) -> str:
    """Absolute if the site's address is known, since a notebook leaves the site."""
    site = lesson.settings.site_url
    if address.startswith("#"):
        address = f"index.html{address}"
    return urljoin(urljoin(site, quote(lesson.folder) + "/"), address) if site else address


def try_to_draw(kind: str, source: str, lesson: Lesson) -> str | None:
    try:
        return draw(kind, source, lesson.settings.cache)
    except DrawingError:  # The other views report it.
        return None

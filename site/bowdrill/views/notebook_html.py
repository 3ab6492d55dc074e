"""Renders the HTML inside a notebook's Markdown cells."""

import base64
import mimetypes
from html import escape
from urllib.parse import quote, urljoin

from markdown_it.token import Token

from bowdrill.hackmd.fences import Fence
from bowdrill.kernel.drawings import Drawing
from bowdrill.lesson import Lesson
from bowdrill.views.drawing import DrawingError, draw
from bowdrill.views.html import Html
from bowdrill.views.published import content_of
from bowdrill.views.templating import fill

SVG = "image/svg+xml"


class NotebookHtml(Html):
    """Leaves TeX to Jupyter, and puts pictures into the Markdown cell itself."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self.attachments: dict[str, dict[str, str]] = {}

    def attach(self, mime: str, content: bytes) -> str:
        if mime == SVG:  # JupyterLab shows only bitmaps from attachments.
            return svg_address(content)
        name = f"picture-{len(self.attachments) + 1}{mimetypes.guess_extension(mime) or ''}"
        self.attachments[name] = {mime: base64.b64encode(content).decode()}
        return f"attachment:{name}"

    def relocate(self, attribute: str, address: str) -> str | None:
        relocated = self.addresses.relocate(attribute, address, self.line_of(address))
        published = self.use(relocated)
        for name, file in relocated.needs.files.items():
            mime = mimetypes.guess_type(name)[0] or ""
            if attribute == "src" and mime.startswith("image/"):
                return self.attach(mime, content_of(file))
        return published and on_site(self.lesson, published)

    def drawing(self, drawing: Drawing, description: str) -> str:
        if svg := try_to_draw(drawing, self.lesson):
            return f"<p>{svg_picture(svg, description)}</p>"
        return f"<pre>{escape(drawing.source)}</pre>"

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
        return f'<a href="#{self.slide.anchor}">{self.lesson.text["onThePage"]}</a>'

    def on_quiz(self, token: Token) -> str:
        quiz = token.meta["quiz"]
        return fill("notebook_quiz.html", quiz=quiz, text=self.lesson.text, render=self.raw)


def svg_address(content: bytes) -> str:
    return f"data:{SVG};base64,{base64.b64encode(content).decode()}"


def svg_picture(svg: str, description: str) -> str:
    return f'<img src="{svg_address(svg.encode())}" alt="{escape(description)}">'


def on_site(lesson: Lesson, address: str) -> str:
    """Makes the address absolute if the site's is known, since a notebook leaves the site."""
    site = lesson.settings.site_url
    if address.startswith("#"):
        address = f"index.html{address}"
    return urljoin(urljoin(site, quote(lesson.folder) + "/"), address) if site else address


def try_to_draw(drawing: Drawing, lesson: Lesson) -> str | None:
    if drawing.needs_browser:
        return None
    try:
        return draw(drawing, lesson.settings.cache)
    except DrawingError:  # The other views report it.
        return None

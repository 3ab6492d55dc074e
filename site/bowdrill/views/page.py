"""Renders the reading page's content. The MkDocs plugin puts it into Material's frame."""

from dataclasses import dataclass
from typing import Any

from markdown_it.token import Token

from bowdrill.document import Heading, Slide
from bowdrill.kernel.drawings import Drawing
from bowdrill.lesson import Lesson
from bowdrill.views import chrome
from bowdrill.views.html import Html
from bowdrill.views.rendered import Rendered
from bowdrill.views.settings import settings_script
from bowdrill.views.templating import fill


@dataclass(frozen=True)
class Page:
    settings: str  # The element that the scripts read.
    head: str
    body: str


class PageHtml(Html):
    def drawing(self, drawing: Drawing, description: str) -> str:
        return self.use(self.figures.drawing(drawing, description, self.line, suits_phones=True))

    def section(self, slide: Slide) -> str:
        self.start(slide)
        return self.clean(without_repeated_title(slide))


def render_page(lesson: Lesson, settings: dict[str, Any]) -> Rendered[Page]:
    html = PageHtml(lesson)
    has_title = any(heading.level == 1 for heading in headings(lesson))
    body = fill(
        "page.html",
        text=lesson.text,
        toolbar=chrome.toolbar(lesson, chrome.PAGE),
        title="" if has_title else lesson.document.title,
        sections=[(slide, html.section(slide)) for slide in lesson.document.slides],
    )
    needs = html.needs()
    head = chrome.head(lesson, chrome.PAGE, needs)
    return Rendered(Page(settings_script(settings), head, body), needs)


def without_repeated_title(slide: Slide) -> list[Token]:
    for i, token in enumerate(slide.tokens):
        if token.type == "heading_open" and token.meta["heading"].repeats_previous:
            return slide.tokens[:i] + slide.tokens[i + 3 :]  # The opener, the text and the closer.
    return slide.tokens


def headings(lesson: Lesson) -> list[Heading]:
    return [heading for slide in lesson.document.slides for heading in slide.page_headings]

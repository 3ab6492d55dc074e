"""The reading page's content. The MkDocs plugin puts it into Material's frame."""

from html import escape

from markdown_it.token import Token

from bowdrill.document import Heading, Slide
from bowdrill.lesson import Lesson
from bowdrill.views import chrome
from bowdrill.views.html import Html


def page_html(lesson: Lesson) -> str:
    html = Html(lesson, "page")
    sections = []
    for slide in lesson.document.slides:
        html.start(slide)
        body = html.clean(without_repeated_title(slide))
        kind = (
            "bd-section markdown-body bd-title"
            if "title" in slide.attributes.get("class", "").split()
            else "bd-section markdown-body"
        )
        sections.append(f'<section class="{kind}" id="{slide.anchor}">{body}</section>')
    has_title = any(heading.level == 1 for heading in headings(lesson))
    title = "" if has_title else f"<h1>{escape(lesson.document.title)}</h1>"
    return chrome.toolbar(lesson, "page") + title + "\n".join(sections)


def without_repeated_title(slide: Slide) -> list[Token]:
    for i, token in enumerate(slide.tokens):
        if token.type == "heading_open" and token.meta["heading"].repeats_previous:
            return slide.tokens[:i] + slide.tokens[i + 3 :]
    return slide.tokens


def headings(lesson: Lesson) -> list[Heading]:
    return [heading for slide in lesson.document.slides for heading in slide.page_headings]

"""The reading page's content. The MkDocs plugin puts it into Material's frame."""

from html import escape
from typing import Any

from markdown_it.token import Token

from bowdrill.document import Heading, Slide
from bowdrill.lesson import Lesson
from bowdrill.views import chrome
from bowdrill.views.html import Html
from bowdrill.views.settings import settings_script

CLASSES = {"title": "bd-title", "section": "bd-opening"}  # A slide's, and its part of the page's.


def page_html(lesson: Lesson) -> str:
    html = Html(lesson, "page")
    sections = []
    for slide in lesson.document.slides:
        html.start(slide)
        body = html.clean(without_repeated_title(slide))
        sections.append(f"<section {section_attributes(slide, lesson)}>{body}</section>")
    has_title = any(heading.level == 1 for heading in headings(lesson))
    title = "" if has_title else f"<h1>{escape(lesson.document.title)}</h1>"
    return chrome.toolbar(lesson, "page") + title + "\n".join(sections)


def section_attributes(slide: Slide, lesson: Lesson) -> str:
    classes = "".join(f" {ours}" for name, ours in CLASSES.items() if slide.has_class(name))
    tag = f""" data-tag style='--bd-tag:"{lesson.text["optional"]}"'"""
    return f'class="bd-section markdown-body{classes}" id="{slide.anchor}"' + tag * slide.has_class(
        "optional"
    )


def page_head(lesson: Lesson, settings: dict[str, Any]) -> str:
    return chrome.head(lesson, "page") + chrome.authors_styles(lesson) + settings_script(settings)


def without_repeated_title(slide: Slide) -> list[Token]:
    for i, token in enumerate(slide.tokens):
        if token.type == "heading_open" and token.meta["heading"].repeats_previous:
            return slide.tokens[:i] + slide.tokens[i + 3 :]
    return slide.tokens


def headings(lesson: Lesson) -> list[Heading]:
    return [heading for slide in lesson.document.slides for heading in slide.page_headings]

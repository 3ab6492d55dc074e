"""Renders the Reveal.js deck."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markdown_it.token import Token

from bowdrill import assets
from bowdrill.document import Heading, Slide
from bowdrill.hackmd.fences import Fence
from bowdrill.lesson import Lesson
from bowdrill.strings import reveal_phrases
from bowdrill.views import chrome, sanitise
from bowdrill.views.addresses import SlideAddresses
from bowdrill.views.cells import cell_html
from bowdrill.views.fragments import apply_element_comments
from bowdrill.views.html import Html
from bowdrill.views.listings import highlight_steps, listing
from bowdrill.views.rendered import Rendered, merged, with_part
from bowdrill.views.settings import settings_script
from bowdrill.views.templating import fill

DARK_THEMES = {"black", "black-contrast", "blood", "dracula", "league", "moon", "night"}


@dataclass(frozen=True)
class Section:
    """The HTML of one slide."""

    attributes: dict[str, str]
    body: str
    notes: str
    prose: str


class SlidesHtml(Html):
    """Renders what the audience sees, and sets the prose aside for the speaker."""

    addresses_type = SlideAddresses
    prose: list[Token]

    def start(self, slide: Slide) -> None:
        super().start(slide)
        self.prose = []

    def with_element_comments(self, html: str) -> str:
        return apply_element_comments(html)

    def code(self, source: str, fence: Fence) -> str:
        html = listing(source, fence.language, fence.first_line_number, fence.wraps, as_hackmd=True)
        return self.slots.keep(html + highlight_steps(fence.highlight_steps))

    def headings_in_contents(self, slide: Slide) -> Sequence[Heading]:
        return slide.headings[:1]

    def on_box(self, token: Token) -> str:
        name, children = token.meta["name"], token.children or []
        if name == "prose":
            self.prose += children
            return ""
        return self.raw(children) if name == "slide" else self.box(token)

    def on_cell(self, token: Token) -> str:
        cell = self.cell_of(token)
        html = cell_html(
            cell,
            self.lesson.text,
            self.outputs(cell),
            [self.clean(hint) for hint in cell.hints],
            steps=highlight_steps(token.meta["fence"].highlight_steps),
            has_solution_under_code=True,  # Beside the code there is no room for its lines.
        )
        return self.slots.keep(html)


class NotesHtml(Html):
    """Renders notes and prose for the speaker's window, which has none of our styles or scripts."""

    def formula(self, token: Token) -> Rendered[str]:
        return self.figures.formula(token, self.line, "mathml")

    def on_cell(self, token: Token) -> str:
        return self.slots.keep(listing(self.cell_of(token).source, "python"))


def render_slides(lesson: Lesson, settings: dict[str, Any]) -> Rendered[str]:
    document = lesson.document
    html, notes = SlidesHtml(lesson), NotesHtml(lesson)
    stacks = [
        [section(slide, html, notes) for slide in stack]
        for _, stack in itertools.groupby(document.slides, lambda slide: slide.section)
    ]
    options = slide_options(lesson)
    theme = options.pop("theme")
    sheets = html.use(theme_sheets(theme, lesson))
    needs = merged([html.needs(), notes.needs()])
    for_reveal = {"reveal": options, "revealPhrases": reveal_phrases(document.language)}
    markup = fill(
        "slides.html",
        document=document,
        theme=theme,
        scheme=scheme_of(theme),
        icon=lesson.asset("web", "logo.svg"),
        head=chrome.head(lesson, chrome.SLIDES, needs, sheets),
        stacks=stacks,
        toolbar=chrome.toolbar(lesson, chrome.SLIDES),
        settings=settings_script(settings | for_reveal),
    )
    return Rendered(markup, needs)


def section(slide: Slide, html: SlidesHtml, notes: NotesHtml) -> Section:
    lesson = html.lesson
    html.start(slide)
    notes.start(slide)
    body = html.clean(slide.tokens)
    attributes = sanitise.safe_attributes(slide.attributes, html.relocate)
    if slide.has_class("optional"):
        attributes["data-tag"] = lesson.text["optional"]
    spoken = notes.clean(slide.notes) if slide.notes and lesson.settings.notes else ""
    prose = notes.clean(html.prose) if html.prose else ""
    return Section(attributes, body, spoken, prose)


def slide_options(lesson: Lesson) -> dict[str, Any]:
    """Returns the deck's options, over the site's, over the defaults."""
    document = lesson.document
    defaults: dict[str, Any] = {"theme": assets.DEFAULT_THEME}
    if any("data-timing" in slide.attributes for slide in document.slides):
        defaults["defaultTiming"] = 0  # Without one, the speaker view has no pacing clock.
    return {**defaults, **lesson.settings.slide_options, **document.front_matter.slide_options}


def theme_sheets(theme: str, lesson: Lesson) -> Rendered[list[str]]:
    if theme == assets.OWN_THEME:  # It is part of slides.css.
        return Rendered([])
    return with_part([lesson.asset("themes", f"{theme}.css")], "themes")


def scheme_of(theme: str) -> str:
    """Returns "dark" or "light", or "" for our own theme, which follows the viewer."""
    if theme == assets.OWN_THEME:
        return ""
    return "dark" if theme in DARK_THEMES else "light"

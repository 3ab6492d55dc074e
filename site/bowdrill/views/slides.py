"""The Reveal.js deck."""

import itertools
import re
from html import escape
from typing import Any

from bowdrill import assets
from bowdrill.document import Slide
from bowdrill.lesson import Lesson
from bowdrill.strings import reveal_phrases
from bowdrill.views import chrome, sanitise
from bowdrill.views.html import Html
from bowdrill.views.settings import settings_script

OWN_THEME = "bowdrill"
DARK_THEMES = {"black", "black-contrast", "blood", "dracula", "league", "moon", "night"}
# Reveal.js would load or run what these name.
UNSAFE_OPTIONS = re.compile(
    r"dependencies|plugins|postMessage.*|parallaxBackgroundImage|previewLinks"
)


def slides_html(lesson: Lesson, settings: dict[str, Any]) -> str:
    document = lesson.document
    html, notes = Html(lesson, "slides"), Html(lesson, "notes")
    sections = []
    for _, group in itertools.groupby(document.slides, lambda slide: slide.section):
        stack = [section(slide, html, notes) for slide in group]
        sections.append(stack[0] if len(stack) == 1 else f"<section>{''.join(stack)}</section>")
    options = slide_options(lesson)
    theme = options.pop("theme")
    scheme = "" if theme == OWN_THEME else "dark" if theme in DARK_THEMES else "light"
    sheet = (
        ""
        if theme == OWN_THEME
        else f'<link rel="stylesheet" href="{lesson.asset("themes", f"{theme}.css")}">'
    )
    direction = ' dir="rtl"' if document.meta.get("dir") == "rtl" else ""
    about = "".join(
        f'<meta name="{name}" content="{escape(str(document.meta[name]))}">'
        for name in ("description", "robots")
        if name in document.meta
    )
    body = "\n".join(sections)
    for_reveal = {"reveal": options, "revealPhrases": reveal_phrases(document.language)}
    return f"""<!doctype html>
<html lang="{escape(document.language)}"{direction} data-theme="{theme}" data-scheme="{scheme}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(document.title)}</title>{about}
<link rel="icon" href="{lesson.asset("web", "logo.svg")}">
{chrome.head(lesson, "slides")}{sheet}{chrome.authors_styles(lesson)}
</head>
<body><main class="reveal"><div class="slides">
{body}
</div></main>
{chrome.toolbar(lesson, "slides")}
{settings_script(settings | for_reveal)}
</body></html>
"""


def section(slide: Slide, html: Html, notes: Html) -> str:
    html.start(slide)
    notes.start(slide)
    body = html.clean(slide.tokens)
    attributes = sanitise.safe_attributes(slide.attributes, html.relocate)
    if slide.has_class("optional"):
        attributes["data-tag"] = html.lesson.text["optional"]
    aside = ""
    if slide.notes and html.lesson.settings.notes:
        aside += f'<aside class="notes">{notes.clean(slide.notes)}</aside>'
    if html.prose:  # Apart from the notes, so that `serve` can give it to everyone.
        aside += f'<aside class="notes" data-prose>{notes.clean(html.prose)}</aside>'
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<section{written}>{body}{aside}</section>"


def slide_options(lesson: Lesson) -> dict[str, Any]:
    document = lesson.document
    given = document.meta.get("slideoptions", {})
    if not isinstance(given, dict):
        document.warn(1, "`slideOptions:` must hold indented `name: value` lines")
        given = {}
    options: dict[str, Any] = {"theme": "black"}
    for name, value in {**lesson.settings.slide_options, **given}.items():
        is_word = isinstance(value, str) and re.fullmatch(r"[\w ./%-]*", value)
        is_number = isinstance(value, int | float) and abs(value) < 1e9
        if (is_word or is_number) and not UNSAFE_OPTIONS.fullmatch(str(name)):
            options[str(name)] = value
        elif value is not None:
            document.warn(1, f"the slide option `{name}` is not supported", is_notice=True)
    if isinstance(minutes := options.pop("allottedMinutes", None), int | float):
        options["totalTime"] = minutes * 60
    if any("data-timing" in slide.attributes for slide in document.slides):
        options.setdefault("defaultTiming", 0)  # Without one, the speaker view has no pacing clock.
    themes = [OWN_THEME, *sorted(path.stem for path in assets.path("themes").glob("*.css"))]
    options["theme"] = str(options["theme"]).lower()
    if options["theme"] not in themes:
        document.warn(1, f"unknown theme `{options['theme']}`: choose from {', '.join(themes)}")
        options["theme"] = "black"
    return options

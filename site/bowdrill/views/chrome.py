"""Renders what the slides and the page have around the content: styles, scripts and the toolbar."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from bowdrill.lesson import Lesson
from bowdrill.views.rendered import Needs
from bowdrill.views.templating import fill

# The style sheets that a view links only if its content needs them: their parts and files.
OPTIONAL_SHEETS = {"maths": ("web", "maths.css"), "icons": ("icons", "icons.css")}


@dataclass(frozen=True)
class WebView:
    """A view that a browser shows."""

    name: str  # Of its script, its style sheet and its label.
    file: str


PAGE = WebView("page", "index.html")
SLIDES = WebView("slides", "slides.html")
WEB_VIEWS = (PAGE, SLIDES)


def head(lesson: Lesson, view: WebView, needs: Needs, theme_sheets: Sequence[str] = ()) -> str:
    optional = [sheet for part, sheet in OPTIONAL_SHEETS.items() if part in needs.parts]
    sheets = [lesson.asset("web", f"{view.name}.css"), *(lesson.asset(*s) for s in optional)]
    widgets = [lesson.to_root + lesson.settings.widgets[name] for name in sorted(needs.widgets)]
    return fill(
        "head.html",
        sheets=[*sheets, *theme_sheets],
        scripts=[lesson.asset("web", f"{view.name}.js"), *widgets],
        styles=lesson.document.styles,
    )


def toolbar(lesson: Lesson, view: WebView) -> str:
    settings = lesson.settings
    editions = [
        {"language": edition, "name": name, "address": in_edition(lesson, edition, view)}
        for edition, name in settings.editions.items()
        if edition != settings.edition
    ]
    return fill(
        "toolbar.html",
        text=lesson.text,
        view=view,
        other_views=[other for other in WEB_VIEWS if other != view],
        notebook=quote(lesson.notebook),
        editions=editions,
    )


def in_edition(lesson: Lesson, edition: str, view: WebView) -> str:
    """Returns the address of the same lesson and view in another language."""
    folder = quote(f"{edition}/{lesson.folder}".rstrip("/"))
    return f"{lesson.to_root}{folder}/{view.file.removesuffix('index.html')}"

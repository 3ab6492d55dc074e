"""What slides and page share around the content: styles, scripts and the toolbar."""

from html import escape
from urllib.parse import quote

from bowdrill.lesson import Lesson


def head(lesson: Lesson, view: str) -> str:
    """Call it after rendering the content, which decides what is needed."""
    sheets = [lesson.asset("web", f"{view}.css")]
    sheets += [lesson.asset("web", "maths.css")] if "maths" in lesson.parts else []
    sheets += [lesson.asset("icons", "icons.css")] if "icons" in lesson.parts else []
    widgets = [lesson.to_root + lesson.settings.widgets[name] for name in sorted(lesson.widgets)]
    scripts = [lesson.asset("web", f"{view}.js"), *widgets]
    return "".join(f'<link rel="stylesheet" href="{sheet}">' for sheet in sheets) + "".join(
        f'<script defer src="{escape(script)}"></script>' for script in scripts
    )


def authors_styles(lesson: Lesson) -> str:
    return "".join(f"<style>{css}</style>" for css in lesson.document.styles)


def toolbar(lesson: Lesson, view: str) -> str:
    text, settings = lesson.text, lesson.settings
    own, other = ("slides.html", "page") if view == "slides" else ("", "slides")
    links = [
        f'<a href="{"index.html" if view == "slides" else "slides.html"}" data-view="{other}">{text[other]}</a>',
        f'<a href="{quote(lesson.name)}.ipynb" download data-notebook>{text["notebook"]}</a>',
    ]
    for edition, name in settings.editions.items():
        if edition != settings.edition:
            address = f"{lesson.to_root}{quote(f'{edition}/{lesson.folder}'.rstrip('/'))}/{own}"
            links.append(
                f'<a href="{address}" lang="{edition}" data-view="{view}">{escape(name)}</a>'
            )
    links.append(f'<button type="button" data-menu aria-haspopup="dialog">{text["menu"]}</button>')
    return f'<nav class="bd-toolbar" aria-label="{text["tools"]}" data-search-exclude>{"".join(links)}</nav>'

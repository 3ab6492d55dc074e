"""Changes to the HTML that Material puts around a page, where it has no setting for them."""

import re
from html import escape

# Source maps, and the search that ours replaces: most of the theme's size.
UNUSED_FILE = re.compile(r"\.(js|css)\.map$|^assets/javascripts/(lunr/|workers/search\.)")
ICON = re.compile(r'(?<=<link rel="icon" href=")[^"]*')
SEARCH_WORKER = re.compile(r'(?<="search": ")[^"]*/workers/search\.[^"]*')
LANGUAGE = re.compile(r'(?<=<html lang=")[^"]*')


def restyled(html: str, web: str) -> str:
    """With our colours, icon and search. `web` is the address of their folder."""
    html = ICON.sub(f"{web}logo.svg", html, count=1)
    html = SEARCH_WORKER.sub(f"{web}search-worker.js", html)
    styles = f'<link rel="stylesheet" href="{web}material.css">'
    return with_head(html, f'{styles}<script defer src="{web}search-input.js"></script>')


def for_lesson(html: str, language: str, head: str) -> str:
    return with_head(LANGUAGE.sub(lambda _: escape(language), html, count=1), head)


def with_head(html: str, more: str) -> str:
    return html.replace("</head>", f"{more}</head>", 1)

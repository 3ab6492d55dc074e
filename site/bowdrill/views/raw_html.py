"""Readies an author's raw HTML for the sanitiser."""

import re
from html import escape

from bowdrill import limits
from bowdrill.views.sanitise import HTML_TAGS

TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(/?)([a-zA-Z!?][\w-]*)[^<>]*>?", re.DOTALL)
UNCLOSED_TAGS = {"br", "hr", "img", "input", "source", "col", "wbr", "p", "li", "td", "th", "tr"}


def unknown_tags_as_text(html: str) -> str:
    """Escapes a tag such as `<name>`, which the author meant to be read, and not dropped."""

    def known_or_text(tag: re.Match[str]) -> str:
        name = (tag[2] or "").lower()
        if name == "section":  # Reveal.js would take it for a slide.
            return re.sub("section", "div", tag[0], count=1, flags=re.IGNORECASE)
        is_known = name in HTML_TAGS if name else tag[0].endswith("-->")
        return tag[0] if is_known else escape(tag[0])

    return TAG.sub(known_or_text, html)


def is_nested_too_deeply(html: str) -> bool:
    depth = 0
    for closing, name in TAG.findall(html):
        if name and name.lower() not in UNCLOSED_TAGS:
            depth = max(depth - 1, 0) if closing else depth + 1
        if depth > limits.HTML_NESTING:
            return True
    return False

"""Renders the tokens whose HTML is the same in every lesson and view."""

from collections.abc import Callable
from html import escape

from markdown_it.token import Token

from bowdrill.views.raw_html import unknown_tags_as_text
from bowdrill.views.tables import csv_table


def heading_open(token: Token) -> str:
    heading = token.meta.get("heading")
    return f'<{token.tag} id="{escape(heading.id)}">' if heading else f"<{token.tag}>"


def blockquote_open(token: Token) -> str:
    color = token.meta.get("color")
    return f'<blockquote style="border-color:{color}">' if color else "<blockquote>"


def ruby(token: Token) -> str:
    base, readings = token.meta["base"], token.meta["text"].split("|")
    is_letter_by_letter = len(base) == len(readings)
    pairs = zip(base, readings, strict=True) if is_letter_by_letter else [(base, "".join(readings))]
    return f"<ruby>{''.join(f'{escape(a)}<rt>{escape(b)}</rt>' for a, b in pairs)}</ruby>"


def abbreviation(token: Token) -> str:
    return f'<abbr title="{escape(token.meta["title"])}">{escape(token.content)}</abbr>'


def byline(token: Token) -> str:
    if not token.meta.get("is_in_quote"):
        return escape(token.content)
    icon = {"name": "👤", "time": "🕒"}.get(token.meta["name"])
    return f'<small class="bd-byline">{icon} {escape(token.meta["text"])}</small>' if icon else ""


SIMPLE_RULES: dict[str, Callable[[Token], str]] = {
    "abbreviation": abbreviation,
    "blockquote_open": blockquote_open,
    "byline": byline,
    "csv_table": csv_table,
    "emoji": lambda token: escape(token.meta["text"]),
    "footnote_block_close": lambda _: "</ol></div>",
    "footnote_block_open": lambda _: '<div class="footnotes"><hr><ol>',
    "heading_open": heading_open,
    "html_block": lambda token: unknown_tags_as_text(token.content),
    "html_inline": lambda token: unknown_tags_as_text(token.content),
    "nothing": lambda _: "",
    "ruby": ruby,
    "sub": lambda token: f"<sub>{escape(token.meta['text'])}</sub>",
    "sup": lambda token: f"<sup>{escape(token.meta['text'])}</sup>",
}

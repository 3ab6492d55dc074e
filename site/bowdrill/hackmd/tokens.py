"""Looks through nested tokens."""

from collections.abc import Iterator

from markdown_it.token import Token

WITH_WORDS = ("text", "code_inline", "maths", "abbreviation", "emoji", "sub", "sup", "ruby")


def walk(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from walk(token.children or [])


def plain_text(tokens: list[Token]) -> str:
    words = (
        token.meta.get("base") or token.meta.get("text") or token.content
        for token in walk(tokens)
        if token.type in WITH_WORDS
    )
    return "".join(words).strip()

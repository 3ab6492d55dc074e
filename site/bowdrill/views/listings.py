"""Renders highlighted code."""

import functools
from html import escape

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, Operator, String, is_token_subtype
from pygments.util import ClassNotFound

from bowdrill.views.templating import fill

# The editor has the same five classes, so code does not change colour when it takes over.
CLASSES = [
    (Comment, "comment"),
    (String, "string"),
    (Number, "number"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (Name.Function, "name"),
    (Name.Class, "name"),
    (Name.Tag, "keyword"),
    (Name.Attribute, "name"),
]


@functools.cache
def lexer(language: str) -> Lexer:
    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return get_lexer_by_name("text", stripnl=False)


@functools.lru_cache(maxsize=2000)
def listing(
    code: str,
    language: str,
    first_line: int | None = None,
    wraps: bool = False,
    *,
    as_hackmd: bool = False,
) -> str:
    """Renders code. `as_hackmd` adds the `code.hljs` element that HackMD's users write CSS for."""
    lines = zip(code.split("\n"), highlighted_lines(code, language), strict=False)
    body = "".join(
        f'<span class="bd-line"{indentation(plain)}>{line}\n</span>' for plain, line in lines
    )
    return fill("listing.html", body=body, first_line=first_line, wraps=wraps, as_hackmd=as_hackmd)


def highlighted_lines(code: str, language: str) -> list[str]:
    lines = [""]
    for kind, text in lexer(language).get_tokens(code):
        name = next((name for family, name in CLASSES if is_token_subtype(kind, family)), None)
        for i, piece in enumerate(escape(text, quote=False).split("\n")):
            if i > 0:
                lines.append("")
            lines[-1] += f'<span class="bd-{name}">{piece}</span>' if name and piece else piece
    return lines[:-1]  # The lexer ends the code with a line break.


def indentation(line: str) -> str:
    """Tells the styles how far a wrapped line should hang."""
    spaces = len(line) - len(line.lstrip(" "))
    return f' style="--indent:{spaces}"' if spaces else ""


def highlight_steps(steps: list[str]) -> str:
    """Renders the ranges to highlight. The first shows at once, and the others are fragments."""
    return "".join(
        f'<span class="{"fragment" if i else "visible"}" data-lines="{escape(lines)}"></span>'
        for i, lines in enumerate(steps)
    )

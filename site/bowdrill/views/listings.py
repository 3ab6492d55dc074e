"""Highlighted code."""

import functools
from html import escape

from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, Operator, String, is_token_subtype
from pygments.util import ClassNotFound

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
def listing(code: str, language: str, first_line: int | None = None, wraps: bool = False) -> str:
    lines = [""]
    for kind, text in lexer(language).get_tokens(code):
        name = next((name for family, name in CLASSES if is_token_subtype(kind, family)), None)
        for i, piece in enumerate(escape(text, quote=False).split("\n")):
            if i:
                lines.append("")
            lines[-1] += f'<span class="bd-{name}">{piece}</span>' if name and piece else piece
    body = "".join(
        f'<span class="bd-line"{indentation(plain)}>{line}\n</span>'
        for plain, line in zip(code.split("\n"), lines[:-1], strict=False)
    )
    classes = "bd-listing" + " bd-wraps" * wraps + " bd-numbered" * (first_line is not None)
    start = f' style="counter-reset:line {first_line - 1}"' if first_line is not None else ""
    return f'<pre class="{classes}" tabindex="0"{start}>{body}</pre>'


def indentation(line: str) -> str:
    """Tells the styles how far a wrapped line should hang."""
    spaces = len(line) - len(line.lstrip(" "))
    return f' style="--indent:{spaces}"' if spaces else ""


def highlight_steps(steps: list[str]) -> str:
    """The first range shows at once; Reveal.js steps through the others as fragments."""
    return "".join(
        f'<span class="{"fragment" if i else "visible"}" data-lines="{escape(lines)}"></span>'
        for i, lines in enumerate(steps)
    )

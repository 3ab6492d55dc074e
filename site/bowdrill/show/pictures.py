"""Draws diagrams, boards, tables and bitmaps."""

import base64
import re
import struct
import zlib
from collections.abc import Iterable, Mapping
from html import escape

from bowdrill.show.bundles import GRAPHVIZ, Picture

Square = tuple[int, int]

NUMBER = re.compile(r"[-+−]?[\d,.]*(e[-+]?\d+)?%?")

# Translucent, so that they suit light and dark pages alike.
SQUARE_COLORS = {
    "orange": "rgba(240,120,40,.45)",
    "blue": "rgba(60,145,230,.4)",
    "green": "rgba(70,175,90,.42)",
    "yellow": "rgba(240,200,40,.45)",
    "purple": "rgba(165,100,220,.42)",
    "red": "rgba(230,60,60,.45)",
    "grey": "rgba(128,128,128,.25)",
    "wall": "rgb(110,102,95)",
}


def graph(dot: str, description: str = "") -> Picture:
    """Draws a diagram from Graphviz text."""
    return Picture({GRAPHVIZ: dot, "text/plain": f"<{description or 'diagram'}>"})


def grid(
    rows: Iterable[Iterable[object]],
    colors: Mapping[Square, str | float] | None = None,
    notes: Mapping[Square, object] | None = None,
    size: float = 2.6,
) -> Picture:
    """Draws a board.

    `colors` and `notes` are keyed by (row, column), and `size` is a square's side in em.
    """
    board = [[str(mark) for mark in marks] for marks in rows]
    colors, notes = colors or {}, notes or {}

    def square(y: int, x: int) -> str:
        fill = f"background:{background(colors[y, x])};" if (y, x) in colors else ""
        note = f"<small>{escape(str(notes[y, x]))}</small>" if (y, x) in notes else ""
        return (
            f'<td style="{fill}border:1px solid #999;padding:0;text-align:center">'
            f'<div data-square="{y},{x}" style="min-width:{size}em;height:{size}em">'
            f'<span style="font-size:{min(size / 2, 1.8):.2f}em">{escape(board[y][x])}</span> {note}'
            "</div></td>"
        )

    lines = ("".join(square(y, x) for x in range(len(marks))) for y, marks in enumerate(board))
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    text = "\n".join(" ".join(marks) for marks in board)
    return Picture({"text/html": f'<table class="bd-grid">{body}</table>', "text/plain": text})


def background(color: str | float) -> str:
    """Returns the CSS for a named colour, or for a shade from -1 (red) through 0 to 1 (green)."""
    if not isinstance(color, str):
        tint = "70,175,90" if color >= 0 else "230,60,60"
        return f"rgba({tint},{min(abs(color), 1) * 0.6:.2f})"
    if color not in SQUARE_COLORS:
        raise ValueError(f"unknown colour {color!r}: choose from {', '.join(SQUARE_COLORS)}")
    return SQUARE_COLORS[color]


def table(rows: Iterable[Iterable[object]], header: Iterable[object] = ()) -> Picture:
    """Draws rows of values under an optional header. Columns of numbers align to the right."""
    titles = [str(title) for title in header]
    body = [[str(value) for value in values] for values in rows]

    wordy = {i for texts in body for i, text in enumerate(texts) if not NUMBER.fullmatch(text)}

    def line(tag: str, texts: list[str]) -> str:
        starts = (tag if i in wordy else f'{tag} class="bd-figures"' for i in range(len(texts)))
        parts = (
            f"<{start}>{escape(text)}</{tag}>" for start, text in zip(starts, texts, strict=True)
        )
        return f"<tr>{''.join(parts)}</tr>"

    head = f"<thead>{line('th', titles)}</thead>" if titles else ""
    html = f"<table>{head}<tbody>{''.join(line('td', texts) for texts in body)}</tbody></table>"
    text = "\n".join("\t".join(texts) for texts in [titles, *body] if texts)
    return Picture({"text/html": html, "text/plain": text})


def image(pixels: Iterable[Iterable[float]], caption: str = "", zoom: int = 3) -> Picture:
    """Draws a grey picture from rows of numbers: 0 is black and 255 is white."""
    rows = [bytes(max(0, min(255, int(value))) for value in values) for values in pixels]
    if not rows or not rows[0] or any(len(values) != len(rows[0]) for values in rows):
        raise ValueError("an image needs rows of equal length, and at least one pixel")
    png = base64.b64encode(grey_png(rows)).decode()
    html = (
        '<figure style="display:inline-block;margin:0;text-align:center">'
        f'<img src="data:image/png;base64,{png}" alt="{escape(f"{len(rows[0])} × {len(rows)} {caption}".strip())}"'
        f' width="{len(rows[0]) * zoom}" style="image-rendering:pixelated">'
        f"<figcaption>{escape(str(caption))}</figcaption></figure>"
    )
    return Picture({"text/html": html, "text/plain": f"<{caption or 'image'}>"})


def grey_png(rows: list[bytes]) -> bytes:
    # Written out because Pillow would be a download of its own for every reader.
    def chunk(content: bytes) -> bytes:
        size, checksum = struct.pack(">I", len(content) - 4), struct.pack(">I", zlib.crc32(content))
        return size + content + checksum

    header = struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 0, 0, 0, 0)
    data = zlib.compress(b"".join(b"\0" + values for values in rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + data) + chunk(b"IEND")

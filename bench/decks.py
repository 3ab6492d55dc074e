"""Small sites to time."""

import tempfile
from pathlib import Path

from bench.hosting import WWW
from bowdrill.cli.building import build_decks
from course import CHECKOUT

CACHE = str(CHECKOUT / "build/cache/bench")


def publish(name: str, decks: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for deck, text in decks.items():
            Path(folder, f"{deck}.md").write_text(text, encoding="utf-8")
        build_decks(Path(folder), WWW / name, cache=CACHE)


def cells(*sources: str) -> str:
    return "\n\n---\n\n".join(f"```python\n{source}\n```" for source in sources)


def long_deck(slides: int) -> str:
    """Writes a deck in which three slides in ten have a cell that needs the one before it."""
    parts = []
    for n in range(slides):
        text = f"## Slide {n}\n\n- **Point** one, $x_{{{n}}}^2$\n- ==Point== two"
        if n % 10 < 3:
            text += f"\n\n```python\ntotal = {'total + ' if n else ''}{n}\nprint(total)\n```"
        parts.append(text)
    return "\n\n---\n\n".join(parts)

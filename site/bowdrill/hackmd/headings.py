"""Gives each heading an id as HackMD does, and notes those that only carry a title over."""

import itertools
import re
from collections import Counter

from markdown_it.token import Token

from bowdrill.document import Heading
from bowdrill.hackmd.tokens import plain_text, walk


class HeadingReader:
    """Reads the slides of one deck, in order."""

    def __init__(self) -> None:
        self.ids: set[str] = set()
        self.repeats: Counter[str] = Counter()
        self.previous: tuple[str, str] | None = None  # The last heading's tag and Markdown.

    def read_slide(self, tokens: list[Token]) -> tuple[Heading, ...]:
        """Returns the slide's headings, and leaves each in the meta of its token."""
        every = list(walk(tokens))
        boxes = [token for token in every if token.type == "box" and token.meta["name"] == "slide"]
        slide_only = {id(token) for token in walk(boxes)}
        headings: list[Heading] = []
        for token, inline in itertools.pairwise(every):
            if token.type != "heading_open":
                continue
            text = plain_text([inline])
            token.meta["heading"] = heading = Heading(
                level=int(token.tag[1]),
                text=text,
                id=self.unique_id(text),
                repeats_previous=not headings and self.previous == (token.tag, inline.content),
                is_slide_only=id(token) in slide_only,
            )
            headings.append(heading)
            self.previous = (token.tag, inline.content)
        return tuple(headings)

    def unique_id(self, text: str) -> str:
        """Returns `Try` for the first heading of that text, then `Try1`, `Try2` and so on."""
        name = stem = re.sub(r"[^\w-]", "", re.sub(r"\s+", "-", text)) or "section"
        while name in self.ids:
            self.repeats[stem] += 1
            name = f"{stem}{self.repeats[stem]}"
        self.ids.add(name)
        return name

"""Finds what the audience must not get: speaker notes, hidden slides and comments.

It is cut from the text before any Markdown is read, so no view can show it by mistake.
"""

import bisect
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from markdown_it.token import Token

from bowdrill.hackmd.dialect import markdown
from bowdrill.hackmd.excerpts import Source, Span
from bowdrill.hackmd.options import PAIR, parse_attributes
from bowdrill.problems import Report

SIGN = re.compile(
    r"""^[^\S\n]*+(?P<marker>notes?(?:[:：]|[^\S\n]+[:：](?![a-z]))[^\S\n]*)
      | ^(?:[^\S\n]|>)*+(?:(?:[-*+]|\d+[.)])[ \t]+)?(?P<colons>:{3,})
      | ^[ ]{0,3}(?P<heading>\#{1,6})[ \t]
      | (?P<comment><!--)
      | </(?P<closer>aside|div|section|pre)\s*>
      | <(?P<tag>[a-z][\w-]*+)
      | \\. | (?<!`)(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)  # Escapes and code hold no signs.
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
ATTRIBUTES = re.compile(r"""(?:\s*+[^\s<>="']++(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>]*))?)*+\s*>""")
NOTES_BOX = re.compile(
    r"""\s*(?:notes(?![\w-])|\{(?=[^}]*?(?:\.|class=["']?|(?<=\{))notes(?![\w-]))[^}]*\}?)[\s:]*""",
    re.IGNORECASE,
)
DIRECTIVE = re.compile(r"\s*\.(slide|element)\b", re.IGNORECASE)


@dataclass
class Cut:
    """After a `marker` or an `unclosed` opener, the rest of the slide is a note."""

    kind: Literal["marker", "unclosed", "note", "attribute", "hidden", "comment"]
    span: Span
    content: Span = (0, 0)


@dataclass
class Opener:
    """A tag or a colon fence. `kind` is None if what it holds is for everyone."""

    kind: Literal["note", "hidden", "code"] | None
    span: Span
    colons: int = 0


class PrivateParts:
    """`fenced` and `separators` are indices of lines."""

    def __init__(
        self, source: Source, fenced: set[int], separators: list[int], report: Report
    ) -> None:
        self.source, self.text = source, source.text
        self.fenced, self.separators = fenced, separators
        self.report = report
        self.cuts: list[Cut] = []  # In order, and none inside another.
        self.hiding: list[int] = []  # The positions of signs that hide their slide.
        self.open: defaultdict[str, list[Opener]] = defaultdict(list)
        self.preformatted: set[int] = set()  # The lines that start inside <pre>.
        self.comment_ends = [found.start() for found in re.finditer("-->", self.text)]
        position = 0
        while sign := SIGN.search(self.text, position):
            is_code = source.index(sign.start()) in fenced
            position = sign.end() if is_code else self.read(sign)
        self.finish()

    def read(self, sign: re.Match[str]) -> int:
        """Returns where to go on."""
        if sign["comment"]:
            return self.read_comment(sign.start())
        if sign["marker"] and not self.is_code(sign.start()):
            self.cuts.append(Cut("marker", sign.span()))
        elif sign["colons"]:
            self.read_colons(*sign.span("colons"))
        elif sign["heading"]:
            _, brace, options = self.source.after(sign.end()).rpartition("{")
            if brace and options.rstrip().endswith("}") and hides(options.rstrip()[:-1]):
                self.hiding.append(sign.start())
        elif sign["closer"]:
            self.close(sign["closer"].lower(), sign.span())
        elif sign["tag"] and (attributes := ATTRIBUTES.match(self.text, sign.end())):
            self.read_tag(sign["tag"].lower(), sign.start(), attributes)
        return sign.end()

    def read_comment(self, start: int) -> int:
        inside = start + len("<!--")
        if self.is_code(start):
            return inside
        end = self.comment_end(start)
        if end is None:
            if not self.source.before(start).strip():
                self.warn(start, "this comment is not closed with `-->`, so it is shown")
            return inside
        if directive := DIRECTIVE.match(self.text, inside, end):
            self.read_note_attributes(inside, end)
            if hides(self.text[directive.end() : end]):
                self.hiding.append(start)
        elif inside < end:
            # The empty comment that stays still parts two lists.
            self.cuts.append(Cut("comment", (inside, end)))
        return end + len("-->")

    def comment_end(self, start: int) -> int | None:
        """Returns the position of the comment's `-->`, or None if it has none.

        A comment takes whole slides only if it plainly means to, and has not lost its end.
        """
        following = bisect.bisect_left(self.comment_ends, start + len("<!"))
        if following == len(self.comment_ends):
            return None
        end = self.comment_ends[following]
        first, last = self.source.index(start), self.source.index(end)
        if bisect.bisect(self.separators, first) == bisect.bisect(self.separators, last):
            return end
        has_another = self.text.find("<!--", start + 1, end) >= 0
        if has_another or last in self.fenced or self.source.after(end).strip() != "-->":
            return None
        return end

    def read_colons(self, start: int, end: int) -> None:
        words, boxes = self.source.after(end), self.open[":::"]
        if (name := NOTES_BOX.match(words)) and not self.is_code(start):
            boxes.append(Opener("note", (start, end + name.end()), end - start))
        elif words.strip():
            boxes.append(Opener(None, (start, end), end - start))
        elif boxes and end - start >= boxes[-1].colons:
            self.close(":::", (start, end))

    def read_tag(self, name: str, start: int, attributes: re.Match[str]) -> None:
        words = attributes[0].removesuffix(">")
        classes = re.findall(r"[\w-]+", parse_attributes(words).get("class", "").lower())
        opener = Opener(None, (start, attributes.end()))
        if name in ("aside", "div") and "notes" in classes and not self.is_code(start):
            opener.kind = "note"
        elif name in ("section", "div") and hides(words) and not self.is_code(start):
            opener.kind = "hidden"
        elif name == "pre":
            opener.kind = "code"
        self.open[name].append(opener)
        self.read_note_attributes(attributes.start(), attributes.end() - 1)

    def read_note_attributes(self, start: int, end: int) -> None:
        for pair in PAIR.finditer(self.text, start, end):
            if pair[1].lower() == "data-notes" and pair.lastindex != 1 and not self.is_code(start):
                self.cuts.append(Cut("attribute", pair.span(), pair.span(pair.lastindex or 0)))

    def close(self, name: str, closer: Span) -> None:
        if not self.open[name] or not (opener := self.open[name].pop()).kind:
            return
        start, end = opener.span[0], closer[1]
        if opener.kind == "code":
            first, last = self.source.index(start), self.source.index(end)
            self.preformatted.update(range(first + 1, last + 1))
            return
        before, after = self.source.before(start), self.source.after(end)
        if not opener.colons and before.isspace() and not after.strip():
            # An empty line in its place would spread out the list that it stands in.
            start, end = start - len(before), end + len(after) + 1
        self.cuts.append(Cut(opener.kind, (start, end), (opener.span[1], closer[0])))

    def finish(self) -> None:
        """Treats what was never closed as private, and puts the cuts in order."""
        for opener in (opener for openers in self.open.values() for opener in openers):
            start = opener.span[0]
            if opener.kind == "note":
                self.warn(start, "these notes are not closed, so they take the rest of their slide")
                self.cuts.append(Cut("unclosed", opener.span))
            elif opener.kind == "hidden":
                self.hiding.append(start)
        cuts = [
            cut
            for cut in self.cuts
            if cut.kind != "marker" or self.source.index(cut.span[0]) not in self.preformatted
        ]
        self.cuts = list(outermost(cuts))
        self.hiding.sort()

    def is_code(self, position: int) -> bool:
        """Tells whether the position is in code that is indented or inside a quote.

        Ask only about a private sign: one that opens the code may be indented by mistake.
        """
        index = self.source.index(position)
        margin = self.source.lines[index][:4].expandtabs(4)
        if not (margin.startswith("    ") or ">" in margin) or index not in self.nested_code:
            return False
        block = self.nested_code[index]
        is_first = block.map and block.map[0] == index and not self.source.before(position).strip()
        if block.type == "code_block" and is_first:
            message = "this is indented as code, so it is shown: to keep it private, unindent it"
            self.report.warn(index + 1, message, is_notice=True)
        return True

    @cached_property
    def nested_code(self) -> dict[int, Token]:
        tokens: list[Token] = []
        markdown().block.parse(self.text, markdown(), {}, tokens)
        return {
            index: token
            for token in tokens
            if token.map and (token.type == "code_block" or (token.type == "fence" and token.level))
            for index in range(*token.map)
        }

    def warn(self, position: int, message: str) -> None:
        self.report.warn(self.source.index(position) + 1, message)

    def masked_lines(self) -> list[str]:
        """Returns the lines with every cut blotted out, so that nothing in one starts a slide."""
        pieces, done = [], 0
        for start, end in (cut.span for cut in self.cuts if cut.kind != "marker"):
            pieces += [self.text[done:start], re.sub(r"\S", "·", self.text[start:end])]
            done = end
        return "".join([*pieces, self.text[done:]]).split("\n")

    def cuts_in(self, span: Span) -> list[Cut]:
        first, last = (bisect.bisect_left(self.cuts, p, key=lambda c: c.span[0]) for p in span)
        return self.cuts[first:last]

    def hides_slide(self, span: Span) -> bool:
        return bisect.bisect_left(self.hiding, span[0]) < bisect.bisect_left(self.hiding, span[1])


def hides(attributes: str) -> bool:
    """Tells whether the attributes hide a slide, in Reveal.js's spelling or in Quarto's."""
    options = parse_attributes(attributes)
    value = options.get("data-visibility") or options.get("visibility") or ""
    return re.findall(r"\w+", value.lower()) == ["hidden"]


def outermost(cuts: list[Cut]) -> Iterator[Cut]:
    """Yields the cuts in order, and joins those that overlap."""
    current = None
    for cut in sorted(cuts, key=lambda cut: (cut.span[0], -cut.span[1])):
        if current and cut.span[0] < current.span[1]:
            current.span = (current.span[0], max(current.span[1], cut.span[1]))
        else:
            current = cut
            yield cut

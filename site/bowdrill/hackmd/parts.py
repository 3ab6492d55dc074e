"""Sorts the text of one slide into what is shown, the speaker's notes, and what is hidden."""

import html
import re
import textwrap
from dataclasses import dataclass

from bowdrill.hackmd.excerpts import Excerpt, Source, joined
from bowdrill.hackmd.private import Cut, PrivateParts


@dataclass
class Part:
    """One slide's text. Its `line`, and the `marker_line` where `Note:` stands, count from 1."""

    line: int
    is_below: bool
    is_hidden: bool
    shown: Excerpt
    notes: Excerpt
    hidden: list[Excerpt]  # The whole of a hidden slide, or hidden sections of a shown one.
    marker_line: int | None


def read_part(private: PrivateParts, lines: range, is_below: bool) -> Part:
    source = private.source
    start, end = span = source.span(lines)
    cuts = private.cuts_in(span)
    marker = next((cut for cut in cuts if cut.kind in ("marker", "unclosed")), None)
    middle = marker.span[0] if marker else end
    shown = source.excerpt((start, middle), [cut.span for cut in cuts if cut.span[0] < middle])
    if not (marker and shown.text.endswith("\n")):
        shown.text += "\n"

    notes = [content(cut, source) for cut in cuts if cut.kind in ("note", "attribute")]
    if marker:
        notes.append(source.excerpt((middle, end), [c.span for c in cuts if c.span[0] >= middle]))
    spoken = joined(notes)
    hidden = [content(cut, source) for cut in cuts if cut.kind == "hidden"]
    is_hidden = private.hides_slide(span) or bool(hidden and not shown.text.strip())
    if is_hidden:
        hidden += [shown, spoken] if notes else [shown]
    marker_line = source.index(middle) + 1 if marker and marker.kind == "marker" else None
    return Part(lines.start + 1, is_below, is_hidden, shown, spoken, hidden, marker_line)


def content(cut: Cut, source: Source) -> Excerpt:
    """Returns the cut's Markdown, without the margin of the list, quote or HTML around it."""
    excerpt = source.excerpt(cut.content)
    first, newline, rest = excerpt.text.partition("\n")
    if depth := re.findall(r"^[\s>]*", source.before(cut.content[0]))[0].count(">"):
        rest = re.sub(rf"^(?:[ \t]*>){{1,{depth}}}", "", rest, flags=re.MULTILINE)
    text = first.lstrip() + newline + textwrap.dedent(rest)
    return Excerpt(html.unescape(text) if cut.kind == "attribute" else text, excerpt.lines)

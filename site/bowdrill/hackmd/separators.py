"""Cuts the text into slides, and each slide into what is shown and the speaker's notes."""

import bisect
import itertools
import re
from dataclasses import dataclass

from bowdrill.document import Document

FENCE = re.compile(r"([ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`]*$)|~{3,})(.*)")
DASHES = re.compile(r"-{3,4}\s*")
NOTE = re.compile(r"note[:：][ \t]*", re.IGNORECASE)
HEADING = re.compile(r"(#{1,3})[ \t]+\S")
UNDERLINE = re.compile(r"(={2,}|-{2,})\s*")
BOX = re.compile(r" {0,3}:{3,}[ \t]*(\S?)")
MANY_BARE_SEPARATORS = 3


@dataclass
class Part:
    """The text of one slide. `line` and `notes_line` count from 1."""

    line: int
    is_below: bool
    text: str
    notes: str = ""
    notes_line: int = 0


def split_slides(text: str, document: Document) -> list[Part]:
    lines = text.split("\n")
    dashes = [i for i, line in enumerate(lines) if DASHES.fullmatch(line)]
    proper = [i for i in dashes if stands_alone(lines, i)]
    code = code_lines(lines, proper or dashes, document)
    dashes = [i for i in dashes if i not in code]
    separators = [i for i in proper if i not in code]
    if not separators and looks_copied(lines, dashes, code):
        separators = dashes
        message = "no separator has empty lines around it, so every bare --- and ---- splits"
        document.warn(dashes[0] + 1, message, is_notice=True)
    elif separators:
        for i in sorted(set(dashes) - set(separators)):
            document.warn(i + 1, "these dashes start no slide: put an empty line on each side")

    if separators:
        starts = [(0, False)] + [(i + 1, lines[i].strip() == "----") for i in separators]
        ends = [*separators, len(lines)]
    else:
        starts = [(0, False), *heading_starts(lines, code)]
        ends = [start for start, _ in starts[1:]] + [len(lines)]
    parts = [
        part(lines, range(start, end), is_below, code)
        for (start, is_below), end in zip(starts, ends, strict=True)
    ]
    if not separators and len(parts) > 1 and document.meta.get("type") != "slide":
        for noted in (part for part in parts if part.notes):
            message = (
                "`Note:` starts speaker notes, which the page leaves out. If not, write `**Note:**`"
            )
            document.warn(noted.notes_line, message)
    opens_with_separator = len(parts) > 1 and not (parts[0].text.strip() or parts[0].notes)
    return parts[1:] if opens_with_separator else parts


def stands_alone(lines: list[str], i: int) -> bool:
    if not any(line.strip() for line in lines[max(i - 50, 0) : i]) and i < 50:
        return i + 1 < len(lines) and not lines[i + 1].strip()
    return 0 < i < len(lines) - 1 and not lines[i - 1].strip() and not lines[i + 1].strip()


def looks_copied(lines: list[str], dashes: list[int], code: set[int]) -> bool:
    """Whether these are separators that lost their empty lines, and not underlined headings."""
    filled = [i for i, line in enumerate(lines) if line.strip()]
    gaps = sum(b - a > 1 and a not in code for a, b in itertools.pairwise(filled))
    return len(dashes) >= MANY_BARE_SEPARATORS and gaps < len(dashes) / 2


def code_lines(lines: list[str], separators: list[int], document: Document) -> set[int]:
    """The lines inside fences. A fence that is never closed ends at the next separator."""
    fences = [(i, found) for i, line in enumerate(lines) if (found := FENCE.fullmatch(line))]
    inside: set[int] = set()
    resume = 0
    for position, (start, opener) in enumerate(fences):
        if start < resume or (len(opener[1].expandtabs(4)) >= 4 and not opener[3].strip()):
            continue
        following = bisect.bisect(separators, start)
        limit = separators[following] if following < len(separators) else len(lines)
        end = closing_line(fences, position, limit)
        if end is None:
            document.warn(start + 1, "this fence is never closed, so it ends with its slide")
            end = limit - 1
        inside.update(range(start, end + 1))
        resume = end + 1
    return inside


def closing_line(fences: list[tuple[int, re.Match[str]]], position: int, limit: int) -> int | None:
    opener = fences[position][1]
    for index in range(position + 1, len(fences)):
        line, fence = fences[index]
        too_deep = len(fence[1].expandtabs(4)) >= len(opener[1].expandtabs(4)) + 4
        if not fence[2].startswith(opener[2]) or fence[1].strip() or too_deep:
            continue
        if not fence[3].strip():
            return line
        if line > limit:  # On a later slide, it opens a new block.
            return None
    return None


def heading_starts(lines: list[str], code: set[int]) -> list[tuple[int, bool]]:
    """A note has no separators: its headings start slides, unless inside a box or comment."""
    starts = []
    open_blocks = 0
    has_content = is_unseen = False
    for i, line in enumerate(lines):
        if i not in code:
            if box := BOX.match(line):
                open_blocks += 1 if box[1] else -1
            is_unseen = bool(re.match(r"<(style|!--)", line)) or (is_unseen and open_blocks > 0)
            open_blocks += len(re.findall(r"<(?:details|div|style|!--)", line))
            open_blocks -= len(re.findall(r"</(?:details|div|style)>|-->", line))
            open_blocks = max(open_blocks, 0)
            if (level := heading_level(lines, i)) and not open_blocks and has_content:
                starts.append((i, level == 3))
        has_content = has_content or (bool(line.strip()) and not is_unseen)
    return starts


def heading_level(lines: list[str], i: int) -> int:
    if heading := HEADING.match(lines[i]):
        return len(heading[1])
    is_one_line = lines[i][:1].isalnum() and not (i and lines[i - 1].strip())
    return 2 if is_one_line and UNDERLINE.fullmatch("".join(lines[i + 1 : i + 2])) else 0


def part(lines: list[str], span: range, is_below: bool, code: set[int]) -> Part:
    marker = note_marker(lines, span, code)
    shown = "\n".join(lines[span.start : marker]) + "\n"
    notes = "\n".join(
        line if i in code or not (found := NOTE.match(line)) else line[found.end() :]
        for i, line in enumerate(lines[marker : span.stop], marker)
    )
    return Part(span.start + 1, is_below, shown, notes, marker + 1)


def note_marker(lines: list[str], span: range, code: set[int]) -> int:
    """The line at which the notes start. One inside a comment does not count, once that closes."""
    is_in_comment, doubtful = False, span.stop
    for i in span:
        if i in code:
            continue
        if NOTE.match(lines[i]):
            if not is_in_comment:
                return i
            doubtful = min(doubtful, i)
        if "-->" in lines[i]:
            is_in_comment, doubtful = False, span.stop
        is_in_comment |= lines[i].rpartition("-->")[2].lstrip().startswith("<!--")
    return doubtful

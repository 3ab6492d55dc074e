"""Cuts the text into slides."""

import bisect
import itertools
import re

from bowdrill.front_matter import FrontMatter
from bowdrill.hackmd.excerpts import Source
from bowdrill.hackmd.parts import Part, read_part
from bowdrill.hackmd.private import PrivateParts, hides
from bowdrill.problems import Report

FENCE = re.compile(r"([ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`]*$)|~{3,})(.*)")
DASHES = re.compile(r"-{3,4}\s*")
HEADING = re.compile(r"(#{1,3})[ \t]+\S")
UNDERLINE = re.compile(r"(={2,}|-{2,})\s*")
BOX = re.compile(r" {0,3}:{3,}[ \t]*(\S?)")
SLIDE_COMMENT = re.compile(r"\s*<!--\s*\.slide\b(.*)-->\s*", re.IGNORECASE)
MANY_BARE_SEPARATORS = 3


def split_slides(text: str, front_matter: FrontMatter, report: Report) -> list[Part]:
    source = Source(text)
    lines = source.lines
    dashes = [i for i, line in enumerate(lines) if DASHES.fullmatch(line)]
    proper = [i for i in dashes if stands_alone(lines, i)]
    code = code_lines(lines, proper or dashes, report)
    private = PrivateParts(source, code, [i for i in proper or dashes if i not in code], report)
    lines = private.masked_lines()
    dashes = [i for i in dashes if i not in code and DASHES.fullmatch(lines[i])]
    separators = sorted(set(dashes).intersection(proper))
    if not separators and looks_copied(lines, dashes, code):
        separators = dashes
        message = "no separator has empty lines around it, so every bare --- and ---- splits"
        report.warn(dashes[0] + 1, message, is_notice=True)
    elif separators:
        for i in sorted(set(dashes) - set(separators)):
            report.warn(i + 1, "these dashes start no slide: put an empty line on each side")

    if separators:
        starts = [(0, False)] + [(i + 1, lines[i].strip() == "----") for i in separators]
        ends = [*separators, len(lines)]
    else:
        starts = [(0, False), *heading_starts(lines, code, report)]
        ends = [start for start, _ in starts[1:]] + [len(lines)]
    parts = [
        read_part(private, range(start, end), is_below)
        for (start, is_below), end in zip(starts, ends, strict=True)
    ]
    may_be_prose = not separators and len(parts) > 1 and not front_matter.is_slide_type
    for line in (part.marker_line for part in parts if part.marker_line):
        # Indented, it may be meant as the next line of a list item.
        if may_be_prose or lines[line - 1].startswith(("  ", "\t")):
            message = (
                "`Note:` starts speaker notes, which the page leaves out. If not, write `**Note:**`"
            )
            report.warn(line, message, is_notice=not may_be_prose)
    first = parts[0]
    is_empty = not (first.shown.text.strip() or first.notes.text.strip() or first.is_hidden)
    return parts[1:] if is_empty and len(parts) > 1 else parts


def stands_alone(lines: list[str], i: int) -> bool:
    if not any(line.strip() for line in lines[max(i - 50, 0) : i]) and i < 50:
        return i + 1 < len(lines) and not lines[i + 1].strip()
    return 0 < i < len(lines) - 1 and not lines[i - 1].strip() and not lines[i + 1].strip()


def looks_copied(lines: list[str], dashes: list[int], code: set[int]) -> bool:
    """Tells whether the dashes are separators that lost their empty lines, and not underlines."""
    filled = [i for i, line in enumerate(lines) if line.strip()]
    gaps = sum(b - a > 1 and a not in code for a, b in itertools.pairwise(filled))
    return len(dashes) >= MANY_BARE_SEPARATORS and gaps < len(dashes) / 2


def code_lines(lines: list[str], separators: list[int], report: Report) -> set[int]:
    """Returns the lines inside fences. One that is never closed ends at the next separator."""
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
            report.warn(start + 1, "this fence is never closed, so it ends with its slide")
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


def heading_starts(lines: list[str], code: set[int], report: Report) -> list[tuple[int, bool]]:
    """Finds where headings start slides in a file without separators: not in boxes or comments."""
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
                starts.append((start_of_slide(lines, i, report), level == 3))
        has_content = has_content or (bool(line.strip()) and not is_unseen)
    return starts


def start_of_slide(lines: list[str], heading: int, report: Report) -> int:
    """Returns the heading's line, or that of the `.slide` comments directly above it."""
    start = heading
    while start and SLIDE_COMMENT.fullmatch(lines[start - 1]):
        start -= 1
    above = next((i for i in reversed(range(start)) if lines[i].strip()), start)
    comment = above < start and SLIDE_COMMENT.fullmatch(lines[above])
    if comment and hides(comment[1]) and not lines[above - 1].strip():
        message = (
            "this hides the slide above it. Put it on the line before or after the heading to hide"
        )
        report.warn(above + 1, message)
    return start


def heading_level(lines: list[str], i: int) -> int:
    if heading := HEADING.match(lines[i]):
        return len(heading[1])
    is_one_line = lines[i][:1].isalnum() and not (i and lines[i - 1].strip())
    return 2 if is_one_line and UNDERLINE.fullmatch("".join(lines[i + 1 : i + 2])) else 0

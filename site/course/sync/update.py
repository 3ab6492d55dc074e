"""Rewrites the shared parts of a translated lesson from the English, and leaves its prose alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from bowdrill.problems import BuildError, Problem
from course.sync.lesson import Fence, Slide
from course.sync.pairing import Pair, Pairing


@dataclass
class Edit:
    """Replaces the rows from `start` up to `stop`. If they are equal, it only inserts."""

    start: int
    stop: int
    rows: list[str]


def updated_text(pairing: Pairing) -> str:
    """Returns the translated lesson with the English fences, quiz options and slide attributes."""
    edits: list[Edit] = []
    for (ours, theirs), pairs in zip(pairing.slides, pairing.pairs_by_slide, strict=True):
        edits += slide_edits(pairing, ours, theirs)
        edits += fence_edits(pairing, ours, theirs, pairs)
    old, rows, position = pairing.translated.rows, [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.stop)):
        rows += old[position : edit.start] + edit.rows
        position = max(position, edit.stop)
    return "\n".join(rows + old[position:])


def slide_edits(pairing: Pairing, ours: Slide, theirs: Slide) -> Iterator[Edit]:
    """Copies a slide's separator, its `.slide` comments and the options of its quizzes."""
    english, translated = pairing.english.rows, pairing.translated.rows
    if ours.separator != theirs.separator:
        yield Edit(theirs.row, theirs.row + 1, [ours.separator])
    comments = [english[row] for row in ours.attribute_rows]
    for row in theirs.attribute_rows:
        if comments:
            yield Edit(row, row + 1, [comments.pop(0)])
        else:
            yield removal(range(row, row + 1), translated)
    for comment in comments:
        yield Edit(theirs.top, theirs.top, ["", comment])
    if len(ours.quizzes) == len(theirs.quizzes):
        for our, their in zip(ours.quizzes, theirs.quizzes, strict=True):
            if our.options != their.options:
                opening = translated[their.row].rstrip().removesuffix(their.options).rstrip()
                yield Edit(their.row, their.row + 1, [f"{opening} {our.options}".rstrip()])


def fence_edits(pairing: Pairing, ours: Slide, theirs: Slide, pairs: list[Pair]) -> Iterator[Edit]:
    last: Fence | None = None  # The English fence before this one, and the row after its copy.
    after_last = 0
    for pair in pairs:
        if not pair.english:
            assert pair.translated
            yield removal(pair.translated.rows, pairing.translated.rows)
            continue
        rows = pairing.expected(pair.english).split("\n")
        if pair.translated:
            yield Edit(pair.translated.rows.start, pair.translated.rows.stop, rows)
            after_last = pair.translated.rows.stop
        else:
            if not last or last.paragraphs_before != pair.english.paragraphs_before:
                after_last = place_in_prose(pairing, pair.english, ours, theirs)
            yield Edit(after_last, after_last, ["", *rows])
        last = pair.english


def place_in_prose(pairing: Pairing, fence: Fence, ours: Slide, theirs: Slide) -> int:
    """Returns the row for a new fence: after as many paragraphs as it has before it in English."""
    if len(ours.paragraph_ends) != len(theirs.paragraph_ends):
        message = (
            f"the English has a new cell at line {fence.rows.start + 1}, but this slide has other"
            " paragraphs, so its place is not clear. Put an empty fence where it belongs"
        )
        raise BuildError(pairing.translated.problem(theirs.row, message))
    if fence.paragraphs_before == 0:
        return max([theirs.top, *(row + 1 for row in theirs.attribute_rows)])
    return theirs.paragraph_ends[fence.paragraphs_before - 1]


def removal(rows: range, text: list[str]) -> Edit:
    """Removes rows, and one of the two empty rows that would then meet."""
    is_set_apart = not "".join([text[rows.start - 1], *text[rows.stop : rows.stop + 1]]).strip()
    if is_set_apart and rows.start > 0:
        return Edit(rows.start - 1, rows.stop, [])
    return Edit(rows.start, rows.stop, [])


def differences_in_prose(pairing: Pairing) -> Iterator[Problem]:
    """Names the differences that need a translator: in hints, quizzes and their right answers.

    Ticks are never copied, because the English answers may have changed their order.
    """
    problem = pairing.translated.problem
    for ours, theirs in pairing.slides:
        counts = {
            "hints": (ours.hints, theirs.hints),
            "quizzes": (len(ours.quizzes), len(theirs.quizzes)),
        }
        for name, (wanted, found) in counts.items():
            if wanted != found:
                where = f"in the English (line {ours.row + 1})"
                yield problem(theirs.row, f"{name} on this slide: {found} here, {wanted} {where}")
        for our, their in zip(ours.quizzes, theirs.quizzes, strict=False):
            if our.ticks != their.ticks:
                here, there = boxes(their.ticks), boxes(our.ticks)
                where = f"in the English (line {our.row + 1})"
                yield problem(their.row, f"this quiz's answers are {here} here, {there} {where}")


def boxes(ticks: list[bool]) -> str:
    return "".join("[x]" if is_ticked else "[ ]" for is_ticked in ticks)

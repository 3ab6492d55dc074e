"""Works out which slide, fence and line of a translated lesson belongs to which English one."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from bowdrill.problems import BuildError
from course.sync.code import Line
from course.sync.lesson import Fence, Lesson, Slide
from course.sync.table import Table

# Two fences that share less than this part of their code are taken for different cells.
LEAST_LIKENESS = 0.5


@dataclass
class Pair:
    """An English fence and its counterpart. A new or a removed fence has only one side."""

    english: Fence | None
    translated: Fence | None


class Pairing:
    """Pairs two editions of a lesson. Raises BuildError if prose would have to be moved or written."""

    def __init__(self, english: Lesson, translated: Lesson, table: Table) -> None:
        self.english, self.translated, self.table = english, translated, table
        self.check_slide_count()
        self.slides = list(zip(english.slides, translated.slides, strict=True))
        self.pairs_by_slide = [self.pair_fences(ours, theirs) for ours, theirs in self.slides]
        self.pairs = [pair for pairs in self.pairs_by_slide for pair in pairs]
        self.check_nothing_moved()

    def expected(self, fence: Fence) -> str:
        """Returns an English fence as the translated lesson should have it."""
        return "\n".join(self.table.translate(line).source for line in fence.lines)

    def line_pairs(self) -> Iterator[tuple[Line, Line]]:
        """Yields each English line with the translated line that has the same code, if any has."""
        for pair in self.pairs:
            if pair.english and pair.translated:
                ours, theirs = pair.english.lines, pair.translated.lines
                shapes = [self.table.translate(line).shape for line in ours]
                matcher = SequenceMatcher(None, shapes, [line.shape for line in theirs], False)
                for i, j, size in matcher.get_matching_blocks():
                    yield from zip(ours[i : i + size], theirs[j : j + size], strict=True)

    def check_slide_count(self) -> None:
        ours, theirs = self.english.slides, self.translated.slides
        if len(ours) == len(theirs):
            return
        i = 0
        while i < min(len(ours), len(theirs)) - 1 and outline(ours[i]) == outline(theirs[i]):
            i += 1
        message = (
            f"this lesson has {len(theirs)} slides, and the English has {len(ours)}. They first"
            f" differ about here (line {ours[i].row + 1} in the English). Add or remove the slide"
            " with its prose, and its code will be filled in"
        )
        raise BuildError(self.translated.problem(theirs[i].row, message))

    def pair_fences(self, ours: Slide, theirs: Slide) -> list[Pair]:
        if len(ours.fences) == len(theirs.fences):
            return [Pair(*fences) for fences in zip(ours.fences, theirs.fences, strict=True)]
        return self.pair_in_order(ours.fences, theirs.fences)

    def pair_in_order(self, ours: list[Fence], theirs: list[Fence]) -> list[Pair]:
        """Pairs the two most alike fences, and then those before them and those after them."""
        scores = {
            (i, j): likeness(self.expected(our), their.source)
            for i, our in enumerate(ours)
            for j, their in enumerate(theirs)
        }
        if not scores or max(scores.values()) < LEAST_LIKENESS:
            return [Pair(None, fence) for fence in theirs] + [Pair(fence, None) for fence in ours]
        i, j = max(scores, key=lambda indices: scores[indices])
        before = self.pair_in_order(ours[:i], theirs[:j])
        after = self.pair_in_order(ours[i + 1 :], theirs[j + 1 :])
        return [*before, Pair(ours[i], theirs[j]), *after]

    def check_nothing_moved(self) -> None:
        """Stops if a fence is much more like one elsewhere than like the one in its own place."""
        changed = [(pair, score) for pair in self.pairs if (score := self.score(pair)) < 1]
        for here, score_here in changed:
            for there, score_there in changed:
                if here is there or not (here.english and there.translated):
                    continue
                across = likeness(self.expected(here.english), there.translated.source)
                if across > max(score_here, score_there, LEAST_LIKENESS):
                    message = (
                        f"this cell has moved to line {here.english.rows.start + 1} in the English."
                        " Move it here too, with the prose that belongs to it"
                    )
                    raise BuildError(self.translated.problem(there.translated.rows.start, message))

    def score(self, pair: Pair) -> float:
        if pair.english and pair.translated:
            return likeness(self.expected(pair.english), pair.translated.source)
        return 0


def outline(slide: Slide) -> object:
    """Sums up a slide without its words, to help find where two editions part."""
    code = [[line.shape for line in fence.lines] for fence in slide.fences]
    return slide.separator, code, len(slide.quizzes), len(slide.paragraph_ends)


def likeness(first: str, second: str) -> float:
    """Returns the share of their words that two fences have in common, apart from the fence rows."""
    if first == second:
        return 1
    ours, theirs = (" ".join(text.split("\n")[1:-1]).split() for text in (first, second))
    return SequenceMatcher(None, ours, theirs, False).ratio()

"""Finds the parts of a lesson's Markdown that every edition must share."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin

from bowdrill.problems import BuildError, Problem
from course.sync.code import Line, read_fence

MARKDOWN = MarkdownIt().disable("html_block").use(front_matter_plugin)
QUIZ = re.compile(r"\s*:{3,}\s*quiz\b\s*(.*)", re.IGNORECASE)
HINT = re.compile(r"\s*:{3,}\s*hint\b", re.IGNORECASE)
BOX_END = re.compile(r"\s*:{3,}\s*$")
ANSWER = re.compile(r"[-*+] \[([ xX])\]")
ATTRIBUTES = re.compile(r"\s*<!--\s*\.slide\b.*-->\s*$")


@dataclass
class Fence:
    rows: range  # Rows count from 0, and line numbers from 1.
    lines: list[Line]
    paragraphs_before: int

    @property
    def source(self) -> str:
        return "\n".join(line.source for line in self.lines)


@dataclass
class Quiz:
    row: int
    options: str
    ticks: list[bool] = field(default_factory=list)


@dataclass
class Slide:
    row: int
    separator: str
    top: int  # The first row after the separator, or after the front matter.
    fences: list[Fence] = field(default_factory=list)
    quizzes: list[Quiz] = field(default_factory=list)
    hints: int = 0
    attribute_rows: list[int] = field(default_factory=list)
    paragraph_ends: list[int] = field(default_factory=list)  # The row after each run of prose.


class Lesson:
    """Holds a lesson's rows of text, and the slides that they make up."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.rows = text.split("\n")
        self.slides = [Slide(0, "", 0)]
        self.open_quiz: Quiz | None = None
        starts = {
            token.map[0]: (token.type, token.map[1])
            for token in MARKDOWN.parse(text)
            if token.map and token.type in ("fence", "hr", "front_matter")
        }
        row = 0
        while row < len(self.rows):
            kind, end = starts.get(row, ("prose", row + 1))
            if kind == "fence":
                self.add_fence(range(row, end))
            elif kind == "hr" and self.rows[row].strip() in ("---", "----"):
                self.slides.append(Slide(row, self.rows[row].strip(), end))
            elif kind == "front_matter":
                self.slides[0].top = end
            elif self.rows[row].strip():
                self.add_prose(row)
            row = end

    @property
    def fences(self) -> list[Fence]:
        return [fence for slide in self.slides for fence in slide.fences]

    @property
    def lines(self) -> list[Line]:
        return [line for fence in self.fences for line in fence.lines]

    def problem(self, row: int, message: str) -> Problem:
        return Problem(self.path, row + 1, message)

    def add_fence(self, rows: range) -> None:
        opening, *rest = self.rows[rows.start : rows.stop]
        marker = re.findall(r"`{3,}|~{3,}", opening)[0]
        # An open fence takes in the prose after it, which would then be replaced as if it were code.
        closers = [row for row in rest if row.lstrip(" >").startswith(marker)]
        if len(closers) != 1 or closers[0].strip(" >`~"):
            raise BuildError(self.problem(rows.start, "this fence is not closed"))
        slide = self.slides[-1]
        lines = read_fence([opening, *rest], rows.start + 1)
        slide.fences.append(Fence(rows, lines, len(slide.paragraph_ends)))

    def add_prose(self, row: int) -> None:
        slide, text = self.slides[-1], self.rows[row]
        if ATTRIBUTES.match(text):
            slide.attribute_rows.append(row)
            return
        if slide.paragraph_ends and slide.paragraph_ends[-1] == row:
            slide.paragraph_ends.pop()
        slide.paragraph_ends.append(row + 1)
        if quiz := QUIZ.match(text):
            self.open_quiz = Quiz(row, quiz[1].strip())
            slide.quizzes.append(self.open_quiz)
        elif HINT.match(text):
            slide.hints += 1
        elif BOX_END.match(text):
            self.open_quiz = None
        elif self.open_quiz and (answer := ANSWER.match(text)):
            self.open_quiz.ticks.append(answer[1] != " ")

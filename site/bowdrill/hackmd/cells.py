"""Finds the cells, exercises and quizzes among a slide's tokens."""

import hashlib
from collections import Counter
from dataclasses import replace

from markdown_it.token import Token

from bowdrill.document import Cell, Quiz
from bowdrill.hackmd.cell_options import read_cell_options
from bowdrill.hackmd.drawn import read_drawn_fence
from bowdrill.hackmd.fences import Fence, parse_fence
from bowdrill.hackmd.options import read_options, warn_of_missing_braces
from bowdrill.hackmd.quizzes import read_quiz
from bowdrill.options import CellOptions, QuizOptions, SpoilerOptions
from bowdrill.problems import Report


class CellReader:
    """Collects a deck's cells, and gives each fence and box its type and its options."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.cells: dict[str, Cell] = {}
        self.used_ids: Counter[str] = Counter()
        self.exercise_id: str | None = None  # Checks, hints and solutions belong to this cell.
        self.next_line_number = 1

    def read_slide(self, tokens: list[Token], *, are_notes: bool = False) -> None:
        self.exercise_id, self.next_line_number = None, 1
        self.read(tokens, is_live=not are_notes)

    def read(self, tokens: list[Token], is_live: bool) -> None:
        for token in tokens:
            if token.type == "fence":
                self.read_fence(token, is_live)
            elif token.type == "box":
                self.read_box(token, is_live)

    def read_fence(self, token: Token, is_live: bool) -> None:
        fence = token.meta["fence"] = parse_fence(token.info, self.next_line_number)
        if fence.first_line_number is not None:
            self.next_line_number = fence.first_line_number + token.content.count("\n")
        if fence.language != "python":
            if fence.is_plain:
                read_drawn_fence(token, fence, self.report)
            return
        options = read_cell_options(fence.written, token.meta["line"], self.report)
        if options.static or not is_live:
            return
        if options.check or options.solution:
            self.add_to_exercise(token, options)
        else:
            self.add_cell(token, fence, options)

    def add_cell(self, token: Token, fence: Fence, options: CellOptions) -> None:
        source = token.content.rstrip()
        name = self.unique_id(options.id or source)
        first_line_number = fence.first_line_number or 1
        self.cells[name] = Cell(name, token.meta["line"], source, options, first_line_number)
        token.type, token.meta["cell_id"] = "cell", name
        if options.exercise:
            self.exercise_id = name

    def add_to_exercise(self, token: Token, options: CellOptions) -> None:
        if not self.exercise_id:
            message = "no {exercise} cell comes before this on its slide"
            self.report.warn(token.meta["line"], message)
            return
        exercise, source = self.cells[self.exercise_id], token.content.rstrip()
        if options.check:
            self.cells[exercise.id] = replace(exercise, checks=f"{exercise.checks}{source}\n")
        else:
            self.cells[exercise.id] = replace(exercise, solution=source)
        token.type = "nothing"

    def read_box(self, token: Token, is_live: bool) -> None:
        name, children = token.meta["name"], token.children or []
        self.read(children, is_live and name not in ("hint", "quiz"))
        if name == "quiz":
            self.read_quiz(token)
        elif name == "hint" and self.exercise_id:
            exercise = self.cells[self.exercise_id]
            self.cells[exercise.id] = replace(exercise, hints=(*exercise.hints, children))
            token.type = "nothing"
        elif name in ("hint", "spoiler"):
            token.type = "spoiler"
            written, line = token.meta["written"], token.meta["line"]
            token.meta["options"] = read_options(SpoilerOptions, name, written, line, self.report)

    def read_quiz(self, token: Token) -> None:
        written, line = token.meta["written"], token.meta["line"]
        warn_of_missing_braces(QuizOptions, written.words, line, self.report)
        options = read_options(QuizOptions, "quiz", written, line, self.report)
        try:
            question, answers = read_quiz(token.children or [])
        except ValueError as error:
            self.report.warn(line, str(error))
            return
        asked = "".join(part.content for part in question)
        name = self.unique_id("quiz " + (options.id or asked))
        token.type, token.meta["quiz"] = "quiz", Quiz(name, question, answers, options)

    def unique_id(self, text: str) -> str:
        """Makes an id from the content, so that saved work follows a cell that moves."""
        name = "c" + hashlib.sha256(text.encode()).hexdigest()[:10]
        self.used_ids[name] += 1
        return name if self.used_ids[name] == 1 else f"{name}-{self.used_ids[name]}"

"""A parsed deck. It is frozen: a step that adds to it returns a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

from markdown_it.token import Token

from bowdrill.front_matter import FrontMatter
from bowdrill.options import CellOptions, QuizOptions
from bowdrill.problems import Problem, Report

Output = dict[str, Any]  # As in a Jupyter notebook.


@dataclass(frozen=True)
class Cell:
    id: str
    line: int
    source: str
    options: CellOptions
    first_line_number: int = 1
    checks: str = ""
    solution: str = ""
    hints: tuple[list[Token], ...] = ()
    outputs: tuple[Output, ...] = ()
    digest: int | None = None  # A hash of the outputs, if the cell ran.

    @property
    def kind(self) -> Literal["live", "build", "exercise"]:
        if self.options.exercise:
            return "exercise"
        return "build" if self.options.build else "live"

    @property
    def answers(self) -> list[str]:
        """Returns what `input()` is told when nobody is there to type."""
        return [] if self.options.input is None else self.options.input.split(",")


@dataclass(frozen=True)
class Answer:
    text: list[Token]
    explanation: list[Token]
    is_right: bool


@dataclass(frozen=True)
class Quiz:
    id: str
    question: list[Token]
    answers: list[Answer]
    options: QuizOptions


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    id: str
    repeats_previous: bool
    is_slide_only: bool


@dataclass(frozen=True)
class Slide:
    section: int  # Reveal.js's horizontal index.
    depth: int  # Reveal.js's vertical index.
    line: int
    markdown: str  # Without the notes and comments.
    markdown_lines: list[int]  # Where each line of `markdown` is in the file.
    tokens: list[Token]
    notes: list[Token]
    attributes: Mapping[str, str] = field(default_factory=dict)
    headings: tuple[Heading, ...] = ()

    @property
    def anchor(self) -> str:
        """Returns the slide's id on the page, which is the same in every translation."""
        return f"slide-{self.section}-{self.depth}"

    def has_class(self, name: str) -> bool:
        return name in self.attributes.get("class", "").split()

    @property
    def page_headings(self) -> list[Heading]:
        return [h for h in self.headings if not (h.repeats_previous or h.is_slide_only)]


@dataclass(frozen=True)
class Document:
    path: Path
    root: Path  # Nothing outside this folder is read or published.
    front_matter: FrontMatter
    title: str
    language: str
    slides: tuple[Slide, ...]
    cells: tuple[Cell, ...]
    styles: tuple[str, ...]
    # No view reads what hidden slides hold. It is kept to warn of it, and to hold back its files.
    hidden_tokens: list[Token]
    hidden_cells: tuple[Cell, ...]
    problems: tuple[Problem, ...]
    files: Mapping[str, Path] = field(default_factory=dict)  # For Python's working directory.
    build_only: frozenset[str] = frozenset()  # The names of the `files` that are not published.
    inputs: frozenset[Path] = frozenset()  # The other files that the cells are made from.

    @cached_property
    def cells_by_id(self) -> dict[str, Cell]:
        """Maps ids to cells. A token holds only the id, so that a step can replace its cell."""
        return {cell.id: cell for cell in self.cells}

    @property
    def live_cells(self) -> list[Cell]:
        """Returns the cells that run in the browser, exercises included."""
        return [cell for cell in self.cells if cell.kind != "build"]

    @property
    def published_files(self) -> dict[str, Path]:
        return {name: path for name, path in self.files.items() if name not in self.build_only}

    @cached_property
    def module_sources(self) -> dict[str, str]:
        """Returns the code of the published modules."""
        modules = {name: p for name, p in self.published_files.items() if p.suffix == ".py"}
        return {name: path.read_text("utf-8-sig") for name, path in modules.items()}

    @property
    def data_files(self) -> dict[str, Path]:
        return {name: path for name, path in self.published_files.items() if path.suffix != ".py"}

    @property
    def has_notes(self) -> bool:
        return any(slide.notes for slide in self.slides)

    def with_problems(self, report: Report) -> Self:
        return replace(self, problems=(*self.problems, *report.problems))

    def find(self, name: str) -> Path | None:
        """Returns the file of this name beside the deck or in the root, if it may be published."""
        root = self.root.resolve()
        for folder in (self.path.parent, root):
            try:
                path = (folder / name.lstrip("/")).resolve()
                if not (path.is_relative_to(root) and path.is_file()):
                    continue
            except (OSError, ValueError, RuntimeError):  # Too long, a NUL, or a loop of links.
                continue
            if not any(part.startswith(".") for part in path.relative_to(root).parts):
                return path
        return None

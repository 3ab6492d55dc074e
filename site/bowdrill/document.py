"""A parsed deck: what the parser makes, the kernel fills with outputs, and the views read."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from markdown_it.token import Token

from bowdrill.problems import Problem

Output = dict[str, Any]  # As in a Jupyter notebook.


@dataclass
class Cell:
    id: str
    line: int
    kind: Literal["live", "build", "exercise"]
    source: str
    options: dict[str, str]
    first_line_number: int = 1
    checks: str = ""
    solution: str = ""
    hints: list[list[Token]] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)
    digest: int | None = None  # Of the outputs, if the cell ran.

    @property
    def answers(self) -> list[str]:
        """What `input()` is told when nobody is there to type."""
        return self.options["input"].split(",") if "input" in self.options else []


@dataclass
class Answer:
    text: list[Token]
    explanation: list[Token]
    is_right: bool


@dataclass
class Quiz:
    id: str
    question: list[Token]
    answers: list[Answer]
    options: dict[str, str]


@dataclass
class Heading:
    level: int
    text: str
    id: str
    repeats_previous: bool
    is_slide_only: bool


@dataclass
class Slide:
    section: int  # Reveal.js's horizontal index,
    depth: int  # and its vertical one.
    line: int
    source: str  # Without its notes and comments.
    source_lines: list[int]  # Where each line of that is in the file.
    tokens: list[Token]
    notes: list[Token]
    attributes: dict[str, str] = field(default_factory=dict)
    headings: list[Heading] = field(default_factory=list)

    @property
    def anchor(self) -> str:
        """The slide's place on the page: the same in every translation."""
        return f"slide-{self.section}-{self.depth}"

    def has_class(self, name: str) -> bool:
        return name in self.attributes.get("class", "").split()

    @property
    def page_headings(self) -> list[Heading]:
        return [h for h in self.headings if not (h.repeats_previous or h.is_slide_only)]


@dataclass
class Document:
    path: Path
    root: Path  # Nothing outside this folder is read or published.
    meta: dict[str, Any] = field(default_factory=dict)
    title: str = ""
    language: str = "en"
    slides: list[Slide] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)
    # Of hidden slides. No view reads these.
    hidden_tokens: list[Token] = field(default_factory=list)
    hidden_cells: list[Cell] = field(default_factory=list)
    styles: list[str] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)  # For Python's working directory.
    build_only: set[str] = field(default_factory=set)  # Those of them that are not published.
    inputs: set[Path] = field(default_factory=set)  # Other files that it is made from.
    problems: list[Problem] = field(default_factory=list)

    @property
    def published_files(self) -> dict[str, Path]:
        return {name: path for name, path in self.files.items() if name not in self.build_only}

    @cached_property
    def module_sources(self) -> dict[str, str]:
        """Of the published modules."""
        modules = {name: p for name, p in self.published_files.items() if p.suffix == ".py"}
        return {name: path.read_text("utf-8-sig") for name, path in modules.items()}

    @property
    def data_files(self) -> dict[str, Path]:
        return {name: path for name, path in self.published_files.items() if path.suffix != ".py"}

    @property
    def has_notes(self) -> bool:
        return any(slide.notes for slide in self.slides)

    def warn(self, line: int, message: str, *, is_notice: bool = False) -> None:
        problem = Problem(self.path, line, message, is_notice)
        if problem not in self.problems:
            self.problems.append(problem)

    def setting(self, name: str, default: Any = None) -> Any:
        """A value under `bowdrill:` in the front matter."""
        return self.meta.get("bowdrill", {}).get(name, default)

    def find(self, name: str) -> Path | None:
        """The file of this name beside the deck or in the root, if it may be published."""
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

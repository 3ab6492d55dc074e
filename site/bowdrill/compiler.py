"""One deck, from its file to everything that goes into its folder of the site."""

from dataclasses import dataclass
from pathlib import Path

from bowdrill.cells.execute import execute
from bowdrill.cells.hidden import warn_of_hidden_cells
from bowdrill.cells.modules import resolve_modules
from bowdrill.cells.packages import copy_packages
from bowdrill.document import Document
from bowdrill.hackmd.parser import parse, read_text
from bowdrill.lesson import Lesson, Settings
from bowdrill.problems import Problem
from bowdrill.views.notebook import notebook_json
from bowdrill.views.notebook_setup import data_archive
from bowdrill.views.page import page_head, page_html
from bowdrill.views.settings import script_settings
from bowdrill.views.slides import slides_html


@dataclass
class Compiled:
    lesson: Lesson
    page: str
    page_head: str
    files: dict[str, bytes | Path]
    failures: list[Problem]  # Of cells, when they are run.
    input_times: dict[Path, int]

    def has_changed(self) -> bool:
        return self.input_times != times(list(self.input_times))

    def is_current(self) -> bool:
        """A deck with a problem never is: the picture that it lacked may have arrived."""
        problems = [problem for problem in self.lesson.document.problems if not problem.is_notice]
        return not (problems or self.failures or self.has_changed())


def times(paths: list[Path]) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns if path.exists() else 0 for path in paths}


def read_deck(path: Path, root: Path, language: str | None = None) -> Document:
    document = parse(read_text(path), path, root, language)
    warn_of_hidden_cells(document)
    resolve_modules(document)
    return document


def compile_deck(
    path: Path,
    source: str,
    root: Path,
    language: str | None,
    settings: Settings,
    cell_seconds: float | None,
) -> Compiled:
    """Cells run only if `cell_seconds`, their time limit, is given."""
    before = times([path])
    document = read_deck(path, root, language)
    lesson = Lesson(document, source, settings)
    copy_packages(lesson)
    failures = execute(document, settings.cache, cell_seconds) if cell_seconds else []

    for_scripts = script_settings(lesson)
    page = page_html(lesson)
    files: dict[str, bytes | Path] = {
        "slides.html": slides_html(lesson, for_scripts).encode(),
        f"{lesson.name}.ipynb": notebook_json(lesson).encode(),
    }
    if document.data_files:
        files[lesson.data_archive] = data_archive(lesson)
    head = page_head(lesson, for_scripts)

    inputs = [*document.files.values(), *document.inputs]
    return Compiled(lesson, page, head, {**files, **lesson.files}, failures, times(inputs) | before)

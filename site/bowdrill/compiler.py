"""Takes one deck from its file to everything that goes into its folder of the site."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from bowdrill.cells.execute import execute
from bowdrill.cells.hidden import warn_of_hidden_cells
from bowdrill.cells.modules import with_files, with_included_code
from bowdrill.cells.packages import fetch_packages
from bowdrill.document import Document
from bowdrill.downloads import fetch_pictures
from bowdrill.hackmd.parser import parse, read_text
from bowdrill.lesson import Lesson, Settings
from bowdrill.problems import Problem, Report
from bowdrill.views.chrome import SLIDES
from bowdrill.views.notebook import render_notebook
from bowdrill.views.page import Page, render_page
from bowdrill.views.rendered import Needs, Rendered, merged
from bowdrill.views.settings import script_settings
from bowdrill.views.slides import render_slides


@dataclass(frozen=True)
class Compiled:
    lesson: Lesson
    page: Page
    files: Mapping[str, bytes | Path]  # For the lesson's folder.
    parts: frozenset[str]  # Of the runtime.
    problems: list[Problem]  # In the order of their lines.
    failures: list[Problem]  # Of cells, when they are run.
    input_times: dict[Path, int]

    def has_changed(self) -> bool:
        return self.input_times != times(self.input_times)

    def is_current(self) -> bool:
        """Tells whether compiling again would give the same.

        A deck with a warning is never current: the picture that it lacked may have arrived.
        """
        has_warnings = any(not problem.is_notice for problem in self.problems)
        return not (has_warnings or self.failures or self.has_changed())


def times(paths: Iterable[Path]) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns if path.exists() else 0 for path in paths}


def read_deck(path: Path, root: Path, language: str | None = None) -> Document:
    document = parse(read_text(path), path, root, language)
    document = warn_of_hidden_cells(document)
    document = with_included_code(document)
    return with_files(document)


def compile_deck(
    path: Path,
    file_name: str,
    root: Path,
    language: str | None,
    settings: Settings,
    cell_seconds: float | None,
) -> Compiled:
    """Compiles one deck. Its cells run only if `cell_seconds`, their time limit, is given."""
    time_before_reading = times([path])
    document = read_deck(path, root, language)
    packages = fetch_packages(document, settings)
    failures: list[Problem] = []
    if cell_seconds:
        document, failures = execute(document, settings.cache, cell_seconds)

    lesson = Lesson(document, file_name, settings, packages)
    views = render_views(lesson)
    if settings.fetch_images and views.needs.remote_pictures:
        lesson = with_pictures(lesson, views.needs.remote_pictures)
        views = render_views(lesson)

    document, needs = lesson.document, views.needs
    problems = dict.fromkeys([*document.problems, *needs.problems])  # Views may find the same one.
    inputs = [*document.files.values(), *document.inputs, *needs.inputs]
    return Compiled(
        lesson=lesson,
        page=views.content,
        files=needs.files,
        parts=needs.parts,
        problems=sorted(problems, key=lambda problem: problem.line),
        failures=failures,
        input_times=times(inputs) | time_before_reading,
    )


def render_views(lesson: Lesson) -> Rendered[Page]:
    """Returns the page, which still lacks its frame. The other views are among its files."""
    settings = script_settings(lesson)
    page = render_page(lesson, settings.content)
    whole = {
        SLIDES.file: render_slides(lesson, settings.content),
        lesson.notebook: render_notebook(lesson),
    }
    files = Needs(files={name: view.content.encode() for name, view in whole.items()})
    needs = [files, settings.needs, page.needs, *(view.needs for view in whole.values())]
    return Rendered(page.content, merged(needs))


def with_pictures(lesson: Lesson, lines: Mapping[str, int]) -> Lesson:
    """Returns the lesson with copies of the remote pictures that its views show."""
    report = Report(lesson.document.path)
    pictures = fetch_pictures(lines, lesson.settings.cache, report)
    return replace(lesson, document=lesson.document.with_problems(report), pictures=pictures)

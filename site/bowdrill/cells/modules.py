"""Finds the author's own modules and data files, which go into Python's working directory.

A module is published only if a cell in the browser needs it, or `files` lists it.
"""

from dataclasses import replace
from pathlib import Path

from bowdrill.cells.comments import Comments
from bowdrill.cells.includes import Definition, find_module, include
from bowdrill.cells.private_copies import warn_of_private_copies
from bowdrill.document import Cell, Document
from bowdrill.hackmd.parser import read_text
from bowdrill.kernel.source import imported_modules
from bowdrill.problems import Report

Files = dict[str, Path]  # By their names in Python's working directory.


def with_included_code(document: Document) -> Document:
    """Returns the document with the code that its `{include}` cells ask for."""
    report = Report(document.path)
    comments = Comments(document, report)
    cells = []
    included: set[Definition] = set()
    for written in document.cells:
        cell, definitions = include(written, document, comments, report)
        cells.append(cell)
        included.update(definitions)
    for cell in cells:
        warn_of_private_copies(cell, included, document, report)
    inputs = document.inputs | {path for path, _ in included}
    if comments.path:
        inputs |= {comments.path}
    return replace(document, cells=tuple(cells), inputs=inputs).with_problems(report)


def with_files(document: Document) -> Document:
    """Returns the document with the files that its cells import and its front matter lists."""
    report = Report(document.path)
    published: Files = {}
    for cell in document.live_cells:
        published |= modules_of(cell, document)
    published |= listed_files(document, report)
    files = dict(published)
    for cell in (cell for cell in document.cells if cell.kind == "build"):
        added = {n: path for n, path in modules_of(cell, document).items() if n not in files}
        if added:
            message = (
                f"not published, as only {{build}} cells need it: {', '.join(added)}. "
                "For this cell to run in Jupyter, list that under `files`"
            )
            report.warn(cell.line, message, is_notice=True)
        files |= added
    build_only = frozenset(files.keys() - published.keys())
    return replace(document, files=files, build_only=build_only).with_problems(report)


def listed_files(document: Document, report: Report) -> Files:
    files: Files = {}
    for name, listed in document.front_matter.bowdrill.files.items():
        path = document.find(listed.name)
        if not path:
            message = f"`files` lists {listed.name}, which is not a file inside the source folder"
            report.warn(listed.line, message)
            continue
        inside = Path(name).name if ".." in Path(name).parts else Path(name.lstrip("/")).as_posix()
        files[inside] = path
        if path.suffix == ".py":
            add_imports(read_text(path), ".".join(Path(inside).parent.parts), document, files)
    return files


def modules_of(cell: Cell, document: Document) -> Files:
    """Returns the author's modules that the cell, its checks or its solution may load."""
    files: Files = {}
    for source in (cell.source, cell.checks, cell.solution):
        add_imports(source, "", document, files)
    return files


def add_imports(source: str, package: str, document: Document, files: Files) -> None:
    """Adds to `files` the modules that the code imports, and those that they import."""
    for module in imported_modules(source, package):
        path = None if module.startswith("bowdrill") else find_module(module, document)
        if not path:
            continue
        is_package = path.name == "__init__.py"
        name = module.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        if name not in files:
            files[name] = path
            parent = module if is_package else module.rpartition(".")[0]
            add_imports(read_text(path), parent, document, files)

"""Finds the author's own modules and data files, which go into Python's working directory.

A module is published only if a cell in the browser needs it, or `files` lists it.
"""

from pathlib import Path

from bowdrill.cells.comments import Comments
from bowdrill.cells.includes import find_module, include
from bowdrill.cells.private_copies import warn_of_private_copies
from bowdrill.document import Cell, Document
from bowdrill.hackmd.parser import read_text
from bowdrill.kernel.source import imported_modules


def resolve_modules(document: Document) -> None:
    comments = Comments(document)
    included = {name for cell in document.cells for name in include(cell, document, comments)}
    document.inputs |= {path for path, _ in included}
    for cell in document.cells:
        if cell.kind != "build":
            add_cells_imports(cell, document, document.files)
        warn_of_private_copies(cell, included, document)
    for entry in document.setting("files", []):
        pairs = entry.items() if isinstance(entry, dict) else [(entry, entry)]
        for name, source in pairs:
            publish_file(str(name), str(source), document)
    for cell in document.cells:
        if cell.kind == "build":
            add_build_only_imports(cell, document)


def publish_file(name: str, source: str, document: Document) -> None:
    path = document.find(source)
    if not path:
        document.warn(1, f"`files` lists {source}, which is not a file inside the source folder")
        return
    inside = Path(name).name if ".." in Path(name).parts else Path(name.lstrip("/")).as_posix()
    document.files[inside] = path
    if path.suffix == ".py":
        package = ".".join(Path(inside).parent.parts)
        add_imports(read_text(path), document, document.files, package)


def add_build_only_imports(cell: Cell, document: Document) -> None:
    """Call it last: what a browser needs too is among the files by then."""
    known = set(document.files)
    add_cells_imports(cell, document, document.files)
    if added := [name for name in document.files if name not in known]:
        document.build_only.update(added)
        message = (
            f"not published, as only {{build}} cells need it: {', '.join(added)}. "
            "For this cell to run in Jupyter, list that under `files`"
        )
        document.warn(cell.line, message, is_notice=True)


def add_cells_imports(cell: Cell, document: Document, files: dict[str, Path]) -> None:
    """A student may paste the solution, so its imports count like the cell's own."""
    for source in (cell.source, cell.checks, cell.solution):
        add_imports(source, document, files)


def add_imports(source: str, document: Document, files: dict[str, Path], package: str = "") -> None:
    for module in imported_modules(source, package):
        path = None if module.startswith("bowdrill") else find_module(module, document)
        if not path:
            continue
        is_package = path.name == "__init__.py"
        name = module.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        if name not in files:
            files[name] = path
            parent = module if is_package else module.rpartition(".")[0]
            add_imports(read_text(path), document, files, parent)

"""Finds the author's own modules and data files, which go into Python's working directory."""

from pathlib import Path

from bowdrill.cells.comments import Comments
from bowdrill.cells.includes import find_module, include
from bowdrill.cells.private_copies import warn_of_private_copies
from bowdrill.document import Document
from bowdrill.hackmd.parser import read_text
from bowdrill.kernel.source import imported_modules


def resolve_modules(document: Document) -> None:
    comments = Comments(document)
    included = {name for cell in document.cells for name in include(cell, document, comments)}
    document.inputs |= {path for path, _ in included}
    for cell in document.cells:
        for source in (cell.source, cell.checks, cell.solution):
            publish_imports(source, document)
        warn_of_private_copies(cell, included, document)
    for entry in document.setting("files", []):
        pairs = entry.items() if isinstance(entry, dict) else [(entry, entry)]
        for name, source in pairs:
            publish_file(str(name), str(source), document)


def publish_file(name: str, source: str, document: Document) -> None:
    path = document.find(source)
    if not path:
        document.warn(1, f"`files` lists {source}, which is not a file inside the source folder")
        return
    inside = Path(name).name if ".." in Path(name).parts else Path(name.lstrip("/")).as_posix()
    document.files[inside] = path
    if path.suffix == ".py":
        publish_imports(read_text(path), document)


def publish_imports(source: str, document: Document, package: str = "") -> None:
    for module in imported_modules(source, package):
        path = None if module.startswith("bowdrill") else find_module(module, document)
        if not path:
            continue
        is_package = path.name == "__init__.py"
        name = module.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        if name not in document.files:
            document.files[name] = path
            parent = module if is_package else module.rpartition(".")[0]
            publish_imports(read_text(path), document, parent)

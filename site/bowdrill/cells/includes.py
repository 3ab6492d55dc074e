"""`{include}`: puts the source of imported definitions into the cell."""

import ast
import functools
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from bowdrill.cells.comments import Comments
from bowdrill.document import Cell, Document
from bowdrill.hackmd.parser import read_text
from bowdrill.kernel.source import parse_cell
from bowdrill.problems import BuildError, Problem, Report

Definition = tuple[Path, str]  # A module, and a name that it defines.
KEEP = re.compile(r"\s*#\s*keep\s*$")


def find_module(name: str, document: Document) -> Path | None:
    base = name.replace(".", "/")
    return document.find(f"{base}.py") or document.find(f"{base}/__init__.py")


def local_imports(tree: ast.Module, document: Document) -> Iterator[tuple[ast.ImportFrom, Path]]:
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and (path := find_module(node.module or "", document)):
            yield node, path


def include(
    cell: Cell, document: Document, comments: Comments, report: Report
) -> tuple[Cell, list[Definition]]:
    """Returns the cell with definitions in place of its local imports, and which those are."""
    if not cell.options.include:
        return cell, []
    lines = cell.source.split("\n")
    included = []
    for node, path in reversed(list(local_imports(parse_cell(cell.source), document))):
        start, end = node.lineno - 1, node.end_lineno or node.lineno
        if any(map(KEEP.search, lines[start:end])):
            lines[start:end] = [KEEP.sub("", line) for line in lines[start:end]]
            continue
        line = cell.line + node.lineno
        sources = imported_sources(node, path, line, document)
        sources = [comments.translate(source, line) for source in sources]
        gap = "\n" if any("\n" in source for source in sources) else ""
        is_followed = end < len(lines) and lines[end]
        lines[start:end] = [f"\n{gap}".join(sources) + (gap if is_followed else "")]
        included += [(path, alias.name) for alias in node.names]
    if not included:
        cause = "no `from module import name` names a module inside the source folder"
        report.warn(cell.line, f"nothing to include: {cause}")
    return replace(cell, source="\n".join(lines)), included


def imported_sources(node: ast.ImportFrom, path: Path, line: int, document: Document) -> list[str]:
    text = read_text(path)
    defined = definitions(text, path)
    for alias in node.names:
        if alias.name not in defined or alias.asname:
            cause = "cannot be renamed" if alias.asname else f"is not defined in {path.name}"
            raise BuildError(Problem(document.path, line, f"included `{alias.name}` {cause}"))
    nodes = dict.fromkeys(defined[alias.name] for alias in node.names)
    return [source_of(definition, text.split("\n")) for definition in nodes]


@functools.lru_cache(maxsize=100)
def definitions(text: str, path: Path) -> dict[str, ast.stmt]:
    try:
        tree = ast.parse(text)
    except SyntaxError as error:
        raise BuildError(Problem(path, error.lineno or 1, f"bad Python: {error.msg}")) from None
    found: dict[str, ast.stmt] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            found[node.name] = node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names = [name for name in ast.walk(node) if isinstance(name, ast.Name)]
            found |= {name.id: node for name in names if isinstance(name.ctx, ast.Store)}
    return found


def source_of(node: ast.stmt, lines: list[str]) -> str:
    start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
    while start and lines[start - 1].startswith("#"):
        start -= 1
    return "\n".join(lines[start : node.end_lineno])

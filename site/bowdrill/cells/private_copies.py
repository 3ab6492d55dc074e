"""Warns where an import would go on using a module's own copy of code that a student edits."""

import ast

from bowdrill.cells.includes import Definition, definitions, local_imports
from bowdrill.document import Cell, Document
from bowdrill.hackmd.parser import read_text
from bowdrill.kernel.source import parse_cell
from bowdrill.problems import Report


def warn_of_private_copies(
    cell: Cell, included: set[Definition], document: Document, report: Report
) -> None:
    if not included or cell.kind == "build":
        return
    for node, path in local_imports(parse_cell(cell.source), document):
        for alias in node.names:
            for _, name in sorted(reachable((path, alias.name), document) & included):
                message = f"imported `{alias.name}` uses the module's own `{name}`, so edits to the included one have no effect on it"
                report.warn(cell.line + node.lineno, message)


def reachable(start: Definition, document: Document) -> set[Definition]:
    found, waiting = {start}, [start]
    while waiting:
        path, name = waiting.pop()
        text = read_text(path)
        defined = definitions(text, path)
        known = {name: (path, name) for name in defined}
        for node, other in local_imports(parse_cell(text), document):
            known |= {alias.asname or alias.name: (other, alias.name) for alias in node.names}
        used = names_at_run_time(defined[name]) if name in defined else {name}
        fresh = {known[name] for name in used if name in known} - found
        found |= fresh
        waiting += fresh
    return found


def names_at_run_time(node: ast.AST) -> set[str]:
    names = {node.id} if isinstance(node, ast.Name) else set()
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    names |= names_at_run_time(child)
    return names

"""Warns where a cell counts on one of a hidden slide, which never runs."""

import ast
import builtins
import contextlib
from collections.abc import Iterator
from typing import Literal

from bowdrill.document import Cell, Document
from bowdrill.kernel.source import parse_cell
from bowdrill.problems import Report

Use = Literal["reads", "sets", "imports", "changes", "may change"]

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ADVICE = "Move that cell into `:::prose` on a shown slide, or mark it {static} if it is not needed"


def warn_of_hidden_cells(document: Document) -> Document:
    """Returns the document with those warnings."""
    if not document.hidden_cells:
        return document
    report = Report(document.path)
    cells = sorted([*document.cells, *document.hidden_cells], key=lambda cell: cell.line)
    with contextlib.suppress(RecursionError):  # Python could not run such a cell either.
        warn_within([cell for cell in cells if cell.kind == "build"], document, report)
        warn_within([cell for cell in cells if cell.kind != "build"], document, report)
    return document.with_problems(report)


def warn_within(cells: list[Cell], document: Document, report: Report) -> None:
    """Follows the names through cells that share a namespace."""
    hidden_lines = {cell.line for cell in document.hidden_cells}
    defined: set[str] = set()
    lost: dict[str, tuple[Cell, Use]] = {}  # What a hidden cell did to each name.
    for cell in cells:
        for name, use in uses_in(cell):
            if cell.line in hidden_lines:
                is_repeated_import = use == "imports" and name in defined
                if use != "reads" and not is_repeated_import:
                    lost.setdefault(name, (cell, use))
            elif use in ("sets", "imports"):
                defined.add(name)
                lost.pop(name, None)
            elif use == "reads":
                is_known = name in defined or hasattr(builtins, name)
                cause = lost.pop(name, None) or (None if is_known else lost.pop("*", None))
                if cause:
                    hidden, effect = cause
                    message = (
                        f"this cell uses `{name}`, which the cell at line {hidden.line} {effect}, "
                        f"but a hidden slide's cells do not run. {ADVICE}"
                    )
                    report.warn(cell.line, message, is_notice=effect == "may change")


def uses_in(cell: Cell) -> Iterator[tuple[str, Use]]:
    for source in (cell.source, cell.solution, cell.checks):
        yield from uses(parse_cell(source))


def uses(node: ast.AST) -> Iterator[tuple[str, Use]]:
    """Yields what the code does to global names, in the order of running."""
    match node:
        case ast.Name(name, context):
            yield name, "reads" if isinstance(context, ast.Load) else "sets"
        case ast.alias(name, other_name):
            yield other_name or name.partition(".")[0], "imports"
        case ast.AugAssign(ast.Name(name)):
            yield name, "reads"
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            yield from ((name, "changes") for name in owner(node))
        case ast.Expr(ast.Call(ast.Attribute() as method)):
            yield from ((name, "may change") for name in owner(method))
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr):
        children.reverse()  # The value comes before its target.
    inner = [use for child in children for use in uses(child)]
    if isinstance(node, (*DEFINITIONS, *COMPREHENSIONS, ast.Lambda)):
        local = {name for name, use in inner if use in ("sets", "imports")}
        local |= {part.arg for part in ast.walk(node) if isinstance(part, ast.arg)}
        inner = [(name, use) for name, use in inner if use == "reads" and name not in local]
    yield from inner
    if isinstance(node, DEFINITIONS):
        yield node.name, "sets"


def owner(node: ast.AST) -> list[str]:
    """Returns the name that `a.b[0].c` starts with, if there is one."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return [node.id] if isinstance(node, ast.Name) else []

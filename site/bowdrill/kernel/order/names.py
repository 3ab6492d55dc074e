"""Reads which names a cell uses. No result depends on it: it only guides skipping and notes."""

import ast
import contextlib
import functools
from collections.abc import Iterable
from dataclasses import dataclass, field

from bowdrill.kernel.source import bound_name, parse_cell, root_name

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


@dataclass
class Names:
    reads: set[str] = field(default_factory=set)  # Before the cell has bound them itself.
    reads_later: set[str] = field(default_factory=set)  # When one of its functions is called.
    binds: set[str] = field(default_factory=set)
    always_binds: set[str] = field(default_factory=set)  # Outside any branch or loop.
    changes: set[str] = field(default_factory=set)  # As in `xs.append(1)` and `xs[0] = 1`.
    imports: set[str] = field(default_factory=set)  # The names that its imports bind.
    modules: set[str] = field(default_factory=set)  # The packages that they come from.


@functools.lru_cache(maxsize=1000)
def names_in(source: str, from_line: int = 1) -> Names:
    """Finds the names in the statements that end at or after `from_line`."""
    reader = Reader()
    with contextlib.suppress(RecursionError):  # A sum of a thousand terms, say.
        reader.visit_all(s for s in parse_cell(source).body if (s.end_lineno or 0) >= from_line)
    names = reader.names
    names.reads |= names.reads_later - names.always_binds
    return names


class Reader(ast.NodeVisitor):
    """Visits the parts of each statement in the order in which Python runs them."""

    def __init__(self) -> None:
        self.names = Names()

    def visit_all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def visit_branch(self, nodes: Iterable[ast.AST]) -> None:
        """Visits code that may not run, so that what it binds cannot be counted on afterwards."""
        before = set(self.names.always_binds)
        self.visit_all(nodes)
        self.names.always_binds = before

    def inner_names(self, nodes: Iterable[ast.AST]) -> Names:
        """Visits code that has variables of its own."""
        inner = Reader()
        inner.visit_all(nodes)
        self.names.modules |= inner.names.modules
        self.names.changes |= inner.names.changes & inner.names.reads
        self.names.reads_later |= inner.names.reads_later
        return inner.names

    def bind(self, name: str) -> None:
        self.names.binds.add(name)
        self.names.always_binds.add(name)

    def read(self, names: set[str]) -> None:
        self.names.reads |= names - self.names.always_binds

    def visit_Name(self, node: ast.Name) -> None:
        if not isinstance(node.ctx, ast.Store):
            self.read({node.id})
        if not isinstance(node.ctx, ast.Load):
            self.bind(node.id)

    def visit_arg(self, node: ast.arg) -> None:
        self.bind(node.arg)

    def visit_Global(self, node: ast.Global) -> None:
        self.read(set(node.names))
        self.names.changes.update(node.names)

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            name = bound_name(alias)
            self.bind(name)
            self.names.imports.add(name)
            self.names.modules.add((getattr(node, "module", "") or alias.name).partition(".")[0])

    def visit_Attribute(self, node: ast.Attribute | ast.Subscript) -> None:
        if not isinstance(node.ctx, ast.Load):
            self.names.changes.add(root_name(node))
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        if isinstance(node.func, ast.Attribute):
            self.names.changes.add(root_name(node.func))
        self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit_all([node.value, *node.targets])

    def visit_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> None:
        self.visit_all([node.value, node.target])

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.read({root_name(node.target)})
        self.visit_all([node.value, node.target])

    def visit_If(self, node: ast.If | ast.While) -> None:
        self.visit(node.test)
        self.visit_branch(node.body)
        self.visit_branch(node.orelse)

    def visit_For(self, node: ast.For) -> None:
        self.visit(node.iter)
        self.visit_branch([node.target, *node.body, *node.orelse])

    def visit_Try(self, node: ast.Try | ast.Match) -> None:
        self.visit_branch(ast.iter_child_nodes(node))

    def visit_comprehension(self, node: ast.comprehension) -> None:
        self.visit_all([node.iter, node.target, *node.ifs])

    def visit_ListComp(self, node: Comprehension) -> None:
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self.read(self.inner_names([*node.generators, *results]).reads)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.read(self.inner_names(ast.iter_child_nodes(node)).reads)
        self.bind(node.name)

    def visit_FunctionDef(self, node: Function) -> None:
        self.visit_all(node.args.defaults)
        inner = self.inner_names(ast.iter_child_nodes(node))
        self.names.reads_later |= inner.reads
        if not isinstance(node, ast.Lambda):
            self.bind(node.name)

    visit_ImportFrom = visit_Import
    visit_Subscript = visit_Attribute
    visit_NamedExpr = visit_AnnAssign
    visit_While = visit_If
    visit_Match = visit_Try
    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

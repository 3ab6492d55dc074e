"""Reads the effects of code without running it. When unsure, it says "may change"."""

import ast
import functools
import re
from collections.abc import Iterable
from pathlib import Path

from bowdrill.kernel.order.effects import ANYTHING, Effects, closure, is_plain_function
from bowdrill.kernel.order.purity import (
    CHANGING_FUNCTIONS,
    ITERATORS,
    READ_ONLY_CALLS,
    READ_ONLY_METHODS,
    called_name,
    is_dotted,
    is_immutable,
    is_numpy_random,
    is_stateless,
    keeps_state,
    names_in,
)
from bowdrill.kernel.source import try_parse

BINDING_LINE = re.compile(
    r"^(?:def |class |import |from .* import )?([\w, ]+?)\s*(?:[=(:]|$)", re.M
)
ARGUMENT = "<an argument>"
RESULT = "<the result>"


@functools.lru_cache(maxsize=2000)
def effects_of(source: str, libraries: frozenset[str], readers: frozenset[str]) -> Effects:
    """`libraries` and `readers` are those that the earlier cells left."""
    effects = Effects()
    tree = try_parse(source)
    if tree is None:  # It will fail, which matters only to those who wait for its names.
        effects.binds = set(re.findall(r"\w+", " ".join(BINDING_LINE.findall(source))))
        return effects
    effects.libraries, effects.readers = set(libraries), set(readers)
    for statement in tree.body:
        scan = Scan(effects)
        try:
            scan.visit(statement)
        except RecursionError:  # A sum of a thousand terms, say.
            scan.reads.add(ANYTHING)
            scan.changes.add(ANYTHING)
        effects.reads |= scan.reads - effects.always_binds
        effects.binds |= scan.binds
        effects.changes |= scan.changes
        effects.calls |= scan.calls
        if not isinstance(statement, ast.If | ast.For | ast.While | ast.Try | ast.Match):
            effects.always_binds |= scan.binds
    return effects


class Scan(ast.NodeVisitor):
    """One statement, or the body of one function."""

    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self.libraries = effects.libraries
        self.reads: set[str] = set()
        self.binds: set[str] = set()
        self.changes: set[str] = set()
        self.calls: set[str] = set()
        self.globals: set[str] = set()

    def inner_scope(self) -> "Scan":
        effects = Effects()
        effects.libraries, effects.readers = set(self.libraries), set(self.effects.readers)
        effects.rebound = self.effects.rebound
        return Scan(effects)

    def visit_Name(self, node: ast.Name) -> None:
        if not isinstance(node.ctx, ast.Store):
            self.reads.add(node.id)
        if not isinstance(node.ctx, ast.Load):
            self.binds.add(node.id)
        if node.id in ("exec", "eval", "globals", "vars", "locals"):
            self.reads.add(ANYTHING)
            self.changes.add(ANYTHING)

    def visit_Global(self, node: ast.Global) -> None:
        self.globals.update(node.names)
        self.effects.rebound.update(node.names)

    def visit_Return(self, node: ast.Return | ast.Yield) -> None:
        self.effects.holds[RESULT] |= self.sources(node)
        self.generic_visit(node)

    visit_Yield = visit_Return

    def visit_Nonlocal(self, node: ast.Nonlocal) -> None:
        self.changes.update(node.names)

    def visit_Attribute(self, node: ast.Attribute | ast.Subscript) -> None:
        if not isinstance(node.ctx, ast.Load):
            self.changes |= self.sources(node.value)
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                self.changes.add(node.value.id)  # Even a function, class or module.
                self.effects.rebound.add(node.value.id)
        if is_numpy_random(node):
            self.reads.add("<numpy>")
            self.changes.add("<numpy>")
        self.generic_visit(node)

    visit_Subscript = visit_Attribute

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            parent = getattr(node, "module", None)
            module = f"{parent}.{alias.name}" if parent else alias.name
            name = alias.asname or alias.name.partition(".")[0]
            self.binds |= {name} - {ANYTHING}
            self.libraries.discard(name)
            self.effects.readers.discard(name)
            if name == "*":
                self.changes.add(ANYTHING)
            elif is_stateless(module if alias.asname or parent else name):
                self.libraries.add(name)
                self.effects.constants.add(name)
            elif (own := own_module(parent or "")) and is_plain_function(alias.name, own):
                self.effects.constants.add(name)
                self.effects.readers.update([name] if alias.name in own.readers else [])
            else:
                state = f"<{module.partition('.')[0]}>"
                self.effects.holds[name].add(state)
                self.effects.call_changes[name].add(state)

    visit_ImportFrom = visit_Import

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.NamedExpr) -> None:
        if node.value:
            self.visit(node.value)
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                self.assign(target, node.value)

    visit_AnnAssign = visit_NamedExpr = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.reads |= names_in(node.target)
        self.changes |= self.sources(node.target)
        self.generic_visit(node)

    def visit_For(self, node: ast.For) -> None:
        self.visit(node.iter)
        self.assign(node.target, node.iter)
        read_before = set(self.reads)
        for statement in node.body + node.orelse:
            self.visit(statement)
        self.reads -= names_in(node.target) - read_before

    def visit_withitem(self, node: ast.withitem) -> None:
        self.visit(node.context_expr)
        if node.optional_vars:
            self.assign(node.optional_vars, node.context_expr)

    def visit_MatchAs(self, node: ast.MatchAs | ast.MatchStar) -> None:
        self.binds.update([node.name] if node.name else [])
        self.generic_visit(node)

    visit_MatchStar = visit_MatchAs

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
    ) -> None:
        inner = self.inner_scope()
        for loop in node.generators:
            inner.assign(loop.target, loop.iter)
        own = set(inner.binds)
        inner.generic_visit(node)
        self.visit(node.generators[0].iter)
        self.reads |= inner.reads - own
        self.binds |= inner.binds - own
        self.changes |= closure(inner.changes, inner.effects.holds) - own
        self.calls |= closure(inner.calls, inner.effects.holds) - own

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_Lambda(self, node: ast.Lambda) -> None:
        reads, changes, calls = self.body_effects(node, [node.body])
        self.reads |= reads
        self.changes |= changes - {ARGUMENT}
        self.calls |= calls

    def visit_Call(self, node: ast.Call) -> None:
        self.generic_visit(node)
        arguments = set().union(*map(self.sources, [*node.args, *node.keywords]))
        self.calls |= self.sources(node.func) | arguments
        name = called_name(node.func)
        if names_in(node.func) and names_in(node.func) <= self.libraries and is_dotted(node.func):
            if CHANGING_FUNCTIONS.match(name) or any(k.arg == "out" for k in node.keywords):
                self.changes |= arguments
        elif isinstance(node.func, ast.Attribute):
            if name not in READ_ONLY_METHODS:
                receivers = self.sources(node.func.value)
                self.changes |= receivers | arguments
                for receiver in receivers:
                    self.effects.holds[receiver] |= arguments
        elif name not in READ_ONLY_CALLS and name not in self.effects.readers:
            self.changes |= arguments | self.sources(node.func)

    def visit_FunctionDef(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    ) -> None:
        bases = node.bases if isinstance(node, ast.ClassDef) else []
        for expression in node.decorator_list + bases:
            self.visit(expression)
            self.effects.holds[node.name] |= self.sources(expression)
        self.libraries.discard(node.name)
        self.effects.readers.add(node.name)  # Until its body shows otherwise.
        reads, changes, _ = self.body_effects(node, node.body)
        if ARGUMENT in changes or isinstance(node, ast.ClassDef):
            self.effects.readers.discard(node.name)
        if any(isinstance(part, ast.Yield | ast.YieldFrom) for part in ast.walk(node)):
            self.effects.iterators.add(node.name)
        if isinstance(node, ast.ClassDef):
            self.reads |= set().union(
                *(
                    names_in(s.value)
                    for s in node.body
                    if isinstance(s, ast.Assign | ast.AnnAssign) and s.value
                )
            )
        self.binds.add(node.name)
        self.effects.looks_up[node.name] |= reads
        self.effects.call_changes[node.name] |= changes - {ARGUMENT}
        if not keeps_state(node):
            self.effects.constants.add(node.name)

    visit_AsyncFunctionDef = visit_ClassDef = visit_FunctionDef

    def body_effects(
        self, node: ast.AST, body: Iterable[ast.AST]
    ) -> tuple[set[str], set[str], set[str]]:
        """The outer names that a function or class reads, changes and calls."""
        inner = self.inner_scope()
        parameters = set()
        if arguments := getattr(node, "args", None):
            parameters = {part.arg for part in ast.walk(arguments) if isinstance(part, ast.arg)}
            for default in filter(None, arguments.defaults + arguments.kw_defaults):
                self.visit(default)
                inner.effects.holds[ARGUMENT] |= self.sources(default)
            for parameter in parameters:
                inner.effects.holds[parameter].add(ARGUMENT)
        inner.libraries -= parameters
        inner.effects.readers -= parameters
        for statement in body:
            inner.visit(statement)
        nested = inner.effects
        own = (parameters | inner.binds) - inner.globals
        if isinstance(node, ast.ClassDef):  # Methods do not see each other's bare names.
            own = set()
        reads = inner.reads.union(*nested.looks_up.values(), *nested.holds.values())
        changes = inner.changes.union(*nested.call_changes.values()) | (inner.globals & inner.binds)
        changed = closure(changes, nested.holds)
        if isinstance(node, ast.FunctionDef):  # Whoever has its result may hold these too.
            self.effects.holds[node.name] |= (
                closure([RESULT], nested.holds) - own - {RESULT, ARGUMENT}
            )
        return (reads | inner.globals) - own - {ARGUMENT}, changed - own, inner.calls - own

    def assign(self, target: ast.expr, value: ast.expr) -> None:
        self.visit(target)
        for name in self.sources(target) | ({target.id} if isinstance(target, ast.Name) else set()):
            self.effects.holds[name] |= self.sources(value)
        if isinstance(target, ast.Name):
            self.libraries.discard(target.id)
            self.effects.readers.discard(target.id)
            self.effects.constants.discard(target.id)
            maker = getattr(value, "func", None)
            if is_immutable(value):
                self.effects.constants.add(target.id)
            elif isinstance(value, ast.GeneratorExp) or called_name(maker) in ITERATORS:
                self.effects.iterators.add(target.id)

    def sources(self, node: ast.AST) -> set[str]:
        """The names whose objects the value of an expression may share."""
        if isinstance(node, ast.JoinedStr | ast.Compare):
            return set()
        if isinstance(node, ast.Subscript):
            return self.sources(node.value)
        if loops := getattr(node, "generators", None):
            own = set().union(*(names_in(loop.target) for loop in loops))
            return set().union(*map(self.sources, ast.iter_child_nodes(node))) - own
        if isinstance(node, ast.Name):
            return {node.id} - READ_ONLY_CALLS - self.libraries
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("len", "range", "str"):
            return set()
        return set().union(*map(self.sources, ast.iter_child_nodes(node)))


MODULES: dict[str, Effects | None] = {}


def own_module(name: str) -> Effects | None:
    """The effects of one of the author's modules, which lie in the working directory."""
    if name not in MODULES:
        MODULES[name] = None  # Modules may import each other.
        path = Path(name.replace(".", "/") + ".py")
        if path.is_file():
            MODULES[name] = effects_of(path.read_text("utf-8-sig"), frozenset(), frozenset())
    return MODULES[name]

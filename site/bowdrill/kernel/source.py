"""Reads a cell's source without running it."""

import ast
import functools
import re
import warnings

# Harmless in Jupyter, and needless here: figures are always inline, packages load on import.
NEEDLESS_MAGIC = re.compile(r"^([ \t]*)(?:%matplotlib|%config|%load_ext|[%!]pip)\b.*", re.MULTILINE)


def without_magics(source: str) -> str:
    return NEEDLESS_MAGIC.sub(r"\1pass", source)


@functools.lru_cache(maxsize=1000)
def try_parse(source: str) -> ast.Module | None:
    """Parses a cell, or returns None if it cannot. The tree is cached, so do not change it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(without_magics(source))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def parse_cell(source: str) -> ast.Module:
    """Parses a cell. Code that does not parse counts as empty."""
    return try_parse(source) or ast.Module([], [])


def root_name(node: ast.expr) -> str:
    """Returns the `a` of `a.b[0].c()`, or "" if the expression does not start with a name."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def bound_name(alias: ast.alias) -> str:
    """Returns the name that an import binds: `a` for `import a.b`, and `c` for `import a.b as c`."""
    return alias.asname or alias.name.partition(".")[0]


@functools.lru_cache(maxsize=1000)
def imported_modules(source: str, package: str = "") -> tuple[str, ...]:
    """Lists every dotted name that the imports may load, parents first."""
    names = []
    for node in ast.walk(parse_cell(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = [package.rsplit(".", node.level - 1)[0]] if node.level else []
            module = ".".join(filter(None, [*base, node.module]))
            names += [f"{module}.{alias.name}" for alias in node.names]
    paths = [name.split(".") for name in names]
    with_parents = [".".join(path[:end]) for path in paths for end in range(1, len(path) + 1)]
    return tuple(dict.fromkeys(with_parents))

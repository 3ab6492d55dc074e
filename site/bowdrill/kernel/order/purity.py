"""What is known to leave objects as they are, judging by names and syntax alone."""

import ast
import functools
import re

# These never change their arguments, unless that is an iterator.
READ_ONLY_CALLS = frozenset(
    """abs all any bool dict display divmod enumerate float format frozenset hash id input int
    isinstance len list max min print range repr reversed round set sorted str sum tuple
    type zip""".split()
)
READ_ONLY_METHODS = frozenset(
    """argmax argmin astype copy count endswith flatten format get index items join keys lower
    max mean min reshape round split startswith std strip sum tolist upper values""".split()
)
CHANGING_FUNCTIONS = re.compile(r"heap|insort|shuffle|fill|put|copyto|place|set|at$|islice")
STATELESS_MODULES = frozenset(
    """__future__ abc bisect bowdrill cmath collections copy dataclasses datetime enum
    fractions functools graphlib heapq itertools math numpy operator pprint re statistics
    string textwrap time typing""".split()
)
ITERATORS = frozenset("chain count cycle enumerate filter iter map open reversed zip".split())


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def called_name(function: ast.AST | None) -> str:
    return str(getattr(function, "attr", None) or getattr(function, "id", ""))


def is_dotted(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) or (isinstance(node, ast.Attribute) and is_dotted(node.value))


def is_numpy_random(node: ast.Attribute | ast.Subscript) -> bool:
    """As in `np.random.seed`: the one generator that all of NumPy's users share."""
    owner = getattr(node.value, "attr", "")
    return owner == "random" and getattr(node, "attr", "") not in ("default_rng", "Generator")


def is_immutable(node: ast.AST) -> bool:
    simple = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.operator, ast.unaryop, ast.Load)
    return isinstance(node, ast.JoinedStr) or all(isinstance(p, simple) for p in ast.walk(node))


def keeps_state(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> bool:
    """Whether a class has variables of its own, or a function a cache or a changeable default."""
    if isinstance(node, ast.ClassDef):
        assigns_to_class = any(
            isinstance(part, ast.Attribute)
            and isinstance(part.ctx, ast.Store)
            and names_in(part) & {node.name, "cls"}
            for part in ast.walk(node)
        )
        values = [
            s.value for s in node.body if isinstance(s, ast.Assign | ast.AnnAssign) and s.value
        ]
        return assigns_to_class or any(isinstance(v, ast.List | ast.Dict | ast.Set) for v in values)
    return any(isinstance(value, ast.List | ast.Dict | ast.Set) for value in node.args.defaults)


@functools.cache
def is_stateless(name: str) -> bool:
    """Whether using this module, or this name from a module, leaves no trace."""
    parts = name.split(".")
    if parts[:2] == ["numpy", "random"] or parts[0] == "random":
        return parts[-1] in ("default_rng", "Generator", "Random")
    return parts[0] in STATELESS_MODULES

"""Takes back assignments into libraries, such as `random.seed = 1` or `mp.dps = 50`."""

import ast
import builtins
import contextlib
import re
import types
from collections.abc import Mapping
from typing import Any

from bowdrill.kernel.source import root_name

NOTE = "__note_patch__"
ABSENT = object()
# A library's attributes through which code adds to a table that only a new Python empties.
LASTING = re.compile(r"register\w*|install\w*|addfont|addLevelName|meta_path|modules|umask")


class Patches:
    def __init__(self) -> None:
        self.imported: set[str] = set()
        # By the owner's id and the attribute's name: the owner, and the value that it first had.
        self.first_values: dict[tuple[int, str], tuple[object, object]] = {}
        self.has_lasting_change = False
        vars(builtins)[NOTE] = self.note

    def add_notes(self, tree: ast.Module, namespace: Mapping[str, Any]) -> None:
        """Rewrites `math.pi = 3` as `note(math, "pi").pi = 3`. Other assignments stay as fast."""
        nodes = list(ast.walk(tree))
        aliases = [node for node in nodes if isinstance(node, ast.alias)]
        self.imported |= {alias.asname or alias.name.partition(".")[0] for alias in aliases}

        def is_in_library(owner: ast.expr) -> bool:
            root = root_name(owner)
            return root in self.imported or type(namespace.get(root)) is types.ModuleType

        for node in nodes:
            match node:
                case ast.Assign([ast.Name(alias)], ast.Name() | ast.Attribute() as value):
                    if is_in_library(value):
                        self.imported.add(alias)
                case ast.Attribute(owner, name, ast.Store() | ast.Del()) if is_in_library(owner):
                    node.value = noting(owner, name)
                case ast.Attribute(owner, name) if LASTING.fullmatch(name):
                    self.has_lasting_change |= is_in_library(owner)
                case ast.Call(
                    ast.Name("setattr" | "delattr"), [owner, ast.Constant(str(name)), *_]
                ):
                    if is_in_library(owner):
                        node.args[0] = noting(owner, name)

    def note(self, owner: object, name: str) -> object:
        # Of a class, `getattr` would give inherited attributes, and unwrap a static method.
        if isinstance(owner, type):
            value = vars(owner).get(name, ABSENT)
        else:
            value = getattr(owner, name, ABSENT)
        self.first_values.setdefault((id(owner), name), (owner, value))
        return owner

    def undo(self) -> None:
        self.imported.clear()
        self.has_lasting_change = False
        while self.first_values:
            (_, name), (owner, value) = self.first_values.popitem()
            with contextlib.suppress(Exception):  # Then the assignment itself was refused too.
                if value is ABSENT:
                    delattr(owner, name)
                else:
                    setattr(owner, name, value)


def noting(owner: ast.expr, name: str) -> ast.expr:
    call = ast.Call(ast.Name(NOTE, ast.Load()), [owner, ast.Constant(name)], [])
    return ast.fix_missing_locations(ast.copy_location(call, owner))

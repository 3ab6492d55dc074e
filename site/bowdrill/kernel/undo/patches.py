"""Takes back changes to libraries' own objects, such as `random.seed = 1` or `kwlist.remove("if")`."""

import ast
import builtins
import contextlib
import re
from collections.abc import Callable
from typing import Any

from bowdrill.kernel.source import bound_name, root_name

ABSENT = object()
CHANGING_METHODS = "add append clear discard extend insert pop remove setdefault update".split()
# Through these attributes of a library, code makes changes that only a new Python forgets.
LASTING = re.compile(r"(register|install|set_default|set_display)\w*|addfont|addLevelName|umask")
LASTING_IN_SYS = ("meta_path", "modules", "path_hooks")


class Patches:
    """Records a page's changes to libraries, and takes them back.

    `is_own` recognises the author's modules, which are imported anew and need no undoing.
    """

    def __init__(self, is_own: Callable[[str], bool]) -> None:
        self.is_own = is_own
        self.modules: set[str] = set()  # The page's names for libraries.
        self.names: set[str] = set()  # Its names for libraries and for anything in them.
        self.has_lasting_change = False
        # By the owner's id and the attribute's name: the owner, and the value that it first had.
        self.attributes: dict[tuple[int, str], tuple[object, object]] = {}
        self.contents: dict[int, tuple[Any, Any]] = {}
        vars(builtins).update(
            __note_attribute__=self.note_attribute, __note_items__=self.note_items
        )

    def add_notes(self, tree: ast.Module) -> None:
        """Rewrites `math.pi = 3` as `__note_attribute__(math, "pi").pi = 3`, and so on."""
        nodes = list(ast.walk(tree))
        for node in nodes:
            self.follow_names(node)
        for node in nodes:
            if self.is_lasting(node):
                self.has_lasting_change = True
            self.rewrite(node)

    def follow_names(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases):
                found = {bound_name(alias) for alias in aliases if not self.is_own(alias.name)}
                self.modules |= found
                self.names |= found
            case ast.ImportFrom(str(module), aliases) if not self.is_own(module):
                self.names |= {bound_name(alias) for alias in aliases}
            case ast.Assign([ast.Name(name)], value) if self.is_in_library(value):
                self.names.add(name)

    def is_in_library(self, node: ast.expr) -> bool:
        """Tells whether an expression names part of a library. The result of a call does not."""
        while isinstance(node, ast.Attribute | ast.Subscript):
            node = node.value
        return isinstance(node, ast.Name) and node.id in self.names

    def is_lasting(self, node: ast.AST) -> bool:
        match node:
            case ast.Attribute(owner, name) if self.is_in_library(owner):
                is_sys = root_name(owner) == "sys"
                return bool(LASTING.fullmatch(name)) or (is_sys and name in LASTING_IN_SYS)
            case ast.Call(ast.Name(function), arguments) if function not in vars(builtins):
                # The page's function may do anything to a module that it is given.
                return any(getattr(argument, "id", "") in self.modules for argument in arguments)
        return False

    def rewrite(self, node: ast.AST) -> None:
        match node:
            case ast.Attribute(owner, name, ast.Store() | ast.Del()) if self.is_in_library(owner):
                node.value = call("__note_attribute__", owner, ast.Constant(name))
            case ast.Call(ast.Name("setattr" | "delattr"), [owner, ast.Constant() as key, *_]):
                if self.is_in_library(owner):
                    node.args[0] = call("__note_attribute__", owner, key)
            case ast.Subscript(owner, _, ast.Store() | ast.Del()) if self.is_in_library(owner):
                node.value = call("__note_items__", owner)
            case ast.Attribute(owner, name) if name in CHANGING_METHODS:
                # `np.append` is a function, and no change to `np`.
                if self.is_in_library(owner) and getattr(owner, "id", "") not in self.modules:
                    node.value = call("__note_items__", owner)

    def note_attribute(self, owner: object, name: str) -> object:
        # Of a class, `getattr` would give inherited attributes, and unwrap a static method.
        if isinstance(owner, type):
            value = vars(owner).get(name, ABSENT)
        else:
            value = getattr(owner, name, ABSENT)
        self.attributes.setdefault((id(owner), name), (owner, value))
        return owner

    def note_items(self, owner: Any) -> object:
        if type(owner) in (list, dict, set) and id(owner) not in self.contents:
            self.contents[id(owner)] = owner, owner.copy()
        return owner

    def undo(self) -> None:
        while self.contents:
            owner, items = self.contents.popitem()[1]
            owner.clear()
            if type(owner) is list:
                owner.extend(items)
            else:
                owner.update(items)
        while self.attributes:
            (_, name), (owner, value) = self.attributes.popitem()
            with contextlib.suppress(Exception):  # Then the assignment itself was refused too.
                if value is ABSENT:
                    delattr(owner, name)
                else:
                    setattr(owner, name, value)
        self.modules.clear()
        self.names.clear()
        self.has_lasting_change = False


def call(function: str, owner: ast.expr, *more: ast.expr) -> ast.expr:
    made = ast.Call(ast.Name(function, ast.Load()), [owner, *more], [])
    return ast.fix_missing_locations(ast.copy_location(made, owner))

"""Builds long chains of each kind of object, and prints the kinds that are not freed to the end."""

import collections
import contextlib
import dataclasses
import functools
import gc
import types
import weakref

LENGTH = 200_000


class Node:
    def __init__(self, rest=None):
        self.rest = rest


class Slotted:
    __slots__ = ("rest",)

    def __init__(self, rest):
        self.rest = rest


class Counted(Node):
    freed = 0

    def __del__(self):
        Counted.freed += 1


class Branches(list):
    pass


@dataclasses.dataclass
class Record:
    rest: object


Pair = collections.namedtuple("Pair", "first rest")


def with_own_dict(rest):
    node = Node()
    vars(node)["rest"] = rest
    return node


def watched(rest):
    node = Node(rest)
    node.watcher = weakref.ref(node, id)
    return node


def paused(rest):
    def generate(_):
        yield

    generator = generate(rest)
    next(generator)
    return generator


def with_context(rest):
    error = ValueError()
    error.__context__ = rest if isinstance(rest, ValueError) else ValueError(rest)
    return error


def with_frame(rest):
    try:
        raise ValueError
    except ValueError as error:
        return error.__traceback__


LINKS = {
    "instance": Node,
    "__dict__": with_own_dict,
    "__slots__": Slotted,
    "dataclass": Record,
    "namedtuple": lambda rest: Pair(0, rest),
    "__del__": Counted,
    "weakref": watched,
    "tuple": lambda rest: (0, rest),
    "list": lambda rest: [rest],
    "list subclass": lambda rest: Branches([rest]),
    "tree": lambda rest: [Node(), rest, Node([])],
    "dict": lambda rest: {0: rest},
    "set": lambda rest: {Slotted(rest)},
    "frozenset": lambda rest: frozenset([rest]),
    "deque": lambda rest: collections.deque([rest]),
    "OrderedDict": lambda rest: collections.OrderedDict(rest=rest),
    "defaultdict": lambda rest: collections.defaultdict(list, rest=rest),
    "closure": lambda rest: lambda: rest,
    "cell": types.CellType,
    "method": lambda rest: types.MethodType(print, rest),
    "partial": lambda rest: functools.partial(print, rest),
    "generator": paused,
    "map": lambda rest: map(id, [rest]),
    "__context__": with_context,
    "traceback": with_frame,
}


def chain(link):
    """Its first object, and a weak reference to its last."""
    heads = [Node()]  # Emptied at the end, as a traceback keeps this function's variables.
    end = weakref.ref(heads[0])
    for _ in range(LENGTH):
        heads[0] = link(heads[0])
    return heads.pop(), end


def by_del(link):
    head, end = chain(link)
    del head
    return end


def by_rebinding(link):
    head, end = chain(link)
    head = not head
    return end


def by_clearing(link):
    namespace = {}
    namespace["head"], end = chain(link)
    namespace.clear()
    return end


def by_the_collector(link):
    head, end = chain(link)
    end().rest = head
    del head
    gc.collect()
    return end


def by_an_exception(link):
    ends = []

    def interrupted():
        _head, end = chain(link)
        ends.append(end)
        raise KeyboardInterrupt

    with contextlib.suppress(KeyboardInterrupt):
        interrupted()
    return ends[0]


gc.disable()  # So that only the way under test frees anything.
left = [kind for kind, link in LINKS.items() if by_del(link)()]
for way in (by_rebinding, by_clearing, by_the_collector, by_an_exception):
    left += [(way, kind) for kind in ("instance", "__del__", "tuple") if way(LINKS[kind])()]
gc.enable()
print("not freed:", left, "finalised:", Counted.freed)

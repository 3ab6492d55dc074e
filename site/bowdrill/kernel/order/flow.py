"""Follows values down the page, to find which cells depend on which."""

import builtins
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from bowdrill.kernel.order.effects import ANYTHING, Effects
from bowdrill.kernel.order.scan import effects_of

Value = tuple[str, int]  # A name, and the cell that bound it (-1 for none).
# `open` stays out: cells that use files depend on each other.
BUILTINS = frozenset(vars(builtins)) - {"open"}


class Flow:
    """Follows values down the page. `needs[i]` maps each cell that cell i needs to the reason."""

    def __init__(self, sources: Sequence[str]) -> None:
        self.effects: list[Effects] = []
        self.needs: list[dict[int, set[Value]]] = []
        self.changes: list[set[Value]] = []
        self.by_name: list[set[Value]] = []  # What a cell needs and reaches by its name.
        self.current: dict[str, Value] = {}
        self.holds: defaultdict[Value, set[Value]] = defaultdict(set)
        self.writers: defaultdict[Value, set[int]] = defaultdict(set)
        self.rebound: set[str] = set()
        libraries = readers = frozenset[str]()
        for source in sources:
            effects = effects_of(source, libraries, readers)
            if effects.libraries or effects.readers or effects.always_binds:
                libraries, readers = frozenset(effects.libraries), frozenset(effects.readers)
            self.add(effects)

    def add(self, effects: Effects) -> None:
        index = len(self.effects)
        self.effects.append(effects)
        self.rebound |= effects.rebound

        def values(names: Iterable[str]) -> set[Value]:
            found = set()
            for name in names:
                if name in effects.binds:
                    found.add((name, index))
                if name in effects.reads or name not in effects.binds:
                    found.add(self.current.get(name, (name, -1)))
            return found

        def reach(start: set[Value], through_functions: bool) -> set[Value]:
            found, waiting = set(start), list(start)
            while waiting:
                name, binder = value = waiting.pop()
                linked = set(self.holds.get(value, ()))
                if through_functions and binder >= 0:
                    linked |= values(self.effects[binder].looks_up.get(name, ()))
                waiting += linked - found
                found |= linked
            return found

        for name, held in effects.holds.items():
            for value in values([name]):
                self.holds[value] |= values(held)
        used = reach(values(effects.reads | effects.binds), through_functions=True)
        changed = values(effects.changes) | set(filter(self.is_iterator, values(effects.reads)))
        for name, binder in reach(values(effects.calls), through_functions=True):
            if binder >= 0:
                changed |= values(self.effects[binder].call_changes.get(name, ()))
        changed = set(filter(self.can_change, reach(changed, through_functions=False)))

        needs: defaultdict[int, set[Value]] = defaultdict(set)
        for value in self.writers if ANYTHING in effects.reads else used | {(ANYTHING, -1)}:
            for writer in self.writers.get(value, ()):
                needs[writer].add(value)
        self.needs.append(needs)
        self.changes.append(changed)
        self.by_name.append({value for value in used if self.current.get(value[0]) == value})
        for name in effects.binds:
            if name not in effects.always_binds and name in self.current:
                # The old value survives if the loop or branch is skipped.
                self.writers[name, index] |= self.writers[self.current[name]]
            self.current[name] = (name, index)
            self.writers[name, index].add(index)
        for value in changed:
            self.writers[value].add(index)

    def can_change(self, value: Value) -> bool:
        name, binder = value
        if binder < 0:
            return name not in BUILTINS
        return name in self.rebound or name not in self.effects[binder].constants

    def is_iterator(self, value: Value) -> bool:
        return any(
            binder >= 0 and name in self.effects[binder].iterators
            for name, binder in [value, *self.holds.get(value, ())]
        )


def influences(cells: Mapping[str, str]) -> dict[str, list[str]]:
    """For each cell, the earlier ones whose code its result depends on."""
    ids = list(cells)
    found: list[set[int]] = []
    for needs in Flow(list(cells.values())).needs:
        found.append(set(needs).union(*(found[earlier] for earlier in needs)))
    return {cell: [ids[i] for i in earlier] for cell, earlier in zip(ids, found, strict=True)}

"""Takes back the names that an earlier attempt at an exercise bound.

Otherwise a function that was deleted would still pass, and `sum = 0` would spoil every later try.
"""

from collections.abc import Callable, Mapping
from typing import Any

from bowdrill.kernel.order.history import History

UNBOUND = object()


class Attempts:
    def __init__(self, namespace: dict[str, Any], history: History) -> None:
        self.namespace = namespace
        self.history = history
        # For each exercise and each name that it bound: the value and the owner before that.
        self.replaced: dict[str, dict[str, tuple[object, str]]] = {}

    def make(self, exercise: str, run: Callable[[], str]) -> str:
        values, owners = dict(self.namespace), dict(self.history.owners)
        state = run()
        self.replaced[exercise] = self.replaced.get(exercise, {}) | {
            name: (values.get(name, UNBOUND), owners.get(name, ""))
            for name, owner in self.history.owners.items()
            if owner == exercise != owners.get(name)
        }
        return state

    def take_back_edited(self, cells: Mapping[str, str]) -> None:
        for exercise in self.replaced.keys() & cells.keys():
            if self.history.runs[exercise][0] != cells[exercise]:
                self.take_back(exercise)

    def take_back(self, exercise: str) -> None:
        for name, (value, owner) in self.replaced.pop(exercise).items():
            if self.history.owners[name] != exercise:
                continue
            self.history.owners[name] = owner
            if value is UNBOUND:
                self.namespace.pop(name, None)
            else:
                self.namespace[name] = value
        self.history.forget(exercise)

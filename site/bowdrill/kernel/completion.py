"""Completes the name before the cursor from what Python holds now."""

import inspect
from typing import Any


def complete(owner: str, namespace: dict[str, Any]) -> list[str]:
    """Lists the public names inside the dotted name `owner`, or at top level if it is empty."""
    names = list(namespace)
    if owner:
        first, *rest = owner.split(".")
        if first not in namespace:
            return []
        value = namespace[first]
        for name in rest:
            # A module may make its attributes on demand, but a student's property must not run.
            look_up = getattr if inspect.ismodule(value) else inspect.getattr_static
            value = look_up(value, name, None)
        names = dir(value) if value is not None else []
    return sorted(name for name in names if not name.startswith("_"))

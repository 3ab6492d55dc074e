"""Finds packages in a Pyodide lock file."""

import re
from collections.abc import Iterable
from typing import Any

Lock = dict[str, dict[str, Any]]

SHIPPED = {"numpy"}  # The site's own copy is always used.


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def providers(modules: Iterable[str], lock: Lock) -> list[str]:
    wanted = set(modules)
    return [name for name, entry in lock.items() if wanted.intersection(entry["imports"])]


def with_dependencies(names: Iterable[str], lock: Lock) -> Lock:
    """Returns the packages and all that they depend on, dependencies first."""
    found: Lock = {}
    seen = set(SHIPPED)

    def add(name: str) -> None:
        if name in lock and name not in seen:
            seen.add(name)
            for other in lock[name]["depends"]:
                add(canonical(other))
            found[name] = lock[name]

    for name in names:
        add(canonical(name))
    return found

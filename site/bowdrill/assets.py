"""The packed browser runtime: inside an installed wheel, or in a checkout's `build/assets`."""

import functools
import json
from pathlib import Path

from bowdrill.problems import BuildError

PACKAGE = Path(__file__).parent
FOLDER = (
    PACKAGE / "packed" if (PACKAGE / "packed").is_dir() else PACKAGE.parents[1] / "build/assets"
)
ADDRESS = "assets/bowdrill"  # Under the site's root.
BROWSER_PYTHON = "3.14"


@functools.cache
def folders() -> dict[str, str]:
    """The content-named folder of each part: python, web, mermaid, icons and themes."""
    if not (FOLDER / "folders.json").exists():
        raise BuildError("the browser runtime is not built yet: run `make runtime`")
    names: dict[str, str] = json.loads((FOLDER / "folders.json").read_text())
    return names


def cell_modules() -> list[Path]:
    """The part of this package that runs where cells do, and so is also packed for the browser."""
    patterns = ["__init__.py", "kernel/**/*.py", "languages/*.py", "show/*.py"]
    return sorted(path for pattern in patterns for path in PACKAGE.glob(pattern))


def path(part: str, name: str = "") -> Path:
    return FOLDER / folders()[part] / name


def address(part: str, name: str = "") -> str:
    return f"{ADDRESS}/{folders()[part]}/{name}"

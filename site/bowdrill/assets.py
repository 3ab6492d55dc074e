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
OWN_THEME = "bowdrill"
DEFAULT_THEME = "black"  # As in HackMD.


@functools.cache
def folders() -> dict[str, str]:
    """Returns the folder of each part, such as `python` or `web`. Each is named by its content."""
    if not (FOLDER / "folders.json").exists():
        raise BuildError("the browser runtime is not built yet: run `make runtime`")
    names: dict[str, str] = json.loads((FOLDER / "folders.json").read_text())
    return names


def cell_modules() -> list[Path]:
    """Returns the modules that run where cells do, and so are also packed for the browser."""
    patterns = ["__init__.py", "kernel/**/*.py", "languages/*.py", "show/*.py"]
    return sorted(path for pattern in patterns for path in PACKAGE.glob(pattern))


def slide_themes() -> list[str]:
    return [OWN_THEME, *sorted(sheet.stem for sheet in path("themes").glob("*.css"))]


def path(part: str, name: str = "") -> Path:
    return FOLDER / folders()[part] / name


def address(part: str, name: str = "") -> str:
    return f"{ADDRESS}/{folders()[part]}/{name}"

"""Takes back what cells did outside their own variables, so that a page can run again from the top.

A new Python does the same, but takes seconds to start and to import its libraries again. So it is
kept for pages that use a library whose settings are not known here.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from bowdrill.kernel.source import imported_modules
from bowdrill.kernel.undo.files import Files
from bowdrill.kernel.undo.patches import Patches
from bowdrill.kernel.undo.settings import KNOWN_LIBRARIES, Settings


class Undo:
    """The working directory gets a copy of `originals`. `scratch` folders are emptied too."""

    def __init__(self, originals: Path, scratch: Iterable[Path] = ()) -> None:
        self.files = Files(originals, Path.cwd(), scratch)
        self.patches = Patches()
        self.settings = Settings()
        self.sources: set[str] = set()  # Of the cells that have run.
        self.files.copy_missing()

    def is_complete(self) -> bool:
        """Whether `everything` would leave no trace of any library that the page has imported."""
        if self.patches.has_lasting_change:
            return False
        own = self.files.own_modules()
        sources = self.sources | {read_source(module) for module in own.values()}
        imported = {name.partition(".")[0] for code in sources for name in imported_modules(code)}
        return imported & sys.modules.keys() <= KNOWN_LIBRARIES | own.keys()

    def everything(self) -> None:
        self.sources.clear()
        self.patches.undo()
        self.settings.restore()
        self.files.restore()


def read_source(module: object) -> str:
    path = Path(getattr(module, "__file__", None) or "")
    return path.read_text("utf-8-sig", "replace") if path.is_file() else ""

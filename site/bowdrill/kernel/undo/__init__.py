"""Takes back what cells did outside their own variables, so that a page can run again from the top.

A new Python would do the same, but it takes seconds to start and to import its libraries again.
"""

from collections.abc import Iterable
from pathlib import Path

from bowdrill.kernel.undo.files import Files
from bowdrill.kernel.undo.patches import Patches
from bowdrill.kernel.undo.settings import Settings


class Undo:
    """The working directory gets a copy of `originals`. `scratch` folders are emptied too."""

    def __init__(self, originals: Path, scratch: Iterable[Path] = ()) -> None:
        self.files = Files(originals, Path.cwd(), scratch)
        self.patches = Patches()
        self.settings = Settings()
        self.files.copy_missing()

    def everything(self) -> None:
        self.patches.undo()
        self.settings.restore()
        self.files.restore()

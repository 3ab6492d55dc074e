"""Takes back what cells did outside their own variables, so that a page can run again from the top.

A new Python does the same, but takes seconds to start and to import its libraries again. So it is
kept for pages that use a library whose settings are not known here.
"""

import ast
import sys
from pathlib import Path

from bowdrill.kernel.source import imported_modules
from bowdrill.kernel.undo.files import Files
from bowdrill.kernel.undo.patches import Patches
from bowdrill.kernel.undo.settings import KNOWN_LIBRARIES, Settings


class Undo:
    """Copies `originals` into the working directory, and can take back what cells change.

    If `disk` is given, all of it is put back, and not only the working directory.
    """

    def __init__(self, originals: Path, disk: Path | None = None) -> None:
        self.files = Files(originals, Path.cwd(), disk or Path.cwd())
        self.patches = Patches(self.files.has_module)
        self.settings = Settings()
        self.sources: set[str] = set()
        self.files.copy_missing()

    def watch(self, source: str, tree: ast.Module) -> None:
        """Notes code that is about to run, and may rewrite its tree. All code must pass here."""
        self.sources.add(source)
        self.patches.add_notes(tree)

    def code_so_far(self) -> set[str]:
        """Returns the code that has run since the last fresh start, and the author's modules."""
        return self.sources | self.files.module_sources

    def is_complete(self) -> bool:
        """Tells whether `everything` would leave no trace in the libraries that the page uses."""
        if not self.sources:
            return True
        names = {name for code in self.code_so_far() for name in imported_modules(code)}
        imported = {name.partition(".")[0] for name in names} & sys.modules.keys()
        unknown = {name for name in imported - KNOWN_LIBRARIES if not self.files.has_module(name)}
        return not (unknown or self.patches.has_lasting_change)

    def everything(self) -> None:
        self.sources.clear()
        self.patches.undo()
        self.settings.restore()
        self.files.restore()

"""Notes the files that a build's cells read from elsewhere, so that a change outdates their outputs."""

import os
import site
import sys
import sysconfig
from pathlib import Path
from typing import Any

from bowdrill.kernel.paths import Stamp, stamp_of

# Installed packages are known by their versions, and the system's own files never stand still.
INSTALLED = [*site.getsitepackages(), sysconfig.get_path("stdlib"), str(Path(__file__).parents[1])]
NOT_INPUTS = [*INSTALLED, "/proc", "/sys", "/dev"]
READING_EVENTS = ("open", "os.listdir", "os.scandir", "sqlite3.connect")


class Inputs:
    def __init__(self, ignored: Path) -> None:
        self.ignored = [*NOT_INPUTS, str(ignored)]
        self.paths: set[str] = set()
        sys.addaudithook(self.notice)

    def notice(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in READING_EVENTS and isinstance(arguments[0], str | bytes | os.PathLike):
            is_write = event == "open" and arguments[2] & os.O_WRONLY
            # An import lists whole folders, and reads bytecode in place of the source.
            is_import = sys._getframe(1).f_code.co_filename.startswith("<frozen importlib")
            if not (is_write or is_import):
                self.paths.add(str(Path(os.fsdecode(arguments[0])).absolute()))

    def stamps(self) -> dict[str, Stamp]:
        modules = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
        paths = self.paths | {
            str(module["__file__"]) for module in modules if module.get("__file__")
        }
        return {
            path: stamp_of(Path(path))
            for path in sorted(paths)
            if not any(map(Path(path).is_relative_to, self.ignored))
        }

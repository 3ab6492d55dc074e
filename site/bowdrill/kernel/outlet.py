"""Passes a cell's outputs on, or holds them back in case the page shows them already."""

import zlib
from collections.abc import Callable
from typing import Any

Output = dict[str, Any]


class Outlet:
    def __init__(self, emit: Callable[[Output], None]) -> None:
        self.emit = emit
        self.digest = 0  # Equal for equal outputs, in the build and in the browser.
        self.held: list[Callable[[], None]] | None = None

    def begin(self, *, holds: bool) -> None:
        self.digest = 0
        self.held = [] if holds else None

    def send(self, output: Output) -> None:
        self.send_lazily(output.get("text") or repr(output), lambda: self.emit(output))

    def send_lazily(self, summary: str, deliver: Callable[[], None]) -> None:
        """Sends an output that is costly to make.

        `summary` stands for it in the digest, so `deliver` is called only if it must be shown.
        """
        self.digest = digest_of(summary, self.digest)
        if self.held is None:
            deliver()
        else:
            self.held.append(deliver)

    def release(self) -> None:
        """Puts what was held back in the place of the cell's old output."""
        held, self.held = self.held, None
        if held is not None:
            self.emit({"output_type": "clear_output"})
            for deliver in held:
                deliver()


def digest_of(text: str, before: int) -> int:
    return zlib.crc32(text.encode(errors="replace"), before)

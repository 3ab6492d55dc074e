"""Provides a cell's standard streams. Of endless printing, they keep the start and the end."""

import io
from collections import deque
from collections.abc import Callable
from typing import Any

from bowdrill.kernel.messages import say

HEAD_CHARACTERS = 30_000
HEAD_WRITES = 4_000
TAIL_CHARACTERS = 3_000


class Printer:
    def __init__(self, emit: Callable[[dict[str, Any]], None], language: str) -> None:
        self.emit = emit
        self.language = language
        self.tail: deque[tuple[str, str]] = deque()
        self.start_again()

    def start_again(self) -> None:
        self.room, self.writes_left = HEAD_CHARACTERS, HEAD_WRITES
        self.tail.clear()
        self.tail_size = self.left_out = 0

    def write(self, name: str, text: str) -> None:
        if self.room > 0 and self.writes_left > 0:
            head, text = text[: self.room], text[self.room :]
            self.room -= len(head)
            self.writes_left -= 1
            self.send(name, head)
        if text:
            self.left_out += max(len(text) - TAIL_CHARACTERS, 0)
            self.tail.append((name, text[-TAIL_CHARACTERS:]))
            self.tail_size += len(self.tail[-1][1])
            while self.tail_size - len(self.tail[0][1]) >= TAIL_CHARACTERS:
                dropped = len(self.tail.popleft()[1])
                self.tail_size -= dropped
                self.left_out += dropped

    def release(self) -> None:
        """Sends what was held back."""
        if self.left_out:
            self.send("stderr", f"\n{say(self.language, 'left out', count=self.left_out)}\n")
        for name, text in self.tail:
            self.send(name, text)
        self.tail.clear()
        self.tail_size = self.left_out = 0

    def send(self, name: str, text: str) -> None:
        if text:
            self.emit({"output_type": "stream", "name": name, "text": text})


class OutputStream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, name: str, printer: Printer) -> None:
        self.name = name
        self.printer = printer

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.printer.write(self.name, text)
        return len(text)

    def reconfigure(self, **_: object) -> None:
        """Does nothing. Programs call this to ask for UTF-8, which the stream is already."""

    def close(self) -> None:
        """Does nothing, since the next cell needs this stream."""


class InputStream(io.TextIOBase):
    def __init__(self, ask: Callable[[], str]) -> None:
        self.ask = ask

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self.ask() + "\n"

    def close(self) -> None:
        """Does nothing: `exit()` closes standard input, but the next cell needs it."""

"""Points Python's standard streams and `input` at the page while a cell runs."""

import builtins
import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Any

from bowdrill.kernel.streams import InputStream, OutputStream, Printer

Streams = dict[str, Any]  # By their names in `sys`.


class Console:
    def __init__(self, printer: Printer, read_line: Callable[[str], str]) -> None:
        self.printer = printer
        self.read_line = read_line
        self.own: Streams = {
            "stdin": InputStream(self.ask),
            "stdout": OutputStream("stdout", printer),
            "stderr": OutputStream("stderr", printer),
        }
        self.forget_redirects()

    def forget_redirects(self) -> None:
        # A program often ends a redirect with `sys.stdout = sys.__stdout__`.
        self.streams = self.own | {f"__{name}__": stream for name, stream in self.own.items()}
        self.input_function: Any = self.input

    @contextlib.contextmanager
    def connected(self) -> Iterator[None]:
        """Connects the streams and `input` to the page for the length of the block.

        If a cell replaces one of them, the next cell gets the replacement.
        """
        self.swap()
        try:
            yield
        finally:
            self.swap()

    def swap(self) -> None:
        present = {name: getattr(sys, name) for name in self.streams}
        vars(sys).update(self.streams)
        self.streams = present
        builtins.input, self.input_function = self.input_function, builtins.input

    def input(self, prompt: object = "") -> str:
        if sys.stdin is self.own["stdin"]:
            return self.ask(prompt)
        print(prompt, end="")
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        return str(line.removesuffix("\n"))

    def ask(self, prompt: object = "") -> str:
        self.printer.release()
        self.printer.start_again()
        answer = self.read_line(str(prompt))
        self.printer.write("stdout", f"{prompt}{answer}\n")
        return answer

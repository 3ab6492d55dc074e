"""Adds functions to a compiled WebAssembly module, and leaves every index in it as it was."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

HEADER = b"\0asm\1\0\0\0"
TYPES, IMPORTS, FUNCTIONS, GLOBALS, EXPORTS, CODE = 1, 2, 3, 6, 7, 10
FUNCTION_KIND, GLOBAL_KIND = 0, 3
CALL = b"\x10"
VALUE_TYPES = {0x7F: "i32", 0x7E: "i64", 0x7D: "f32", 0x7C: "f64", 0x6F: "externref"}
# It holds a place among the types, and no real function has it.
FILLER_TYPE, FILLER_TYPE_BYTES = "(type (func (param v128)))", 4


def encoded(number: int) -> bytes:
    """Encodes unsigned LEB128: seven bits in each byte, and the eighth says that more follow."""
    rest, low = divmod(number, 128)
    return bytes([low + 128]) + encoded(rest) if rest else bytes([low])


def with_length(content: bytes) -> bytes:
    return encoded(len(content)) + content


class Reader:
    def __init__(self, content: bytes) -> None:
        self.content = content
        self.at = 0

    def number(self) -> int:
        byte = self.content[self.at]
        self.at += 1
        return byte if byte < 128 else byte - 128 + 128 * self.number()

    def piece(self) -> bytes:
        length = self.number()
        self.at += length
        return self.content[self.at - length : self.at]

    def rest(self) -> bytes:
        return self.content[self.at :]


@dataclass
class Signature:
    parameters: list[str]
    results: list[str]

    def __str__(self) -> str:
        return f"(param {' '.join(self.parameters)}) (result {' '.join(self.results)})"


class Module:
    def __init__(self, binary: bytes) -> None:
        reader = Reader(binary.removeprefix(HEADER))
        self.sections: list[tuple[int, bytes]] = []
        while reader.at < len(reader.content):
            self.sections.append((reader.number(), reader.piece()))
        self.imported = self.count_imports()
        count, reader = self.entries(CODE)
        self.bodies = {self.imported[FUNCTION_KIND] + i: reader.piece() for i in range(count)}
        self.signatures = self.read_signatures()
        count, reader = self.entries(EXPORTS)
        exports = [
            (reader.piece().decode(), reader.number(), reader.number()) for _ in range(count)
        ]
        self.functions = {name: index for name, kind, index in exports if kind == FUNCTION_KIND}
        self.globals = {name: index for name, kind, index in exports if kind == GLOBAL_KIND}

    def entries(self, section: int) -> tuple[int, Reader]:
        """Returns how many entries the section has, and a reader that stands at the first."""
        reader = Reader(dict(self.sections)[section])
        return reader.number(), reader

    def count_imports(self) -> dict[int, int]:
        counts = dict.fromkeys(range(4), 0)
        count, reader = self.entries(IMPORTS)
        for _ in range(count):
            reader.piece()  # The module's name.
            reader.piece()  # The import's own.
            kind = reader.number()
            counts[kind] += 1
            # A function has a type, a memory has limits, a table both, a global a type and a flag.
            for _ in range((1, 3, 2, 2)[kind]):
                reader.number()
        return counts

    def read_signatures(self) -> dict[int, Signature]:
        count, reader = self.entries(TYPES)
        types = []
        for _ in range(count):
            reader.number()  # Says that this is a function's type.
            parameters, results = (
                [VALUE_TYPES.get(byte, "other") for byte in reader.piece()] for _ in range(2)
            )
            types.append(Signature(parameters, results))
        _, reader = self.entries(FUNCTIONS)
        return {index: types[reader.number()] for index in self.bodies}

    def calls(self, caller: int, callee: int) -> bool:
        """Looks for the call's bytes, so it is also true of a function that has them by chance."""
        return CALL + encoded(callee) in self.bodies[caller]

    def callers(self, callees: set[int]) -> set[int]:
        return {i for i in self.bodies if any(self.calls(i, callee) for callee in callees)}

    def extended(self, text: str, assembler: Path, replacing: list[int]) -> bytes:
        """Returns the module with the text's functions, globals and exports added.

        The text calls this module's exports by name. Its first functions change places with those
        in `replacing`, so where one of them calls itself, it calls the function that it replaced.
        """
        added = Module(assemble(f"(module\n{self.stand_ins(text)}\n{text})", assembler))
        bodies = self.bodies | added.bodies
        for old, new in zip(replacing, added.bodies, strict=False):
            bodies[old], bodies[new] = bodies[new], bodies[old]
        changed = {CODE: encoded(len(bodies)) + b"".join(map(with_length, bodies.values()))}
        for section in (TYPES, FUNCTIONS, GLOBALS, EXPORTS):
            (count, reader), (more, more_reader) = self.entries(section), added.entries(section)
            if section == TYPES:
                more -= count
                more_reader.at += count * FILLER_TYPE_BYTES
            changed[section] = encoded(count + more) + reader.rest() + more_reader.rest()
        return HEADER + b"".join(
            encoded(section) + with_length(changed.get(section, content))
            for section, content in self.sections
        )

    def stand_ins(self, text: str) -> str:
        """Declares all that this module has, so that the assembler numbers new items after it."""
        functions = ["(func (type 0))"] * (max(self.bodies) + 1)
        variables = ["(global i32)"] * (self.imported[GLOBAL_KIND] + self.entries(GLOBALS)[0])
        for name in re.findall(r"\$(\w+)", text):
            if (index := self.functions.get(name)) is not None:
                functions[index] = f"(func ${name} {self.signatures[index]})"
            elif name in self.globals:
                variables[self.globals[name]] = f"(global ${name} (mut i32))"
        imports = [*functions, *variables, "(table 0 funcref)", "(memory 0)"]
        types = [FILLER_TYPE] * self.entries(TYPES)[0]
        return "\n".join(types + [f'(import "" "" {entry})' for entry in imports])


def assemble(text: str, assembler: Path) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "added.wat").write_text(text)
        subprocess.run(["node", assembler, "added.wat", "-o", "added.wasm"], cwd=folder, check=True)
        return Path(folder, "added.wasm").read_bytes()

"""The author's files that a lesson keeps to itself, which MkDocs would copy into the site."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token

from bowdrill.cells.modules import modules_of
from bowdrill.document import Document
from bowdrill.hackmd.options import pairs_in
from bowdrill.hackmd.tokens import walk


def private_files(document: Document) -> set[Path]:
    """Returns the files that notes and hidden slides refer to, and modules that no browser needs."""
    tokens = [*document.hidden_tokens, *(t for slide in document.slides for t in slide.notes)]
    names = {unquote(address.partition("#")[0].partition("?")[0]) for address in addresses(tokens)}
    modules = dict(document.files)
    for cell in document.hidden_cells:
        modules |= modules_of(cell, document)
    included = {path for path in document.inputs if path.suffix == ".py"}
    found = {path for name in names if (path := document.find(name))}
    return (found | included | set(modules.values())) - set(document.published_files.values())


def addresses(tokens: list[Token]) -> Iterator[str]:
    """Yields everything in the tokens that may be an address."""
    for token in walk(tokens):
        yield from map(str, token.attrs.values())
        if token.type in ("html_block", "html_inline"):
            yield from (value.strip() for _, value in pairs_in(token.content) if value)
        elif token.type == "tag":
            yield token.meta["words"].strip()


def source_of(path: Path) -> Path:
    """Returns the module that a bytecode file was made from, which gives away as much."""
    if path.parent.name == "__pycache__":
        return path.parent.with_name(f"{path.name.partition('.')[0]}.py")
    return path

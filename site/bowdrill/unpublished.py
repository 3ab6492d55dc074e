"""The author's files that a lesson keeps to itself, which MkDocs would copy into the site."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it.token import Token

from bowdrill.cells.modules import add_cells_imports
from bowdrill.document import Document
from bowdrill.hackmd.options import PAIR
from bowdrill.hackmd.parser import walk


def private_files(document: Document) -> set[Path]:
    """What notes and hidden slides refer to, and modules that no browser needs."""
    tokens = [*document.hidden_tokens, *(t for slide in document.slides for t in slide.notes)]
    names = {unquote(address.partition("#")[0].partition("?")[0]) for address in addresses(tokens)}
    modules = dict(document.files)
    for cell in document.hidden_cells:
        add_cells_imports(cell, document, modules)
    included = {path for path in document.inputs if path.suffix == ".py"}
    found = {path for name in names if (path := document.find(name))}
    return (found | included | set(modules.values())) - set(document.published_files.values())


def addresses(tokens: list[Token]) -> Iterator[str]:
    """Everything that may be one."""
    for token in walk(tokens):
        yield from map(str, token.attrs.values())
        if token.type in ("html_block", "html_inline"):
            yield from ("".join(pair[1:]).strip() for pair in PAIR.findall(token.content))
        elif token.type == "tag":
            yield token.meta["words"].strip()


def source_of(path: Path) -> Path:
    """Bytecode gives away as much as its module."""
    if path.parent.name == "__pycache__":
        return path.parent.with_name(f"{path.name.partition('.')[0]}.py")
    return path

"""Translates the comments and docstrings of included code, so that editions share their modules."""

import functools
import io
import re
import tokenize
from pathlib import Path

import yaml

from bowdrill.document import Document
from bowdrill.hackmd.parser import read_text
from bowdrill.problems import BuildError, Problem, Report

WORDS = re.compile(r'(#\s*|"""\s*)(.*?)(\s*(?:""")?)', re.DOTALL)
FOR_TOOLS = ("type:", "noqa", "fmt:")


class Comments:
    """The translations that a deck names under `comments`, if it names any."""

    def __init__(self, document: Document, report: Report) -> None:
        named = document.front_matter.bowdrill.comments
        self.report = report
        self.name = named.name if named else ""
        self.path = document.find(self.name) if named else None
        self.translations: dict[str, str] | None = None
        if self.path:
            self.translations = read_translations(read_text(self.path), self.path)
        elif named:
            message = f"`comments`: {self.name} is not a file inside the source folder"
            report.warn(named.line, message)

    def translate(self, source: str, line: int) -> str:
        """Returns the code with its comments translated. `line` is where the deck includes it."""
        if self.translations is None:
            return source
        pieces, done = [], 0
        for start, written in comments_in(source):
            parts = WORDS.fullmatch(written)
            words = " ".join(parts[2].split()) if parts else ""
            if not (parts and words) or words.startswith(FOR_TOOLS):
                continue
            if not (text := self.translations.get(words)):
                self.report.warn(line, f"{self.name} has no translation of: {words}")
                continue
            if written.startswith('"'):  # Only a quote that could end the docstring is escaped.
                text = re.sub(r'\\|"(?="|$)', r"\\\g<0>", text)
            pieces += [source[done : start + parts.start(2)], text]
            done = start + parts.end(2)
        return "".join(pieces) + source[done:]


def comments_in(source: str) -> list[tuple[int, str]]:
    """Returns each comment and docstring, with its position."""
    lines = source.split("\n")
    found = []
    starts_statement = True
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        is_docstring = starts_statement and token.string.startswith('"""')
        if is_docstring or token.type == tokenize.COMMENT:
            row, column = token.start
            found.append((sum(len(line) + 1 for line in lines[: row - 1]) + column, token.string))
        if token.type not in (tokenize.COMMENT, tokenize.NL):
            starts_statement = token.type in (tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)
    return found


@functools.lru_cache(maxsize=10)
def read_translations(text: str, path: Path) -> dict[str, str]:
    try:
        pairs = yaml.load(text.replace(":\t", ": ").expandtabs(4), yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", error)
        raise BuildError(
            Problem(path, mark.line + 1 if mark else 1, f"bad YAML: {cause}")
        ) from None
    if not (isinstance(pairs, dict) and all(isinstance(value, str) for value in pairs.values())):
        raise BuildError(Problem(path, 1, "each line must be `comment: translation`"))
    return {" ".join(old.split()): " ".join(new.split()) for old, new in pairs.items()}

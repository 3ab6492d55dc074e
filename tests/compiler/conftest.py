import json
from dataclasses import dataclass

import pytest
from selectolax.lexbor import LexborHTMLParser

from bowdrill.compiler import Compiled, compile_deck
from bowdrill.lesson import Settings


@dataclass
class Views:
    compiled: Compiled

    def html(self, view):
        if view == "page":
            page = self.compiled.page
            return page.settings + page.head + page.body
        return self.compiled.files["slides.html"].decode()

    def select(self, view, selector):
        content = LexborHTMLParser(self.html(view)).css_first(
            ".slides" if view == "slides" else "body"
        )
        return [node for node in content.css(selector) if node.mem_id != content.mem_id]

    @property
    def document(self):
        return self.compiled.lesson.document

    @property
    def notebook(self):
        return json.loads(self.compiled.files["deck.ipynb"])

    @property
    def problems(self):
        return [f"{problem.line}: {problem.message}" for problem in self.compiled.problems]


@pytest.fixture(scope="session")
def compile_text(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")

    def compile_(text, files=None, seconds=None, **settings):
        folder = tmp_path_factory.mktemp("deck")
        for name, content in {"deck.md": text, **(files or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        given = Settings(cache, folders={"deck.md": "deck"}, **settings)
        return Views(compile_deck(folder / "deck.md", "deck.md", folder, None, given, seconds))

    return compile_

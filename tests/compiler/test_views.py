"""A view returns its markup with what that needs, and neither fetches nor changes anything."""

import copy
import dataclasses
import socket

import pytest

from bowdrill.compiler import read_deck
from bowdrill.lesson import Lesson, Settings
from bowdrill.views.notebook import render_notebook
from bowdrill.views.page import render_page
from bowdrill.views.slides import render_slides

DECK = """\
# Title

![a](a.png) ![gone](gone.png) ![far](http://127.0.0.1/far.png)

:::slide
```mermaid
graph LR; a --> b
```
:::

:::prose
$x^2$ <i class="fa fa-star"></i>
:::

```python
1
```

Note:
![private](b.png) ![farther](http://127.0.0.1/private.png)
"""
VIEWS = {
    "page": lambda lesson: render_page(lesson, {}),
    "slides": lambda lesson: render_slides(lesson, {}),
    "notebook": render_notebook,
}


@pytest.fixture
def lesson(tmp_path):
    for name, text in {"deck.md": DECK, "a.png": "a", "b.png": "b"}.items():
        (tmp_path / name).write_text(text)
    settings = Settings(tmp_path / "cache", fetch_images=True, folders={"deck.md": "deck"})
    return Lesson(read_deck(tmp_path / "deck.md", tmp_path), "deck.md", settings)


def test_views_give_the_same_in_any_order_and_leave_the_lesson_as_it_was(lesson):
    before = copy.deepcopy(lesson)
    forwards = {name: render(lesson) for name, render in VIEWS.items()}
    backwards = {name: render(lesson) for name, render in reversed(VIEWS.items())}
    assert forwards == backwards
    assert lesson == before
    with pytest.raises(dataclasses.FrozenInstanceError):
        lesson.document.cells[0].source = ""


@pytest.mark.parametrize("view", VIEWS)
def test_a_view_names_its_files_and_pictures_and_fetches_none(lesson, view, monkeypatch):
    monkeypatch.setattr(socket, "create_connection", lambda *_: pytest.fail("fetched"))
    needs = VIEWS[view](lesson).needs
    assert [file.name for file in needs.files.values()] == ["a.png"]
    assert needs.remote_pictures == {"http://127.0.0.1/far.png": 3}
    assert [(p.line, p.message) for p in needs.problems] == [
        (3, "the picture gone.png is not in the source folder")
    ]


def test_each_view_needs_only_the_parts_that_it_shows(lesson):
    page, slides = (VIEWS[view](lesson).needs.parts for view in ("page", "slides"))
    assert page == {"maths", "icons"}
    assert {"mermaid", "themes"} <= slides


def test_headings_of_one_text_get_different_ids(compile_text):
    titles = ["Try", "Try", "Try2", "Try", "Try", "Try1"]
    views = compile_text("".join(f"## {title}\n\n" for title in titles))
    ids = [node.id for node in views.select("slides", "h2")]
    assert ids == ["Try", "Try1", "Try2", "Try3", "Try4", "Try11"]


@pytest.mark.parametrize(
    "block", ["```\n@\n```", "~~~md\n@\n~~~", "```python\n@\n```", "<pre>\n\n@\n</pre>"]
)
@pytest.mark.parametrize("definition", ["[a]: http://127.0.0.1/", "[^a]: Note", "*[a]: Short"])
def test_a_definition_inside_code_has_no_effect(compile_text, block, definition):
    views = compile_text(block.replace("@", definition) + "\n\n---\n\na [a] [^a]")
    (paragraph,) = views.select("page", "#slide-1-0 p")
    assert paragraph.inner_html == "a [a] [^a]"


def test_an_example_in_code_does_not_displace_the_real_definition(compile_text):
    text = "```\n[a]: http://127.0.0.1/no\n```\n[a]\n\n---\n\n[a]: http://127.0.0.1/yes"
    (link,) = compile_text(text).select("page", "section a")
    assert link.attributes["href"] == "http://127.0.0.1/yes"


@pytest.mark.parametrize(
    ("code", "is_installed"),
    [
        ("from bowdrill.show import graph", True),
        ("from bowdrill.show import graph as picture", True),
        ("from bowdrill import show\nshow.graph('digraph {}', '')", True),
        ("import bowdrill.show as s\ns.graph('digraph {}', '')", True),
        ("from bowdrill.show import *\ngraph('digraph {}', '')", True),
        ("from bowdrill import show\ngraph = {}\nshow.table(graph)", False),
    ],
)
def test_a_notebook_installs_graphviz_if_it_draws_graphs(compile_text, code, is_installed):
    setup = compile_text(f"```python\n{code}\n```").notebook["cells"][1]["source"]
    assert ("'pygraphviz': 'pygraphviz'" in setup) is is_installed

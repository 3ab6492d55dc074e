"""The manual's examples work, and its links lead somewhere."""

import re
import shlex

import pytest
import yaml
from markdown_it import MarkdownIt
from mkdocs.config import load_config

from bowdrill.assets import PACKAGE
from bowdrill.cli.main import make_parser
from course import CHECKOUT

PAGES = [CHECKOUT / "README.md", *sorted(CHECKOUT.glob("docs/*.md"))]


def anchor_of(heading):
    """Returns the id that GitHub gives a heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def examples(language):
    return [
        pytest.param(token.content, id=f"{page.name}:{token.map[0] + 1}")
        for page in PAGES
        for token in MarkdownIt().parse(page.read_text(encoding="utf-8"))
        if token.type == "fence" and token.info == language
    ]


@pytest.mark.parametrize("deck", examples("markdown"))
def test_a_deck_builds_without_a_warning(publish, deck):
    files = {"weather.py": (PACKAGE / "starter/weather.py").read_text()}
    assert publish(deck, files=files, execute=True, strict=True)


@pytest.mark.parametrize("code", examples("python"))
def test_a_cell_draws_its_widget(page, publish, code):
    page.goto(publish(f"```python\n{code}```", execute=True, strict=True))
    assert page.locator(".bd-widget .bd-frame > *").count() > 0


@pytest.mark.parametrize("text", [case for case in examples("yaml") if "plugins" in case.values[0]])
def test_a_configuration_loads(tmp_path, text):
    (tmp_path / "docs").mkdir()
    (tmp_path / "mkdocs.yml").write_text(yaml.dump({"site_name": "S", **yaml.safe_load(text)}))
    assert "bowdrill" in load_config(str(tmp_path / "mkdocs.yml"), strict=True).plugins


@pytest.mark.parametrize("script", examples("sh"))
def test_commands_exist(script):
    targets = " ".join(re.findall(r"\.PHONY: (.*)", (CHECKOUT / "Makefile").read_text())).split()
    for program, *words in filter(None, (shlex.split(line, True) for line in script.splitlines())):
        assert program != "bowdrill" or make_parser().parse_args(words).action
        assert program != "make" or all(word in targets or "=" in word for word in words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    html = MarkdownIt("js-default").render(page.read_text(encoding="utf-8"))
    for name, anchor in re.findall(r'(?:href|src)="(?!http)([^"#]*)#?([^"]*)"', html):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in map(anchor_of, headings)

"""The lessons of the built course, for the tests that go through them all."""

import functools

import pytest
import yaml

from bowdrill.compiler import read_deck
from course import CHECKOUT

SITE = CHECKOUT / "build/site"
NAV = yaml.safe_load((CHECKOUT / "mkdocs.yml").read_text())["nav"]
LESSONS = [name.removesuffix(".md") for name in NAV[1]["Workshop"] + NAV[2]["Foundations"]]
PAGES = ["index", *LESSONS, "glossary"]
LANGUAGES = ["en", "zh-TW"]


def matrix(*cases):
    """The first case is in `make test`; the others only in `make test-all`."""
    return [cases[0], *(pytest.param(*case, marks=pytest.mark.matrix) for case in cases[1:])]


@functools.cache
def source(language, name):
    return read_deck(CHECKOUT / f"slides/{language}/{name}.md", CHECKOUT, language)


def address(root, language, name):
    return f"{root}{language}/" + ("" if name == "index" else f"{name}/")


def without_python(context):
    """A new page. Text and stored outputs must not need Python."""
    context.route("**/worker.js", lambda route: route.abort())
    return context.new_page()

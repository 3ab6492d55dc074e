"""What students find when they search the course, and where its glossary leads."""

import csv
import functools
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect
from selectolax.lexbor import LexborHTMLParser

from tests.course.lessons import LANGUAGES, LESSONS, SITE, address, without_python

QUERIES = Path(__file__).with_name("search-queries.tsv")
FIRST_THREE = """(form, query) => {
  const box = form.querySelector("input");
  box.value = query;
  box.dispatchEvent(new InputEvent("input"));
  return [...form.querySelectorAll("[data-search-result] a")].slice(0, 3).map((link) => link.href);
}"""


@pytest.fixture
def first_three(new_context, course_url):
    """Searches an edition, and returns the lesson and the anchor of each of the first results."""

    @functools.cache
    def form(language):
        page = without_python(new_context())
        page.goto(address(course_url, language, "glossary"))
        page.locator("[role=search] input").fill("AI")
        expect(page.locator("[data-search-result]").first).to_be_visible()
        return page.locator("[role=search]")

    return lambda language, query: list(map(target, form(language).evaluate(FIRST_THREE, query)))


def target(link):
    parts = urlsplit(link)
    return parts.path.split("/")[-2], unquote(parts.fragment)


@functools.cache
def parsed(language, name):
    return LexborHTMLParser((SITE / language / name / "index.html").read_text(encoding="utf-8"))


def entries(language):
    """Returns each term of the glossary, with the lesson and the anchor that it links to."""
    cells = parsed(language, "glossary").css(".bd-section td:first-child")
    assert len(cells) > 100
    assert [cell.text() for cell in cells if not cell.css_first("a")] == []
    links = [cell.css_first("a") for cell in cells]
    return [(link.text(), target(urljoin("/a/b/", link.attributes["href"]))) for link in links]


def test_every_term_links_to_the_same_slide_of_a_lesson_in_both_editions():
    def slides(language):
        for term, (lesson, anchor) in entries(language):
            assert lesson in LESSONS, term
            slide = parsed(language, lesson).css_first(f'.bd-section:has([id="{anchor}"])')
            assert slide, f"{language}/glossary.md: {term} links to {lesson}.md#{anchor}"
            yield lesson, slide.id

    english, chinese = (list(slides(language)) for language in LANGUAGES)
    assert english == chinese


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_term_finds_first_the_section_that_teaches_it(first_three, language):
    found = [(term, first_three(language, term)[0]) for term, _ in entries(language)]
    assert found == entries(language)


@pytest.mark.parametrize(
    ("language", "query", "lesson"),
    [
        ("en", "pruning alpha", "games"),
        ("en", "BFS", "search"),
        ("en", "Bayes theorem", "uncertainty"),
        ("en", "A* algorithm", "search"),
        ("en", "neural networks", "supervised"),
        ("en", "MNIST with TensorFlow", "tensorflow"),
        ("zh-TW", "A*演算法", "search"),
        ("zh-TW", "遺傳演算法", "local-search"),
        ("zh-TW", "支持向量機", "learning"),
        ("zh-TW", "羅馬尼亞", "search"),
        ("zh-TW", "ＰＥＡＳ", "agents"),
    ],
)
def test_the_right_lesson_comes_first(first_three, language, query, lesson):
    assert first_three(language, query)[0][0] == lesson


@pytest.mark.parametrize("name", ["tuning", "held-out", "later"])
def test_most_queries_have_the_right_lesson_in_the_first_three(first_three, name):
    lines = QUERIES.read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader([line for line in lines if not line.startswith("#")], delimiter="\t")
    queries = [row for row in rows if row["set"] == name]
    missed = []
    for row in queries:
        lessons = {lesson for lesson, _ in first_three(row["language"], row["query"])}
        if lessons.isdisjoint(row["lessons"].split()):
            missed.append(row["query"])
    print(f"{name}: {len(queries) - len(missed)} of {len(queries)}")
    assert len(queries) == 50 and len(missed) <= 0.05 * len(queries), missed

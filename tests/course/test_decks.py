"""The course at the projector."""

import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from course.inspection import overflow, show_slide, slide_places
from tests.course.lessons import (
    LANGUAGES,
    LESSONS,
    PAGES,
    SITE,
    address,
    matrix,
    source,
    without_python,
)

# Shows all slides one under another, so that one run of axe sees them all.
UNROLL = """() => {
  for (const box of document.querySelectorAll("html, body, .reveal, .slides, .slides section")) {
    box.removeAttribute("hidden");
    box.removeAttribute("aria-hidden");
    box.removeAttribute("inert");
    box.classList.remove("past", "future");
    box.style.cssText = "display:block;position:static;transform:none;opacity:1;visibility:visible";
    if (!box.matches("section:not(.stack)")) box.style.cssText += "height:auto;overflow:visible";
  }
  for (const part of document.querySelectorAll(".fragment")) part.classList.remove("fragment");
  for (const slide of document.querySelectorAll(".slides section")) slide.style.transition = "none";
}"""
# Gives the answers with the longest explanations, and opens all hints and solutions.
OPEN_EVERYTHING = """async (slide) => {
  const length = (box) => box.closest(".bd-answer").querySelector(".bd-why").textContent.length;
  const boxes = [...slide.querySelectorAll(".bd-answer input")].sort((a, b) => length(a) - length(b));
  const hints = [...slide.querySelectorAll(".bd-hint")].sort((a, b) => a.dataset.hint - b.dataset.hint);
  for (const part of [...boxes, ...slide.querySelectorAll("[data-action=answer]")]) part.click();
  const frame = () => new Promise(requestAnimationFrame);
  for (const hint of hints) {
    hint.open = true;
    await new Promise((done) => hint.addEventListener("toggle", done));
  }
  if (boxes.length || hints.length) await frame().then(frame).then(frame);
  return boxes.length + hints.length;
}"""


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("language", "size", "scheme"),
    [
        ("en", (1280, 720), "light"),
        *matrix(
            ("zh-TW", (1024, 768), "dark"),
            ("zh-TW", (1280, 720), "light"),
            ("en", (1024, 768), "dark"),
        ),
    ],
)
def test_no_slide_overflows(new_context, course_url, language, name, size, scheme):
    context = new_context(viewport={"width": size[0], "height": size[1]}, color_scheme=scheme)
    page = without_python(context)
    page.goto(address(course_url, language, name) + "slides.html")
    problems = []
    for place in slide_places(page):
        slide = show_slide(page, place)
        problems += [f"{place}: {problem}" for problem in overflow(page)]
        if slide.evaluate(OPEN_EVERYTHING):
            problems += [f"{place}, opened: {p}" for p in overflow(page, least_scale=0.75)]
    assert problems == []


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("language", "scheme"),
    matrix(("zh-TW", "dark"), ("en", "light"), ("en", "dark"), ("zh-TW", "light")),
)
def test_a_deck_is_accessible(new_context, course_url, violations, language, scheme, name):
    context = new_context(color_scheme=scheme)
    page = without_python(context)
    page.goto(address(course_url, language, name) + "slides.html")
    page.wait_for_selector(".reveal.ready")
    assert violations(page) == []
    page.evaluate(UNROLL)
    assert page.locator(".slides :is(h2, h3)").last.is_visible()
    assert violations(page, ".slides") == []


@pytest.mark.matrix
def test_every_deck_prints_one_slide_a_page(tmp_path):
    subprocess.run(
        [Path(sys.executable).with_name("bowdrill"), "pdf", SITE, "-o", tmp_path], check=True
    )
    for language in LANGUAGES:
        for name in LESSONS:
            pages = PdfReader(tmp_path / language / f"{name}.pdf").pages
            assert len(pages) == len(source(language, name).slides), name

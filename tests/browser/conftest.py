import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bowdrill import assets
from bowdrill.cli.checking.inspection import run_cell, settled_state
from tests import chromium


class Cell:
    """One cell on an open page, used as a student would."""

    def __init__(self, page, index):
        self.page = page
        self.element = page.locator("[data-cell]").nth(index)
        self.output = self.element.locator("[data-output]")
        self.notice = self.element.locator(".bd-notice:not([data-topic=stale])")
        self.editor = self.element.locator(".cm-content")

    def press(self, action):
        self.element.locator(f"[data-action={action}]").click()

    def focus(self):
        self.element.scroll_into_view_if_needed()
        self.editor.click()

    def write(self, code):
        self.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    @property
    def code(self):
        self.element.scroll_into_view_if_needed()
        self.editor.wait_for()
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def run(self, code=None, answers=()):
        if code is not None:
            self.write(code)
        return run_cell(self.element, answers)

    def result(self, code=None):
        assert self.run(code) == "done", self.element.inner_text()
        return self.output.inner_text().strip()

    def start(self, code=None, until="running"):
        if code is not None:
            self.write(code)
        self.press("run")
        expect(self.element).to_have_attribute("data-state", until)

    def settle(self):
        return settled_state(self.element)

    def stop(self):
        self.press("stop")
        expect(self.element).to_have_attribute("data-state", "stopped")


@pytest.fixture(scope="session")
def warm_context(playwright_driver, host):
    folder, address = host
    (folder / "warm").mkdir()
    (folder / "warm/index.html").write_text('<link rel="icon" href="data:,">')
    binary = shutil.copy(assets.path("python", "pyodide.asm.wasm"), folder / "warm")
    browser = chromium.launch(playwright_driver, "--process-per-site")
    return chromium.WarmContext(browser, f"{address}warm/", Path(binary).name)


@pytest.fixture
def page(request, playwright_driver, outside_requests, page_errors):
    """A page with empty storage. For a test of cells, Pyodide is compiled already."""
    if "cells_at" in request.fixturenames and not request.node.get_closest_marker("cold"):
        with request.getfixturevalue("warm_context").lend(outside_requests, page_errors) as context:
            yield context.new_page()
    else:
        yield request.getfixturevalue("new_context")().new_page()


@pytest.fixture
def deck():
    """Markdown with one slide for each source."""
    return lambda *sources: "\n\n---\n\n".join(f"```python\n{source}\n```" for source in sources)


@pytest.fixture
def cells_at():
    def visit(page, address):
        page.goto(address)
        return [Cell(page, i) for i in range(page.locator("[data-cell]").count())]

    return visit


@pytest.fixture
def open_cells(page, publish, deck, cells_at):
    """Publishes these sources, opens the page, and returns its cells."""

    def open_(*sources, view="", header="", **options):
        return cells_at(page, publish(header + deck(*sources), **options) + view)

    return open_

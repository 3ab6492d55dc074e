"""A Chromium that cannot leave loopback, and sites on a plain static server under a sub-path."""

import contextlib
import gc
import itertools
import os
import re
import shutil
import subprocess
import sys

import pytest
from hypothesis import configuration, settings
from playwright.sync_api import expect, sync_playwright

from bowdrill.cli.building import build_decks
from course import CHECKOUT
from tests import chromium
from tests.requirements import requirements_of

os.environ["BOWDRILL_CACHE"] = str(CHECKOUT / "build/cache/tests")
configuration.set_hypothesis_home_dir(CHECKOUT / "build/cache/hypothesis")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)


@pytest.hookimpl(tryfirst=True)  # The marks must be there before `-m` selects by them.
def pytest_collection_modifyitems(items):
    for item in items:
        for mark in requirements_of(item):
            item.add_marker(mark)


def pytest_collection_finish():
    gc.freeze()  # The tests import large libraries, which the collector need not walk again.


@pytest.fixture(scope="session")
def playwright_driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright_driver):
    return chromium.launch(playwright_driver)


@pytest.fixture
def outside_requests():
    """Every request for another host. A test that expects some must empty the list."""
    requests = []
    yield requests
    assert requests == []


@pytest.fixture
def page_errors():
    """Every error that a page left uncaught. There must be none."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_context(browser, outside_requests, page_errors):
    with contextlib.ExitStack() as stack:

        def make(**options):
            context = browser.new_context(**{"viewport": chromium.VIEWPORT, **options})
            stack.enter_context(chromium.watching(context, outside_requests, page_errors))
            stack.callback(context.close)
            return context

        yield make


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """A folder, and the address at which `python -m http.server` serves it."""
    folder = tmp_path_factory.mktemp("host")
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        port = re.search(r"port (\d+)", server.stdout.readline())[1]
        yield folder, f"http://127.0.0.1:{port}/"
        server.terminate()


@pytest.fixture(scope="session")
def course_url(host):
    """The root of the site that `make` built."""
    folder, address = host
    (folder / "school").mkdir()
    (folder / "school/ai").symlink_to(CHECKOUT / "build/site")
    return f"{address}school/ai/"


site_numbers = itertools.count()


@pytest.fixture
def publish(host, tmp_path):
    """Builds a deck and returns its page's address. Calling it again republishes the same site.

    `files` go beside the deck, `public` is copied to the site's root, and the rest are the
    plugin's options.
    """
    folder, address = host
    default = f"site-{next(site_numbers)}"
    sites = set()

    def build(markdown, *, files=None, public=None, site=default, **options):
        for name, content in {"deck.md": markdown, **(files or {})}.items():
            path = tmp_path / "source" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        site = f"{default}-{site}" if site != default else site
        is_again = site in sites
        build_decks(tmp_path / "source", folder / site, **options)
        if is_again:
            # The server compares times to the second, and a test republishes within one.
            later = (folder / site / "deck/index.html").stat().st_mtime + 2 + next(site_numbers)
            for path in (folder / site).rglob("*.html"):
                os.utime(path, (later, later))
        if public:
            shutil.copytree(public, folder / site, dirs_exist_ok=True)
        sites.add(site)
        return f"{address}{site}/deck/"

    yield build
    for site in sites:
        shutil.rmtree(folder / site)


@pytest.fixture(scope="session")
def violations():
    """What axe-core finds against WCAG 2.2 AA in the visible part of a page."""
    axe = (CHECKOUT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

    def find(page, within="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        return page.evaluate(
            """async (within) => {
              const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
              const {violations} = await axe.run(within, {runOnly, resultTypes: ["violations"]});
              return violations.flatMap(({id, nodes}) =>
                nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 150)} ${node.any[0]?.message ?? ""}`));
            }""",
            within,
        )

    return find

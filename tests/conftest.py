"""A Chromium that cannot leave loopback, and sites on a plain static server under a sub-path."""

import itertools
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from hypothesis import configuration, settings
from playwright.sync_api import expect, sync_playwright

from bowdrill.cli.building import build_decks
from bowdrill.cli.chromium import find_chromium
from course import CHECKOUT

os.environ["BOWDRILL_CACHE"] = str(CHECKOUT / "build/cache/tests")
configuration.set_hypothesis_home_dir(CHECKOUT / "build/cache/hypothesis")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)

# classroom.test is this machine too, but a browser does not treat it as a secure context.
LOOPBACK = ("127.0.0.1", "localhost", "classroom.test")
HOST_RULES = "MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=find_chromium(), args=[f"--host-resolver-rules={HOST_RULES}"]
        )


@pytest.fixture
def outside_requests():
    """Every request for another host. A test that expects some must empty the list."""
    requests = []
    yield requests
    assert requests == []


@pytest.fixture
def new_context(browser, outside_requests):
    contexts, errors = [], []

    def note(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in LOOPBACK:
            outside_requests.append(request.url)

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **options})
        context.on("request", note)
        context.on("weberror", lambda error: errors.append(str(error.error.stack or error.error)))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert errors == []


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

"""Starts Chromium for the tests, and keeps Python's compiled code warm from one test to the next."""

import contextlib
import functools
import re
from urllib.parse import urlsplit

from bowdrill.cli.chromium import find_chromium

# classroom.test is this machine too, but a browser does not treat it as a secure context.
LOOPBACK = ("127.0.0.1", "localhost", "classroom.test")
HOST_RULES = "MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# Each new window would otherwise load two pages for an address bar that nobody sees.
NEEDLESS_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]
VIEWPORT = {"width": 1280, "height": 720}
KEEP_COMPILED = "async (url) => { window.kept = await WebAssembly.compileStreaming(fetch(url)); }"


def launch(playwright, *switches):
    """Starts a Chromium that cannot leave loopback."""
    disabled = ",".join([*features_disabled_by(playwright), *NEEDLESS_FEATURES])
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=[f"--host-resolver-rules={HOST_RULES}", f"--disable-features={disabled}", *switches],
    )


@functools.cache
def features_disabled_by(playwright):
    """Reads Playwright's own list, since Chromium heeds only the last --disable-features."""
    with playwright.chromium.launch(executable_path=find_chromium()) as browser:
        command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    return re.findall(r"--disable-features=(\S+)", command)


@contextlib.contextmanager
def watching(context, outside_requests, errors):
    """Notes a context's uncaught errors and its requests for other hosts. Yields the origins used."""
    origins = set()

    def note_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https"):
            origins.add(f"{url.scheme}://{url.netloc}")
            if url.hostname not in LOOPBACK:
                outside_requests.append(request.url)

    def note_error(error):
        errors.append(str(error.error.stack or error.error))

    # Through the class, so that a WarmContext does not take these for a test's own changes.
    type(context).on(context, "request", note_request)
    type(context).on(context, "weberror", note_error)
    try:
        yield origins
    finally:
        type(context).remove_listener(context, "request", note_request)
        type(context).remove_listener(context, "weberror", note_error)


class WarmContext:
    """Lends one browser context to test after test, and empties it in between.

    V8 shares a WebAssembly module's machine code within a process, for as long as something holds
    the module. So all of the context's pages share a process, and one page holds Pyodide's binary.
    A context that a test has changed, with a route or a listener for example, is not lent again.
    """

    def __init__(self, browser, folder_url, binary):
        self.browser = browser
        self.folder_url = folder_url
        self.binary = binary
        self.context = None

    @contextlib.contextmanager
    def lend(self, outside_requests, errors):
        if not self.context:
            self.open()
        with watching(self.context, outside_requests, errors) as origins:
            try:
                yield self.context
            finally:
                self.empty(origins)

    def open(self):
        self.context = self.browser.new_context(viewport=VIEWPORT)
        self.keeper = self.context.new_page()
        self.keeper.goto(self.folder_url)
        self.keeper.evaluate(KEEP_COMPILED, self.binary)
        self.devtools = self.context.new_cdp_session(self.keeper)
        self.is_changed = False
        self.keeper.on("crash", self.note_change)
        self.keeper.on("close", self.note_change)
        for name, member in vars(type(self.context)).items():
            if callable(member) and not name.startswith("_") and name != "new_page":
                setattr(self.context, name, self.noting_change(getattr(self.context, name)))

    def note_change(self, *_):
        self.is_changed = True

    def noting_change(self, method):
        def call(*arguments, **options):
            self.note_change()
            return method(*arguments, **options)

        return call

    def empty(self, origins):
        if self.is_changed:
            self.context.close()
            self.context = None
            return
        for page in self.context.pages:
            if page is not self.keeper:
                page.close()
        for origin in list(origins):
            wish = {"origin": origin, "storageTypes": "all"}
            self.devtools.send("Storage.clearDataForOrigin", wish)
        self.devtools.send("Network.clearBrowserCache")

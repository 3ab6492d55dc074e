"""Run, Stop, input() and deep programs in Firefox and WebKit, on a static server with no special headers."""

import functools
import http.server
import json
import os
import queue
import shutil
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from bowdrill.cli.building import build_decks

PROGRAMS = Path(__file__).with_name("deep_programs")
CELLS = [
    (PROGRAMS / "chains.py").read_text(),
    (PROGRAMS / "recursion.py").read_text()
    + "failures(CALLS | DATA, 950, 1000), failures(CACHES, 10_000, 10_100), survivors(ENDLESS, -1, 10**5)",
    "import numpy as np\nfrom bowdrill.show import *\nprint(int(np.arange(4).sum()))\ngraph('graph{a[label=\"\"]a--a}')",
    "n = 0\nprint('go')\nwhile True:\n    n += 1",
    "n > 0",
    "import time\nprint('go')\ntime.sleep(999)",
    "print('Hi', input('? '))",
    "print('go')\nsum(range(10**11))",
]
# Anything but loopback goes to a proxy that is not there.
FIREFOX_PREFERENCES = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": 9,
    "network.proxy.socks_remote_dns": True,
}


def firefox(profile):
    lines = [
        f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in FIREFOX_PREFERENCES.items()
    ]
    (profile / "user.js").write_text("\n".join(lines))
    return [
        shutil.which("firefox-esr") or "firefox",
        "--headless",
        "--no-remote",
        "--profile",
        profile,
    ]


def webkit(_):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    return ["xvfb-run", "-a", browser, "--proxy=http://127.0.0.1:9", "--ignore-host=127.0.0.1"]


@pytest.mark.matrix
@pytest.mark.parametrize("launcher", [firefox, webkit])
def test_run_stop_and_input(launcher, deck, tmp_path):
    (tmp_path / "deck.md").write_text(deck(*CELLS))
    build_decks(tmp_path / "deck.md", tmp_path / "site")
    page = tmp_path / "site/deck/index.html"
    script = Path(__file__).with_name("self_check.js").read_text()
    page.write_text(page.read_text().replace("</body>", f"<script>{script}</script></body>"))
    posted = queue.Queue()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_POST(self):
            posted.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_error(410)

    server = http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Handler, directory=tmp_path)
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    (tmp_path / "home").mkdir()
    command = [*launcher(tmp_path / "home"), f"http://127.0.0.1:{server.server_port}/site/deck/"]
    browser = subprocess.Popen(
        command, env=os.environ | {"HOME": str(tmp_path / "home")}, start_new_session=True
    )
    try:
        results = posted.get(timeout=240)
    finally:
        os.killpg(browser.pid, signal.SIGTERM)
        server.shutdown()
    assert results == {
        "numpy": "done: 6",
        "chart": True,
        "loop": "stopped: go",
        "counted": "done: True",
        "sleep": "stopped: go",
        "cancelled": "stopped: ",
        "answered": "done: ? 小火\nHi 小火",
        "replaced": "stopped: go (notice)",
        "again": "done: 6",
        "chains": "done: not freed: [] finalised: 1000000",
        "recursion": "done: (['sum', 'deepcopy'], [], [])",
    }

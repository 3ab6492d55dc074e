"""One plain static server for ours and the baseline, and a Chromium that times pages from navigation."""

import functools
import gzip
import http.server
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from bowdrill.cli.chromium import find_chromium
from course import CHECKOUT

WWW = CHECKOUT / "build/bench/www"
BLOCK_BYTES = 16_384
COMPRESSIBLE = (".html", ".js", ".mjs", ".css", ".json", ".wasm", ".svg")

# Presses Run as soon as the page can take it, and notes when the cell is done.
PRESS_RUN = """addEventListener("DOMContentLoaded", () => {
  const cell = document.querySelector(%r);
  if (!cell) return;
  new MutationObserver(() => {
    if (cell.dataset.state === "error") window.finished = cell.innerText;
    if (cell.dataset.state === "done") window.finished ??= performance.now();
  }).observe(cell, { attributes: true });
  cell.querySelector("[data-action=run]").click();
})"""


@functools.cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Host(http.server.ThreadingHTTPServer):
    """Python's own file server. With `megabits`, it also compresses and shares one slow line."""

    def __init__(self, megabits: float | None = None) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=str(WWW)))
        self.megabits = megabits
        self.sent: list[tuple[str, int]] = []
        self.line = threading.Lock()
        self.free_at = 0.0
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def take_bytes(self, containing: str = "") -> int:
        sent, self.sent = self.sent, []
        return sum(size for path, size in sent if containing in path)

    def handle_error(self, *_: Any) -> None:
        """Pages are closed in the middle of downloads."""


class Handler(http.server.SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if not self.server.megabits or not path.is_file():
            super().do_GET()
            return
        is_compressed = path.suffix in COMPRESSIBLE
        body = gzipped(path) if is_compressed else path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        if is_compressed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), BLOCK_BYTES):
            block = body[start : start + BLOCK_BYTES]
            with self.server.line:
                seconds = len(block) * 8 / (self.server.megabits * 1e6)
                self.server.free_at = due = (
                    max(self.server.free_at, time.monotonic() - 0.005) + seconds
                )
            time.sleep(max(due - time.monotonic(), 0))
            self.wfile.write(block)
            self.server.sent.append((self.path, len(block)))

    def copyfile(self, source: Any, outputfile: Any) -> None:
        shutil.copyfileobj(source, outputfile)
        self.server.sent.append((self.path, source.tell()))

    def log_message(self, *_: Any) -> None:
        pass


def link(name: str, target: Path) -> None:
    (WWW / name).parent.mkdir(parents=True, exist_ok=True)
    (WWW / name).unlink(missing_ok=True)
    (WWW / name).symlink_to(target)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


def time_to_result(page: Page, address: str, cell: str = "[data-cell]") -> float:
    """Milliseconds from navigation until the page sets `window.finished`. Closes the page."""
    with page:
        page.add_init_script(PRESS_RUN % cell)
        page.goto(address, wait_until="commit")
        finished = page.wait_for_function(
            "window.finished", polling=100, timeout=180_000
        ).json_value()
    if isinstance(finished, str):
        raise RuntimeError(f"{address}: {finished}")
    return float(finished)

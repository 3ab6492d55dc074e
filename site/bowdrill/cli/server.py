"""Serves a built site, whose pages can reload themselves when they change.

Only the presenter gets speaker notes. Nobody gets hidden files, or a folder's listing.
"""

import functools
import gzip
import hashlib
import http.server
import io
import sys
import threading
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from bowdrill import assets
from bowdrill.cli.audience import find_file, is_for_notes_only, public_version
from bowdrill.cli.presenter import is_presenter
from bowdrill.problems import BuildError

# The address keeps the slide or the scroll position, so a plain reload stays in place.
RELOADER = """<script>setInterval(async () => {
  const now = await fetch(location.pathname, {method: "HEAD", cache: "no-store"}).catch(() => {});
  const version = now?.headers.get("ETag");
  if (version && version !== '%s' && !document.hidden) location.reload();
}, 250)</script>"""
COMPRESSIBLE = (".html", ".js", ".mjs", ".css", ".json", ".wasm", ".svg", ".ipynb")


@functools.lru_cache(maxsize=300)
def body_of(content: Path | bytes, version: str, reloads: bool, compress: bool) -> bytes:
    body = content if isinstance(content, bytes) else content.read_bytes()
    if reloads:
        body += (RELOADER % version).encode()  # A browser moves it into the page's body.
    return gzip.compress(body, 5) if compress else body


@functools.lru_cache(maxsize=300)  # Each student's page asks four times a second.
def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def version_of(content: Path | bytes) -> str:
    if isinstance(content, bytes):
        return f'"{digest(content)}"'
    return f'"{content.stat().st_mtime_ns}"'


class Handler(http.server.SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    host = ""
    reloads = False
    notes = True

    def send_head(self) -> io.BytesIO | None:
        root = Path(self.directory).resolve()
        address, mark, query = self.path.partition("?")
        name = unquote(address).lstrip("/")
        path = find_file(root, f"{name}index.html" if address.endswith("/") else name)
        gets_notes = self.notes and is_presenter(self, self.host)
        if path and path.is_dir() and not address.endswith("/"):
            self.send_response(301)
            self.send_header("Location", f"./{address.rpartition('/')[2]}/{mark}{query}")
            self.send_header("Content-Length", "0")
            self.end_headers()
            return None
        if not (path and path.is_file()) or (not gets_notes and is_for_notes_only(path)):
            self.send_error(404)
            return None
        public = None if gets_notes else public_version(root, path)
        return self.send_file(path, path if public is None else public)

    def send_file(self, path: Path, content: Path | bytes) -> io.BytesIO:
        version = version_of(content)
        is_fresh = self.headers.get("If-None-Match") == version
        # Compressing pays on a classroom's Wi-Fi, but not on the teacher's own machine.
        compress = (
            path.suffix in COMPRESSIBLE
            and not self.client_address[0].startswith("127.")
            and "gzip" in self.headers.get("Accept-Encoding", "")
        )
        reloads = self.reloads and path.suffix == ".html"
        body = b"" if is_fresh else body_of(content, version, reloads, compress)
        self.send_response(304 if is_fresh else 200)
        self.send_header("ETag", version)
        # `private` keeps a proxy from handing one visitor's copy to another.
        is_named_by_content = f"/{assets.ADDRESS}/" in path.as_posix()
        caching = "max-age=31536000, immutable" if is_named_by_content else "private, no-cache"
        self.send_header("Cache-Control", caching)
        if not is_fresh:
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(body)))
            if compress:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return io.BytesIO(body)

    def log_message(self, *_: Any) -> None:
        """Logs nothing, since thirty students' requests would bury the build's messages."""


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def start_server(
    folder: Path,
    host: str = "127.0.0.1",
    port: int = 0,
    *,
    reloads: bool = False,
    notes: bool = True,
) -> Server:
    """Serves the folder in a thread. Without `notes`, not even the presenter gets them."""
    handler = type("SiteHandler", (Handler,), {"host": host, "reloads": reloads, "notes": notes})
    try:
        server = Server((host, port), functools.partial(handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on {host}:{port}: {error}. Try another port.") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server

"""A static web server, whose pages can reload themselves when they change."""

import functools
import gzip
import http.server
import io
import sys
import threading
from pathlib import Path
from typing import Any, BinaryIO

from bowdrill import assets
from bowdrill.problems import BuildError

# The address keeps the slide or the scroll position, so a plain reload stays in place.
RELOADER = """<script>setInterval(async () => {
  const now = await fetch(location.pathname, {method: "HEAD", cache: "no-store"}).catch(() => {});
  const version = now?.headers.get("ETag");
  if (version && version !== '%s' && !document.hidden) location.reload();
}, 250)</script></head>"""
COMPRESSIBLE = (".html", ".js", ".mjs", ".css", ".json", ".wasm", ".svg", ".ipynb")


@functools.lru_cache(maxsize=300)
def body_of(path: Path, version: str, reloads: bool, compress: bool) -> bytes:
    body = path.read_bytes()
    if reloads and path.suffix == ".html":
        body = body.replace(b"</head>", (RELOADER % version).encode(), 1)
    return gzip.compress(body, 5) if compress else body


class Handler(http.server.SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    reloads = False

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if path.is_dir() and self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        if not path.is_file():
            return super().send_head()
        version = f'"{path.stat().st_mtime_ns}"'
        is_fresh = self.headers.get("If-None-Match") == version
        # Compressing pays on a classroom's Wi-Fi, but not on the teacher's own machine.
        compress = path.suffix in COMPRESSIBLE and not self.client_address[0].startswith("127.")
        compress &= "gzip" in self.headers.get("Accept-Encoding", "")
        body = b"" if is_fresh else body_of(path, version, self.reloads, compress)
        self.send_response(304 if is_fresh else 200)
        self.send_header("ETag", version)
        is_named_by_content = f"/{assets.ADDRESS}/" in self.path
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if is_named_by_content else "no-cache"
        )
        if not is_fresh:
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(body)))
            if compress:
                self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return io.BytesIO(body)

    def log_message(self, *_: Any) -> None:
        """Thirty students' requests would bury the build's messages."""


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def start_server(
    folder: Path, host: str = "127.0.0.1", port: int = 0, *, reloads: bool = False
) -> Server:
    handler = type("SiteHandler", (Handler,), {"reloads": reloads})
    try:
        server = Server((host, port), functools.partial(handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on {host}:{port}: {error}. Try another port.") from None
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server

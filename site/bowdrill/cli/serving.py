"""Serves a site until interrupted, and rebuilds it on edits."""

import contextlib
import socket
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import watchfiles

from bowdrill.cli.server import start_server
from bowdrill.output.incremental import patch_site
from bowdrill.problems import BuildError

PAUSE_MILLISECONDS = 700


def address_for_others(host: str) -> str:
    if host != "0.0.0.0":
        return host
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # Sends nothing: it only asks which interface is used.
        return str(probe.getsockname()[0])
    return socket.gethostname()


def serve(
    folder: Path,
    host: str,
    port: int,
    sources: list[Path],
    rebuild: Callable[[], object],
    *,
    notes: bool = True,
) -> None:
    """Runs until interrupted. A failed rebuild is reported, and the last good site stays up."""
    server = start_server(folder, host, port, reloads=bool(sources), notes=notes)
    print(
        f"Serving at http://{address_for_others(host)}:{server.server_port}/ (Ctrl+C stops)",
        flush=True,
    )
    if notes and host not in ("127.0.0.1", "localhost"):
        print("Only a browser on this machine gets the speaker notes.", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        if not sources:
            threading.Event().wait()
        watch(folder, sources, rebuild)


def watch(site: Path, sources: list[Path], rebuild: Callable[[], object]) -> None:
    """Shows each edit at once, and rebuilds the whole site, which is slower, at the next pause."""
    is_due = False
    is_lone_deck = len(sources) == 1 and sources[0].is_file()
    for changes in watchfiles.watch(
        *([sources[0].parent] if is_lone_deck else sources),
        watch_filter=watchfiles.DefaultFilter(ignore_paths=[site.absolute()]),
        step=10,
        # A lone deck may lie in a home folder. What it uses from further down is checked at pauses.
        recursive=not is_lone_deck,
        rust_timeout=PAUSE_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        # This also runs at a pause, since a deck may have been saved before the watch began.
        is_patched = patch_site(site)
        if changes or is_patched:
            is_due = True
        elif is_due:
            is_due = False
            try:
                rebuild()
                print("Rebuilt", flush=True)
            except (BuildError, OSError) as error:
                print(f"error: {error}", file=sys.stderr, flush=True)

"""Draws TeX, Graphviz and Vega-Lite at build time, with the browser's own libraries run in V8.

Readers then see formulas and stored charts without downloading any of those libraries.
"""

import atexit
import functools
import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from bowdrill import assets, limits
from bowdrill.files import write_atomically


class DrawingError(Exception):
    pass


@functools.cache
def engine(kind: str) -> Any:
    from py_mini_racer import MiniRacer

    # Made in a thread, or it would borrow the caller's event loop and could not block.
    with ThreadPoolExecutor(1) as thread:
        context = thread.submit(MiniRacer).result()
    atexit.register(context.close)
    context.eval((assets.FOLDER / "v8-globals.js").read_text(encoding="utf-8"))
    library = assets.FOLDER / "katex.js" if kind == "katex" else assets.path("web", f"{kind}.js")
    context.eval(library.read_text(encoding="utf-8"))
    return context


@functools.lru_cache(maxsize=20_000)
def draw(kind: str, source: str, cache: Path, method: str = "draw") -> str:
    """The markup, not yet sanitised. `kind` is "katex", "graphviz" or "vega"."""
    if kind == "katex":  # Quicker to typeset than to read back.
        return run(kind, method, source)
    key = hashlib.sha256(f"{assets.folders()['web']}{kind}{method}{source}".encode()).hexdigest()[
        :32
    ]
    stored = cache / f"{key}.svg"
    if not stored.exists():
        write_atomically(stored, run(kind, method, source).encode())
    return stored.read_text(encoding="utf-8")


def run(kind: str, method: str, source: str) -> str:
    from py_mini_racer import JSEvalException

    context = engine(kind)
    try:
        context.eval(f"bowdrillLibraries.{kind}.ready()").get(timeout=limits.DRAWING_SECONDS)
        call = (
            f"bowdrillLibraries.{kind}.{method}({json.dumps(source)}).then("
            "markup => JSON.stringify({markup}), error => JSON.stringify({error: error.message}))"
        )
        promise = context.eval(call, timeout_sec=limits.DRAWING_SECONDS)
        result = json.loads(promise.get(timeout=limits.DRAWING_SECONDS))
    except (JSEvalException, TimeoutError):
        engine.cache_clear()
        raise DrawingError(f"not finished after {limits.DRAWING_SECONDS} seconds") from None
    if "markup" not in result:
        raise DrawingError(result.get("error", "unknown cause").strip())
    return str(result["markup"])

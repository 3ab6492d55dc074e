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
from bowdrill.kernel.drawings import Drawing


class DrawingError(Exception):
    pass


@functools.cache
def engine(script: Path) -> Any:
    """Returns a V8 context that has run this script."""
    from py_mini_racer import MiniRacer

    # It is made in a thread, or it would borrow the caller's event loop and could not block.
    with ThreadPoolExecutor(1) as thread:
        context = thread.submit(MiniRacer).result()
    atexit.register(context.close)
    context.eval((assets.FOLDER / "v8-globals.js").read_text(encoding="utf-8"))
    context.eval(script.read_text(encoding="utf-8"))
    return context


@functools.lru_cache(maxsize=20_000)
def typeset(job: str) -> str:
    """Returns KaTeX's markup. Typesetting is quicker than reading a stored copy would be."""
    return run("katex", assets.FOLDER / "katex.js", "draw", job)


@functools.lru_cache(maxsize=20_000)
def draw(drawing: Drawing, cache: Path, method: str = "draw") -> str:
    """Returns the SVG, which is not yet sanitised."""
    name = drawing.kind.name
    script = assets.path(name, f"{name}.js")
    version = script.parent.name  # The folder is named by its content.
    key = hashlib.sha256(f"{version}{method}{drawing.source}".encode()).hexdigest()
    stored = cache / f"{key[:32]}.svg"
    if not stored.exists():
        write_atomically(stored, run(name, script, method, drawing.source).encode())
    return stored.read_text(encoding="utf-8")


def run(name: str, script: Path, method: str, source: str) -> str:
    from py_mini_racer import JSEvalException

    context = engine(script)
    try:
        context.eval(f"Promise.resolve(bowdrillDrawers.{name}.ready?.())").get(
            timeout=limits.DRAWING_SECONDS
        )
        call = (
            f"bowdrillDrawers.{name}.{method}({json.dumps(source)}).then("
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

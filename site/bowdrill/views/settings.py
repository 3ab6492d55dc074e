"""What the build tells the scripts of a page or deck. site/web/settings.ts reads it."""

import json
from typing import Any
from urllib.parse import quote

from bowdrill import assets
from bowdrill.cells.execute import for_kernel
from bowdrill.cells.packages import default_index, package_index
from bowdrill.document import Document, Slide
from bowdrill.kernel.source import imported_modules
from bowdrill.lesson import Lesson
from bowdrill.show.charts import STYLE
from bowdrill.views.cells import stand_in_html


def script_settings(lesson: Lesson) -> dict[str, Any]:
    document = lesson.document
    live = [cell for cell in document.cells if cell.kind != "build"]
    if live:
        lesson.parts.add("python")
    return {
        "root": lesson.to_root,
        "lesson": lesson.place,
        "notebook": quote(f"{lesson.name}.ipynb"),
        "notebookData": quote(lesson.data_archive) if document.data_files else "",
        "language": document.language,
        "text": lesson.text,
        "folders": {part: assets.address(part) for part in ("web", "python", "mermaid")},
        "cells": [for_kernel(cell, number) for number, cell in enumerate(live, 1)],
        "digests": {cell.id: cell.digest for cell in live},
        "origin": origin(document),
        "standIn": stand_in_html(lesson.text),
        "chartStyle": STYLE,
        "modules": document.module_sources,
        "files": {name: lesson.publish_data(path) for name, path in document.data_files.items()},
        "preload": preloaded([*(cell.source for cell in live), *document.module_sources.values()]),
        "packages": lesson.packages,
        "packageIndex": package_index(lesson) or default_index(),
        "hasOwnIndex": bool(package_index(lesson)),
    }


def origin(document: Document) -> dict[str, Any]:
    """Where each part stands in the source, so that `bowdrill check` can name it."""
    path, root = document.path.resolve(), document.root.resolve()
    return {
        "file": path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name,
        "slides": [first_written_line(slide) for slide in document.slides],
        "cells": {cell.id: cell.line for cell in document.cells if cell.kind != "build"},
    }


def first_written_line(slide: Slide) -> int:
    lines = zip(slide.source_lines, slide.source.split("\n"), strict=False)
    return next((number for number, text in lines if text.strip()), slide.line)


def preloaded(sources: list[str]) -> list[str]:
    """The parts of NumPy to download and import before any cell asks."""
    imported = {module for source in sources for module in imported_modules(source)}
    if any("np.random" in source for source in sources):
        imported.add("numpy.random")
    return [module for module in ("numpy", "numpy.random") if module in imported]


def settings_script(settings: dict[str, Any]) -> str:
    text = json.dumps(settings, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" data-bowdrill>{text}</script>'

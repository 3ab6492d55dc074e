"""What the build tells the scripts of a page or deck. site/web/settings.ts reads it."""

import json
from typing import Any
from urllib.parse import quote

from bowdrill import assets
from bowdrill.cells.execute import for_kernel
from bowdrill.cells.packages import default_index, package_index
from bowdrill.document import Document, Slide
from bowdrill.kernel.drawings import KINDS
from bowdrill.kernel.source import imported_modules
from bowdrill.lesson import Lesson
from bowdrill.show.charts import STYLE
from bowdrill.views.cells import stand_in_html
from bowdrill.views.published import published, published_data
from bowdrill.views.rendered import Needs, Rendered, merged


def script_settings(lesson: Lesson) -> Rendered[dict[str, Any]]:
    document = lesson.document
    live = document.live_cells
    data = {name: published_data(path) for name, path in document.data_files.items()}
    wheels = {name: published(package.file) for name, package in lesson.packages.items()}
    own_index = package_index(document, lesson.settings)
    settings = {
        "root": lesson.to_root,
        "lesson": lesson.work_name,
        "notebook": quote(lesson.notebook),
        "notebookData": quote(lesson.data_archive) if document.data_files else "",
        "language": document.language,
        "text": lesson.text,
        "folders": {part: assets.address(part) for part in assets.folders()},
        "drawings": [kind.name for kind in KINDS],
        "cells": [for_kernel(cell, number) for number, cell in enumerate(live, 1)],
        "digests": {cell.id: cell.digest for cell in live},
        "origin": origin(document),
        "standIn": stand_in_html(lesson.text),
        "chartStyle": STYLE,
        "modules": document.module_sources,
        "files": {name: file.content for name, file in data.items()},
        "preload": preloaded([*(cell.source for cell in live), *document.module_sources.values()]),
        "packages": {
            name: {**package.entry, "file_name": wheels[name].content}
            for name, package in lesson.packages.items()
        },
        "packageIndex": own_index or default_index(),
        "hasOwnIndex": bool(own_index),
    }
    needs = [file.needs for file in (*data.values(), *wheels.values())]
    if live:
        outputs = [kind.name for kind in KINDS if kind.mime_prefix]
        needs.append(Needs(parts=frozenset({"python", *outputs})))
    return Rendered(settings, merged(needs))


def origin(document: Document) -> dict[str, Any]:
    """Says where each slide and cell stands in the file, so that `bowdrill check` can name it."""
    path, root = document.path.resolve(), document.root.resolve()
    return {
        "file": path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name,
        "slides": [first_written_line(slide) for slide in document.slides],
        "cells": {cell.id: cell.line for cell in document.live_cells},
    }


def first_written_line(slide: Slide) -> int:
    lines = zip(slide.markdown_lines, slide.markdown.split("\n"), strict=False)
    return next((number for number, text in lines if text.strip()), slide.line)


def preloaded(sources: list[str]) -> list[str]:
    """Returns the parts of NumPy to download and import before any cell asks."""
    imported = {module for source in sources for module in imported_modules(source)}
    if any("np.random" in source for source in sources):
        imported.add("numpy.random")
    return [module for module in ("numpy", "numpy.random") if module in imported]


def settings_script(settings: dict[str, Any]) -> str:
    text = json.dumps(settings, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" data-bowdrill>{text}</script>'

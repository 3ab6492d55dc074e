"""MkDocs hooks that add the executed TensorFlow notebook, which mkdocs-jupyter then shows."""

import json
import re
from html import escape
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from bowdrill.strings import strings
from course import CHECKOUT

NOTEBOOK = "tensorflow.ipynb"
# They would load MathJax and Mermaid from other hosts, and the notebook uses neither.
SCRIPT = re.compile(r"<script\b.*?</script>", re.DOTALL)
COPY_BUTTON = re.compile(
    r'<div class="zeroclipboard-container">.*?</clipboard-copy>\s*</div>', re.DOTALL
)
NO_DESCRIPTION = re.compile("No description has been provided for this image")
STYLE = """<style>
.jupyter-wrapper :is(pre, .highlight-ipynb) { white-space: pre-wrap !important; overflow-wrap: anywhere }
.jupyter-wrapper .jp-InputArea-editor, .jupyter-wrapper .highlight-ipynb { background: var(--bd-panel) !important }
.jupyter-wrapper .highlight-ipynb span { color: var(--bd-ink) !important; font-weight: normal !important }
.jupyter-wrapper .highlight-ipynb span:is([class^=k], .ow) { color: var(--bd-accent) !important }
.jupyter-wrapper .highlight-ipynb span[class^=s] { color: var(--bd-good) !important }
.jupyter-wrapper .highlight-ipynb span[class^=c] { color: var(--bd-muted) !important }
.jupyter-wrapper :is(.jp-InputPrompt, .jp-OutputPrompt) { display: none !important }
.jupyter-wrapper :is(.jp-Notebook, .jp-Cell, .jp-RenderedHTMLCommon) { padding-inline: 0 !important }
.jupyter-wrapper .jp-Collapser { display: none !important }
</style>"""


@event_priority(50)
def on_files(files: Files, config: MkDocsConfig) -> None:
    folder = CHECKOUT / "build/course/notebooks" / config.theme["language"]
    files.append(File(NOTEBOOK, str(folder), config.site_dir, config.use_directory_urls))


def on_page_content(html: str, page: Page, config: MkDocsConfig, **_: Any) -> str:
    if page.file.src_uri != NOTEBOOK:
        return html
    label = strings(config.theme["language"])["myNotebook"]
    links = [f'<a href="{NOTEBOOK}" download>{label}</a>'] + [
        f'<a href="../../{edition}/{page.url}" lang="{edition}">{name}</a>'
        for edition, name in config.plugins["bowdrill"].config["editions"].items()
        if edition != config.theme["language"]
    ]
    page.meta["hide"] = ["toc"]
    page.toc = TableOfContents([])  # Its anchors for Chinese headings lead nowhere.
    html = with_descriptions(html, page.file.content_string)
    return f"<p>{' · '.join(links)}</p>" + COPY_BUTTON.sub("", SCRIPT.sub("", html)) + STYLE


def with_descriptions(html: str, notebook: str) -> str:
    """mkdocs-jupyter ignores a cell's `alt`."""
    descriptions = (
        cell["metadata"]["alt"]
        for cell in json.loads(notebook)["cells"]
        for output in cell.get("outputs", [])
        if "image/png" in output.get("data", {})
    )
    return NO_DESCRIPTION.sub(lambda _: escape(next(descriptions)), html)

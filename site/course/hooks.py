"""These MkDocs hooks add the executed TensorFlow notebook, which mkdocs-jupyter then shows."""

import os
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents
from selectolax.lexbor import LexborHTMLParser

from bowdrill.plugin.pages import add_templates
from course import CHECKOUT

NOTEBOOK = "tensorflow.ipynb"
HERE = Path(__file__).parent


def on_startup(**_: Any) -> None:
    """Puts our template and settings for nbconvert first on Jupyter's search paths."""
    ours = str(HERE / "jupyter")
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        others = os.environ.get(variable, "").split(os.pathsep)
        folders = [ours, *(folder for folder in others if folder and folder != ours)]
        os.environ[variable] = os.pathsep.join(folders)


@event_priority(50)
def on_files(files: Files, config: MkDocsConfig) -> None:
    folder = CHECKOUT / "build/course/notebooks" / config.theme["language"]
    files.append(File(NOTEBOOK, str(folder), config.site_dir, config.use_directory_urls))


def on_page_content(html: str, page: Page, **_: Any) -> None:
    if page.file.src_uri == NOTEBOOK:
        page.meta = {"template": "course/notebook.html", "material_script": False}
        page.toc = table_of_contents(html)


def table_of_contents(html: str) -> TableOfContents:
    """Lists the page's own headings, since mkdocs-jupyter's list has other ids than the page."""
    headings = LexborHTMLParser(html).css("h2[id]")
    return TableOfContents(
        [AnchorLink(escape(heading.text()), quote(heading.id or ""), 2) for heading in headings]
    )


def on_env(environment: Environment, **_: Any) -> None:
    add_templates(environment, HERE / "templates")


def on_page_context(context: dict[str, Any], page: Page, config: MkDocsConfig, **_: Any) -> None:
    if page.file.src_uri == NOTEBOOK:
        language = config.theme["language"]
        editions = config.plugins["bowdrill"].config["editions"]
        context["other_editions"] = {key: name for key, name in editions.items() if key != language}

"""Keeps the files of notes and hidden slides out of a site, although MkDocs copies `docs_dir`."""

import posixpath
import re
from pathlib import Path
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from bowdrill.document import Document
from bowdrill.unpublished import private_files, source_of


def hold_back_private_files(documents: list[Document], files: Files, config: MkDocsConfig) -> None:
    """Removes each private file that no ordinary page, style sheet or setting links to."""
    private = {path for document in documents for path in private_files(document)}
    found = [
        file
        for file in files
        if private
        and file.abs_src_path
        and not file.is_documentation_page()
        and source_of(Path(file.abs_src_path).resolve()) in private
    ]
    if not found:
        return
    others = [file for file in files if file.is_documentation_page() or file.is_css()]
    texts = [file.content_bytes.decode("utf-8", "replace") for file in others]
    texts += [css for document in documents for css in document.styles]
    texts += map(str, [*config.extra_css, *config.extra_javascript, *config.theme.values()])
    mentions = unquote("\n".join(texts))
    for file in found:
        # A name in running text, as in "set it in settings.py", is no reason to publish.
        name = re.escape(posixpath.basename(file.src_uri))
        if not re.search(rf"""(^|[/(<="']|]:\s*){name}($|[\s)>"'#?])""", mentions, re.MULTILINE):
            files.remove(file)

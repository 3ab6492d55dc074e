"""Runs the TensorFlow notebook once, and writes an edition of it for each language.

Its source is Jupytext Markdown, in which each text cell names its language, and each cell
that draws has an `alt` text for each.
"""

import copy
import re
import tempfile
from pathlib import Path
from typing import Any

import jupytext
from nbclient import NotebookClient

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
CELL_SECONDS = 1800


def read_notebook(source: Path, root: Path) -> Any:
    """The notebook, with each `%load` cell replaced by that module, so that it stands alone."""
    notebook = jupytext.read(source)
    notebook.metadata = {"kernelspec": KERNEL}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        if load := re.fullmatch(r"%load (\S+)", cell.source):
            module = (root / load[1]).read_text(encoding="utf-8")
            # Earlier cells have defined whatever a module takes from its siblings.
            cell.source = re.sub(r"\nfrom snippets\..*\n", "", module).strip()
    return notebook


def write_notebooks(folder: Path, source: Path, root: Path) -> None:
    """Writes notebooks/LANGUAGE/tensorflow.ipynb."""
    notebook = read_notebook(source, root)
    with tempfile.TemporaryDirectory() as empty:
        client = NotebookClient(notebook, timeout=CELL_SECONDS, record_timing=False)
        client.on_cell_execute = lambda cell_index, **_: print(
            f"Cell {cell_index + 1}/{len(notebook.cells)}", flush=True
        )
        client.coalesce_streams = True
        client.execute(cwd=empty)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            # TensorFlow's start-up notices are about the machine that built the site.
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
    for language in {cell.metadata.get("edition") for cell in notebook.cells} - {None}:
        edition = copy.deepcopy(notebook)
        edition.cells = [
            cell for cell in edition.cells if cell.metadata.pop("edition", language) == language
        ]
        for cell in edition.cells:
            if "alt" in cell.metadata:
                cell.metadata.alt = cell.metadata.alt[language]
        path = folder / "notebooks" / language / "tensorflow.ipynb"
        path.parent.mkdir(parents=True)
        jupytext.write(edition, path)

"""Makes what lets a notebook run on any machine that has Jupyter: its first cell, and its data."""

import ast
import io
import sys
import zipfile

from bowdrill.assets import PACKAGE
from bowdrill.kernel.source import imported_modules, parse_cell
from bowdrill.lesson import Lesson
from bowdrill.strings import kernel_catalogues

CHECKER = ["kernel/__init__.py", "kernel/checks.py", "kernel/messages.py", "languages/__init__.py"]
# What to install for an import. Only well-known names: a guess could fetch a stranger's package.
PYPI_NAMES = {
    "numpy": "numpy",
    "matplotlib": "matplotlib",
    "pandas": "pandas",
    "scipy": "scipy",
    "sklearn": "scikit-learn",
    "PIL": "pillow",
    "tensorflow": "tensorflow",
    "keras": "tensorflow",
    "pygraphviz": "pygraphviz",
}

INSTALL = """\
import importlib.util

for module, package in {packages!r}.items():
    if not importlib.util.find_spec(module):
        get_ipython().run_line_magic("pip", f"install --quiet {{package}}")
"""
UNPACK_MODULES = """\
import pathlib, sys, tempfile

modules = pathlib.Path(tempfile.mkdtemp())
sys.path.insert(0, str(modules))
for name, source in {{
{sources}
}}.items():
    (modules / name).parent.mkdir(parents=True, exist_ok=True)
    (modules / name).write_text(source, encoding="utf-8")
"""
UNPACK_DATA = """\
import os, zipfile

if absent := [name for name in {names!r} if not os.path.exists(name)]:
    if not os.path.exists({archive!r}):
        raise FileNotFoundError({message!r})
    zipfile.ZipFile({archive!r}).extractall(members=absent)
"""
SAMPLE_ANSWERS = """\
import builtins
from IPython.core.error import StdinNotImplementedError

sample_answers = iter({answers!r})

def input(prompt=""):
    try:
        return builtins.input(prompt)
    except StdinNotImplementedError:  # Nobody is there to type, as in nbconvert.
        return next(sample_answers)
"""


def data_archive(lesson: Lesson) -> bytes:
    """Packs the data files, for the student to put beside the notebook."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, path in lesson.document.data_files.items():
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def may_draw_graphs(source: str) -> bool:
    """Tells whether the code may call `bowdrill.show.graph`, however it imported that."""
    for node in ast.walk(parse_cell(source)):
        match node:
            case ast.alias("graph") | ast.Call(ast.Name("graph") | ast.Attribute(attr="graph")):
                return True
    return False


def setup_source(lesson: Lesson) -> str:
    """Returns the code of the first cell, or "" if the notebook needs no set-up."""
    document = lesson.document
    modules = dict(document.module_sources)
    sources = [*(cell.source + "\n" + cell.checks for cell in document.cells), *modules.values()]
    imported = {module for source in sources for module in imported_modules(source)}
    own = []
    if "bowdrill.show" in imported:
        own += sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.glob("show/*.py"))
    if any(cell.checks for cell in document.cells):
        own += CHECKER
        modules |= kernel_catalogues(document.language)
    for name in ["__init__.py", *own] if own else []:
        modules[f"bowdrill/{name}"] = (PACKAGE / name).read_text("utf-8")
    if "bowdrill.show" in imported and any(map(may_draw_graphs, sources)):
        imported.add("pygraphviz")

    parts = []
    if packages := {
        m: PYPI_NAMES[m] for m in sorted(imported - sys.stdlib_module_names) if m in PYPI_NAMES
    }:
        parts.append(INSTALL.format(packages=packages))
    if modules:
        lines = "\n".join(f"    {name!r}: {source!r}," for name, source in modules.items())
        parts.append(UNPACK_MODULES.format(sources=lines))
    if names := list(document.data_files):
        archive = lesson.data_archive
        message = lesson.text["needsData"].format(name=archive)
        parts.append(UNPACK_DATA.format(names=names, archive=archive, message=message))
    if answers := [answer for cell in document.cells for answer in cell.answers]:
        parts.append(SAMPLE_ANSWERS.format(answers=answers))
    if any(cell.options.include for cell in document.cells):
        # Included code may name types that were not included with it.
        parts.insert(0, "from __future__ import annotations\n")
    return "\n".join(parts).rstrip()

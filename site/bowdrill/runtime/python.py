"""Pyodide, its standard library and NumPy as bytecode, split into what a start needs and the rest."""

import gzip
import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from collections import defaultdict
from pathlib import Path

from bowdrill.assets import BROWSER_PYTHON, PACKAGE, cell_modules
from bowdrill.runtime.stack_guards import with_guards
from bowdrill.strings import kernel_catalogues

HERE = Path(__file__).parent
PLATFORM = ["--python-version", BROWSER_PYTHON, "--platform", "pyemscripten_2026_0_wasm32"]
NOT_FOR_USERS = re.compile(
    r"/tests/|\.(pyi|pxd|a|h|c|pc|f|f90|ini)$|/_core/(include|lib)/|/_examples/"
)

Files = dict[str, bytes]


def pack_python(checkout: Path, work: Path, target: Path) -> dict[str, str]:
    """Writes the files into `target`. Returns the chunk that holds each module or package."""
    pyodide = checkout / "node_modules" / "pyodide"
    wheels = download_wheels(work / "wheels")
    numpy = read_zip(next(wheels.glob("numpy-*.whl")))
    sources = {
        "stdlib": read_zip(pyodide / "python_stdlib.zip"),
        "numpy": {name: data for name, data in numpy.items() if not NOT_FOR_USERS.search(name)},
        "kernel": {
            path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
            for path in cell_modules()
        }
        | {name: text.encode() for name, text in kernel_catalogues().items()},
    }
    if compile_changed(sources, work, wheels) or not (work / "chunks" / "index.json").exists():
        run_in_pyodide("trace_inside.py", work=work)
        write_chunks(work)
    shutil.copytree(work / "chunks", target, ignore=shutil.ignore_patterns("index.json"))
    shutil.copyfile(guarded_binary(pyodide, work), target / "pyodide.asm.wasm")
    for name in ("pyodide.asm.mjs", "pyodide-lock.json"):
        # Not every host knows that .mjs is JavaScript.
        shutil.copyfile(pyodide / name, target / name.replace(".mjs", ".js"))
    index: dict[str, str] = json.loads((work / "chunks" / "index.json").read_text())
    return index


def guarded_binary(pyodide: Path, work: Path) -> Path:
    """Returns Pyodide's binary with our guards, cached until it or this folder changes."""
    stock = pyodide / "pyodide.asm.wasm"
    inputs = [stock, *sorted(path for path in HERE.iterdir() if path.is_file())]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    guarded, stamp = work / "guarded.wasm", work / "guarded.sha256"
    if not stamp.exists() or stamp.read_text() != digest:
        print("Adding stack guards to Pyodide", flush=True)
        run_in_pyodide("nesting_inside.py", work=work)
        unchecked = dict(json.loads((work / "unchecked.json").read_text()))
        assembler = pyodide.parent / "wabt" / "bin" / "wat2wasm"
        guarded.write_bytes(with_guards(stock.read_bytes(), unchecked, assembler))
        stamp.write_text(digest)
    return guarded


def download_wheels(folder: Path) -> Path:
    wanted, stamp = (HERE / "wheels.txt").read_text(), folder / "wheels.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        print("Downloading NumPy for the browser, and pyodide-build", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        options = ["--quiet", "--no-deps", "--only-binary", ":all:", "--require-hashes", *PLATFORM]
        pip = [sys.executable, "-m", "pip", "download", *options]
        subprocess.run([*pip, "-r", str(HERE / "wheels.txt"), "-d", str(folder)], check=True)
        stamp.write_text(wanted)
    return folder


def compile_changed(sources: dict[str, Files], work: Path, wheels: Path) -> bool:
    """Makes `work/NAME.zip` for each source that changed. Returns whether any did."""
    shutil.rmtree(work / "source", ignore_errors=True)
    (work / "source").mkdir()
    stamps = {}
    for name, files in sources.items():
        archive = zipped(files)
        stamp, digest = work / f"{name}.sha256", hashlib.sha256(archive).hexdigest()
        if not stamp.exists() or stamp.read_text() != digest:
            (work / "source" / f"{name}.zip").write_bytes(archive)
            stamps[stamp] = digest
    if stamps:
        shutil.rmtree(work / "chunks", ignore_errors=True)
        run_in_pyodide("compile_inside.py", work=work, wheels=wheels)
    for stamp, digest in stamps.items():
        stamp.write_text(digest)
    return bool(stamps)


def run_in_pyodide(script: str, **mounts: Path) -> None:
    folders = [f"/{name}={path}" for name, path in mounts.items()]
    subprocess.run(["node", str(HERE / "in_pyodide.mjs"), str(HERE / script), *folders], check=True)


def write_chunks(work: Path) -> None:
    stages: dict[str, list[str]] = json.loads((work / "imports.json").read_text())
    # `import datetime` should not fetch NumPy, so the standard modules that it needs come at once.
    first_needed = {
        module: stage if module.startswith("numpy") else "start"
        for stage in reversed(stages)
        for module in stages[stage]
    }
    chunks: defaultdict[str, Files] = defaultdict(dict, start=read_zip(work / "kernel.zip"))
    index: dict[str, str] = {}
    for name, data in (read_zip(work / "stdlib.zip") | read_zip(work / "numpy.zip")).items():
        module = name.partition(".")[0].removesuffix("/__init__").replace("/", ".")
        family = ".".join(module.split(".")[: 2 if module.startswith("numpy.") else 1])
        if ".dist-info/" in name:
            chunk = "numpy"
        elif module in first_needed:
            chunk = first_needed[module]
        else:
            chunk = f"{family}.rest" if family in first_needed else family
            index.setdefault(family, chunk)
        chunks[chunk][name] = data
        if (chunk != "start" and ".dist-info/" not in name and module in first_needed) or (
            chunk.endswith(".rest") and first_needed[family] != "start"
        ):
            index[module] = chunk
    (work / "chunks").mkdir(exist_ok=True)
    for chunk, files in chunks.items():
        # Compressed whole: that is smaller than file by file, and the browser undoes it natively.
        # Not named .gz, which some hosts would decode on the way.
        (work / "chunks" / f"{chunk}.pack").write_bytes(gzip.compress(zipped(files), mtime=0))
    (work / "chunks" / "index.json").write_text(json.dumps(without_implied(index)))


def without_implied(index: dict[str, str]) -> dict[str, str]:
    """Leaves out each module that lies in the same chunk as its package."""
    return {
        name: chunk for name, chunk in index.items() if index.get(name.rpartition(".")[0]) != chunk
    }


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """Packs the files so that the same ones always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()

"""Builds `build/assets`: the scripts, styles and Python that a site copies."""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path

from bowdrill.runtime.python import pack_python, read_zip

CHECKOUT = Path(__file__).parents[3]


def name_by_content(folder: Path) -> str:
    """Renames the folder after its files, so that a browser may keep them for good."""
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return folder.rename(f"{folder}-{digest.hexdigest()[:10]}").name


def add_python_licenses(licenses: Path, wheels: Path) -> None:
    """Adds the licences of Python and NumPy to those of the npm packages."""
    numpy = read_zip(next(wheels.glob("numpy-*.whl")))
    texts = [
        Path(__file__).with_name("notices.txt").read_bytes(),
        *(
            f"==== {name}\n\n".encode() + text
            for name, text in numpy.items()
            if "/licenses/" in name
        ),
        licenses.read_bytes(),
    ]
    licenses.write_bytes(b"\n".join(texts))


def main() -> None:
    work, assets = CHECKOUT / "build" / "cache" / "runtime", CHECKOUT / "build" / "assets"
    draft = work / "assets"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    chunks = pack_python(CHECKOUT, work, draft / "python")
    (work / "chunks.json").write_text(json.dumps(chunks))
    print("Bundling the scripts", flush=True)
    bundler = CHECKOUT / "site" / "web" / "build.mjs"
    subprocess.run(["node", bundler, draft, work / "chunks.json"], cwd=CHECKOUT, check=True)
    add_python_licenses(draft / "licenses.txt", work / "wheels")
    parts = sorted(path for path in draft.iterdir() if path.is_dir())
    folders = {part.name: name_by_content(part) for part in parts}
    (draft / "folders.json").write_text(json.dumps(folders))
    shutil.rmtree(assets, ignore_errors=True)
    draft.rename(assets)


main()

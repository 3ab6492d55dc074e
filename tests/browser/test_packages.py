"""Other packages and data files, with a small distribution of our own on loopback."""

import hashlib
import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from bowdrill.problems import BuildError

SOURCES = {
    "kettle": "import water\nclass Pot:\n    def _repr_html_(self):\n        return f'<table><td>{water.BOILS}'",
    "water": "BOILS = 100",
    "spoilt": "",
}


def wheel(name, requirements=()):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo(f"{name}/__init__.py"), SOURCES[name])
        about = f"Name: {name}\n" + "".join(f"Requires-Dist: {r}\n" for r in requirements)
        archive.writestr(zipfile.ZipInfo(f"{name}-1.dist-info/METADATA"), about)
    return buffer.getvalue()


@pytest.fixture(scope="session")
def mirror(host):
    folder, address = host[0] / "mirror", f"{host[1]}mirror/"
    folder.mkdir()
    lock = {}
    for name in SOURCES:
        file = f"{name}-1-py3-none-any.whl"
        (folder / file).write_bytes(wheel(name) + b"!" * (name == "spoilt"))
        lock[name] = {
            "name": name.title(),
            "file_name": file,
            "sha256": hashlib.sha256(wheel(name)).hexdigest(),
            "imports": [name],
            "depends": ["water", "numpy"] if name == "kettle" else [],
            "install_dir": "site",
        }
    (folder / "pyodide-lock.json").write_text(json.dumps({"packages": lock}))
    return address


def test_a_package_loads_on_first_import_with_progress(page, open_cells, mirror):
    held = []
    page.context.route("**/kettle-*.whl", lambda route: held.append(route))
    (cell,) = open_cells("%matplotlib inline\nimport kettle\nkettle.Pot()", package_index=mirror)
    cell.press("run")
    expect(cell.element).to_contain_text("Downloading Kettle")
    held[0].continue_()
    expect(cell.output.locator("td")).to_have_text("100")


def test_a_package_that_cannot_be_had_or_run_says_which(open_cells, mirror):
    (cell,) = open_cells("", package_index=mirror)
    for code, message in [
        ("import spoilt", "Spoilt arrived damaged"),
        ("import tensorflow.keras", "tensorflow cannot run in a browser"),
        ("import tkinter", "tkinter cannot run in a browser"),
        ("import nunpy", "nunpy is neither on this site nor"),
    ]:
        assert cell.run(code) == "error"
        expect(cell.element).to_contain_text(message)


def test_by_default_only_a_known_package_reaches_for_pyodides_distribution(
    open_cells, outside_requests
):
    (cell,) = open_cells("import nunpy")
    assert cell.run() == "error" and outside_requests == []
    assert cell.run("import pandas") == "error"
    expect(cell.notice).to_contain_text("could not be downloaded from cdn.jsdelivr.net")
    assert any("/pyodide/v314.0.8/full/pandas-" in url for url in outside_requests)
    outside_requests.clear()


def test_listed_packages_wheels_and_files_come_from_the_site(page, open_cells, mirror):
    header = "---\nbowdrill:\n  packages: [Kettle, w/spoilt-1-py3-none-any.whl]\n  files: [資料/a b.txt]\n---\n"
    files = {
        "w/spoilt-1-py3-none-any.whl": wheel("spoilt"),
        "資料/a b.txt": "text",
        "mine.py": "X = 1",
    }
    page.context.route(f"{mirror}**", lambda route: route.abort())
    code = "import kettle, spoilt, mine\nkettle.water.BOILS, mine.X, open('資料/a b.txt').read()"
    (cell,) = open_cells(code, header=header, files=files, package_index=mirror)
    assert cell.result() == "(100, 1, 'text')"


@pytest.mark.parametrize(("name", "cause"), [("spoilt", "SHA-256"), ("nothing", "has no nothing")])
def test_the_build_refuses_a_package_that_it_cannot_vouch_for(publish, mirror, name, cause):
    with pytest.raises(BuildError, match=cause):
        publish(f"---\nbowdrill:\n  packages: [{name}]\n---\n", package_index=mirror)


def test_a_wheel_gets_the_dependencies_that_apply_in_a_browser(open_cells, mirror):
    needs = ["water>=1; python_version >= '3.9'", "a; sys_platform == 'linux'", "b; extra == 'x'"]
    files = {"kettle-1-py3-none-any.whl": wheel("kettle", needs)}
    header = "---\nbowdrill:\n  packages: [kettle-1-py3-none-any.whl]\n---\n"
    code = "import kettle\nkettle.water.BOILS"
    (cell,) = open_cells(code, header=header, files=files, package_index=mirror)
    assert cell.result() == "100"

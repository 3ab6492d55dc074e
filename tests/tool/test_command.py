"""The `bowdrill` command, and the plugin in someone else's MkDocs site."""

import csv
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from mkdocs.config import load_config
from playwright.sync_api import expect

from bowdrill import limits
from bowdrill.cli.checking.inspection import run_cell
from bowdrill.cli.main import main
from bowdrill.output.incremental import patch_site
from course import CHECKOUT

BIN = Path(sys.executable).parent


def published(site="out"):
    return {
        p.relative_to(site).as_posix()
        for p in Path(site).rglob("*")
        if p.is_file() and "assets" not in p.parts
    }


def test_a_deck_gives_three_files_and_only_what_it_refers_to(folder):
    folder({"deck.md": "![](used.png)", "used.png": "", "unused.png": "", "other.md": "secret"})
    assert main(["build", "deck.md", "-o", "out"]) == 0
    assert {"deck/index.html", "deck/slides.html", "deck/deck.ipynb", "index.html"} < published()
    assert [Path(name).name for name in published() if ".png" in name or "other" in name] == [
        "used.png"
    ]


def test_links_between_files_with_awkward_names_keep_their_view(folder, page, host):
    folder(
        {"src/第 1 課 #a.MD": "[next](sub/b%20c.md#Two)", "src/sub/b c.md": "one\n\n---\n\n# Two"}
    )
    assert main(["build", "src", "-o", str(host[0] / "names"), "--strict"]) == 0
    for view in ("", "slides.html"):
        page.goto(f"{host[1]}names/第 1 課 %23a/{view}")
        page.locator(".bd-section, .slides").get_by_role("link", name="next").click()
        expect(page.locator("#Two")).to_be_in_viewport()
        assert f"/sub/b%20c/{view}#" in page.url


def test_nothing_outside_the_source_folder_is_published(folder, capsys):
    deck = (
        "---\nbowdrill:\n  files: [../secret.png, .env]\n---\n![](../secret.png) ![](link.png)\n"
        "[notes](notes.html) [env](.env)\n\n```python\nimport linked\n```"
    )
    folder(
        {
            "secret.png": "SECRET",
            "src/deck.md": deck,
            "src/.env": "SECRET",
            "src/notes.html": "SECRET",
        }
    )
    for name in ("link.png", "linked.py", "linked.md"):
        Path("src", name).symlink_to("../secret.png")
    assert main(["build", "src", "-o", "out"]) == 0
    assert not [name for name in published() if b"SECRET" in Path("out", name).read_bytes()]
    assert "deck.md:5: the picture link.png is not in the source folder" in capsys.readouterr().err


def test_a_folder_that_is_not_ours_is_left_alone(folder, capsys):
    folder({"deck.md": "a", "out/index.html": "mine"})
    assert main(["build", "deck.md", "-o", "out"]) == 1
    assert "was not made by bowdrill" in capsys.readouterr().err
    assert published() == {"index.html"}


def test_a_rebuild_removes_only_its_own_old_files(folder):
    folder({"src/a.md": "a", "src/b.md": "b"})
    main(["build", "src", "-o", "src/out"])
    folder({"src/out/CNAME": "mine", "src/out/b/mine.txt": "mine"})
    Path("src/b.md").unlink()
    assert main(["build", "src", "-o", "src/out"]) == 0
    assert {name for name in published("src/out") if name[:2] in ("b/", "CN")} == {
        "CNAME",
        "b/mine.txt",
    }


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("# 好\n中文".encode("big5"), [], "deck.md:1: not UTF-8"),
        ("a\n\n![](gone.png)", ["--strict"], "deck.md:3: the picture gone.png"),
        (
            "```python\nwhile True: pass\n```",
            ["--execute", "--cell-seconds", "1"],
            "deck.md:1: this cell ran",
        ),
    ],
)
def test_a_failed_build_says_why_and_leaves_the_last_good_site(
    folder, capsys, content, options, message
):
    folder({"deck.md": "good"})
    main(["build", "deck.md", "-o", "out"])
    before = Path("out/deck/slides.html").read_bytes()
    folder({"deck.md": content})
    assert main(["build", "deck.md", "-o", "out", *options]) == 1
    assert message in capsys.readouterr().err
    assert Path("out/deck/slides.html").read_bytes() == before


def test_a_bad_file_spoils_no_other(folder, capsys):
    folder({"src/bad.md": "中文".encode("big5"), "src/good.md": "good"})
    assert main(["build", "src", "-o", "out"]) == 0
    assert "bad.md:1: not UTF-8" in capsys.readouterr().err
    assert "good/slides.html" in published()
    assert main(["build", "src", "-o", "out", "--strict"]) == 1


def test_a_title_stays_text_in_materials_frame(folder, page, host):
    title = "<img src=x onerror=alert(1)> & </title>"
    folder({"deck.md": f"---\ntitle: '{title}'\n---\n## `<b>`"})
    main(["build", "deck.md", "-o", str(host[0] / "title")])
    page.goto(f"{host[1]}title/")
    expect(page.locator("h1")).to_have_text(title)
    assert page.locator("img, .md-nav b").count() == 0 and title in page.title()


def test_fetch_images_copies_what_it_can(folder, host, capsys, monkeypatch):
    monkeypatch.setattr(limits, "IMAGE_BYTES", 100)
    for name, size in [("small.png", 10), ("large.png", 101), ("page.html", 10)]:
        (host[0] / name).write_bytes(b"x" * size)
    names = ["small.png", "large.png", "page.html", "gone.png"]
    folder({"deck.md": "\n".join(f"![]({host[1]}{name})" for name in names)})
    assert main(["build", "deck.md", "-o", "out", "--fetch-images"]) == 0
    slides, warnings = Path("out/deck/slides.html").read_text(), capsys.readouterr().err
    assert [name for name in names if host[1] + name in slides] == names[1:]
    assert re.findall(r"deck.md:(\d): could not fetch", warnings) == ["2", "3", "4"]


def test_serve_shows_a_saved_edit_on_the_same_slide(folder, page):
    folder({"deck.md": "one\n\n---\n\ntwo"})
    command = [BIN / "bowdrill", "serve", "deck.md", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page.goto(f"{address}deck/slides.html#/1")
            folder({"deck.md": b"\xff"})
            assert "not UTF-8" in server.stdout.readline()
            assert b"two" in urllib.request.urlopen(f"{address}deck/").read()
            folder({"deck.md": "one\n\n---\n\nedited"})
            expect(page.locator("section.present")).to_have_text("edited")
        finally:
            server.terminate()


def test_an_edit_is_patched_in_as_a_full_build_would_write_it(folder):
    deck = "# Talk\n\n## {0}\n\n```python\nprint('{0}')\n```"
    folder({"src/deck.md": deck.format("Before"), "src/other.md": "# Other"})
    main(["build", "src", "-o", "out"])
    folder({"src/deck.md": deck.format("After")})
    assert patch_site(Path("out"))
    assert not patch_site(Path("out"))
    subprocess.run([BIN / "bowdrill", "build", "src", "-o", "whole"], check=True)
    for name in ("index.html", "slides.html", "deck.ipynb"):
        patched = Path("out/deck", name).read_text(encoding="utf-8")
        assert "After" in patched and "Before" not in patched
        assert patched == Path("whole/deck", name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("names", "path", "pages"),
    [
        (["README", "a"], "src", {"README": "", "a": "a"}),
        (["README", "index"], "src", {"README": "README", "index": ""}),
        (["a/README", "b"], "src", {"a/README": "a", "b": "b"}),
        (["a/README", "a"], "src", {"a/README": "a/README", "a": "a"}),
        (["README"], "src/README.md", {"README": "README"}),
    ],
)
def test_a_readme_is_its_folders_home_page_if_no_other_is(folder, names, path, pages):
    folder({f"src/{name}.md": f"Text of {name}." for name in names})
    assert main(["build", path, "-o", "out", "--strict"]) == 0
    for name, place in pages.items():
        assert f"Text of {name}." in Path("out", place, "index.html").read_text(encoding="utf-8")


def test_pdf_has_one_page_a_slide_with_outputs(folder):
    from pypdf import PdfReader

    fragment = '<!-- .element: class="fragment" -->'
    long = "".join(f"- line {n}\n" for n in range(60))
    folder(
        {"deck.md": f"# 鑽木 $x^2$\n\n- a {fragment}\n\n----\n\n```py\n6 * 7\n```\n\n---\n\n{long}"}
    )
    command = [BIN / "bowdrill", "pdf", "deck.md", "--execute", "-o", "pdf"]
    subprocess.run(command, check=True)
    first, second, third = (page.extract_text() for page in PdfReader("pdf/deck.pdf").pages)
    assert "鑽" in first and "42" in second and "line 59" in third


def test_results_make_one_table_whose_names_stay_text(folder, capsys):
    Path("class").mkdir()
    shutil.copy(CHECKOUT / "tests/browser/work-version-1.json", "class/a.JSON")
    assert main(["results", "class"]) == 0
    (row,) = csv.DictReader(Path("results.csv").read_text("utf-8-sig").splitlines())
    assert (row["name"], row["deck: exercises solved"], row["deck: quiz right"]) == (
        "'=測試",
        "1",
        "1",
    )
    folder(
        {
            "class/b.json": "{\n]",
            "class/c.json": "[]",
            "class/d/work.json": Path("class/a.JSON").read_bytes(),
        }
    )
    assert main(["results", "class"]) == 1
    assert re.findall(r"\w.json:\d", capsys.readouterr().err) == ["b.json:2", "c.json:1"]
    rows = csv.DictReader(Path("results.csv").read_text("utf-8-sig").splitlines())
    assert [row["file"] for row in rows] == ["a.JSON", "d/work.json"]


def test_the_plugin_leaves_other_pages_alone(folder, page, host):
    config = "site_name: S\nsite_dir: build/{}\ntheme: {{name: material, font: false}}\nplugins: [{}]\nmarkdown_extensions: [admonition]"
    folder(
        {
            "docs/index.md": "!!! note\n    Mine. [Talk](talk.md)",
            "docs/talk.md": "---\ntype: slide\n---\n# Talk\n\n[Home](index.md)\n\n```python\n1\n```",
            "with.yml": config.format("with", "bowdrill"),
            "without.yml": config.format("without", ""),
        }
    )
    for name in ("with", "without"):
        subprocess.run([BIN / "mkdocs", "build", "--strict", "-q", "-f", f"{name}.yml"], check=True)
    ours, theirs = (
        Path(f"build/{name}/index.html").read_text().split() for name in ("with", "without")
    )
    assert ours == theirs
    shutil.copytree("build/with", host[0] / "plugin")
    for view in ("", "slides.html"):
        page.goto(f"{host[1]}plugin/talk/{view}")
        assert run_cell(page.locator("[data-cell]")) == "done"
        expect(page.locator("[data-output]")).to_have_text("1")


@pytest.mark.parametrize("config", sorted(CHECKOUT.glob("mkdocs*.yml")), ids=lambda path: path.name)
def test_mkdocs_never_gets_our_source_folder_to_erase(config):
    assert Path(load_config(str(config)).site_dir).is_relative_to(CHECKOUT / "build")


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.matrix)])
def test_installed_alone_it_builds_a_starter_whose_cells_run(folder, page, host, source):
    uv = CHECKOUT / "build/uv/bin/uv"
    venv_options = ["--without-pip"] if source == "wheel" else []
    subprocess.run([sys.executable, "-m", "venv", *venv_options, "env"], check=True)
    if source == "wheel":
        (wheel,) = (CHECKOUT / "build/wheel").glob("*.whl")
        subprocess.run(
            [uv, "pip", "install", "-q", "--python", "env/bin/python", wheel], check=True
        )
    else:
        subprocess.run(["env/bin/pip", "install", "-q", f"git+file://{CHECKOUT}"], check=True)
    assert not list(Path("env/lib").glob("*/site-packages/[tT]ensor[fF]low*"))
    without_node = os.environ | {"PATH": "", "BOWDRILL_CACHE": "cache"}
    for command in (
        ["new", "talk"],
        ["build", "talk", "--execute", "--strict", "-o", host[0] / source],
    ):
        subprocess.run(["env/bin/bowdrill", *command], env=without_node, check=True)
    page.goto(f"{host[1]}{source}/deck/")
    cells = page.locator("[data-cell]").all()
    assert [run_cell(cell, ["Mei"]) for cell in cells] == ["done"] * 7
    expect(cells[2].locator("[data-output]")).to_have_text("[1.5, 4.0]")
    expect(cells[6].locator("[data-output]")).to_contain_text("gave 0, expected 6")
    page.get_by_label("In your browser").check()
    expect(page.locator(".bd-score strong")).to_have_text("1 / 1")


def test_the_same_sources_give_the_same_bytes(folder):
    """Or each rebuild would make offline copies download every page again."""
    deck = "![](a.png)\n\n- [x] done\n\n<iframe src='https://example.org'></iframe>\n\n---\n\n"
    folder({"deck.md": deck * 10, "a.png": ""})
    for site in ("first", "second"):
        subprocess.run([BIN / "bowdrill", "build", "deck.md", "-o", site], check=True)
    assert Path("first/offline.json").read_text() == Path("second/offline.json").read_text()


def test_materials_frame_takes_the_decks_language_and_our_icon(page, publish):
    page.goto(publish("---\nlang: ZH-tw\n---\n# 火"))
    expect(page.locator("[role=search] input")).to_have_attribute("placeholder", "搜尋")
    expect(page.locator("html")).to_have_attribute("lang", "ZH-tw")
    assert page.locator("link[rel=icon]").get_attribute("href").endswith("/logo.svg")

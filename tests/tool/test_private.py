"""What `build`, the plugin, `serve` and `pdf` give out of a deck with speaker notes."""

import hashlib
import http.client
import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from bowdrill.cli.building import build_decks
from bowdrill.cli.main import main
from bowdrill.cli.server import start_server

BIN = Path(sys.executable).parent
DECK = """---
type: "slide"
slideOptions:
  showNotes: true
---
# SPARE

![](spare.png)

```python
import spare
```

<!-- .slide: data-visibility="hidden" -->

---

Shown ![](shown.png)

:::prose
Fuller.
:::

```python {build}
import tokens
```

Note: SPOKEN ![](<SPOKEN 圖.png>) ![](shown.png)
"""
FILES = {
    "src/deck.md": DECK,
    "src/shown.png": "shown",
    "src/SPOKEN 圖.png": "SPOKEN",
    "src/spare.png": "SPARE",
    "src/spare.py": "# SPARE",
    "src/tokens.py": "TOKEN = 'SPARE'",
}
# The server's address plays the laptop's on the network, so another one plays a student's.
LAPTOP, STUDENT = "127.0.0.3", "127.0.0.2"
needs_loopback_range = pytest.mark.skipif(sys.platform == "darwin", reason="only has 127.0.0.1")


def holding(word, site="out"):
    files = [path for path in Path(site).rglob("*") if path.is_file()]
    return sorted(path.name for path in files if word.encode() in path.read_bytes())


def test_build_leaves_notes_out_and_says_so_once(folder, capsys):
    folder(FILES | {"src/second.md": "Note: SPOKEN"})
    assert main(["build", "src", "-o", "out", "--notes", "--strict"]) == 0
    assert "speaker notes" not in capsys.readouterr().err
    assert set(holding("SPOKEN")) == {".bowdrill", "SPOKEN 圖.png", "offline.json", "slides.html"}
    assert holding("SPARE") == []
    for options in ([], ["--no-notes"]):
        assert main(["build", "src", "-o", "out", "--strict", *options]) == 0
        assert capsys.readouterr().err.count("left out the speaker notes: --notes") == 1
        assert holding("SPOKEN") == []


def test_a_long_hidden_slide_gives_the_site_no_name(folder, capsys):
    long = "word " * 5000
    folder(
        {
            "deck.md": f'# SPARE\n\n{long}\n\n<!-- .slide: data-visibility="hidden" -->\n\n---\n\n# Fire'
        }
    )
    assert main(["build", "deck.md", "-o", "out"]) == 0
    assert holding("SPARE") == [] and "<title>Fire</title>" in Path("out/index.html").read_text()
    assert capsys.readouterr().err == ""


def test_the_plugin_keeps_mkdocs_from_copying_private_files(folder):
    config = (
        "site_name: S\ndocs_dir: src\nsite_dir: out\ntheme: material\nplugins: [search, bowdrill]"
    )
    folder(FILES | {"mkdocs.yml": config, "src/index.md": "See tokens.py. ![](shown.png)"})
    folder({"src/__pycache__/tokens.cpython-311.pyc": "SPARE", "src/CNAME": "", "out/.git/x": ""})
    done = subprocess.run([BIN / "mkdocs", "build", "--strict"], capture_output=True, text=True)
    assert done.returncode == 0 and done.stderr.count("`notes: true` publishes them") == 1
    assert holding("SPOKEN") == holding("SPARE") == []
    assert Path("out/shown.png").exists() and Path("out/CNAME").exists()
    assert ".git" not in Path("out/offline.json").read_text()


def test_pdf_prints_no_notes_even_of_a_site_that_has_them(folder):
    from pypdf import PdfReader

    folder(FILES)
    main(["build", "src", "-o", "out", "--notes"])
    subprocess.run([BIN / "bowdrill", "pdf", "out", "-o", "pdf"], check=True)
    (text,) = (page.extract_text() for page in PdfReader("pdf/deck.pdf").pages)
    assert "Shown" in text and "SPOKEN" not in text


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "src").mkdir()
    for name, content in FILES.items():
        (folder / name).write_text(content, encoding="utf-8")
    site = folder / "out"
    build_decks(folder / "src", site, notes=True)
    (site / ".git").mkdir()
    (site / ".git/config").write_text("SPARE")
    for name, target in {
        "outside": "../src",
        "outside.txt": "../src/tokens.py",
        "config.txt": ".git/config",
        "slides.txt": "deck/slides.html",
    }.items():
        (site / name).symlink_to(target)
    return site


@pytest.fixture(scope="module")
def port(site):
    server = start_server(site, LAPTOP)
    yield server.server_port
    server.shutdown()


def get(port, address, client, headers=None, server=LAPTOP):
    connection = http.client.HTTPConnection(server, port, source_address=(client, 0))
    connection.request("GET", address, headers=headers or {})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@needs_loopback_range
def test_a_student_gets_no_file_with_a_note_and_can_save_the_rest(site, port):
    names = json.loads((site / "offline.json").read_text())
    own = [name for name in names if not name.startswith("assets/")]
    answers = {name: get(port, f"/{quote(name)}", STUDENT) for name in [*own, "offline.json"]}
    assert not [name for name, answer in answers.items() if b"SPOKEN" in answer.body]
    (missing,) = (name for name, answer in answers.items() if answer.status != 200)
    assert missing.endswith("/SPOKEN 圖.png")
    assert get(port, f"/{quote(missing)}", LAPTOP).body == b"SPOKEN"
    assert b"Fuller." in answers["deck/slides.html"].body
    manifest = json.loads(answers["offline.json"].body)
    assert manifest.keys() == names.keys() - {missing}
    for name in set(own) - {missing}:
        body = answers[name].body
        assert manifest[name] == [hashlib.sha256(body).hexdigest()[:16], len(body)]


@needs_loopback_range
@pytest.mark.parametrize(
    ("client", "headers", "is_presenter"),
    [
        (LAPTOP, {}, True),
        ("127.0.0.1", {"Host": "localhost:PORT"}, True),
        (STUDENT, {}, False),
        (STUDENT, {"Host": "localhost:PORT", "X-Forwarded-For": "127.0.0.1"}, False),
        (LAPTOP, {"Host": "tunnel.test:PORT"}, False),
        (LAPTOP, {"Host": "localhost:1"}, False),
        (LAPTOP, {"Host": "[:x"}, False),
        (LAPTOP, {"x-forwarded-for": STUDENT}, False),
        (LAPTOP, {"Forwarded": f"for={STUDENT}"}, False),
        (LAPTOP, {"X-Real-IP": STUDENT}, False),
        (LAPTOP, {"Via": "1.1 proxy"}, False),
    ],
)
def test_only_a_direct_request_from_this_machine_gets_notes(port, client, headers, is_presenter):
    headers = {name: value.replace("PORT", str(port)) for name, value in headers.items()}
    answer = get(port, "/deck/slides.html", client, headers)
    assert b"Shown" in answer.body and (b"SPOKEN" in answer.body) == is_presenter


@needs_loopback_range
def test_no_cache_takes_the_presenters_copy_for_a_students(port):
    own = get(port, "/deck/slides.html?/assets/bowdrill/", LAPTOP)
    assert own.headers["Cache-Control"] == "private, no-cache"
    known = {"If-None-Match": own.headers["ETag"]}
    assert get(port, "/deck/slides.html", LAPTOP, known).status == 304
    public = get(port, "/deck/slides.html", STUDENT, known)
    assert public.status == 200
    known = {"If-None-Match": public.headers["ETag"]}
    assert get(port, "/deck/slides.html", STUDENT, known).status == 304


@needs_loopback_range
@pytest.mark.parametrize(
    "address", ["/slides.txt", "/deck//slides%2Ehtml", "/deck/slides.html/", "/deck/./slides.html"]
)
def test_another_address_for_the_slides_gives_no_notes(port, address):
    assert b"SPOKEN" not in get(port, address, STUDENT).body


@needs_loopback_range
@pytest.mark.parametrize(
    "address",
    [
        *["/.git/config", "/%2egit/config", "/deck/..%2F.git%2Fconfig", "/.git", "/.bowdrill"],
        *["/../src/tokens.py", "/outside/tokens.py", "/outside.txt", "/config.txt", "/outside"],
        *["/deck/files/", "/%00", "/" + "a" * 5000],
    ],
    ids=lambda address: address[:30],
)
def test_nobody_gets_hidden_files_outside_files_or_listings(port, address):
    assert [get(port, address, client).status for client in (LAPTOP, STUDENT)] == [404, 404]


@needs_loopback_range
def test_a_folders_address_gains_its_slash(port):
    assert get(port, "/deck?a", STUDENT).headers["Location"] == "./deck/?a"


@pytest.fixture
def serve(folder):
    """Runs `bowdrill serve`, and returns its port."""
    servers = []

    def start(*arguments):
        command = [BIN / "bowdrill", "serve", *arguments, "--port", "0"]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return int(re.search(r":(\d+)/", servers[-1].stdout.readline())[1])

    yield start
    for server in servers:
        server.terminate()
        server.communicate()


@needs_loopback_range
def test_serve_shows_notes_in_the_speaker_view_and_to_no_student(folder, serve, page):
    folder({"deck.md": "Shown\n\n:::prose\nFuller.\n:::\n\n:::notes\nSPOKEN\n:::"})
    port = serve("deck.md")
    page.goto(f"http://127.0.0.1:{port}/deck/slides.html")
    page.wait_for_function("Reveal.hasPlugin('notes')")
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    expect(popup.value.locator(".speaker-controls-notes")).to_contain_text("SPOKEN Fuller.")
    answer = get(port, "/deck/slides.html", STUDENT, server="127.0.0.1")
    assert b"Shown" in answer.body and b"SPOKEN" not in answer.body


def test_serve_with_no_notes_keeps_a_built_sites_from_the_presenter_too(site, serve):
    answer = get(serve(site, "--no-notes"), "/deck/slides.html", "127.0.0.1", server="127.0.0.1")
    assert b"Shown" in answer.body and b"SPOKEN" not in answer.body

"""Checks the catalogues, how a language tag chooses one, and that the source uses their keys."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from bowdrill import languages
from bowdrill.assets import PACKAGE
from bowdrill.kernel.messages import HINTS, hint_for, say
from bowdrill.languages import resolve
from bowdrill.problems import BuildError
from bowdrill.strings import (
    check_catalogues,
    guess_language,
    kernel_catalogues,
    reveal_phrases,
    strings,
)
from course import CHECKOUT

OURS = PACKAGE / "languages"
WIDGETS = CHECKOUT / "site/course/web/languages"
CATALOGUES = [*sorted(OURS.glob("*.json")), *sorted(WIDGETS.glob("*.json"))]


def read(path):
    return json.loads(path.read_bytes())


def source(*folders):
    paths = [path for folder in folders for path in (CHECKOUT / "site" / folder).rglob("*")]
    code = [path for path in paths if path.suffix in (".py", ".ts", ".html", ".jinja", ".yml")]
    return "\n".join(path.read_text("utf-8") for path in code)


def forget_catalogues():
    for cached in (languages.catalogues, languages.texts, check_catalogues):
        cached.cache_clear()


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Gives a function that puts one more file into a copy of the catalogues' folder."""
    folder = shutil.copytree(OURS, tmp_path / "languages")
    monkeypatch.setattr(languages, "folder", lambda: folder)

    def add(tag, content):
        text = content if isinstance(content, str) else json.dumps(content)
        (folder / f"{tag}.json").write_text(text, "utf-8-sig")
        forget_catalogues()

    yield add
    forget_catalogues()


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_catalogue_has_only_known_keys_and_the_gaps_of_the_english(path):
    own, english = read(path), read(path.with_name("en.json"))
    assert own.keys() <= english.keys()
    for section in own.keys() - {"about", "also"}:
        assert own[section].keys() <= english[section].keys()
        for key, text in own[section].items():
            wanted = set(re.findall(r"\{.*?\}", english[section][key]))
            assert not text or set(re.findall(r"\{.*?\}", text)) == wanted, key


def test_the_widgets_catalogues_are_named_as_bowdrill_names_them():
    assert {path.name for path in WIDGETS.glob("*.json")} <= {p.name for p in OURS.glob("*.json")}


def test_the_source_uses_every_interface_key_and_no_other():
    code = source("bowdrill", "web") + (CHECKOUT / "site/course/hooks.py").read_text("utf-8")
    keys = strings("en").keys() - {"language"}
    mentioned = set(re.findall(r"""(?:["']|text\.|words\.|\bname: )(\w+)""", code))
    assert keys - mentioned == set()
    asks = r"""(?:\btext[(\[]|\blabels\[|Failure\(|"failure", text: )["'](\w+)["']"""
    in_templates = r"\{\{ *(?:text|bowdrill_text|words)\.(\w+)"
    asked = {*re.findall(asks, code), *re.findall(in_templates, code)}
    assert "run" in keys and "loadFailed" in asked
    assert asked - strings("en").keys() == set()


def test_the_kernel_uses_every_message_and_hint_and_no_other():
    english = read(OURS / "en.json")
    calls = re.findall(r"""\bsay\(\s*[\w.]+,\s*([^,)]+)""", source("bowdrill/kernel"))
    said = {key for call in calls for key in re.findall(r"""["']([\w ]+)["']""", call)}
    assert said == english["messages"].keys()
    assert HINTS.keys() == english["hints"].keys()
    for key, pattern in HINTS.items():
        assert set(re.findall(r"\{(\w+)", english["hints"][key])) <= {
            *re.compile(pattern).groupindex
        }


def test_reveal_still_has_each_phrase_that_we_translate():
    scripts = (CHECKOUT / "node_modules/reveal.js").rglob("*.js")
    code = "\n".join(path.read_text("utf-8") for path in scripts)
    for phrase, text in read(OURS / "en.json")["reveal"].items():
        assert phrase == text
        assert phrase.removeprefix("Layout: ") in code


def test_the_widgets_use_every_key():
    """tsc refuses a key that the English catalogue lacks, so this checks only the other way."""
    code = source("course/web")
    settings = re.search(r"const CHOICES.*?\n};", code, re.DOTALL)[0]
    used = set(re.findall(r'\btext\(\s*"([\w.]+)"', code))
    used |= {f"setting.{name}" for name in re.findall(r"^  (\w+):", settings, re.MULTILINE)}
    assert used == read(WIDGETS / "en.json")["interface"].keys()


@pytest.mark.parametrize(
    ("wanted", "tags"),
    [
        ("zh-TW", ["zh-TW", "ZH-tw", "zh_TW", "zh_TW.UTF-8", " zh-tw ", "zh", "ZH", "zh-Hant"]),
        ("zh-TW", ["zh-HK", "zh-MO", "zh-Hant-CN", "zh-US"]),
        ("zh-CN", ["zh-CN", "zh_cn", "zh-Hans", "zh-SG", "zh-Hans-TW", "zh-cmn-Hans-CN"]),
        ("en", ["en", "en-GB", "EN_us", "tlh", "zhx", "", "-", "../zh-TW", "中文"]),
    ],
)
def test_a_tag_finds_its_catalogue_in_any_spelling(wanted, tags):
    assert {tag: strings(tag)["language"] for tag in tags} == dict.fromkeys(tags, wanted)


def test_a_tag_finds_the_same_script_among_a_themes_languages():
    offered = ["en", "ja", "pt", "pt-BR", "ku-IQ", "zh", "zh-Hant", "zh-TW"]
    wanted = {"zh": "zh-TW", "zh_hk": "zh-TW", "zh-Hans": "zh", "zh-CN": "zh", "ja-JP": "ja"}
    wanted |= {"PT_br": "pt-BR", "pt-PT": "pt", "ku": "ku-IQ", "tlh": "en"}
    assert {tag: resolve(tag, offered) for tag in wanted} == wanted


def test_one_partial_file_is_a_language_that_falls_back_key_by_key(add_language):
    add_language(
        "pt-BR",
        {
            "interface": {"run": "Executar", "stop": ""},
            "reveal": {"Notes": "Notas"},
            "messages": {"line": "Linha {line}"},
        },
    )
    assert strings("pt") == strings("en") | {"run": "Executar", "language": "pt-BR"}
    assert reveal_phrases("pt_br") == {"Notes": "Notas"}
    assert reveal_phrases("en") == {}
    assert say("pt", "line", line=3) == "Linha 3"
    assert say("pt", "passed") == "All checks passed."
    assert hint_for("pt", "KeyError: 'a'") == "The dictionary has no key 'a'."


def test_a_file_of_its_own_outranks_another_catalogues_claim(add_language):
    add_language("zh-hk", {"interface": {"run": "行"}})
    assert strings("zh-HK")["run"] == "行"
    assert strings("zh")["run"] == "執行"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{\n"interface": {,}}', "not valid JSON.*line 2"),
        ([], "must be a JSON object"),
        ({"interfase": {}}, "`interfase` is not a part"),
        ({"also": "fr-CA"}, "same form"),
        ({"also": [1]}, "list of language tags"),
        ({"interface": {"rnu": "Lancer"}}, "`rnu` is not a key"),
        ({"interface": {"run": 1}}, "must be a string"),
        ({"interface": {"hint": "Indice {numéro}"}}, "same {gaps}"),
        ({"messages": {"line": "Ligne {line"}}, "same {gaps}"),
    ],
)
def test_a_mistake_in_a_catalogue_stops_the_build_with_its_file(add_language, content, cause):
    add_language("fr", content)
    with pytest.raises(BuildError, match=f"fr.json: .*{cause}"):
        strings("fr")


def test_only_a_notebooks_own_messages_travel_with_it():
    files = kernel_catalogues("zh-Hans")
    assert list(files) == ["bowdrill/languages/en.json", "bowdrill/languages/zh-CN.json"]
    assert all("interface" not in json.loads(text) for text in files.values())


def test_a_downloaded_notebook_checks_in_its_language_without_bowdrill(publish, host, tmp_path):
    address = publish(
        "---\nlang: zh_SG\n---\n```python {exercise}\nx = 1\n```\n\n"
        "```python {check}\nassert x == 2\n```\n"
    )
    folder, root = host
    notebook = read(folder / address.removeprefix(root) / "deck.ipynb")
    cells = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    alone = [sys.executable, "-I", "-S", "-X", "utf8", "-c", "\n".join(cells)]
    printed = subprocess.run(alone, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert printed.stdout == "x 的结果是 1，应为 2\n", printed.stderr


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("", "en"),
        ("The character 火 means fire, and it is written with four strokes.", "en"),
        ("# 機器學習\n\n從資料中找出規則", "zh-TW"),
        ("# 机器学习\n\n从数据中找出规则", "zh-CN"),
        ("# 大家好", "zh-TW"),
        ("這堂課會提到「机器」這個簡體寫法，其餘都是繁體。", "zh-TW"),
        ("機械学習では、データから規則を見つけます。", "ja"),
    ],
)
def test_a_deck_without_a_language_is_guessed_from_its_characters(text, language):
    assert guess_language(text) == language

"""Checks that the drawing pad and the training lab use the catalogue that the page chose."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from course import CHECKOUT
from tests.course.digit_widgets import publish_widget


@pytest.mark.parametrize(
    ("lang", "label"), [("ZH-tw", "激勵函數"), ("zh_Hans", "激活函数"), ("tlh", "Activation")]
)
def test_the_lab_speaks_the_pages_language(page, publish, lang, label):
    page.goto(publish_widget(publish, "training-lab", lang))
    expect(page.locator(".lab-form")).to_contain_text(label)


@pytest.mark.parametrize(("language", "clear"), [("fr", "Effacer"), ("de", "Clear")])
def test_a_new_file_is_found_and_falls_back_key_by_key(tmp_path, language, clear):
    web = shutil.copytree(CHECKOUT / "site/course/web", tmp_path / "web")
    (web / "languages/fr.json").write_text('{"interface": {"pad.clear": "Effacer"}}')
    (web / "try.ts").write_text(
        'import { text } from "./common/text";'
        'console.log(text("pad.clear"), "|", text("pad.picked", { label: 7 }));'
    )
    esbuild = [CHECKOUT / "node_modules/.bin/esbuild", "--bundle", web / "try.ts"]
    settings = {"textContent": json.dumps({"text": {"language": language}})}
    script = f"globalThis.document = {{ querySelector: () => ({json.dumps(settings)}) }};"
    script += subprocess.check_output(esbuild, text=True)
    printed = subprocess.check_output(["node"], input=script, text=True)
    assert printed == f"{clear} | This test digit is labelled 7.\n"

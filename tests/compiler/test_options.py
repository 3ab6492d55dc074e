"""A wrong or unknown option gets a warning with its line and the nearest right spelling."""

import dataclasses
import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from bowdrill.hackmd import slide_options
from bowdrill.options import CellOptions
from bowdrill.problems import BuildError
from course import CHECKOUT

ANSWERS = "Which?\n\n- [x] this\n  > The secret reason.\n- [ ] that\n:::"


def reveal_options(views):
    script = LexborHTMLParser(views.html("slides")).css_first("[data-bowdrill]")
    return json.loads(script.text())["reveal"]


@pytest.mark.parametrize(
    ("opener", "warning"),
    [
        ("python {hied}", "unknown cell option `hied`: did you mean `hide`?"),
        ("python {static hied}", "unknown cell option `hied`: did you mean `hide`?"),
        ("python {zzz}", "unknown cell option `zzz`: choose from beside, build, check,"),
        ("python {exercise build}", "`build` does not go with `exercise`, and is ignored"),
        ("python {stacked beside}", "`stacked` does not go with `beside`, and is ignored"),
        ("python {static include}", "`include` does not go with `static`, and is ignored"),
        ("python {input}", 'the cell option `input` needs a value: write input="…"'),
        ("python {hide=maybe}", "the cell option `hide` takes no value, or true or false"),
        ("python hide", "`hide` has no effect outside braces: write {hide}"),
        ("python {hide", "`hide` has no effect outside braces: write {hide}"),
        ("pyhton", "unknown language `pyhton`: did you mean `python`?"),
        ('mermaid {atl="x"}', "unknown mermaid option `atl`: did you mean `alt`?"),
        ("csvpreview {heder}", "unknown csvpreview option `heder`: did you mean `header`?"),
    ],
)
@pytest.mark.parametrize("before", ["text", "Note:", ":::hint"])
def test_a_fences_wrong_option_is_named_wherever_the_fence_stands(
    compile_text, before, opener, warning
):
    (problem,) = compile_text(f"{before}\n\n```{opener}\nx = 1\n```").problems
    assert problem.startswith(f"3: {warning}")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("{ HIDE ,\tBeside }", CellOptions(hide=True, beside=True)),
        ("{hide=true error='False'}", CellOptions(hide=True)),
        ('{input="" id = one}', CellOptions(input="", id="one")),
        ("{static=false}", CellOptions()),
    ],
)
def test_options_are_read_as_people_type_them(compile_text, written, expected):
    views = compile_text(f"```python {written}\nx = 1\n```")
    assert [cell.options for cell in views.document.cells] == [expected]
    assert views.problems == []


def test_other_languages_keep_the_options_of_other_tools(compile_text):
    assert compile_text("```js {1,3 .line-numbers}\nx\n```\n```cython\nx\n```").problems == []


def test_a_misspelt_silent_still_reveals_nothing(compile_text):
    views = compile_text(f"a\n\n:::quiz {{slient}}\n{ANSWERS}")
    (problem,) = views.problems
    assert problem.startswith("3: unknown quiz option `slient`: did you mean `silent`?")
    assert "secret" not in views.html("page") + views.html("slides") + str(views.notebook)


@pytest.mark.parametrize(
    ("name", "meant", "is_notice"),
    [("notse", "notes", False), ("quizz", "quiz", False), ("note", "notes", True)],
)
def test_a_misspelt_box_that_would_give_something_away_fails_a_strict_build(
    compile_text, name, meant, is_notice
):
    (problem,) = compile_text(f"a\n\n:::{name}\ntext\n\n:::").compiled.problems
    assert problem.message.endswith(f"did you mean `:::{meant}`?")
    assert (problem.line, problem.is_notice) == (3, is_notice)


def test_a_misspelt_static_still_does_not_run(compile_text):
    views = compile_text("```python {statc}\n1 / 0\n```", seconds=60)
    assert "did you mean `static`?" in views.problems[0]
    assert views.document.cells == ()


@pytest.mark.parametrize(
    ("box", "warning"),
    [
        (f":::quiz silent\n{ANSWERS}", "`silent` has no effect outside braces"),
        (f":::quiz {{set}}\n{ANSWERS}", "the quiz option `set` needs a value"),
        (":::spoiler {state=opne}\n:::", "unknown value `opne`: did you mean `open`?"),
    ],
)
def test_a_boxs_wrong_option_is_named(compile_text, box, warning):
    (problem,) = compile_text(f"a\n\n{box}").problems
    assert problem.startswith("3: ") and warning in problem


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        ("bowdrill:\n  fiels: [a]", "4: unknown setting `fiels`: did you mean `files`?"),
        ("bowdrill:\n  values: [a]", "4: the setting `values` must be text"),
        ("bowdrill:\n  files: 3", "4: the setting `files` must be a list"),
        ("bowdrill:\n  files:\n    - deck.md\n    - x: b.csv", "6: `files` lists b.csv, which"),
        ("bowdrill:\n  comments: zh.yml", "4: `comments`: zh.yml is not a file"),
        ("bowdrill: yes", "3: `bowdrill:` must hold indented `name: value` lines"),
        ("slideOptions:\n  transtion: fade", "4: unknown slide option `transtion`: did you mean"),
        ("slideOptions:\n  width: 9\n  theme: blak", "5: unknown theme `blak`: did you mean"),
        ("slideOptions:\n  allottedMinutes: ten", "4: the slide option `allottedMinutes` must"),
        ("slideOptions:\ntheme: sky", "4: `theme` has no effect here"),
        ("slideOptions:\n  transition: zoom-in fad", "4: unknown transition `fad`: did you mean"),
        ("lang: Chinese", "3: `Chinese` is not a language tag"),
        ("slideOption:\n  theme: sky", "3: unknown front-matter key `slideOption`: did you"),
    ],
)
def test_a_wrong_setting_is_named_with_its_own_line(compile_text, lines, warning):
    (problem,) = compile_text(f"---\ntitle: T\n{lines}\n---\na").problems
    assert problem.startswith(warning)


def test_the_keys_of_other_tools_get_no_warning(compile_text):
    keys = "tags image GA disqus author date subtitle theme marp layout titlepage".split()
    block = "".join(f"{key}: x\n" for key in keys)
    assert compile_text(f"---\n{block}---\na").problems == []


def test_an_unknown_package_is_named_with_its_line(compile_text):
    with pytest.raises(BuildError, match=r"deck.md:5: .*no pandsa: did you mean pandas\?"):
        compile_text("---\nbowdrill:\n  packages:\n    - numpy\n    - pandsa\n---\na")


def test_slide_options_take_any_letter_case_and_go_over_the_sites(compile_text):
    text = "---\nSlideOptions:\n  slidenumber: true\n  Width: 900\n  allottedminutes: 2\n---\na"
    views = compile_text(text, slide_options={"width": 1, "loop": True})
    wanted = {"slideNumber": True, "width": 900, "totalTime": 120, "loop": True}
    assert (reveal_options(views), views.problems) == (wanted, [])


def test_we_know_every_option_of_the_pinned_reveal():
    types = (CHECKOUT / "node_modules/reveal.js/dist/config.d.ts").read_text(encoding="utf-8")
    config = types.partition("interface RevealConfig")[2].partition("\n}")[0]
    names = set(re.findall(r"^    (\w+)\??:", config, re.MULTILINE))
    of_plugins = {"highlight", "markdown", "katex", "mathjax2", "mathjax3", "mathjax4"}
    safe = {name for name in names - of_plugins if not slide_options.UNSAFE.fullmatch(name)}
    assert set(slide_options.REVEALS) == safe


def test_the_manual_describes_every_cell_option():
    manual = (CHECKOUT / "docs/cells.md").read_text(encoding="utf-8")
    for option in dataclasses.fields(CellOptions):
        assert re.search(rf"^\|[^|]*`{option.name}[`=]", manual, re.MULTILINE), option.name

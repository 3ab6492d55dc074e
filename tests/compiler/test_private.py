"""Notes, hidden slides, comments and build-only modules stay out of what is published."""

import json
import re
import time

import pytest

HIDE = '<!-- .slide: data-visibility="hidden" -->'
NOTES = [
    "Note: SECRET",
    "Notes: SECRET",
    "NOTES：SECRET",
    "note : SECRET",
    " Note:\tSECRET",
    "\u3000Note:\n\nSECRET",
    "a stray `\nNote: SECRET `code`",
    "x <b and\nNote: SECRET > y",
    "Note: one\n\nNote: SECRET",
    '<aside class="notes">SECRET</aside>',
    "<aside class='notes'>SECRET</aside>",
    "<ASIDE CLASS=Notes>SECRET</ASIDE >",
    "<aside class=“notes”>SECRET</aside>",
    '<aside id="a>b"\n\tclass = "small notes" data-markdown>\n    SECRET\n</aside>',
    '<aside class="notes">\n\n# One\n\n- **SECRET**\n\n---\n\n```\n</aside>\n```\nSECRET\n</aside>',
    '<aside class="notes"><aside>a</aside> `</aside>` <!-- </aside> --> SECRET</aside>',
    'in a <aside class="notes">SECRET</aside> paragraph',
    '## Heading <aside class="notes">SECRET</aside>',
    '|a|\n|-|\n|b <aside class="notes">SECRET</aside>|',
    '> a\n> <aside class="notes">\n>\n> SECRET\n> </aside>',
    '- a\n  - b\n    <aside class="notes">\n\n    SECRET\n    </aside>',
    '<div>\n    <aside class="notes">SECRET</aside>\n</div>',
    ':::spoiler Title <aside class="notes">SECRET</aside>\na\n:::',
    ':::prose\na <aside class="notes">SECRET</aside>\n:::',
    ':::quiz\nWhy? <aside class="notes">SECRET</aside>\n- [x] a\n:::',
    '<div class="notes"><div>a</div>SECRET</div>',
    "::: notes\nSECRET\n:::",
    ":::NOTES \t\nSECRET\n::: ",
    ":::notes SECRET\n:::",
    "::: {.notes}\nSECRET\n:::",
    "::::::: {#a .small .notes} :::::::\n\nSECRET\n\n:::::::",
    ":::notes\n:::info\na\n:::\nSECRET\n:::",
    "::::notes\n:::info\na\n:::\nSECRET\n::::",
    ":::info\n:::notes\nSECRET\n:::\n:::",
    ":::notes\n```\n:::\n```\nSECRET\n:::",
    "> ::: notes\n> SECRET\n> :::",
    "- ::: notes\n  SECRET\n  :::",
    '<!-- .slide: data-notes="SECRET" -->',
    "<!-- .slide: class='a' DATA-NOTES = 'a > b\n\nSECRET' -->",
    '- a <!-- .element: class="fragment" data-notes="SECRET" -->',
    '<p data-notes="SECRET">a</p>',
    "<unknown data-notes=SECRET>a",
    "Note: a[^n]\n\n[^n]: SECRET",
    ":::notes\na[^n]\n:::\n\n[^n]: b[^m]\n\n[^m]: SECRET",
    '<aside class="notes">a^[SECRET]</aside>',
    "*[NN]: SECRET\n\n:::notes\nNN\n:::",
    "[n]: https://example.org/SECRET\n\n:::notes\n[a][n]\n:::",
    ":::notes\n![](SECRET.png)\n:::",
    "Note: [a](SECRET.pdf) {%pdf SECRET.pdf %}",
]
FILES = {"SECRET.png": "picture", "SECRET.pdf": "handout", "module.py": "TOKEN = 'SECRET'"}
SAVINGS = {
    "LF": lambda text: text,
    "BOM-CRLF": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


def everything(views):
    """All that is published of a lesson, and the names of its files."""
    contents = [
        c if isinstance(c, bytes) else c.read_bytes() for c in views.compiled.files.values()
    ]
    texts = [content.decode(errors="replace") for content in contents]
    return "\n".join([views.html("page"), views.document.title, *views.compiled.files, *texts])


def settings(views):
    return json.loads(views.html("page").partition("data-bowdrill>")[2].partition("</script>")[0])


def cell(code, options=""):
    return f"```python {options}\n{code}\n```"


def deck(*slides):
    return "\n\n---\n\n".join(slides)


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
@pytest.mark.parametrize("note", NOTES)
def test_a_note_is_published_only_on_request_and_only_for_the_speaker(compile_text, note, saved):
    text = saved(deck(f"before\n\n{note}", "after"))
    public = compile_text(text, FILES)
    assert "SECRET" not in everything(public)
    assert len(public.document.slides) == 2 and public.document.has_notes
    assert public.problems == []
    views = compile_text(text, FILES, notes=True)
    assert "SECRET" not in views.html("page") + json.dumps(views.notebook)
    (aside,) = views.select("slides", "section > aside.notes:not([data-prose])")
    assert aside.html.count("SECRET") == views.html("slides").count("SECRET") > 0


@pytest.mark.parametrize(
    "text",
    [
        ":::note\nSHOWN\n:::",
        "::: {.callout-note}\nSHOWN\n:::",
        ":::notes-on-style\nSHOWN\n:::",
        "**Note:** SHOWN",
        "> Note: SHOWN",
        "Notes :smile: SHOWN",
        "```\nNote: SHOWN\n```",
        "    Note: SHOWN",
        "<pre>\nNote: SHOWN\n</pre>",
        '`<aside class="notes">SHOWN</aside>`',
        '\\<aside class="notes">SHOWN',
        '> ```html\n> <aside class="notes">SHOWN</aside>\n> ```',
        "~~~\n:::notes\nSHOWN\n:::\n~~~",
        "<aside>SHOWN</aside>",
        '<aside class="footnotes side-notes">SHOWN</aside>',
        "`<!-- SHOWN -->`",
        "    <!-- SHOWN -->",
        f"`{HIDE}` SHOWN",
        f"```\n{HIDE}\n```\nSHOWN",
        '<!-- .slide: data-visibility="uncounted" -->\nSHOWN',
    ],
)
def test_what_only_looks_private_is_shown(compile_text, text):
    views = compile_text(deck("a", text))
    assert not views.document.has_notes
    assert all("SHOWN" in views.html(view) for view in ("slides", "page"))


@pytest.mark.parametrize("opener", ['<aside class="notes">', ":::notes"])
def test_notes_that_are_not_closed_end_with_their_slide(compile_text, opener):
    views = compile_text(deck(f"a\n\n{opener}\nSECRET", ":::info\n<aside>b</aside>\n:::"))
    assert "SECRET" not in everything(views)
    assert [node.text().strip() for node in views.select("page", "section")] == ["a", "b"]
    assert views.problems == ["3: these notes are not closed, so they take the rest of their slide"]


def test_the_text_around_a_note_keeps_its_shape_and_its_line_numbers(compile_text):
    note = '<aside class="notes">\n\n  **b**\n\n  </aside>'
    views = compile_text(f"- a\n  {note}\n- c {note} d\n\n![](gone.png) $\\bad$", notes=True)
    assert [node.inner_html for node in views.select("page", "li")] == ["a", "c  d"]
    assert len(views.select("slides", "aside strong")) == 2
    assert [problem.partition(":")[0] for problem in views.problems] == ["13", "13"]


def test_an_indented_note_gets_a_notice_as_it_may_belong_to_a_list(compile_text):
    (problem,) = compile_text("- a\n  Note: b").document.problems
    assert problem.line == 2 and problem.is_notice


@pytest.mark.parametrize("sign", ["Note: b", '<aside class="notes">b</aside>', HIDE])
def test_a_sign_that_a_stray_tab_turns_into_code_gets_a_notice(compile_text, sign):
    (problem,) = compile_text(f"a\n\n\t{sign}").problems
    assert problem.startswith("3: this is indented as code, so it is shown")


def test_a_note_gives_no_title_and_replaces_no_definition(compile_text):
    note = ":::notes\n# SECRET\n\n[^n]: SECRET\n\n*[NN]: SECRET\n:::"
    views = compile_text(deck(note, "NN[^n]", "[^n]: shown\n\n*[NN]: net"))
    assert "SECRET" not in everything(views) and "shown" in views.html("page")


@pytest.mark.parametrize(
    "text",
    [
        "---\ntags: SECRET\nnotes: SECRET\n# SECRET\n---\nshown",
        "<!-- SECRET -->\nshown",
        "shown <!-- SECRET\n\nSECRET -->",
        ":::info <!-- SECRET -->\nshown\n:::",
        "shown ![a <!-- SECRET -->](https://example.org/a.png)",
        "- shown\n\n  [//]: # (SECRET)\n- b",
        "<!--\n*[shown]: SECRET\n-->\nshown",
        deck("shown", f"<!--\n# SECRET\n\n{cell('SECRET')}", "SECRET\n-->"),
    ],
)
def test_comments_and_front_matter_are_not_published(compile_text, text):
    views = compile_text(text)
    assert "SECRET" not in everything(views) and "shown" in views.html("page")
    assert views.problems == []


def test_a_comment_that_lost_its_end_takes_no_later_slide(compile_text):
    views = compile_text(deck("<!-- a", "b --> c", "d <!-- e -->"))
    assert len(views.document.slides) == 3
    assert views.problems == ["1: this comment is not closed with `-->`, so it is shown"]


HIDDEN_CONTENT = f"""# SECRET

![](SECRET.png) [a](SECRET.pdf) ![](gone.png)

<style>.SECRET {{}}</style>

*[shown]: SECRET

{cell("import module; print('SECRET')")}

:::prose
SECRET
:::
"""


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
@pytest.mark.parametrize(
    "form",
    [
        f"{HIDE}\n\n@\nNote: SECRET",
        f"@\nNote: SECRET\n{HIDE}",
        "<!--.SLIDE:\tclass=a  Data-Visibility = ' Hidden ' -->\n@",
        "<!-- .slide data-visibility=hidden-->\n@",
        '## Spare {visibility="hidden"}\n@',
        '<section data-visibility="hidden">\n\n@\n----\n\nSECRET\n\n</section>',
        '<section data-visibility="hidden">\n\n@',
    ],
)
def test_a_deck_builds_as_if_its_hidden_slides_were_not_there(compile_text, form, saved):
    hidden = form.replace("@", HIDDEN_CONTENT)
    views = compile_text(saved(deck(hidden, "shown\n\n[toc]", hidden, "## b")), FILES, notes=True)
    plain = compile_text(deck("shown\n\n[toc]", "## b"))
    # Only the slides' lines in the source differ.
    found, expected = (re.sub(r'"slides":\[[\d,]+]', "", everything(v)) for v in (views, plain))
    assert found == expected
    assert views.problems == []


def test_hiding_keeps_stacks_apart_and_their_places_in_step(compile_text):
    stacks = [["a", HIDE, "b"], [HIDE, HIDE], [HIDE, "c", "d"]]
    views = compile_text(deck(*("\n\n----\n\n".join(stack) for stack in stacks)))
    anchors = [node.id for node in views.select("page", "section")]
    assert anchors == ["slide-0-0", "slide-0-1", "slide-1-0", "slide-1-1"]
    assert [node.text().split() for node in views.select("slides", ".slides > section")] == [
        ["a", "b"],
        ["c", "d"],
    ]
    assert "slides.html#/1/0" in json.dumps(views.notebook)


def test_a_deck_of_hidden_slides_is_empty(compile_text):
    views = compile_text(f"# SECRET\n{HIDE}")
    assert "SECRET" not in everything(views)
    assert views.problems == ["1: every slide is hidden, so the deck is empty"]


def test_without_separators_a_comment_hides_the_heading_that_it_touches(compile_text):
    views = compile_text(f"# a\n\n{HIDE}\n## SECRET\n\n## b\n\n## SECRET\n{HIDE}\n\n## c")
    assert [node.text() for node in views.select("page", "h1, h2")] == ["a", "b", "c"]
    assert views.problems == []
    (problem,) = compile_text(f"# a\n\n{HIDE}\n\n## b").problems
    assert problem.startswith("3: this hides the slide above it")


def test_a_footnote_from_a_hidden_slide_is_missed(compile_text):
    views = compile_text(deck("a[^n]", f"{HIDE}\n\n[^n]: SECRET"))
    assert "SECRET" not in everything(views)
    assert views.problems == ["1: [^n] is defined only on a hidden slide: move it to a shown one"]


@pytest.mark.parametrize(
    ("hidden", "later", "effect"),
    [
        ("x = 1", "print(x)", "sets"),
        ("x = 1", "x = x + 1", "sets"),
        ("x = 1", "x += 1", "sets"),
        ("def x(): pass", "def f(): return x()", "sets"),
        ("import math as x", "x.pi", "imports"),
        ("from math import *", "print(pi)", "imports"),
        ("data = [2]", "data", "sets"),
        ("data[0] = 2", "data", "changes"),
        ("data.append(2)", "data", "may change"),
        ("x = 1", "x = 2\nprint(x)", None),
        ("x = 1", "[x for x in data], lambda x: x", None),
        ("def f(): x = 1", "x", None),
        ("import os\nprint(data)", "os.sep, data", None),
    ],
)
def test_a_cell_that_needs_a_hidden_one_is_reported(compile_text, hidden, later, effect):
    first = cell("import os; data = [1]")
    views = compile_text(deck(first, f"{HIDE}\n{cell(hidden)}", cell(later)))
    assert len(views.problems) == (1 if effect else 0)
    for problem in views.document.problems:
        assert f"which the cell at line 8 {effect}," in problem.message
        assert problem.line == views.document.cells[1].line
        assert problem.is_notice == (effect == "may change")


def test_a_module_that_only_the_build_needs_is_not_published(compile_text):
    files = FILES | {"outer.py": "import module, shared\nNAME = 6 * 7", "shared.py": ""}
    text = deck(cell("from outer import NAME\nNAME", "{build}"), cell("import shared"))
    views = compile_text(text, files, seconds=60)
    assert views.document.cells[0].outputs[0]["data"] == {"text/plain": "42"}
    assert "SECRET" not in everything(views) and "6 * 7" not in everything(views)
    assert list(settings(views)["modules"]) == ["shared.py"]
    (problem,) = views.document.problems
    assert problem.is_notice and "outer.py, module.py" in problem.message


@pytest.mark.parametrize(
    ("start", "is_published"),
    [
        (cell("import module"), True),
        (cell("1", "{exercise}") + "\n" + cell("import module", "{solution}"), True),
        (cell("1", "{exercise}") + "\n" + cell("import module", "{check}"), True),
        ("---\nbowdrill:\n  files: [module.py]\n---\n", True),
        (cell("import module", "{static}"), False),
        (cell("from module import shown", "{include}"), False),
        (f":::notes\n{cell('import module')}\n:::", False),
    ],
)
def test_a_module_is_published_if_a_browser_needs_it(compile_text, start, is_published):
    text = f"{start}\n\n{cell('import module', '{build}')}"
    views = compile_text(text, {"module.py": "TOKEN = 'SECRET'\nshown = 1"})
    assert ("SECRET" in everything(views)) == is_published
    assert ("SECRET" in json.dumps(views.notebook)) == is_published


@pytest.mark.parametrize(
    "piece", ['<aside class="notes">', "<a b=c ", '<a "', "<!-- ", ":::notes\n", "<pre>\n</pre>"]
)
def test_looking_for_notes_takes_no_time_to_speak_of(compile_text, piece):
    start = time.process_time()
    compile_text("Note:\n" + piece * 5000)
    assert time.process_time() - start < 10

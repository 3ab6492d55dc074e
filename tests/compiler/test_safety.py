"""What an untrusted deck cannot do."""

import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from selectolax.lexbor import LexborHTMLParser

from bowdrill import limits
from bowdrill.problems import BuildError

SCRIPTS = [
    "<script>attack()</script>",
    "<img src=x onerror=attack()>",
    '<a href=" jaVa\tscript:attack()">x</a>',
    "[x](javascript:attack())",
    '<a href="data:text/html,<script>attack()</script>">x</a>',
    '<iframe src="javascript:attack()"></iframe><iframe srcdoc="<script>attack()</script>"></iframe>',
    '<iframe data-src="javascript:attack()"></iframe>',
    "<svg onload=attack()><script>attack()</script></svg>",
    "<style></style x><script>attack()</script></style>",
    'a <!-- .element: onclick="attack()" data-src="javascript:attack()" -->',
    '<!-- .slide: data-background-iframe="javascript:attack()" data-notes="<img onerror=attack()>" -->',
    '<div data-draw="mermaid" data-cell="x" data-embed="javascript:attack()">x</div>',
    '<img alt="$x$ <img src=x onerror=attack()>',
    '```graphviz\ndigraph{a[URL="javascript:attack()" label="<script>attack()</script>"]}\n```',
    '```vega\n{"data":{"values":[{}]},"mark":{"type":"point","href":"javascript:attack()"}}\n```',
    r"$\href{javascript:attack()}{x}$",
    '{%youtube "><script>attack()</script> %} {%pdf javascript:attack() %}',
    ':::info "><script>attack()</script>\nx\n:::',
    ":::spoiler <img src=x onerror=attack()>\nx\n:::",
    ":::quiz {set='\"><script>attack()</script>'}\nq\n- [x] <img onerror=attack()>\n:::",
    "```python\n'</script><script>attack()</script>'\n```",
    "# <img src=x onerror=attack()>",
    '> [color=red"><script>attack()</script>]',
]


def assert_harmless(html):
    for node in LexborHTMLParser(html).css("*"):
        if node.tag == "script":
            assert "src" in node.attributes or "data-bowdrill" in node.attributes
            assert "src" in node.attributes or json.loads(node.text())
        assert node.attributes.get("data-cell") != "x"
        for name, value in node.attributes.items():
            assert not name.startswith("on") and name not in ("srcdoc", "data-notes")
            assert not re.match(r"javascript:|data:text", re.sub(r"\s", "", value or ""), re.I)


@pytest.mark.parametrize("script", SCRIPTS)
def test_no_script_survives_in_slides_or_notes(compile_text, script):
    views = compile_text(f"{script}\n\n---\n\na\n\nNote:\n{script}\n", notes=True)
    for view in ("slides", "page"):
        assert_harmless(views.html(view))


def test_front_matter_stays_text(compile_text):
    views = compile_text(
        "---\ntitle: </title><script>attack()</script>\nlang: '\"onload=attack() x=\"'\n"
        "description: '\"><script>attack()</script>'\nslideOptions:\n  theme: ../../x\n"
        "  dependencies: [{src: attack.js}]\n  transition: '</script>'\n  width: 900\n---\na"
    )
    assert_harmless(views.html("slides"))
    options = json.loads(LexborHTMLParser(views.html("slides")).css_first("[data-bowdrill]").text())
    assert options["reveal"] == {"width": 900}


def test_style_blocks_apply_but_import_nothing(compile_text):
    css = "@import url(https://example.org/a.css);\n@\\69mport 'b.css';\n.reveal p{color:red}"
    views = compile_text(f"<style>{css}</style>\n\na")
    for view in ("slides", "page"):
        assert ".reveal p{color:red}</style>" in views.html(view)
        assert "example.org" not in views.html(view) and "@\\69" not in views.html(view)


def test_notes_reach_only_the_slides_and_can_be_left_out(compile_text):
    text = "a\n\n:::info\nopen box\nNote: secret\n![](notes.png)"
    views = compile_text(text, {"notes.png": b"x"}, notes=True)
    assert "secret" in views.html("slides")
    assert "secret" not in views.html("page") + json.dumps(views.notebook)
    stripped = compile_text(text, {"notes.png": b"x"})
    assert "secret" not in stripped.html("slides")
    assert not any("notes.png" in name for name in stripped.compiled.files)


def test_cells_do_not_run_unless_asked(compile_text, tmp_path):
    text = f"```python\nopen({str(tmp_path / 'ran')!r}, 'w')\n```"
    compile_text(text)
    assert not (tmp_path / "ran").exists()
    compile_text(text, seconds=60)
    assert (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a" * (limits.DECK_BYTES + 1), "larger than the limit"),
        ("a\n\n---\n\n" * (limits.SLIDES + 1), "more than the limit"),
        (">" * 100_000 + " a", "nested too deeply"),
        ("- " * 100_000 + "a", "nested too deeply"),
        ("<div>" * 100_000, "nested too deeply"),
    ],
    ids=["bytes", "slides", "quotes", "lists", "html"],
)
def test_input_past_a_limit_is_refused(compile_text, text, cause):
    with pytest.raises(BuildError, match=rf"deck\.md:\d+: .*{cause}"):
        compile_text(text)


def test_yaml_aliases_are_not_expanded(compile_text):
    views = compile_text("---\na: &a [1, 1]\ntitle: [*a, *a]\n---\n")
    assert "aliases" in views.problems[0]


PIECES = [
    *[
        "---",
        "----",
        "```",
        "```python",
        "~~~",
        ":::",
        ":::info",
        ":::quiz",
        ":::spoiler",
        ":::prose",
        "$",
        "$$",
        "*",
        "**",
        "==",
        "++",
    ],
    *[
        "~",
        "^",
        "[",
        "]",
        "(",
        ")",
        "![",
        "{",
        "}",
        "|",
        "{%",
        "%}",
        "<",
        ">",
        "<div>",
        "</div>",
        "<!--",
        "-->",
        "<style>",
        "<details>",
        "#",
        "-",
        "1.",
        ":",
    ],
    *["\\", "&", "`", "[^n]", "[^n]:", "\n", "\n\n", " ", "\t", "    ", "Note:", "[toc]", "- [x] "],
    *["貓", "a", "\x00", " =1x", "{exercise}", "\n\n---\n\n", "<!-- .slide: "],
    '<!-- .element: class="fragment" -->',
    *[
        '<aside class="notes">',
        "</aside>",
        ":::notes",
        ' data-notes="',
        '"',
        "<section",
        "</section>",
    ],
    ' data-visibility="hidden"',
]
PROPERTY = settings(max_examples=300, suppress_health_check=list(HealthCheck))


@PROPERTY
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=60))
def test_no_input_crashes_the_compiler(compile_text, text):
    views = compile_text(text)
    assert views.document.slides
    assert_harmless(views.html("slides"))


WRAPPERS = [
    *["@", "# @", "- @", "> @", "**@**", "==@==", "`@`", "<x>@", "<b>@</b>", "|@|\n|-|", "    @"],
    *["```\n@\n```", "```python\n@", "```flow\n@\n```", ":::info\n@", ":::odd\n@\n:::", "a^[@]"],
    *[":::spoiler @\n:::", ":::quiz\n@\n:::", ":::hint\n@\n:::", "$@$", "$\\bad @$", "{%x @ %}"],
    *[
        "@\n---",
        "---\n\n@",
        "----\n\n@",
        "<div>\n@",
        "```python {check}\n@\n```",
        "<!-- @",
        "<style>@",
    ],
]


@PROPERTY
@given(st.lists(st.sampled_from(WRAPPERS), min_size=1, max_size=8))
def test_no_text_is_dropped(compile_text, wrappers):
    words = [f"word{chr(97 + i)}" for i in range(len(wrappers))]
    blocks = [wrapper.replace("@", word) for wrapper, word in zip(wrappers, words, strict=True)]
    views = compile_text("\n\n".join(blocks))
    for view in ("slides", "page"):
        shown = "".join(node.text() for node in views.select(view, "section"))
        assert [word for word in words if word not in shown] == []

"""Uses `make sync` as an author would, on a small lesson in a folder of its own."""

import pytest

from course.sync.__main__ import main

ENGLISH = """\
---
title: Fire
---

<!-- .slide: data-timing="30" -->

## Heat

```python {input=3}
heat = {"wood": 20, "tinder": 5}  # in degrees
print(f"Wood: {heat['wood']:.0f}")
```

Rub harder.

```python
WORDS = {"hot": "hot"}
print("Sparks", 2)
```

----

## Practice

```python {exercise}
def is_lit(degrees):
    pass
```

```python {check}
assert is_lit(400), "That is enough."
```

:::hint
Compare.
:::

---

:::quiz {set="pre-test" silent}
What burns?

- [x] Tinder
- [ ] Stone
:::

```graphviz {alt="A flame"}
digraph { a [label="Flame" color="#c8480f"] }
```
"""
CHINESE = """\
---
title: 火
---

<!-- .slide: data-timing="30" -->

## 溫度

```python {input=3}
heat = {"木頭": 20, "tinder": 5}  # 單位是度
print(f"木頭：{heat['木頭']:.0f}")
```

再用力一點。

```python
WORDS = {"hot": "燙"}
print("火花", 2)
```

----

## 練習

```python {exercise}
def is_lit(degrees):
    pass
```

```python {check}
assert is_lit(400), "這樣就夠了。"
```

:::hint
比較看看。
:::

---

:::quiz {set="pre-test" silent}
什麼會燒起來？

- [x] 火種
- [ ] 石頭
:::

```graphviz {alt="一團火"}
digraph { a [label="火焰" color="#c8480f"] }
```
"""
SPARKS = '```python\nWORDS = {"hot": "hot"}\nprint("Sparks", 2)\n```\n\n'
CHINESE_SPARKS = '```python\nWORDS = {"hot": "燙"}\nprint("火花", 2)\n```\n\n'
NEW_CELL = "```python {hide}\nimport math\n```\n\n"


class Author:
    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys
        self.english = folder / "en/fire.md"
        self.chinese = folder / "zh-TW/fire.md"
        self.table = folder / "translations/zh-TW/fire.yml"

    def edit(self, path, old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")

    def sync(self, *arguments, status=0):
        assert main(list(arguments), self.folder) == status
        return self.capsys.readouterr().out

    def is_refused(self, *arguments):
        """Returns what a run says that must fail and change no file."""
        before = self.chinese.read_bytes(), self.table.read_bytes()
        said = self.sync(*arguments, status=1)
        assert (self.chinese.read_bytes(), self.table.read_bytes()) == before
        return said

    @property
    def result(self):
        return self.chinese.read_text("utf-8")


@pytest.fixture
def author(tmp_path, capsys):
    author = Author(tmp_path, capsys)
    for path, text in [(author.english, ENGLISH), (author.chinese, CHINESE)]:
        path.parent.mkdir()
        path.write_text(text, "utf-8")
    author.sync("--keep", "lesson")
    return author


def test_a_first_table_is_taken_from_the_lesson_and_gives_it_back(author):
    assert author.result == CHINESE
    assert author.sync() == author.sync("--keep", "lesson") == "The editions are in step.\n"
    table = author.table.read_text("utf-8")
    assert "  Sparks: 火花\n" in table
    assert "- tinder\n" in table
    assert "#c8480f" not in table


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (": 20,", ": 25,"),
        ("{input=3}", "{input=4 hide}"),
        ("    pass\n", "    limit = 400\n    return False\n"),
        ("is_lit(400)", "is_lit(401)"),
        ('{set="pre-test" silent}', '{set="post-test"}'),
        (' {set="pre-test" silent}', ""),
        ('data-timing="30"', 'data-timing="45"'),
        ('<!-- .slide: data-timing="30" -->\n\n', ""),
        ("----\n\n", '----\n\n<!-- .slide: class="optional" -->\n\n'),
        ("\n----\n", "\n---\n"),
        ("#c8480f", "#1769aa"),
        ("```python {exercise}", NEW_CELL + "```python {exercise}"),
        ("```python {check}", NEW_CELL + "```python {check}"),
        (":::hint", NEW_CELL + NEW_CELL + ":::hint"),
        (":::quiz", NEW_CELL + ":::quiz"),
    ],
)
def test_a_change_to_the_english_reaches_the_chinese(author, old, new):
    author.edit(author.english, old, new)
    assert "zh-TW/fire.md:" in author.sync()
    assert author.result == CHINESE.replace(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [("{input=3}", "{input=4}"), ("pre-test", "post-test"), ('"tinder"', '"hot"'), ("400", "40")],
)
def test_a_drift_in_the_chinese_is_shown_and_put_right(author, old, new):
    author.edit(author.chinese, old, new)
    removed = [row for row in author.sync().split("\n") if row.startswith("  - ")]
    assert len(removed) == 1 and new in removed[0]
    assert author.result == CHINESE


def test_new_text_is_named_then_typed_over_and_recorded(author):
    author.edit(author.english, '"Sparks", 2)', '"Sparks", 2)\nprint("Smoke", "relu")')
    said = author.sync(status=1)
    assert "en/fire.md:19: “Smoke” has no translation" in said
    author.edit(author.chinese, "Smoke", "煙")
    assert "zh-TW/fire.md:19: “煙” is not in the table" in author.is_refused()
    said = author.sync("--keep", "lesson")
    assert "recorded “Smoke” as “煙”" in said
    assert "recorded that “relu” stays the same" in said
    assert 'print("煙", "relu")' in author.result
    author.sync()


def test_new_text_can_be_translated_in_the_table(author):
    author.edit(author.english, "    pass", "    pass  # Write here.")
    author.sync(status=1)
    author.edit(author.table, "translated:\n", "translated:\n  Write here.: 寫在這裡。\n")
    author.sync()
    assert "    pass  # 寫在這裡。\n" in author.result


def test_a_translation_of_reworded_text_stays_in_the_table_and_is_named(author):
    author.edit(author.english, "Sparks", "Bright sparks")
    said = author.sync(status=1)
    line = author.table.read_text("utf-8").split("\n").index("  Sparks: 火花") + 1
    assert f"fire.yml:{line}: “Sparks” is no longer used (its entry is “火花”)" in said
    author.edit(author.chinese, "Bright sparks", "火花")
    assert "removed “Sparks” (it was “火花”)" in author.sync("--keep", "lesson")
    assert author.result == CHINESE


def test_the_author_chooses_between_a_typed_translation_and_the_tables(author):
    author.edit(author.chinese, "火花", "火星")
    author.edit(author.english, ", 2)", ", 3)")
    assert "“火星” is not in the table" in author.is_refused()
    assert "cannot be recorded" in author.is_refused("--keep", "lesson")
    assert '  - print("火星", 2)' in author.sync("--keep", "table")
    assert 'print("火花", 3)' in author.result


def test_recording_does_not_take_an_old_string_for_a_translation(author):
    author.edit(author.english, '"tinder"', '"grass"')
    author.edit(author.chinese, "火花", "火星")
    assert "(it was “火花”)" in author.sync("--keep", "lesson")
    assert author.result == CHINESE.replace('"tinder"', '"grass"').replace("火花", "火星")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("heat['木頭']", "heat['木材']", "changes the {gaps}"),
        ("']:.0f}", "']:.1f}", "changes the {gaps}"),
        ("']:.0f}", "']:.0f", "is not valid"),
    ],
)
def test_a_translation_may_not_change_an_f_strings_code(author, old, new, cause):
    author.edit(author.chinese, old, new)
    assert cause in author.is_refused("--keep", "lesson")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Sparks: 火花", 'Sparks: 火"花', "changes more than strings and comments"),
        ('"燙"}', '"燙", 1: 2}', "changes more than strings and comments"),
        ("Sparks: 火花", "Sparks: [火花", "bad YAML"),
        ("Sparks: 火花", "Sparks: {n}", "put quotes around"),
        ("Sparks: 火花", "Sparks:", "is empty"),
        ("- tinder", "- tinder\n- Sparks", "in the table twice"),
        ("same:", "sane:", "expected pairs"),
    ],
)
def test_a_mistake_in_the_table_is_explained(author, old, new, cause):
    author.edit(author.table, old, new)
    assert cause in author.is_refused("--keep", "table")


def test_a_removed_cell_goes_and_its_translations_are_named(author):
    author.edit(author.english, SPARKS, "")
    assert "“Sparks” is no longer used" in author.sync(status=1)
    assert author.result == CHINESE.replace(CHINESE_SPARKS, "")


def test_a_new_cell_among_other_paragraphs_waits_for_an_empty_fence(author):
    author.edit(author.english, "## Practice\n\n", f"## Practice\n\nFirst this.\n\n{NEW_CELL}")
    assert "Put an empty fence where it belongs" in author.is_refused()
    author.edit(author.chinese, "## 練習\n\n", "## 練習\n\n先做這個。\n```\n```\n\n")
    author.sync()
    assert f"先做這個。\n{NEW_CELL}" in author.result


@pytest.mark.parametrize("before", ["```python {input=3}", "```python {exercise}"])
def test_a_moved_cell_waits_to_be_moved_with_its_prose(author, before):
    author.edit(author.english, SPARKS, "")
    author.edit(author.english, before, SPARKS + before)
    assert "this cell has moved to line" in author.is_refused()
    author.edit(author.chinese, CHINESE_SPARKS, "")
    author.edit(author.chinese, before, CHINESE_SPARKS + before)
    author.sync()


def test_a_new_slide_waits_for_its_prose_and_then_gets_its_code(author):
    author.edit(author.english, "## Practice", f"## More\n\n{NEW_CELL}----\n\n## Practice")
    assert (
        "zh-TW/fire.md:21: this lesson has 3 slides, and the English has 4" in author.is_refused()
    )
    author.edit(author.chinese, "## 練習", "## 更多\n\n----\n\n## 練習")
    author.sync()
    assert f"## 更多\n\n{NEW_CELL}----" in author.result


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[x] Tinder\n- [ ] Stone", "[ ] Stone\n- [x] Tinder", "are [x][ ] here, [ ][x] in"),
        ("[ ] Stone", "[ ] Stone\n- [ ] Ice", "are [x][ ] here, [x][ ][ ] in"),
        (":::hint", ":::hint\nThink.\n:::\n\n:::hint", "hints on this slide: 1 here, 2 in"),
    ],
)
def test_answers_and_hints_are_left_to_the_translator(author, old, new, message):
    author.edit(author.english, old, new)
    assert message in author.is_refused()


def test_an_open_fence_never_costs_the_prose_after_it(author):
    author.edit(author.chinese, "```\n\n再用力", "\n再用力")
    assert "zh-TW/fire.md:9: this fence is not closed" in author.is_refused("--keep", "table")


def test_a_missing_lesson_is_named(author):
    (author.folder / "en/ice.md").write_text("# Ice\n")
    assert "zh-TW/ice.md:1: this file is missing" in author.is_refused()


def test_windows_line_endings_and_a_byte_order_mark_are_kept(author):
    def from_windows(text):
        return text.replace("\n", "\r\n").encode("utf-8-sig")

    author.chinese.write_bytes(from_windows(CHINESE))
    author.english.write_bytes(from_windows(ENGLISH.replace("400", "300")))
    author.sync()
    assert author.chinese.read_bytes() == from_windows(CHINESE.replace("400", "300"))

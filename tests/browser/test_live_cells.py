"""Running, editing and output."""

import pytest
from playwright.sync_api import expect


def test_a_cell_streams_prints_then_shows_its_value_and_chart(open_cells):
    (cell,) = open_cells(
        "import time\nfrom bowdrill.show import *\nprint('first')\ninput()\n"
        "display(line_chart({'曲線': [1, 3]}), graph('digraph{貓}'))\n6 * 7"
    )
    cell.start(until="waiting")
    expect(cell.output).to_contain_text("first")
    cell.page.keyboard.press("Enter")
    expect(cell.element).to_have_attribute("data-state", "done")
    assert cell.output.locator("svg").count() == 2
    assert all(text in cell.output.text_content() for text in ("曲線", "貓", "42"))


def test_stored_output_shows_while_python_is_blocked(page, open_cells):
    page.context.route("**/python-*/**", lambda route: route.abort())
    (cell,) = open_cells(
        "from bowdrill.show import bar_chart\nprint(7)\nbar_chart({'a': 1})", execute=True
    )
    expect(cell.output).to_contain_text("7")
    expect(cell.output.locator("svg:visible")).to_have_count(1)


def test_the_slides_work_while_python_is_still_on_its_way(page, publish, deck):
    page.context.route("**/worker.js", lambda route: None)
    with page.context.expect_event("request", lambda request: "/worker.js" in request.url):
        page.goto(publish("# First\n\n---\n\n" + deck("1")) + "slides.html")
    expect(page.locator("section.present h1")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator("section.present [data-cell]")).to_be_visible()


def test_an_error_marks_the_students_line(open_cells):
    (cell,) = open_cells("1")
    assert cell.run("x = 1\nprint（x）") == "error"
    expect(cell.element.locator(".bd-error-line")).to_have_text("print（x）")
    expect(cell.output).to_contain_text("full-width")


def test_output_cannot_run_scripts_and_printed_text_stays_text(open_cells):
    (cell,) = open_cells(
        "class Trap:\n"
        "    def _repr_html_(self):\n"
        "        return '<b>bold</b><img src=x onerror=window.ran=1><script>window.ran=1</script>'\n"
        "class Drawing:\n"
        "    def _repr_svg_(self):\n"
        "        return '<svg onload=window.ran=1><circle r=4 /></svg>'\n"
        "print('<i>text</i>')\ndisplay(Trap(), Drawing())"
    )
    assert "<i>text</i>" in cell.result()
    assert [cell.output.locator(tag).count() for tag in ("b", "circle", "i", "script")] == [
        1,
        1,
        0,
        0,
    ]
    assert cell.output.locator("[onerror], [onload]").count() == 0
    assert cell.page.evaluate("window.ran") is None


@pytest.mark.parametrize("view", ["", "slides.html"])
def test_typing_triggers_no_shortcut(page, open_cells, view):
    cell, _ = open_cells("", "2", view=view)
    cell.focus()
    address, windows = page.url, page.context.pages
    page.keyboard.type("print('s f o b n p q d . / ? hjkl', input())")
    for key in ["ArrowLeft", "ArrowRight", "Home", "End", "Shift+Enter"]:
        page.keyboard.press(key)
    assert cell.settle() == "waiting"
    page.keyboard.type("n s o")
    page.keyboard.press("Enter")
    expect(cell.output).to_contain_text("s f o b n p q d . / ? hjkl n s o")
    assert page.url == address and page.context.pages == windows
    assert page.locator(".paused, .overview, dialog, #__search:checked").count() == 0


def test_escape_leaves_the_editor(page, open_cells):
    cell, _ = open_cells("1", "2", view="slides.html")
    cell.focus()
    page.keyboard.press("Escape")
    expect(cell.element.locator("[data-action=run]")).to_be_focused()
    page.keyboard.press("PageDown")
    expect(page.locator("section.present")).to_contain_text("2")


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (2560, 1440)])
def test_the_cursor_lands_where_clicked_at_every_scale(page, open_cells, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    (cell,) = open_cells(
        "first = 1\n\n\nsecond = first + 12345 + first\nthird = 3", view="slides.html"
    )
    box = cell.editor.get_by_text("12345").bounding_box()
    page.mouse.click(box["x"] + box["width"] * 0.4, box["y"] + box["height"] / 2)
    page.keyboard.type("_")
    assert "12_345" in cell.code


def test_the_editor_completes_names(page, open_cells):
    first, second = open_cells("rewards = [1]", "")
    first.result()
    second.focus()
    for typed, offered in [("rew", "rewards"), (".app", "append")]:
        page.keyboard.type(typed)
        expect(page.locator(".cm-tooltip-autocomplete li").first).to_have_text(offered)
        page.keyboard.press("Tab")
    assert second.code == "rewards.append"


def test_an_input_method_composes_undisturbed(page, open_cells):
    (cell,) = open_cells("")
    cell.write("print('")
    session = page.context.new_cdp_session(page)
    for partial in ["ㄋ", "ㄋㄧ", "你ㄏㄠ"]:
        session.send(
            "Input.imeSetComposition",
            {"text": partial, "selectionStart": len(partial), "selectionEnd": len(partial)},
        )
        page.wait_for_timeout(450)  # Long enough for saving and for the check of stale outputs.
    session.send("Input.insertText", {"text": "你好"})
    page.keyboard.type("')")
    assert cell.result() == "你好"


def test_a_question_left_open_does_not_block_another_cell(open_cells):
    first, second = open_cells("input()", "2")
    assert first.run() == "waiting"
    assert second.result() == "2"
    expect(first.element).to_have_attribute("data-state", "stopped")


def test_run_all_and_restart(page, open_cells):
    first, _, last = open_cells("x = 1", "1 / 0", "x + 1")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Run all").click()
    expect(last.output).to_have_text("2")
    first.result("secret = 1")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Restart").click()
    assert first.result("'secret' in dir()") == "False"


def test_reset_restores_code_and_output_and_can_be_undone(open_cells):
    (cell,) = open_cells("1 + 1", execute=True)
    assert cell.result("2 + 2") == "4"
    cell.press("reset")
    assert (cell.code, cell.output.inner_text()) == ("1 + 1", "2")
    cell.page.reload()
    cell.press("undo")
    assert cell.code == "2 + 2"


def test_a_cell_inside_prose_serves_the_slides_too(page, publish, cells_at):
    address = publish(":::prose\n```python\nx = 5\n```\n:::\n\n```python\nx\n```")
    (cell,) = cells_at(page, address + "slides.html")
    assert cell.result() == "5"

"""Run shows what the page gives from the top, and says so when an earlier cell did not finish."""

import pytest
from playwright.sync_api import expect

from tests.kernel.random_pages import FILES, THEMES, Desktop, runs, story

LOG = "log = []\ndef note(x):\n    log.append(x)"
SAMPLE = range(12)


def test_the_sample_has_every_theme():
    starts = "".join(story(seed)[0][0] for seed in SAMPLE)
    assert [name for name, (start, *_) in THEMES.items() if start not in starts] == []


@pytest.mark.parametrize("seed", SAMPLE)
def test_random_edits_and_jumps(open_cells, seed):
    sources, steps = story(seed)
    cells = open_cells(*sources, files=FILES, header="---\nbowdrill:\n  files: [given.txt]\n---\n")
    with Desktop() as desktop:
        for index, code, expected in runs(sources, steps, desktop):
            cell = cells[index]
            if code:
                cell.write(code)
            for printed, error in expected:
                assert cell.run() == ("error" if error else "done"), cell.element.inner_text()
                assert "".join(cell.output.locator(".bd-stdout").all_text_contents()) == printed
                assert error in cell.output.text_content()


def test_settings_last_from_cell_to_cell(open_cells):
    first, second = open_cells(
        "import decimal, numpy as np\ndecimal.getcontext().prec = 4\n"
        "np.set_printoptions(precision=2)\ninput()",
        "print(decimal.Decimal(1) / 7, np.array([1 / 3]))",
    )
    first.run(answers=[""])
    assert second.result() == "0.1429 [0.33]"


def test_an_edit_marks_the_outputs_that_it_feeds_and_run_renews_them(open_cells):
    first, other, middle, last = open_cells("n = 1", "2", "print(n)", "n + 1", execute=True)
    first.write("n = 5")
    expect(last.element).to_contain_text("The code has changed since this output.")
    expect(other.element).not_to_contain_text("The code has changed")
    assert last.result() == "6"
    expect(middle.output).to_have_text("5")
    expect(last.page.locator("[data-stale]")).to_have_count(0)


def test_an_earlier_chart_is_not_drawn_again(page, open_cells):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    chart, last = open_cells("from bowdrill.show import *\nbar_chart({'a': 1})", "2", execute=True)
    assert last.result() == "2"
    expect(chart.element).to_have_attribute("data-state", "done")
    expect(chart.output.locator("svg:visible")).to_have_count(1)
    assert not any("vega" in url for url in requests)


def test_new_outputs_above_do_not_push_the_cell_off_the_screen(page, open_cells):
    *_, last = open_cells(*["print('line\\n' * 12)"] * 3, "2")
    assert last.result() == "2"
    expect(last.element.locator("[data-action=run]")).to_be_in_viewport()


def test_reset_and_run_all_do_not_carry_on(page, open_cells):
    _, cell = open_cells("xs = [1]", "xs.append(2)\nxs")
    assert [cell.result(), cell.result()] == ["[1, 2]", "[1, 2, 2]"]
    cell.result("xs.clear()")
    cell.press("reset")
    assert cell.result() == "[1, 2]"
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Run all").click()
    expect(cell.element).to_have_attribute("data-state", "done")
    expect(cell.output).to_have_text("[1, 2]")


def test_a_failed_cell_is_named_and_blocks_nothing(open_cells):
    _, broken, last = open_cells("x = 1", "import nothing\ny = 2", "x")
    assert last.result() == "1"
    expect(last.notice).to_contain_text("Cell 2 failed")
    expect(broken.output).to_contain_text("ModuleNotFoundError")
    broken.write("y = 2")
    assert last.result() == "1" and last.notice.count() == 0


def test_a_cell_that_waits_for_input_is_skipped_and_offered(open_cells):
    _, asking, last = open_cells(LOG, "print('Who?')\nnote(input())", "log")
    assert last.result() == "[]"
    expect(asking.element).to_have_attribute("data-state", "idle")
    expect(asking.output).to_be_empty()
    expect(last.notice).to_contain_text("Cell 2 waits for input")
    last.notice.get_by_role("button", name="Run it first").click()
    last.element.get_by_label("Cell 2, which this one needs, asks").fill("Mei")
    last.page.keyboard.press("Enter")
    expect(last.output).to_have_text("['Mei']")
    expect(asking.output).to_have_text("Who?\nMei")
    assert last.notice.count() == 0


@pytest.mark.parametrize("waiting", ["while True: pass", "import time\ntime.sleep(999)"])
def test_a_slow_cell_shows_progress_and_is_then_skipped(open_cells, waiting):
    *_, last = open_cells(LOG, f"{waiting}\nnote(1)", "log")
    last.press("run")
    expect(last.element.locator("progress")).to_have_attribute("value", "1")
    expect(last.element).to_contain_text("Running earlier cells")
    assert last.settle() == "done"
    expect(last.notice).to_contain_text("Cell 2 is slow")


def test_a_cell_that_ends_python_is_left_out(open_cells):
    _, fatal, last = open_cells("x = 1", "import os\nos._exit(1)", "x")
    assert last.result() == "1"
    expect(fatal.notice).to_contain_text("variables were lost")
    expect(last.notice).to_contain_text("Cell 2 made Python restart")


def test_a_failed_download_blocks_only_its_own_cell(page, open_cells):
    page.context.route("**/numpy.pack", lambda route: route.abort())
    _, _, last = open_cells("x = 1", "import numpy as np\nx = int(np.sum([1, 1]))", "x")
    assert last.result() == "1"
    expect(last.notice).to_contain_text("a download that it needs failed")
    page.context.unroute("**/numpy.pack")
    last.notice.get_by_role("button", name="Run it first").click()
    expect(last.output).to_have_text("2")


@pytest.mark.parametrize("caught", ["ValueError", "KeyboardInterrupt"])
def test_nothing_runs_over_what_stop_kept(open_cells, caught):
    _, loop, last = open_cells("heat = 170", "heat = 0", "heat")
    loop.result()
    loop.write(f"heat = 220\nprint('go')\ntry:\n  while True: abs(1)\nexcept {caught}: pass")
    loop.press("run")
    expect(loop.output).to_contain_text("go")
    loop.press("stop")
    loop.settle()
    assert last.result() == "220"
    expect(last.notice).to_contain_text("Cell 2 was stopped")


def test_a_needed_cell_that_was_stopped_at_its_question_asks_again(open_cells):
    _, _, last = open_cells("xs = []", "xs.append(1)\nxs.append(input())", "xs")
    assert last.run() == "waiting"
    last.stop()
    assert last.run(answers=["a"]) == "done"
    expect(last.output).to_have_text("[1, 'a']")


def test_a_library_of_unknown_settings_gets_a_new_python(open_cells):
    probe = "import mimetypes\nprint(mimetypes.guess_type('a.mine')[0])"
    first, _, last = open_cells(probe, "mimetypes.add_type('text/mine', '.mine')", probe)
    assert [last.result(), first.result()] == ["text/mine", "None"]


def test_files_anywhere_on_the_disk_are_put_back(open_cells):
    names = "['../log', '/tmp/log', '/data/log']"
    append = f"import os\nos.mkdir('/data')\nfor name in {names}: open(name, 'a').write('x')"
    _, read, last = open_cells(append, f"[open(name).read() for name in {names}]", "0")
    last.result()
    assert read.result() == "['x', 'x', 'x']" and read.notice.count() == 0


def test_run_all_says_which_cell_holds_up_the_rest(page, open_cells):
    *_, last = open_cells("x = 1", "while True: pass", "x")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Run all").click()
    expect(last.element).to_contain_text("Cell 2 is still running")
    last.element.get_by_role("button", name="Stop it").click()
    expect(last.output).to_have_text("1")


def test_a_board_keeps_its_moves_while_later_cells_see_none(open_cells):
    board, last = open_cells(
        "from bowdrill.show import *\nmoves = []\n"
        "interact(lambda: grid([[len(moves)]]), on_click=lambda *at: moves.append(at))",
        "moves",
        execute=True,
    )
    square = board.output.locator("[data-square]")
    for count in "123":
        square.click()
        expect(square).to_have_text(count)
        assert last.result() == "[]"


def test_after_a_widget_the_next_slides_cell_is_prepared(page, open_cells):
    first, widget, last = open_cells(
        "import os\nos.urandom(9)",
        "from bowdrill.show import *\ninteract(lambda n: n, n=slider(0, 5))",
        "2",
        view="slides.html#/1",
    )
    widget.result()
    widget.output.get_by_role("slider").press("End")
    expect(widget.output.locator(".bd-frame")).to_have_text("5")
    drawn = first.output.text_content()
    page.keyboard.press("PageDown")
    expect(first.output).not_to_have_text(drawn)
    drawn = first.output.text_content()
    assert last.result() == "2" and first.output.text_content() == drawn


def test_a_fault_in_the_page_blocks_no_later_run(page, open_cells):
    (cell,) = open_cells("1")
    cell.result()
    page.evaluate(
        """() => {
          const { createObjectURL } = URL;
          window.reportError = () => {};
          URL.createObjectURL = () => { URL.createObjectURL = createObjectURL; throw Error("boom"); };
        }"""
    )
    assert cell.run() == "error"
    expect(cell.notice).to_contain_text("boom")
    assert cell.result() == "1"


def test_the_next_try_at_an_exercise_starts_clean_and_is_prepared_while_typing(
    page, publish, deck, cells_at
):
    exercise = "```python {exercise}\npass\n```\n```python {check}\nassert best() == 1\n```"
    data = deck("import os\nlosses = [3, 1, 2]\nos.urandom(9)")
    first, attempt = cells_at(page, publish(f"{data}\n\n{exercise}"))
    assert "gave None" in attempt.result("best = losses.sort")
    drawn = first.output.inner_text()
    attempt.write("def best():\n    return losses.index(min(losses))\nprint(best())")
    expect(first.output).not_to_have_text(drawn)
    drawn = first.output.inner_text()
    assert attempt.result().split() == ["1", "All", "checks", "passed."]
    assert first.output.inner_text() == drawn

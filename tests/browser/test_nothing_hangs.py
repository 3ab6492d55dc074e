"""Whatever a student runs, it ends with a plain message and a cell that runs again."""

import pytest
from playwright.sync_api import expect

LOST = "variables were lost"


@pytest.mark.parametrize("origin", ["127.0.0.1", "classroom.test"])
def test_stop_keeps_the_variables(page, publish, deck, cells_at, origin):
    cell, other = cells_at(page, publish(deck("", "n > 0")).replace("127.0.0.1", origin))
    assert page.evaluate("[isSecureContext, crossOriginIsolated]") == [origin == "127.0.0.1", False]
    for waiting in ["while True:\n    n += 1", "import time\ntime.sleep(999)", "input()"]:
        cell.write(f"n = 1\nprint('go')\n{waiting}")
        cell.press("run")
        expect(cell.output).to_contain_text("go")
        cell.stop()
        expect(cell.element).to_contain_text("Stopped.")
        assert cell.notice.count() == 0
        assert other.result() == "True"


@pytest.mark.parametrize(
    "code",
    [
        "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass",
        "sum(range(10**11))",
    ],
    ids=["swallowed", "C call"],
)
def test_what_will_not_stop_is_replaced_and_rebuilt(open_cells, code):
    _, cell, last = open_cells("x = 41", f"print(x)\n{code}", "x + 1")
    cell.press("run")
    expect(cell.output).to_contain_text("41")
    cell.stop()
    expect(cell.notice).to_contain_text(LOST)
    assert last.result() == "42"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def f(): f()\nf()", "keeps calling itself"),
        ("import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)", "keeps calling"),
        (
            "import sys\nsys.setrecursionlimit(10**7)\nclass A:\n  def __repr__(s): return repr(s)\nA()",
            "keeps calling",
        ),
        ("xs = []\nwhile True: xs.append(' ' * 10**6 + str(len(xs)))", "the limit is 1 GB"),
        ("xs = []\nwhile True: xs.append([0] * 50)", "memory"),
        ("import os\nos._exit(1)", LOST),
        ("exit()", "ended with exit()"),
    ],
    ids=["recursion", "cached", "repr", "large objects", "small objects", "os._exit", "exit"],
)
def test_a_runaway_ends_by_itself(open_cells, code, message):
    _, cell = open_cells("x = 41", code)
    assert cell.run() == ("done" if code == "exit()" else "error")
    expect(cell.element.locator(".bd-result")).to_contain_text(message)
    assert cell.result("x + 1") == "42"


def test_one_oversized_request_loses_no_variables(open_cells):
    (cell,) = open_cells("kept = 1\nbytearray(2 * 10**9 - 10**8)")
    assert cell.run() == "error"
    assert cell.result("kept") == "1"


def test_endless_printing_keeps_its_start_and_end(open_cells):
    (cell,) = open_cells("n = 0\nwhile True:\n    n += 1\n    print('line', n)")
    cell.press("run")
    expect(cell.output).to_contain_text("line 900")
    cell.page.wait_for_timeout(1000)
    cell.stop()
    text = cell.output.inner_text()
    assert text.startswith("line 1\n") and "left out" in text and len(text) < 40_000
    last = max(int(word) for word in text[-40:].split() if word.isdigit())
    assert int(cell.result("n")) - last in (0, 1)


@pytest.mark.parametrize(
    "file", ["worker.js", "pyodide.asm.js", "pyodide.asm.wasm", "start.pack", "numpy.pack"]
)
@pytest.mark.parametrize("fault", ["refused", "cut short"])
def test_a_failed_download_can_be_retried(page, open_cells, file, fault):
    def spoil(route):
        if fault == "refused":
            return route.abort()
        whole = route.fetch()
        return route.fulfill(response=whole, body=whole.body()[:2000])

    page.context.route(f"**/{file}", spoil)
    (cell,) = open_cells("import numpy\nint(numpy.arange(4).sum())")
    assert cell.run() == "error"
    expect(cell.notice).to_contain_text("could not be downloaded")
    page.context.unroute(f"**/{file}")
    cell.notice.get_by_role("button", name="Try again").click()
    expect(cell.output).to_have_text("6")


def test_stop_gives_up_on_a_download_that_hangs(page, open_cells):
    held = []
    page.context.route(
        "**/pyodide.asm.wasm", lambda route: route.continue_() if held else held.append(route)
    )
    (cell,) = open_cells("1")
    cell.start(until="queued")
    while not held:
        page.wait_for_timeout(50)
    cell.stop()
    assert cell.result() == "1"

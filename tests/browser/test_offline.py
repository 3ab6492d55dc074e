"""Without a network, and where a browser cannot do something."""

import shutil

from playwright.sync_api import expect

from bowdrill.cli.server import start_server

WITHOUT_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"


def save_site(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Save the whole site").click()
    expect(page.locator("dialog")).to_contain_text("now works without a network", timeout=90_000)


def folder_of(host, address):
    return host[0] / address.removeprefix(host[1]).split("/")[0]


def test_a_saved_site_works_once_its_server_is_gone(page, host, publish, deck, cells_at):
    code = "import numpy.fft, fractions\nfrom bowdrill.show import *\ngraph('digraph{離線}')"
    site = folder_of(host, publish("# Start", files={"第 2 課#.md": deck(code)}))
    server = start_server(site)
    root = f"http://127.0.0.1:{server.server_port}/"
    page.goto(f"{root}deck/")
    save_site(page)
    server.shutdown()
    server.server_close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    shutil.rmtree(site / "assets")  # Connections that were kept alive outlast the server.
    page.context.set_offline(True)
    (cell,) = cells_at(page, f"{root}第 2 課%23/slides.html")
    assert cell.run() == "done"
    expect(cell.output.locator("svg")).to_contain_text("離線")


def test_a_republished_site_is_not_masked_and_replaces_the_copy(page, publish):
    address = publish("# Old", files={"other.md": "# Other old"})
    page.goto(address)
    save_site(page)
    publish("# New", files={"other.md": "# Other new"})
    page.goto(address)
    expect(page.locator("h1")).to_have_text("New")
    is_copied = "async () => (await (await caches.match('../other/index.html')).text()).includes('Other new')"
    for _ in range(200):
        if page.evaluate(is_copied):
            break
        page.wait_for_timeout(100)
    assert page.evaluate(is_copied)


def test_plain_http_names_the_remedy(page, publish):
    page.goto(publish("a").replace("127.0.0.1", "classroom.test"))
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("dialog")).to_contain_text("only from https:// or localhost")


def test_input_without_jspi_on_plain_http_names_the_remedy(page, host, publish, deck, cells_at):
    address = publish(deck("input()"))
    (worker,) = folder_of(host, address).glob("assets/bowdrill/*/worker.js")
    worker.write_text(WITHOUT_JSPI + worker.read_text())
    (cell,) = cells_at(page, address.replace("127.0.0.1", "classroom.test"))
    assert cell.run() == "stopped"
    expect(cell.output).to_contain_text("input() needs an https:// or localhost address")


def test_a_double_clicked_file_shows_slides_and_outputs(page, host, publish, deck, cells_at):
    site = folder_of(host, publish("# $x^2$\n\n---\n\n" + deck("6 * 7"), execute=True))
    (cell,) = cells_at(page, (site / "deck/slides.html").as_uri())
    expect(page.locator("section.present .katex")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(cell.output).to_have_text("42")
    assert cell.run() == "error"
    expect(cell.notice).to_contain_text("python -m http.server")
    expect(cell.output).to_have_text("42")
    page.get_by_role("link", name="Read").click()
    expect(cell.output).to_have_text("42")

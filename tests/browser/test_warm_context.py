"""Tests that share a warm browser context share nothing that a page or a test can see."""

import pytest

LEAVE_TRACES = """async () => {
  localStorage.trace = sessionStorage.trace = "left";
  document.cookie = "trace=left; max-age=999";
  await caches.open("trace");
  await new Promise((done) => { indexedDB.open("trace").onsuccess = done; });
  await navigator.serviceWorker.register("service-worker.js");
}"""
FIND_TRACES = """async () => [
  ...Object.keys(localStorage), ...Object.keys(sessionStorage), document.cookie, window.trace,
  ...await caches.keys(), ...await indexedDB.databases(),
  ...(await navigator.serviceWorker.getRegistrations()).map(({scope}) => scope),
].filter(Boolean)"""


@pytest.mark.parametrize("changes_the_context", [False, True])
def test_the_next_test_finds_no_trace(
    warm_context, publish, outside_requests, page_errors, changes_the_context
):
    address = publish("# Nothing") + "../licenses.txt"

    def open_page(context):
        page = context.new_page()
        page.goto(address)
        return page

    with warm_context.lend(outside_requests, page_errors) as first:
        if changes_the_context:
            first.add_init_script("window.trace = 'left'")
        page = open_page(first)
        page.evaluate(LEAVE_TRACES)
        assert len(page.evaluate(FIND_TRACES)) >= 6
    with warm_context.lend(outside_requests, page_errors) as second:
        assert open_page(second).evaluate(FIND_TRACES) == []
        assert (second is first) != changes_the_context

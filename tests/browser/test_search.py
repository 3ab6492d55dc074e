"""Search, on a site of one deck."""

from playwright.sync_api import expect

DECK = """\
# Deck

## Odd &lt;b&gt;

We train `<img src=x onerror=window.ran=1>` with A* and f(x) in 貝氏網路.

```python {exercise}
def findable(): ...
```
```python {check}
assert 0
```
:::hint
spoiler
:::
```python {solution}
spoiler = 1
```
"""


def test_what_is_typed_and_found_stays_text_and_gives_no_answer_away(page, publish):
    page.goto(publish(DECK))
    box, results = page.locator(".md-search__input"), page.locator(".md-search-result")
    for found, absent in [("<img", "spoiler"), ("A*", "AI"), ("f(x", "["), ("氏網", "Reset")]:
        box.fill(found)
        expect(results.locator("mark").first).to_have_text(found)
        assert results.locator("img, b").count() == 0
        box.fill(absent)
        expect(results).to_contain_text("No matching documents")
    box.fill("findable")
    results.get_by_text("Odd <b>").click()
    assert page.url.endswith("#Odd-b")

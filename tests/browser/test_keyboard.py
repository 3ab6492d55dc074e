"""A whole exercise, a quiz and the menu, with no pointer."""

import pytest
from playwright.sync_api import expect

DECK = """\
```python {exercise}
x = 1
```
```python {check}
assert x == 2, "Try `2`."
```
:::hint
Two.
:::
```python {solution}
x = 2
```

:::quiz {set=test}
Even?
- [ ] one
- [ ] three
- [x] two
:::

{%scores test %}
"""


def tab_to(page, target):
    for _ in range(40):
        if target.evaluate("part => part === document.activeElement"):
            return
        is_in_editor = page.evaluate("document.activeElement.matches('.cm-content')")
        page.keyboard.press("Escape" if is_in_editor else "Tab")
    raise AssertionError(f"Tab never reaches {target}")


@pytest.mark.parametrize("view", ["", "slides.html"])
def test_everything_works_by_keyboard_and_results_are_announced(page, publish, cells_at, view):
    (cell,) = cells_at(page, publish(DECK) + view)
    tab_to(page, cell.element.get_by_role("button", name="Check"))
    page.keyboard.press("Enter")
    announced = cell.element.locator("[data-output][aria-live=polite]")
    expect(announced.locator(".bd-failed code")).to_have_text("2")
    assert "Two." not in "".join(page.locator("[aria-live]").all_text_contents())
    tab_to(page, page.get_by_text("Hint 1", exact=True))
    page.keyboard.press("Space")
    expect(page.get_by_text("Two.", exact=True)).to_be_visible()
    tab_to(page, page.get_by_label("one", exact=True))
    for key in ("ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".bd-score strong")).to_have_text("1 / 1")  # Passing "three" was no try.
    expect(page.locator("[data-quiz] [role=status]")).to_have_text("Right.")
    tab_to(page, cell.editor)
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("x = 2")
    page.keyboard.press("Shift+Enter")
    expect(announced).to_have_text("All checks passed.")
    menu = page.get_by_role("button", name="Menu")
    tab_to(page, menu)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Run all")).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()


@pytest.mark.parametrize(
    ("use", "key"), [("click", "ArrowRight"), ("click", "Space"), ("Space", "ArrowRight")]
)
def test_turning_the_slide_keeps_the_answer(page, publish, use, key):
    page.goto(
        publish(":::quiz {silent}\nQ\n- [x] yes\n- [ ] no\n:::\n\n---\n\nlast") + "slides.html"
    )
    page.wait_for_selector(".reveal.ready")
    answer = page.get_by_label("yes")
    if use == "click":
        answer.click()
        expect(answer).not_to_be_focused()
    else:
        answer.press(use)
    page.keyboard.press(key)
    expect(page.locator("section.present")).to_have_text("last")
    expect(page.locator("[data-right] input")).to_be_checked()

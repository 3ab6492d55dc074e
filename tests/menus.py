"""Uses a `<select>` as a reader does. Playwright's `select_option` neither clicks nor opens it."""

from playwright.sync_api import expect


def pick(menu, value):
    """Opens the menu with the mouse, and chooses the option with this value by the keys."""
    page = menu.page
    values, present = menu.evaluate("m => [[...m.options].map((o) => o.value), m.selectedIndex]")
    distance = values.index(str(value)) - present
    menu.click()
    expect(menu.and_(page.locator(":open"))).to_be_attached()
    for _ in range(abs(distance)):
        page.keyboard.press("ArrowDown" if distance > 0 else "ArrowUp")
    page.keyboard.press("Enter")
    expect(menu).to_have_value(str(value))

"""Uses a deck in Simplified Chinese, in which every kind of text comes from its catalogue."""

import pytest
from playwright.sync_api import expect

DECK = """\
---
lang: {lang}
---
```python {{exercise}}
x = 1
```

```python {{check}}
assert x == 2
```
"""


@pytest.mark.parametrize("lang", ["zh-CN", "ZH_hans"])
def test_a_page_speaks_simplified_chinese(page, publish, cells_at, lang):
    (cell,) = cells_at(page, publish(DECK.format(lang=lang)))
    expect(page.locator("[role=search] input").first).to_have_attribute("placeholder", "搜索")
    expect(page.get_by_role("navigation", name="页眉")).to_be_visible()
    expect(page.get_by_role("button", name="切换到深色")).to_be_visible()
    expect(cell.element.locator("[data-action=run]")).to_have_text("检查")
    cell.run()
    expect(cell.element).to_contain_text("x 的结果是 1，应为 2")
    cell.run("print(huo)")
    expect(cell.output).to_contain_text("还没有定义 huo。")
    page.get_by_role("button", name="菜单").click()
    expect(page.get_by_role("button", name="全部运行")).to_be_visible()


def test_reveals_own_phrases_are_in_simplified_chinese(page, publish):
    page.goto(publish("---\nlang: zh-SG\n---\n# 一\n\n---\n\n# 二") + "slides.html")
    expect(page.locator(".controls .navigate-right")).to_have_attribute("aria-label", "下一页")


@pytest.mark.parametrize(
    ("deck", "search", "menu"),
    [
        ("---\nlang: zh\n---\n# Fire", "搜尋", "選單"),
        ("---\nlang: zh_HK\n---\n# Fire", "搜尋", "選單"),
        ("# 机器学习\n\n从数据中找出规则", "搜索", "菜单"),
    ],
)
def test_the_frame_and_the_lesson_agree_on_the_script(page, publish, deck, search, menu):
    page.goto(publish(deck))
    expect(page.locator("[role=search] input").first).to_have_attribute("placeholder", search)
    expect(page.locator("[data-menu]")).to_have_text(menu)

"""An author's files, as a browser gets them."""

import pytest
from playwright.sync_api import expect

from bowdrill.problems import BuildError

PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink"
  width="40" height="30" onload="window.ran = 1"><script>window.ran = 1</script>
  <style>text { fill: rgb(1, 2, 3) }</style>
  <a l:href=" java&#10;script:window.ran = 1"><text y="20">貓</text></a>
  <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml"
    srcdoc="&lt;script>top.ran = 1&lt;/script>"/></foreignObject></svg>"""


def test_an_svg_keeps_its_looks_and_loses_its_scripts(page, publish):
    page.goto(publish("![A cat](cat.svg)", files={"cat.svg": PICTURE}, strict=True))
    picture = page.get_by_alt_text("A cat")
    expect(picture).to_have_js_property("naturalWidth", 40)
    page.goto(picture.evaluate("picture => picture.src"))
    page.locator("text").click()
    expect(page.locator("text")).to_have_css("fill", "rgb(1, 2, 3)")
    assert page.evaluate("window.ran") is None


def test_a_broken_svg_is_named(publish, capsys):
    with pytest.raises(BuildError):
        publish("a\n\n![](cat.svg)", files={"cat.svg": PICTURE[:-6]}, strict=True)
    assert "deck.md:3: the picture cat.svg is not valid SVG" in capsys.readouterr().err


def test_a_data_file_reaches_python_whole_but_is_no_page(page, open_cells):
    html = "<script>window.ran = 1</script>"
    header = "---\nbowdrill:\n  files: [a.html]\n---\n"
    with page.context.expect_event("response", lambda reply: "a.html" in reply.url) as download:
        (cell,) = open_cells("print(open('a.html').read())", header=header, files={"a.html": html})
    assert cell.result() == html
    page.goto(download.value.url)
    assert page.evaluate("window.ran") is None

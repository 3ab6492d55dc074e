"""What goes into the search index, from the HTML of pages."""

import json

import pytest

from bowdrill.output.search import SearchedPage, search_files

LESSON = """
<section class="bd-section" id="slide-0-0"><h1 id="Trees">Trees</h1></section>
<section class="bd-section" id="slide-1-0"><h2 id="熵">熵</h2><p id="note">Doubt.</p></section>
"""


def index_of(pages):
    searched = [SearchedPage(address, "Title", html) for address, html in pages.items()]
    (script,) = search_files(searched, "en").values()
    return json.loads(script.partition("=")[2].rstrip(";\n"))


def sections(html, *fields):
    return [tuple(each[name] for name in fields) for each in index_of({"a/": html})["sections"]]


def table(term):
    return f"<table><tr><th>Term<th>Meaning<tr><td>{term}<td>Doubt, in bits.</table>"


def test_slides_and_headings_start_sections():
    html = """
    <section class="bd-section" id="slide-0-0"><h1 id="A">A</h1><p>one</p><h2 id="B">B</h2>two</section>
    <section class="bd-section" id="slide-1-0"><p>three</p></section>"""
    assert sections(html, "anchor", "heading", "text") == [
        ("A", "A", "one"),
        ("B", "B", "two"),
        ("slide-1-0", "", "three"),
    ]


def test_an_ordinary_page_gives_its_words_as_a_reader_sees_them():
    html = """<p>First</p><h2 id="b">B<a class="headerlink" href="#b">¶</a></h2>
    <ul><li>un<em>tie</em>d</li><li><strong>x &lt; y</strong></li></ul><h3>No id</h3>
    <pre><span>a</span> = 1\nb</pre>"""
    assert sections(html, "anchor", "heading", "text", "bold", "code") == [
        ("", "", "First", "", ""),
        ("b", "B", "untied x < y No id", "x < y", "a = 1 b"),
    ]


@pytest.mark.parametrize(
    "html",
    [
        "<div data-search-exclude><p hidden>secret</p><p>secret</p></div>",
        "<script>secret</script><style>secret</style><svg><text>secret</text></svg>",
        '<h2 id="s" data-search-exclude>secret</h2><p>secret</p><h3 id="t">secret</h3>secret',
    ],
)
def test_what_is_excluded_is_not_in_the_index(html):
    found = sections(f'<h1 id="a">A</h1>{html}<h2 id="b">B</h2>kept', "heading", "text", "code")
    assert found == [("A", "", ""), ("B", "kept", "")]


def test_an_empty_page_is_found_by_its_title():
    assert sections("", "heading") == [("Title",)]


def test_deep_markup_is_read():
    assert sections("<div>" * 3000 + "deep", "text") == [("deep",)]


def test_what_asks_or_points_elsewhere_or_recurs_counts_for_less():
    summary = '<h2 id="s">Summary</h2>'
    html = f"""<h2 id="a">Teaches</h2><a href="../b/">b</a>
    <h2 id="b">Asks</h2><div data-quiz="1">?</div><h2 id="c">Practises</h2><div data-exercise>!</div>
    <h2 id="d">Points</h2><a href="../b/">b</a><a href="../c/">c</a><a href="../d/">d</a>{summary}"""
    index = index_of({"a/": html, "b/": summary, "c/": summary})
    full = [each["heading"] for each in index["sections"] if each["weight"] == 1]
    assert full == ["Teaches"] and len(index["sections"]) == 7


@pytest.mark.parametrize(
    ("link", "heading"),
    [
        ("../trees/#slide-1-0", "熵"),
        ("../trees/index.html#%E7%86%B5", "熵"),
        ("../trees/#note", "熵"),
        ("../trees/", "Trees"),
        ("../trees/#gone", None),
        ("https://example.org/trees/", None),
        ("http://[", None),
    ],
)
def test_an_entry_leads_to_the_section_that_it_links_to(link, heading):
    index = index_of({"glossary/": table(f'<a href="{link}">entropy</a>'), "trees/": LESSON})
    (term,) = index["terms"]
    assert (index["sections"][term["lesson"]]["heading"] if "lesson" in term else None) == heading


@pytest.mark.parametrize(
    ("address", "html"),
    [
        ("glossary/", table("<b>entropy</b> (H)<br>熵、亂度, H(X)")),
        ("notes/Glossary.html", table("entropy; H<br>熵（亂度）<br>H(X)")),
        ("a/", f'<div class="glossary">{table("entropy, H, 熵，亂度, H(X)")}</div>'),
        ("glossary/", "<dl><dt>entropy, H<dt>熵、亂度, H(X)<dd>Doubt, in bits.</dl>"),
    ],
)
def test_the_forms_of_a_glossary(address, html):
    index = index_of({address: html})
    assert index["terms"] == [{"names": ["entropy", "H", "熵", "亂度", "H(X)"]}]
    assert index["sections"][-1]["text"] == "Doubt, in bits."


def test_another_table_is_no_glossary_but_an_abbreviation_is_a_term():
    html = table("entropy") + '<abbr title="neural net">NN</abbr>' * 2
    assert index_of({"a/": html})["terms"] == [{"names": ["NN", "neural net"]}]


def test_a_heading_over_entries_is_not_a_result():
    html = f'<h1 id="g">Glossary</h1><h2 id="e">entropy to zero</h2>{table("entropy")}'
    found = [
        (each["anchor"], each["heading"]) for each in index_of({"glossary/": html})["sections"]
    ]
    assert found == [("g", "Glossary"), ("e", "entropy")]


def test_the_order_of_the_pages_does_not_change_the_index():
    pages = {"trees/": LESSON, "glossary/": table("entropy")}
    assert index_of(pages) == index_of(dict(reversed(pages.items())))

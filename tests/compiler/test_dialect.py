"""Each case of dialect.txt, as written and as Windows saves it."""

import re
from pathlib import Path

import pytest

TEXT = Path(__file__).with_name("dialect.txt").read_text(encoding="utf-8")
CASES = [case.partition("\n")[::2] for case in TEXT.split("\n@@ ")[1:]]
FILES = {"pics/cat.png": b"cat", "a.png": b"a"}


@pytest.mark.parametrize("is_from_windows", [False, True], ids=["LF", "BOM-CRLF"])
@pytest.mark.parametrize("case", [body for _, body in CASES], ids=[name for name, _ in CASES])
def test_case(compile_text, case, is_from_windows):
    source, *expectations = case.rstrip("\n").split("\n>>> ")
    source = source.replace("␣", " ").replace("⇥", "\t")
    source = re.sub(r"(?<!\w)E(?!\w)", '<!-- .element: class="fragment" -->', source)
    views = compile_text(
        "\ufeff" + source.replace("\n", "\r\n") if is_from_windows else source, FILES, notes=True
    )
    assert expectations
    warnings = []
    for expectation in expectations:
        kind, _, rest = expectation.partition(" ")
        if kind == "warning":
            warnings.append(rest)
        elif kind == "title":
            assert views.document.title == rest
        elif kind == "places":
            assert " ".join(f"{s.section}/{s.depth}" for s in views.document.slides) == rest
        else:
            selector, _, wanted = rest.partition(" =>")
            for view in ["slides", "page"] if kind == "both" else [kind]:
                found = [
                    "[" + n.text().strip().replace("\n", "⏎") + "]"
                    for n in views.select(view, selector)
                ]
                assert " ".join(found) == wanted.strip(), f"{view}: {selector}"
    assert len(views.problems) == len(warnings), views.problems
    for problem, start in zip(views.problems, warnings, strict=True):
        assert problem.startswith(start)

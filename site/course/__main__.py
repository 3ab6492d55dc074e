"""Builds both editions into `build/site`: `python -m course [--serve HOST PORT]`."""

import argparse
import shutil
import sys
from pathlib import Path

from bowdrill.cli.drafting import configure, drafting, run_mkdocs
from bowdrill.cli.serving import serve
from bowdrill.problems import BuildError
from course import CHECKOUT, EDITIONS

MNIST_CREDIT = "\n==== The MNIST digits, by Yann LeCun, Corinna Cortes and Christopher Burges\n"
SITE = CHECKOUT / "build/site"


def build(*, strict: bool) -> None:
    with drafting(SITE, strict=strict) as draft:
        for language, file in EDITIONS.items():
            run_mkdocs(configure(CHECKOUT / file, site_dir=str(draft / language)))
        shutil.copytree(CHECKOUT / "build/course/public", draft, dirs_exist_ok=True)
        with (draft / "licenses.txt").open("a", encoding="utf-8") as licenses:
            licenses.write(
                (draft / "widgets/licenses.txt").read_text(encoding="utf-8") + MNIST_CREDIT
            )
        shutil.copyfile(Path(__file__).with_name("front.html"), draft / "index.html")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", nargs=2, metavar=("HOST", "PORT"))
    address = parser.parse_args().serve
    try:
        build(strict=not address)
        print("Built build/site", flush=True)
        if address:
            sources = [CHECKOUT / name for name in ("slides", "snippets", *EDITIONS.values())]
            serve(SITE, address[0], int(address[1]), sources, lambda: build(strict=False))
    except BuildError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()

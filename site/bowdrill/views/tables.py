"""Renders a `csvpreview` fence as a table."""

import csv
import io
from html import escape

from markdown_it.token import Token

from bowdrill.options import TableOptions
from bowdrill.show import table


def csv_table(token: Token) -> str:
    options: TableOptions = token.meta["options"]
    try:
        reader = csv.reader(io.StringIO(token.content), delimiter=options.delimiter[:1] or ",")
        rows = [row for row in reader if row]
    except (csv.Error, ValueError):
        return f"<pre>{escape(token.content)}</pre>"
    header = rows.pop(0) if rows and options.header else []
    return str(table(rows, header).bundle["text/html"])

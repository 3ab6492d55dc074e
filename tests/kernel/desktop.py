"""Reads pages from standard input, and runs each from the top in a forked copy of this Python."""

import contextlib
import io
import json
import os
import sys
import tempfile
from pathlib import Path

import numpy.random  # noqa: F401  (Imported once, before the forks.)


def run(sources, files):
    for name, text in files.items():
        Path(name).write_text(text)
    sys.path.insert(0, str(Path.cwd()))
    namespace = {"__name__": "__main__"}
    for source in sources:
        printed, error = io.StringIO(), ""
        try:
            with contextlib.redirect_stdout(printed):
                exec(source, namespace)
        except Exception as exception:
            error = type(exception).__name__
    return printed.getvalue(), error


for line in sys.stdin:
    with tempfile.TemporaryDirectory() as folder:
        if not os.fork():
            os.chdir(folder)
            print(json.dumps(run(*json.loads(line))), flush=True)
            os._exit(0)
        os.wait()

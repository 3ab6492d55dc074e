"""Puts back the settings of Python and of the usual libraries.

Those of `decimal` and of NumPy's printing and errors are context variables, which the kernel renews.
"""

import gc
import os
import sys
import warnings
from collections.abc import Callable
from typing import Any


class Settings:
    def __init__(self) -> None:
        self.environment = dict(os.environ)
        self.path = list(sys.path)
        self.argv = list(sys.argv)
        self.recursion_limit = sys.getrecursionlimit()
        self.digit_limit = sys.get_int_max_str_digits()
        self.gc_thresholds = gc.get_threshold()
        self.tracer, self.profiler = sys.gettrace(), sys.getprofile()
        self.filters = list(warnings.filters)

    def restore(self) -> None:
        if os.environ != self.environment:
            os.environ.clear()
            os.environ.update(self.environment)
        sys.path[:], sys.argv[:] = self.path, self.argv
        sys.setrecursionlimit(self.recursion_limit)
        sys.set_int_max_str_digits(self.digit_limit)
        gc.set_threshold(*self.gc_thresholds)
        gc.enable()
        sys.settrace(self.tracer)
        sys.setprofile(self.profiler)
        for name, reset in RESETS.items():
            if name in sys.modules:
                with warnings.catch_warnings(action="ignore"):
                    reset(sys.modules[name])
        self.restore_warning_filters()

    def restore_warning_filters(self) -> None:
        filters: Any = warnings.filters
        # NumPy adds some when it is imported, which happens only once.
        of_numpy = [f for f in filters if getattr(f[1], "pattern", "").startswith("numpy")]
        warnings.resetwarnings()
        filters[:] = dict.fromkeys([*of_numpy, *self.filters])


def reset_logging(logging: Any) -> None:
    logging.disable(logging.NOTSET)
    logging.root.handlers.clear()
    logging.root.filters.clear()
    logging.root.setLevel(logging.WARNING)
    loggers = logging.root.manager.loggerDict
    for name in list(loggers):
        is_a_librarys = name != "__main__" and name.partition(".")[0] in sys.modules
        if not is_a_librarys:
            del loggers[name]


RESETS: dict[str, Callable[[Any], object]] = {
    "calendar": lambda calendar: calendar.setfirstweekday(calendar.MONDAY),
    "csv": lambda csv: csv.field_size_limit(131_072),
    "logging": reset_logging,
    "matplotlib": lambda matplotlib: matplotlib.rc_file_defaults(),
    "numpy.random": lambda random: random.seed(),
    # Resetting the options for plotting would import Matplotlib.
    "pandas": lambda pandas: pandas.reset_option("^(?!plotting)"),
    "random": lambda random: random.seed(),
    "unittest.mock": lambda mock: mock.patch.stopall(),
    "sklearn": lambda sklearn: sklearn.set_config(**sklearn._config._global_config),
}
# These keep their settings in a library above, or only in attributes, or keep none.
NEED_NO_RESET = "__main__ bowdrill mpl_toolkits networkx numpy PIL scipy seaborn".split()
# These parts of the standard library keep something that nothing here takes back.
NOT_UNDONE = "atexit codecs copyreg ctypes gettext locale mimetypes signal this tracemalloc".split()
KNOWN_LIBRARIES = {*sys.stdlib_module_names, *RESETS, *NEED_NO_RESET} - set(NOT_UNDONE)

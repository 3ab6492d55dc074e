"""Runs inside Pyodide: finds the C functions that can nest deeply and never check the stack.

Writes each one's index in Pyodide's binary, with the value by which it reports an error.
"""

import ctypes
import functools
import importlib
import itertools
import json
import types
from pathlib import Path

TP_HASH, TP_ITERNEXT = 59, 63  # From typeslots.h.

table = importlib.import_module("pyodide_js")._module.wasmTable
slot_of = ctypes.pythonapi.PyType_GetSlot
slot_of.argtypes = ctypes.py_object, ctypes.c_int
pointer_of = ctypes.pythonapi.PyCFunction_GetFunction
pointer_of.argtypes = (ctypes.py_object,)
call_of = ctypes.pythonapi.PyVectorcall_Function
call_of.argtypes = (ctypes.py_object,)

iterators = [map, filter, zip, enumerate]
iterators += [kind for kind in vars(itertools).values() if hasattr(kind, "__next__")]
failures = {slot_of(kind, TP_ITERNEXT): 0 for kind in iterators}
failures[slot_of(tuple, TP_HASH)] = -1
failures[call_of(functools.partial(print))] = failures[call_of(types.MethodType(print, 0))] = 0
# Closing a generator closes the one that it yields from.
failures[pointer_of((letter for letter in "").close)] = 0

# JavaScript names a WebAssembly function after its index.
by_index = [(int(table.get(pointer).name), failure) for pointer, failure in failures.items()]
Path("/work/unchecked.json").write_text(json.dumps(by_index))

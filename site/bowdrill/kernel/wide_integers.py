"""Gives the page's code the desktop's default NumPy integer, of 64 bits, where NumPy's has 32.

Compiled libraries need NumPy as it is. So only the page's imports get a stand-in for the module,
while methods and operators, which everyone shares, look at who uses them. A call from the page
has its plain operands widened first, and then any 32-bit result that nobody asked for.
"""

import builtins
import contextlib
import functools
import inspect
import opcode
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import CodeType, MethodType, ModuleType
from typing import Any

from bowdrill.kernel.paths import AuthorsFolder

Function = Callable[..., Any]

AUTHORS_FOLDER = AuthorsFolder(Path.cwd())
LOAD_ATTR, RESUME, NOP = (opcode.opmap[name] for name in ("LOAD_ATTR", "RESUME", "NOP"))
IMMUTABLE_TYPE = 1 << 8
SEQUENCES = frozenset({list, tuple, range})
PLAIN = SEQUENCES | {int}
# Names whose width depends on the platform, and the codes of int64 and uint64.
TYPE_NAMES = dict.fromkeys("int int_ intp long l n p".split(), "q")
TYPE_NAMES |= dict.fromkeys("uint uintp ulong L N P".split(), "Q")

# The roles of parameters, each given by its name or as function.name.
OPERANDS = """a b x y v p m x1 x2 a1 a2 A B ar1 ar2 arr ary array arys xi operands choices
    choicelist c_or_r append.values dot.other multi_dot.arrays ptp.obj __new__.data""".split()
TYPES = "dtype otypes int_type arg1 arg2 type1 type2 from_ to arrays_and_dtypes view.args".split()
CALLBACKS = ["func1d"]
# These refuse an array of int64.
NARROW_COUNTS = "reduceat.indices ldexp.x2 binomial.n ngood nbad nsample".split()

# Functions that add up small integers in the default one.
TOTALS = """sum prod cumsum cumprod nansum nanprod nancumsum nancumprod cumulative_sum
    cumulative_prod trace reduce accumulate reduceat""".split()
# In these, as in a ufunc, Python's integer takes the type of an array beside it.
ADAPTING = ["where", "isclose", "allclose"]
# These give the default integer whatever they are given.
INDEXES = """arange argmax argmin argpartition argsort argwhere bincount count_nonzero digitize
    flatnonzero histogram indices lexsort matrix_rank nanargmax nanargmin nonzero ravel_multi_index
    searchsorted tril_indices triu_indices unravel_index""".split()
# So do these, from this place in a tuple on.
INDEXES_FROM = {"where": 0, "intersect1d": 1}
INDEXES_FROM |= dict.fromkeys("unique unique_all unique_counts unique_inverse".split(), 1)
# A file names its own type. The others change their operand, which a copy would hide.
LEFT_ALONE = "load put putmask place put_along_axis fill_diagonal".split()

UFUNC_METHODS = ["reduce", "accumulate", "reduceat", "outer"]
ARRAY_METHODS = """argmax argmin argpartition argsort astype choose clip cumprod cumsum dot mean
    nonzero prod searchsorted std sum trace var view""".split()
OPERATORS = "add sub mul matmul floordiv mod divmod pow lshift rshift and or xor".split()
RANDOM_METHODS = {
    "Generator": "choice integers permutation permuted".split(),
    "RandomState": """binomial choice geometric hypergeometric logseries multinomial
        negative_binomial permutation poisson randint random_integers zipf""".split(),
}


def install() -> None:
    """Hooks the page's imports. NumPy is touched only once the page, or a library, imports it."""
    if sys.maxsize > 2**32:
        return
    stock_import = builtins.__import__

    @unseen
    def import_for_page(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        module = stock_import(name, globals, locals, fromlist, level)
        if not (isinstance(globals, dict) and is_page(globals) and has_loaded("numpy", "matrix")):
            return module
        wide = wide_numpy()
        if has_loaded("pandas", "read_csv"):
            change_pandas()
        return wide.stand_in(module) if name.partition(".")[0] == "numpy" else module

    builtins.__import__ = import_for_page


def is_page(namespace: Mapping[str, Any]) -> bool:
    """Tells whether these globals belong to a cell, a check or one of the author's modules."""
    if namespace.get("__name__") == "__main__":
        return True
    return AUTHORS_FOLDER.holds_module(namespace)


def has_loaded(library: str, attribute: str) -> bool:
    """Tells whether a library is imported.

    The attribute rules out an author's file of that name.
    """
    return hasattr(sys.modules.get(library), attribute)


@functools.cache
def wide_numpy() -> "WideNumPy":
    return WideNumPy(sys.modules["numpy"])


@functools.cache
def change_pandas() -> None:
    """Widens the types that the page gives pandas, which would pass `int` on to NumPy as its own."""
    pandas, wide = sys.modules["pandas"], wide_numpy()
    wide.change_for_page(pandas, "read_csv")
    for owner in (pandas.Series, pandas.DataFrame):
        wide.change_for_page(owner, "__init__")
        wide.change_for_page(owner, "astype")


def unseen(function: Function) -> Function:
    """Hides the function's frame, so that NumPy's warnings name the student's line."""
    function.__code__ = never_started(function.__code__)
    return function


@functools.cache
def never_started(code: CodeType) -> CodeType:
    """Marks code so that its frames stay out of the stack.

    CPython hides a frame until it has passed the instruction RESUME, so this removes that.
    """
    instructions = bytearray(code.co_code)
    instructions[2 * instructions[::2].index(RESUME)] = NOP
    return code.replace(co_code=bytes(instructions))


def replace_in_type(owner: type, name: str, value: object) -> None:
    """Sets an attribute of a type written in C, which refuses `setattr` while marked immutable."""
    import ctypes  # NumPy has imported it.

    flags = owner.__flags__
    words = (ctypes.c_ulong * 32).from_address(id(owner))
    place = words[:].index(flags)
    words[place] &= ~IMMUTABLE_TYPE
    setattr(owner, name, value)
    words[place] |= flags & IMMUTABLE_TYPE


class StandIn:
    """Passes for one of NumPy's functions or ufuncs, or for `dtype`, but calls another."""

    # With `__call__` as a slot, a call goes straight to that other function.
    __slots__ = ("__call__", "__dict__", "__weakref__")

    def __init__(self, stock: Any, call: Function) -> None:
        vars(self).update(__wrapped__=stock, __doc__=stock.__doc__)
        self.__module__ = getattr(stock, "__module__", "numpy")
        self.__call__ = call

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        # `help` would fail on something that only claims to be a class.
        return type(self if isinstance(self.__wrapped__, type) else self.__wrapped__)

    def __getattr__(self, name: str) -> Any:
        value = getattr(self.__wrapped__, name)
        if name in UFUNC_METHODS:
            value = vars(self)[name] = stand_in_for(value)
        return value

    def __dir__(self) -> list[str]:
        return dir(self.__wrapped__)

    def __repr__(self) -> str:
        return repr(self.__wrapped__)

    def __eq__(self, other: object) -> bool:
        return other is self or other is self.__wrapped__

    def __hash__(self) -> int:
        return hash(self.__wrapped__)

    def __reduce__(self) -> tuple[Any, ...]:
        return stand_in_for, (self.__wrapped__,)


def stand_in_for(stock: Any) -> Any:
    return wide_numpy().stand_in(stock)


@functools.cache
def stand_in_type(kind: type) -> type:
    """Makes a type named like `kind`, with the special methods that Python seeks only in a type."""
    members: dict[str, Any] = {"__module__": kind.__module__}
    if issubclass(kind, type):
        members["__instancecheck__"] = lambda self, value: isinstance(value, self.__wrapped__)
        members["__subclasscheck__"] = lambda self, other: issubclass(other, self.__wrapped__)
        members["__getitem__"] = lambda self, key: self.__wrapped__[key]
        members["__or__"] = lambda self, other: self.__wrapped__ | other
    elif hasattr(kind, "__get__") and kind is not MethodType:
        members["__get__"] = lambda self, of, _=None: self if of is None else MethodType(self, of)
    return type(kind.__name__, (StandIn,), members)


class PageMethod:
    """Gives the `wide` method where the page's code spells out its name, and else the stock one."""

    def __init__(self, stock: Any, wide: Function) -> None:
        self.stock, self.wide = stock, wide

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        # Compiled code has no frames. When it asks, the page's frame is at a call.
        frame = sys._getframe(1)
        if is_page(frame.f_globals) and frame.f_code.co_code[frame.f_lasti] == LOAD_ATTR:
            return self.wide if instance is None else MethodType(self.wide, instance)
        return self.stock.__get__(instance, owner)


class Parameters:
    """Knows the roles of a function's parameters, by position and by name."""

    def __init__(self, function: Function, name: str) -> None:
        self.names: list[str] = []
        with contextlib.suppress(TypeError, ValueError):
            for each in inspect.signature(function).parameters.values():
                self.names += [each.name] * (8 if each.kind is each.VAR_POSITIONAL else 1)
        self.by_position: dict[int, list[str]] = {}
        self.by_name = {"dtype": TYPES}
        for position, parameter in enumerate(self.names):
            for role in (OPERANDS, TYPES, CALLBACKS, NARROW_COUNTS):
                if parameter in role or f"{name}.{parameter}" in role:
                    self.by_position[position] = self.by_name[parameter] = role


class WideNumPy:
    """Makes the stand-ins, and changes the types that the page shares with libraries."""

    def __init__(self, np: Any) -> None:
        self.np = np
        self.narrow, self.wide, self.boolean = np.dtype(int), np.dtype(np.int64), np.dtype(bool)
        self.arrays = (np.ndarray, np.generic)
        self.total_types = {np.dtype(c): np.uint64 if c.isupper() else np.int64 for c in "?bhiBHI"}
        self.stand_ins: dict[int, Any] = {}
        self.change_shared_types()

    # What the page gets in place of NumPy's own.

    def stand_in(self, stock: Any) -> Any:
        if id(stock) in self.stand_ins:
            return self.stand_ins[id(stock)]
        if isinstance(stock, ModuleType):
            return self.module(stock)
        if not self.may_give_integers(stock):
            return stock
        kind: type = type(stock)
        made = self.stand_ins[id(stock)] = stand_in_type(kind)(stock, self.function(stock))
        return made

    def may_give_integers(self, stock: Any) -> bool:
        np = self.np
        if not callable(stock) or isinstance(stock, type):
            return stock is np.dtype
        if isinstance(stock, np.ufunc):  # Those for strings list no types.
            return not stock.types or any("l" in loop and "?" not in loop for loop in stock.types)
        if isinstance(getattr(stock, "__self__", None), np.ufunc):
            return True
        if isinstance(stock, MethodType):  # Of the generator behind `np.random`.
            return stock.__name__ in RANDOM_METHODS["RandomState"]
        is_numpys = str(getattr(stock, "__module__", "")).startswith("numpy")
        return is_numpys and getattr(stock, "__name__", "") not in LEFT_ALONE

    def module(self, stock: ModuleType) -> ModuleType:
        name = stock.__name__
        if name.partition(".")[0] != "numpy" or "._" in name or name == "numpy.typing":
            return stock
        if name == "numpy.random":
            for owner, methods in RANDOM_METHODS.items():
                self.change_methods(getattr(stock, owner), methods)
        made = ModuleType(name)

        def attribute(name: str) -> Any:
            value = getattr(stock, name)
            if isinstance(value, type) and name in TYPE_NAMES:
                value = self.np.dtype(TYPE_NAMES[name]).type
            setattr(made, name, value if name.startswith("_") else self.stand_in(value))
            return vars(made)[name]

        vars(made).update(__getattr__=attribute, __dir__=lambda: dir(stock))
        self.stand_ins[id(stock)] = made
        for each in vars(stock).keys() - {"__getattr__", "__dir__"}:
            if each.startswith("_"):  # The others wait until they are used.
                attribute(each)
        return made

    def function(self, stock: Any) -> Function:
        name = getattr(stock, "__name__", "")
        if name in ("randint", "integers"):
            return self.random_integers(stock)
        np, ndarray, float64, narrow = self.np, self.np.ndarray, self.np.float64, self.narrow
        is_total = name in TOTALS and getattr(stock, "__self__", np.add) in (np.add, np.multiply)
        integers_adapt = isinstance(stock, np.ufunc) or name in ADAPTING
        parameters = None  # Reading every signature at once would slow the import.

        # Loops call this often, so arrays of floats pass through it without a further call.
        @unseen
        def call(*arguments: Any, **options: Any) -> Any:
            nonlocal parameters
            parameters = parameters or Parameters(stock, name)
            given: Any = arguments
            is_typed = False
            for position in parameters.by_position:
                if position >= len(given):
                    break
                role, value = parameters.by_position[position], given[position]
                if type(value) is ndarray and role is OPERANDS:
                    continue
                if type(value) is int and integers_adapt and self.has_type(arguments, options):
                    continue
                is_typed |= role is TYPES and value is not None
                given = list(given)
                given[position] = self.argument(role, value)
            for key in options:
                if key in parameters.by_name:
                    options[key] = self.argument(parameters.by_name[key], options[key])
            if is_total and given and getattr(given[0], "dtype", None) in self.total_types:
                given = self.with_total_type(parameters.names, given, options)
            result = stock(*given, **options)
            if type(result) is float64 or (type(result) is ndarray and result.dtype is not narrow):
                return result
            if is_typed or options.get("dtype") is not None:
                return result
            return self.widened(result, name, (*arguments, *options.values()))

        return functools.update_wrapper(call, stock, updated=())

    def random_integers(self, stock: Any) -> Function:
        """Wraps a function that draws integers, so that its bounds fit the type.

        With `dtype=int`, a single draw is Python's own integer.
        """
        parameters = inspect.signature(stock).parameters
        position, usual = list(parameters).index("dtype"), parameters["dtype"].default

        @unseen
        def call(*arguments: Any, **options: Any) -> Any:
            if len(arguments) > position:
                options.update(zip(list(parameters)[position:], arguments[position:], strict=False))
            wanted = options.pop("dtype", usual)
            drawn = stock(*arguments[:position], dtype=self.dtype(wanted), **options)
            return int(drawn) if wanted is int and type(drawn) is self.np.int64 else drawn

        return functools.update_wrapper(call, stock, updated=())

    # Arguments and results.

    def argument(self, role: list[str], value: Any) -> Any:
        if role is OPERANDS:
            return self.operand(value)
        if role is TYPES:
            return self.dtype(value)
        if role is CALLBACKS:
            return lambda *arguments, **options: self.operand(value(*arguments, **options))
        if isinstance(value, self.arrays) and value.dtype == self.wide:
            # Through a list, so that a number that does not fit is an error.
            return self.np.array(value.tolist(), self.narrow)
        return value

    def operand(self, value: Any) -> Any:
        """Converts an integer or a sequence, as NumPy would on a desktop."""
        if type(value) is int:
            return self.np.int64(value) if value.bit_length() < 64 else value
        if type(value) not in SEQUENCES:
            return value
        try:
            array = self.np.asarray(value)
        except ValueError:  # Rows of different lengths, as in a list of matrices.
            return [self.operand(row) if type(row) in SEQUENCES else row for row in value]
        if array.dtype is self.narrow and not self.is_narrow(value):
            return self.np.asarray(array, self.wide)
        return array if array.dtype.kind in "biuf" else value

    def dtype(self, wanted: Any) -> Any:
        """Returns what this description of a type, or of several, would mean on a desktop."""
        if wanted is int:
            return self.np.int64
        if type(wanted) is str and wanted in TYPE_NAMES:
            return TYPE_NAMES[wanted]
        if type(wanted) is tuple:
            return tuple(map(self.dtype, wanted))
        if type(wanted) is list:  # A tuple here is a field, which starts with its name.
            return [
                (f[0], *self.dtype(f[1:])) if type(f) is tuple else self.dtype(f) for f in wanted
            ]
        if type(wanted) is dict:
            labels = {"names", "titles"} if "formats" in wanted else set()
            return {key: v if key in labels else self.dtype(v) for key, v in wanted.items()}
        return wanted

    def has_type(self, arguments: Sequence[Any], options: dict[str, Any]) -> bool:
        """Tells whether there is a type for Python's integers to take, other than the default."""
        for value in arguments:
            if hasattr(value, "ndim") and getattr(value, "dtype", None) is not self.boolean:
                return True
        return "dtype" in options

    def with_total_type(self, names: list[str], given: Any, options: dict[str, Any]) -> Any:
        """Returns the positional arguments, and may change `options`."""
        named = dict(zip(names, given, strict=False)) | options
        is_chosen = named.get("dtype") is not None or named.get("out") is not None
        # pandas has its own sums, which take no `dtype`.
        if is_chosen or "dtype" not in names or not isinstance(given[0], self.arrays):
            return given
        total_type, position = self.total_types[given[0].dtype], names.index("dtype")
        if position < len(given):
            return (*given[:position], total_type, *given[position + 1 :])
        options["dtype"] = total_type
        return given

    def is_narrow(self, value: Any) -> bool:
        """Tells whether this has 32 bits already, by the page's choice or by a library's."""
        if type(value) in SEQUENCES:
            return bool(value) and self.is_narrow(value[0]) and all(map(self.is_narrow, value[1:]))
        return getattr(value, "dtype", None) is self.narrow

    def widened(self, result: Any, name: str, arguments: Sequence[Any]) -> Any:
        if isinstance(result, self.arrays):
            if result.dtype is not self.narrow:
                return result
            if name not in INDEXES and any(map(self.is_narrow, arguments)):
                return result
            if isinstance(result, self.np.generic):
                return self.np.int64(int(result))
            return self.np.asanyarray(result, self.wide)
        if isinstance(result, tuple) or type(result) is list:
            first_index = INDEXES_FROM.get(name, len(result))
            parts = [
                self.widened(part, name, arguments if place < first_index else ())
                for place, part in enumerate(result)
            ]
            if any(new is not old for new, old in zip(parts, result, strict=True)):
                return getattr(result, "_make", type(result))(parts)
        return result

    # NumPy's types, which the page and libraries share.

    def change_shared_types(self) -> None:
        np = self.np
        for owner in self.arrays:
            self.change_methods(owner, [name for name in ARRAY_METHODS if name in vars(owner)])
        for owner in (np.ndarray, np.bool):
            for name in (f"__{side}{operator}__" for operator in OPERATORS for side in ("", "r")):
                if hasattr(owner, name):
                    replace_in_type(owner, name, self.operator(getattr(owner, name)))
        for owner in (type(np.dtype(code)) for code in "ilq"):
            for name in ("__eq__", "__ne__"):
                replace_in_type(owner, name, self.comparison(getattr(owner, name)))
        for owner in (np.iinfo, np.poly1d, np.vectorize):
            self.change_for_page(owner, "__init__")
        for maker in (np.r_, np.c_, np.mgrid, np.ogrid):
            self.change_for_page(type(maker), "__getitem__")
        self.change_for_page(np.matrix, "__new__")
        np.vectorize._get_ufunc_and_otypes = self.output_types(np.vectorize._get_ufunc_and_otypes)
        # `repr` leaves out the types in this list.
        implied = np._core.arrayprint._typelessdata
        implied[:] = [np.int64 if kind is np.int_ else kind for kind in implied]

    def change_methods(self, owner: type, names: list[str]) -> None:
        for name in names:
            stock = vars(owner)[name]
            if not isinstance(stock, PageMethod):  # Stop may have ended an earlier try.
                replace_in_type(owner, name, PageMethod(stock, self.function(stock)))

    def change_for_page(self, owner: Any, name: str) -> None:
        stock = getattr(owner, name)
        wide = self.function(stock)

        @unseen
        def call(*arguments: Any, **options: Any) -> Any:
            return (wide if is_page(sys._getframe(1).f_globals) else stock)(*arguments, **options)

        setattr(owner, name, functools.update_wrapper(call, stock))

    def operator(self, stock: Function) -> Function:
        """Wraps an operator, so that `mask * 1` and `array * [1, 2]` have 64 bits."""
        boolean = self.boolean

        @unseen
        def operate(array: Any, other: Any) -> Any:
            if (
                type(other) in PLAIN
                and (type(other) is not int or array.dtype is boolean)
                and is_page(sys._getframe(1).f_globals)
            ):
                other = self.operand(other)
            return stock(array, other)

        return functools.update_wrapper(operate, stock)

    def comparison(self, stock: Function) -> Function:
        """Wraps a comparison, so that `array.dtype == int` holds for 64 bits."""

        @unseen
        def compare(dtype: Any, other: Any) -> Any:
            if (other is int or type(other) is str) and is_page(sys._getframe(1).f_globals):
                other = self.dtype(other)
            return stock(dtype, other)

        return functools.update_wrapper(compare, stock)

    def output_types(self, stock: Function) -> Function:
        """Widens the type that `vectorize` takes from its first result, which later ones may not fit."""

        @unseen
        def choose(vectorized: Any, *arguments: Any, **options: Any) -> Any:
            ufunc, codes = stock(vectorized, *arguments, **options)
            frame = sys._getframe(1)
            while frame.f_back and frame.f_globals.get("__name__") == stock.__module__:
                frame = frame.f_back
            if vectorized.otypes is None and is_page(frame.f_globals):
                codes = codes.replace(self.narrow.char, self.wide.char)
            return ufunc, codes

        return choose

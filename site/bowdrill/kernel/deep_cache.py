"""Replaces the wrapper of `functools.cache` in browsers that give Python only one stack.

A call through the usual wrapper, which is in C, takes some of the engine's stack. A call from
Python to Python takes none, so with this wrapper recursion goes as deep as the recursion limit.
"""

import functools
import sys
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

MISSING = object()
KEYWORDS_FOLLOW = object()


def install() -> None:
    vars(functools)["_lru_cache_wrapper"] = cached


def cached(
    function: Callable[..., Any], maxsize: int | None, typed: bool, info: Callable[..., Any]
) -> Callable[..., Any]:
    if not callable(function):
        raise TypeError("the first argument must be callable")
    results: OrderedDict[object, Any] = OrderedDict()
    hits = misses = 0

    def wrapper(*args: Any, **keywords: Any) -> Any:
        nonlocal hits, misses
        key: object = args
        if keywords or typed:
            key = full_key(args, keywords, typed)
        elif len(args) == 1 and (type(args[0]) is int or type(args[0]) is str):
            key = args[0]  # As in C, where f(1) and f(1.0) therefore differ.
        result = results.get(key, MISSING) if maxsize != 0 else MISSING
        if result is not MISSING:
            hits += 1
            if maxsize:
                results.move_to_end(key)
            return result
        misses += 1
        # The wrapper in C does not count towards the limit, so this one must not either.
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit)  # Fails here if it could not be put back below.
        try:
            sys.setrecursionlimit(limit + 1)
            result = function(*args, **keywords)
        finally:
            if sys.getrecursionlimit() == limit + 1:
                sys.setrecursionlimit(limit)
        if maxsize != 0:
            results[key] = result
            if maxsize and len(results) > maxsize:
                results.popitem(last=False)
        return result

    def cache_info() -> Any:
        return info(hits, misses, maxsize, len(results))

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    vars(wrapper).update(cache_info=cache_info, cache_clear=cache_clear)
    return wrapper


def full_key(args: tuple[Any, ...], keywords: dict[str, Any], typed: bool) -> tuple[Any, ...]:
    types = map(type, (*args, *keywords.values())) if typed else ()
    return (*args, KEYWORDS_FOLLOW, *keywords.items(), *types)

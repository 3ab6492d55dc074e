"""Prints what functools' caches promise besides their results."""

import pickle
import sys
from functools import cache, lru_cache


@cache
def total(n):
    """Adds up to n."""
    return n + total(n - 1) if n else 0


class Shape:
    @cache  # noqa: B019
    def area(self, side, scale=1):
        return side * side * scale


def counts(maxsize, typed, *calls):
    remembered = lru_cache(maxsize, typed)(lambda *args, **keywords: None)
    for args, keywords in calls:
        remembered(*args, **keywords)
    return tuple(remembered.cache_info())


print(total(900), sys.getrecursionlimit(), total.cache_info())
total.cache_clear()
sys.setrecursionlimit(5100)
print(total(5000), total(5000), sys.getrecursionlimit(), total.cache_info())
sys.setrecursionlimit(1000)
print(total.__name__, total.__doc__, total.__wrapped__(0), total.cache_parameters())
print(pickle.loads(pickle.dumps(total)) is total)
shape = Shape()
print(shape.area(2), shape.area(2), shape.area(2, scale=3), shape.area.cache_info())
print(counts(2, False, *(((letter,), {}) for letter in "abacab")))
print(counts(0, False, (([],), {}), (([],), {})))
for typed in (False, True):
    print(counts(9, typed, ((1, 1), {}), ((1, 1.0), {}), ((1,), {"x": 1}), ((1,), {"x": 1.0})))
print(
    counts(9, False, ((1,), {}), ((1.0,), {}), (((1,),), {}), ((1, ("x", 1)), {}), ((1,), {"x": 1}))
)

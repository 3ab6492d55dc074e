"""Gives an earlier cell the random numbers that it had last time, on a page that seeds nothing.

Otherwise each fresh start would change the data under an exercise, or the secret of a game.
"""

import random
import re
import sys
from collections.abc import Iterable

TAKES_CHARGE = re.compile(r"seed|[gs]et_?state")


class Luck:
    def __init__(self) -> None:
        self.seeds: dict[str, int] = {}

    def prepare(self, cell: str, code_so_far: Iterable[str], *, is_new: bool) -> None:
        if any(map(TAKES_CHARGE.search, code_so_far)):
            return
        if is_new or cell not in self.seeds:
            self.seeds[cell] = random.SystemRandom().getrandbits(32)
        random.seed(self.seeds[cell])
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(self.seeds[cell])

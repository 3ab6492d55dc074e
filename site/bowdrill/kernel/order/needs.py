"""Judges whether the last cell of a page can do without an earlier one."""

import functools
from collections.abc import Mapping, Sequence

from bowdrill.kernel.order.names import Names, names_in

# Through these, code can neither leave a trace nor see one.
PLAIN_NAMES = frozenset(
    """abs all any bool chr dict display divmod enumerate float format input int isinstance len
    list max min ord pow print range repr reversed round set sorted str sum tuple type zip
    BaseException Exception ValueError math time""".split()
)
# Through these, code reaches variables without naming them.
REFLECTION = frozenset(
    "dir eval exec globals locals vars __main__ cProfile doctest inspect sys timeit unittest".split()
)
# These change how any code runs.
INTERPRETER = frozenset("builtins gc sys warnings".split())


class Needs:
    """Works out what the last of `sources` needs from the others.

    The code is parsed only when a question is asked.
    """

    def __init__(self, sources: Sequence[str]) -> None:
        self.sources = sources

    @functools.cached_property
    def cells(self) -> list[Names]:
        return [names_in(source) for source in self.sources]

    @functools.cached_property
    def imports(self) -> set[str]:
        return set().union(*(cell.imports for cell in self.cells))

    @functools.cached_property
    def wanted(self) -> dict[int, set[str]]:
        """Maps each earlier cell that the last one gets values from to the names wanted after it."""
        wanted = self.follow_upwards(set())
        # A function reads its globals when it is called, which may be many cells further down.
        return self.follow_upwards(set().union(*(self.cells[i].reads_later for i in wanted)))

    def follow_upwards(self, also: set[str]) -> dict[int, set[str]]:
        found = {}
        names = self.cells[-1].reads | (also - self.cells[-1].always_binds)
        for index in reversed(range(len(self.cells) - 1)):
            cell = self.cells[index]
            if self.gives(cell, names):
                found[index] = names
                names = (names - cell.always_binds) | cell.reads
        return found

    def gives(self, cell: Names, names: set[str]) -> bool:
        # `time.sleep(1)` looks like `xs.append(1)`, but calling a module's function seldom changes it.
        return bool(names & cell.binds or (names & cell.changes) - self.imports)

    def is_needed(self, index: int, from_line: int = 1) -> bool:
        """Tells whether this cell, from this line on, plainly gives a value to the last cell."""
        return self.gives(names_in(self.sources[index], from_line), self.wanted.get(index, set()))

    def might_matter(self, index: int, from_line: int = 1) -> bool:
        """Tells whether leaving out this cell, from this line on, might show in the last cell."""
        rest = names_in(self.sources[index], from_line)
        if self.keeps_to_itself(self.cells[-1]):
            return bool((rest.reads | rest.modules) & INTERPRETER)
        if not self.keeps_to_itself(rest):
            return True
        read = set().union(*(cell.reads | cell.modules for cell in self.cells[index + 1 :]))
        read = read.union(*(cell.reads_later for cell in self.cells[:index]))
        return bool(read & (rest.binds | REFLECTION))

    def keeps_to_itself(self, cell: Names) -> bool:
        variables = set().union(*(other.binds - other.imports for other in self.cells))
        # After `import *`, any name may be something else.
        plain = frozenset() if "*" in self.imports else PLAIN_NAMES - variables
        return cell.reads | cell.modules <= plain

    def names_used(self) -> set[str]:
        """Returns the names that the last cell uses, itself or through the functions it calls."""
        last = self.cells[-1]
        return last.reads.union(last.binds, *(self.cells[i].reads_later for i in self.wanted))


def influences(sources: Mapping[str, str]) -> dict[str, list[str]]:
    """Lists, for each cell, the earlier ones that it plainly gets values from."""
    ids, codes = list(sources), list(sources.values())
    return {cell: [ids[i] for i in Needs(codes[:end]).wanted] for end, cell in enumerate(ids, 1)}

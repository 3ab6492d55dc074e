"""Decides which earlier cells must run before the one that was asked for."""

from collections.abc import Iterable, Mapping

from bowdrill.kernel.order.flow import Flow, Value
from bowdrill.kernel.order.scan import effects_of


class History:
    """What has run in this Python."""

    def __init__(self) -> None:
        self.runs: dict[str, tuple[str, int]] = {}  # Each cell's last source, and when it ran.
        self.owners: dict[str, str] = {}  # The cell that last bound each name.
        self.seen: dict[str, str] = {}  # The sources that the last plan went by.
        self.unfinished: set[str] = set()
        self.clock = 0

    def record(self, cell: str, source: str, bound: Iterable[str], has_failed: bool) -> None:
        self.clock += 1
        self.runs[cell] = (source, self.clock)
        self.unfinished.discard(cell)
        promised = set() if has_failed else effects_of(source, frozenset(), frozenset()).binds
        self.owners |= dict.fromkeys({*bound, *promised}, cell)

    def forget(self, cell: str) -> None:
        """It must run again before anything can use it, even with the code that it last had."""
        self.runs[cell] = (self.runs[cell][0], 0)
        self.mark_unfinished(cell)

    def mark_unfinished(self, cell: str) -> None:
        """What it left half done is no basis for other cells: it and its inputs run again."""
        self.unfinished.add(cell)

    def forget_values_changed_by_old_code(self, cells: Mapping[str, str], flow: Flow) -> None:
        """After `xs.append(1)` is edited away, the cell that made `xs` must run again."""
        ids = list(cells)
        as_run = [self.runs[c][0] if c in self.runs else self.seen.get(c, cells[c]) for c in ids]
        self.seen |= cells
        edited = [
            i for i, c in enumerate(ids[:-1]) if as_run[i] != cells[c] or c in self.unfinished
        ]
        old = Flow(as_run) if edited else flow
        for index in range(len(ids) - 1):
            differs = (old.changes[index], old.needs[index]) != (
                flow.changes[index],
                flow.needs[index],
            )
            if ids[index] in self.runs and (index in edited or differs):
                for spoilt in {index, *(binder for _, binder in old.changes[index])} - {-1}:
                    if ids[spoilt] in self.runs:
                        self.runs[ids[spoilt]] = (as_run[spoilt], 0)

    def plan(self, cells: Mapping[str, str]) -> tuple[list[tuple[str, bool]], bool]:
        """For the last of `cells`: what to run first, and whether it is itself out of date.

        Each cell to run comes with whether it binds a name, and so must succeed.
        """
        ids, sources = list(cells), list(cells.values())
        target = len(ids) - 1
        flow = Flow(sources)
        self.forget_values_changed_by_old_code(cells, flow)
        reasons: dict[int, set[Value]] = {target: set()}
        for index in range(target, -1, -1):
            if index in reasons:
                for earlier, values in flow.needs[index].items():
                    reasons.setdefault(earlier, set()).update(values)

        def when(index: int) -> int:
            source, time = self.runs.get(ids[index], (None, 0))
            return time if source == sources[index] else 0

        def spoilt_for(index: int) -> set[int]:
            """The cells whose work is no longer as this one must find it."""
            needs = flow.needs[index]
            found = set()
            for name, binder in flow.by_name[index]:
                writers = {ids[i] for i in needs if (name, binder) in needs[i]}
                if self.owners.get(name) not in writers | {ids[index] if index == target else ""}:
                    found.add(binder)
            for value in set().union(*needs.values()) if index != target else ():
                # If this cell or a later one has changed it already, start from a fresh one.
                changers = [i for i in range(index, target) if value in flow.changes[i]]
                if value[1] in needs and any(when(i) > when(value[1]) for i in changers):
                    found.add(value[1])
            return found

        stale = {index for index in reasons if not when(index)}
        known = -1
        while known != len(stale):
            known = len(stale)
            overwritten: set[str] = set()
            for index in sorted(reasons):
                is_behind = any(n in stale or when(n) > when(index) for n in flow.needs[index])
                wanted = {name for name, binder in reasons[index] if binder == index}
                if is_behind or wanted & overwritten:
                    stale.add(index)
                if index in stale:
                    overwritten |= flow.effects[index].binds
                if index in stale or index == target:
                    stale |= spoilt_for(index)
        first = [
            (ids[index], any(binder == index for _, binder in reasons[index]))
            for index in sorted(stale - {target})
        ]
        return first, target in stale

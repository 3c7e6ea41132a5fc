"""The order of a formula's stages in which few of their results are needed at the same time."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple


class Needs(NamedTuple):
    """Of one stage. Stages are known by their numbers, which follow the written order."""

    reads: tuple[int, ...]
    rolls: bool
    can_stop: bool


def stage_order(stages: Sequence[Needs], result: int) -> list[int]:
    """A roll waits until it is needed, and whatever uses up a result comes as early as it can.

    No stage passes an earlier one that can stop the rule, since it may rely on that check.
    Stages that neither stop the rule nor lead to its result are left out.
    """
    goals = [*(number for number, stage in enumerate(stages) if stage.can_stop), result]
    readers: defaultdict[int, set[int]] = defaultdict(set)
    for number in reversed(range(len(stages))):
        if readers[number] or number == result or stages[number].can_stop:
            for read in stages[number].reads:
                readers[read].add(number)
    depths: list[int] = []
    for stage in stages:
        depths.append(1 + max((depths[read] for read in stage.reads), default=0))
    done: dict[int, None] = {}

    def is_due(number: int, goal: int) -> bool:
        reads, rolls, _can_stop = stages[number]
        is_ready = number <= goal and all(read in done for read in reads)
        return is_ready and (not rolls or any(readers[read] == {number} for read in reads))

    def take(first: int, goal: int) -> None:
        due = [first]
        while due:
            if (number := due.pop()) in done:
                continue
            done[number] = None
            for read in stages[number].reads:
                readers[read].discard(number)
            near = {other for read in (number, *stages[number].reads) for other in readers[read]}
            due += [other for other in sorted(near, reverse=True) if is_due(other, goal)]
            due.sort(key=lambda other: not stages[other].rolls)

    for goal in goals:
        wanted = [goal]
        while wanted:
            if missing := [read for read in stages[wanted[-1]].reads if read not in done]:
                wanted.append(max(missing, key=depths.__getitem__))
            else:
                take(wanted.pop(), goal)
    return list(done)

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
    """A roll waits until it is needed, and whatever uses up a roll comes as early as it can.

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
    origins: list[set[int]] = []  # the nearest rolls that each result is made of
    for number, stage in enumerate(stages):
        made_of = {origin for read in stage.reads for origin in origins[read]}
        origins.append({number} if stage.rolls else made_of)
        depths.append(1 + max((depths[read] for read in stage.reads), default=0))
    done: dict[int, None] = {}

    def is_due(number: int, goal: int) -> bool:
        reads, rolls, _can_stop = stages[number]
        if number > goal or not all(read in done for read in reads):
            return False
        return not rolls or uses_up_a_roll(number)

    def uses_up_a_roll(number: int) -> bool:
        read = {origin for read in stages[number].reads for origin in origins[read]}
        still_needed = (origins[other] for other in done if readers[other] - {number})
        return bool(read.difference(*still_needed))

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

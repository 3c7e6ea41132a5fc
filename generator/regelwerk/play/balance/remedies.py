"""The smallest changes of one cell that meet all of a scenario's aims."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from regelwerk.model.aims import Aim
from regelwerk.model.pack import Cell
from regelwerk.model.types import Choice
from regelwerk.play.balance.points import Point, Setting
from regelwerk.play.balance.steps import stepped
from regelwerk.play.odds.aims import figure_of, judge, meets
from regelwerk.play.odds.question import Odds

ENOUGH = 5
NEAR_STEPS = 10
Ask = Callable[[Sequence[Setting]], Iterable[Point]]


def smallest_changes(
    cells: Sequence[Cell], aims: Sequence[Aim], present: Odds, ask: Ask
) -> Iterator[Point]:
    """At most one for each cell. Nearby every setting is tried, further away only some."""
    left, found = {cell.path: cell for cell in cells}, 0
    for steps in range(1, NEAR_STEPS + 1):
        settings = [setting for cell in left.values() for setting in _at(cell, steps)]
        for point in ask(settings):
            (path,) = point.setting
            if path in left and _is_met(aims, point):
                del left[path]
                found += 1
                yield point
        if found >= ENOUGH:
            return
    if not found:
        far = (_far(cell, way, aims, present, ask) for cell in cells for way in (-1, 1))
        yield from (point for _steps, point in sorted(filter(None, far), key=lambda pair: pair[0]))


def _at(cell: Cell, steps: int) -> list[Setting]:
    """Every other member of a choice is one step away."""
    if isinstance(cell.type, Choice):
        return [{cell.path: m} for m in cell.type.members if m != cell.data and steps == 1]
    both = stepped(cell, -steps), stepped(cell, steps)
    return [{cell.path: data} for data in both if data is not None]


def _far(
    cell: Cell, way: int, aims: Sequence[Aim], present: Odds, ask: Ask
) -> tuple[int, Point] | None:
    """Doubles the distance until the missed aims are reached or passed, then halves it."""
    missed = [aim for aim in aims if judge(aim, present) != "met"]

    @cache
    def point(steps: int) -> Point | None:
        data = None if isinstance(cell.type, Choice) else stepped(cell, way * steps)
        return None if data is None else next(iter(ask([{cell.path: data}])))

    def is_far_enough(steps: int) -> bool:
        if (at := point(steps)) is None or not isinstance(odds := at.answer, Odds):
            return True
        return all(_side(aim, odds) != _side(aim, present) for aim in missed)

    near, far = NEAR_STEPS, 2 * NEAR_STEPS
    if point(near + 1) is None:
        return None
    while not is_far_enough(far):
        near, far = far, 2 * far
    steps = bisect_left(range(far), True, near + 1, key=is_far_enough)
    return (steps, first) if (first := point(steps)) and _is_met(aims, first) else None


def _side(aim: Aim, odds: Odds) -> int:
    """-1 below what is wanted, 1 above it."""
    if (figure := figure_of(aim, odds)) is None or judge(aim, odds) == "met":
        return 0
    low, high = aim.wanted.low, aim.wanted.high
    return -1 if high is None or (low is not None and 2 * figure < low + high) else 1


def _is_met(aims: Sequence[Aim], point: Point) -> bool:
    return isinstance(point.answer, Odds) and meets(aims, point.answer)

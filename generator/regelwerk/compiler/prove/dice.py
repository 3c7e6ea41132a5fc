"""What a pool of dice can show."""

from bisect import bisect_left, bisect_right
from functools import reduce
from itertools import pairwise
from typing import assert_never

from regelwerk.compiler.prove.arithmetic import larger, plus, smaller
from regelwerk.compiler.prove.claims import Possible, SomeList, all_of, at_most, causes_of
from regelwerk.compiler.prove.inputs import Unreachable
from regelwerk.compiler.prove.linear import Amount, Linear, between, grain, scale, subtract
from regelwerk.compiler.prove.path import Locals, Path
from regelwerk.model.formulas import Modifier, Roll


def roll(path: Path, pool: Roll, local: Locals) -> Possible:
    amount = path.known.settle(path.evaluate(pool.amount, local)) if pool.amount else 1
    faces: tuple[int, ...] = path.evaluate(pool.die, local).faces
    numbers = [path.evaluate(number, local) for number in pool.numbers]
    threshold = path.evaluate(pool.threshold, local) if pool.threshold else 0
    path.work += path.known.span(amount)[1]
    path.groundwork.budget.spend(len(faces) // 50)
    kept = amount
    for modifier, number in zip(pool.modifiers, numbers, strict=True):
        kept = path.known.settle(_left_after(path, modifier, kept, number))
    result = _read(path, pool, kept, faces, threshold)
    path.rolled.append(result)
    return result


def _left_after(path: Path, modifier: Modifier, amount: Amount, number: Amount) -> Amount:
    match modifier:
        case "keep highest" | "keep lowest":
            return smaller(path, amount, number)
        case "drop highest" | "drop lowest":
            return larger(path, subtract(amount, number), 0)
    assert_never(modifier)


def _read(
    path: Path, pool: Roll, kept: Amount, faces: tuple[int, ...], threshold: Amount
) -> Possible:
    """A count of dice is a sum of ones and zeros."""
    key, (low, high) = path.key(pool.place.start), path.known.span(threshold)
    match pool.reading:
        case "at least":
            return _sum(path, key, kept, int(faces[0] >= high), int(faces[-1] >= low))
        case "at most":
            return _sum(path, key, kept, int(faces[-1] <= low), int(faces[0] <= high))
        case "sum" if len(set(faces)) == faces[-1] - faces[0] + 1:
            return _sum(path, key, kept, faces[0], faces[-1])
        case "sum" | "list":
            return _die_by_die(path, pool, kept, faces)
    assert_never(pool.reading)


def _sum(path: Path, key: Possible, kept: Amount, low: int, high: int) -> Amount:
    """Every sum between the ends can be rolled, whichever dice are kept."""
    least, most = scale(kept, low), scale(kept, high)
    total = path.inputs.number(key, path.known.span(least)[0], path.known.span(most)[1])
    if isinstance(kept, Linear):
        path.assume(all_of([at_most(least, total), at_most(total, most)]))
    return total


def _die_by_die(path: Path, pool: Roll, kept: Amount, faces: tuple[int, ...]) -> Possible:
    if isinstance(kept, Linear) or path.trail is None:
        if pool.reading == "list":
            return SomeList(kept, between(faces[0], faces[-1], grain(*faces), causes_of(kept)))
        return _sum(path, None, kept, faces[0], faces[-1])
    path.groundwork.budget.spend(int(kept) * (1 + int(kept) // 100))
    dice: list[Amount] = []
    for index in range(int(kept)):
        face = path.inputs.number(path.key(pool.place.start, index), faces[0], faces[-1])
        low, high = path.known.span(face)
        shown = faces[bisect_left(faces, low) : bisect_right(faces, high)]
        if not shown:
            raise Unreachable
        dice.append(between(shown[0], shown[-1], grain(*shown), causes_of(face)))
    if pool.reading == "sum":
        return reduce(plus, dice, 0)
    # The n-th highest die lies between the n-th highest of the low ends and of the high ends.
    spans = [path.known.span(die) for die in dice]
    lows, highs = (sorted((span[end] for span in spans), reverse=True) for end in (0, 1))
    causes = causes_of(dice)
    ranked = [between(low, high, 1, causes) for low, high in zip(lows, highs, strict=True)]
    for higher, lower in pairwise(ranked):
        path.known.note(subtract(lower, higher))
    return ranked

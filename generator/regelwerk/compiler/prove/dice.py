"""What a pool of dice can show."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Sequence
from functools import reduce
from itertools import pairwise
from typing import assert_never

from regelwerk import limits
from regelwerk.compiler.prove.arithmetic import larger, plus, smaller
from regelwerk.compiler.prove.claims import Possible, SomeList, all_of, at_most, causes_of
from regelwerk.compiler.prove.die_faces import Faces, exploded, faces_of, high_and_low, rerolled
from regelwerk.compiler.prove.inputs import Unreachable
from regelwerk.compiler.prove.linear import Amount, Linear, add, between, grain, scale, subtract
from regelwerk.compiler.prove.path import Locals, Path
from regelwerk.compiler.prove.symbol_dice import symbols
from regelwerk.model.formulas import REROLLS, SELECTIONS, Roll, Selection

Selected = tuple[Selection, Amount] | None
_MOST_REROLLS = 100  # as in the runtime


def roll(path: Path, pool: Roll, local: Locals) -> Possible:
    amount = path.known.settle(path.evaluate(pool.amount, local)) if pool.amount else 1
    die = path.evaluate(pool.die, local)
    if pool.reading == "symbols":
        path.rolled.append(symbols(path, pool, amount, die))
        return path.rolled[-1]
    numbers = {
        modifier: path.known.settle(path.evaluate(number, local))
        for modifier, number in zip(pool.modifiers, pool.numbers, strict=True)
    }
    threshold = path.evaluate(pool.threshold, local) if pool.threshold else 0
    faces = faces_of(path, die)
    path.groundwork.budget.spend(len(faces.possible) // 50)
    path.known.causes |= causes_of([*numbers.values()], [top for _lowest, top in faces.ends])
    lowest = numbers.get("exploding on at least")
    depth = numbers.get("adding to the die", numbers.get("adding to the pool", 0))
    throws = path.known.span(depth)[1] + 1
    work = path.known.span(amount)[1] * throws
    for reroll in filter(numbers.__contains__, REROLLS):
        faces = rerolled(path, pool, faces, reroll, numbers[reroll])
        work *= 2 if reroll.endswith("once") else 1 + _MOST_REROLLS
    path.work += work
    selected = next(((name, numbers[name]) for name in SELECTIONS if name in numbers), None)
    if "adding to the pool" in numbers and depth != 0 and (selected or pool.reading != "sum"):
        result = _grown(path, pool, amount, faces, lowest, depth, selected, threshold)
    else:
        shown = exploded(path, faces, lowest, depth) if depth != 0 else faces
        kept = _left_after(path, selected, amount)
        result = _read(path, pool, path.key(pool.place.start), kept, shown.possible, threshold)
        if isinstance(die, Linear) and pool.reading == "sum":
            path.assume(at_most(result, scale(die, path.known.span(kept)[1] * throws)))
    path.rolled.append(result)
    return result


def _left_after(path: Path, selected: Selected, amount: Amount) -> Amount:
    if not selected:
        return amount
    selection, number = selected
    match selection:
        case "keep highest" | "keep lowest":
            return path.known.settle(smaller(path, amount, number))
        case "drop highest" | "drop lowest":
            return path.known.settle(larger(path, subtract(amount, number), 0))
    assert_never(selection)


def _grown(
    path: Path,
    pool: Roll,
    amount: Amount,
    faces: Faces,
    lowest: Amount | None,
    depth: Amount,
    selected: Selected,
    threshold: Amount,
) -> Possible:
    """Of a pool that explosions add dice to. Those that can explode rank above the others."""
    high, low = high_and_low(path, faces, lowest)
    (fewest, most), (shallowest, deepest) = path.known.span(amount), path.known.span(depth)
    start = pool.place.start
    least, utmost = 0 if low else fewest * shallowest, most * deepest if high else 0
    extra = path.inputs.number(path.key(start, "extra"), least, utmost)
    if isinstance(amount, Linear):
        path.assume(at_most(extra, scale(amount, deepest)))
    kept = _left_after(path, selected, add(amount, extra))
    if pool.reading == "list":
        path.demand(at_most(kept, limits.LIST_LENGTH), "number-too-large", pool, kept, None)
    full: Amount | None = None  # chains of explosions that end in no low die
    if faces.is_certain and not any(isinstance(n, Linear) for n in (amount, extra, depth, lowest)):
        added = path.known.span(extra)[0]
        full = path.inputs.number(path.key(start, "full"), 0 if low else most, added // deepest)
    if full is None or isinstance(full, Linear) or isinstance(kept, Linear):
        path.known.causes |= causes_of(extra, full or 0)
        return _read(path, pool, None, kept, faces.possible, threshold)
    highs, lows = path.known.span(add(extra, full))[0], most - full
    from_below = selected and selected[0] in ("keep lowest", "drop highest")
    upper = max(kept - lows, 0) if from_below else min(kept, highs)
    groups = [
        _read(path, pool, path.key(start, name), size, group, threshold)
        for name, size, group in (("high", upper, high), ("low", kept - upper, low))
        if size
    ]
    if pool.reading != "list":
        return reduce(plus, groups, 0)
    if any(isinstance(group, SomeList) for group in groups):
        return _read(path, pool, None, kept, faces.possible, threshold)
    return [die for group in groups for die in group]


def _read(
    path: Path, pool: Roll, key: Hashable, kept: Amount, faces: Sequence[int], threshold: Amount
) -> Possible:
    """A count of dice is a sum of ones and zeros."""
    low, high = path.known.span(threshold)
    match pool.reading:
        case "at least":
            return _sum(path, key, kept, int(faces[0] >= high), int(faces[-1] >= low))
        case "at most":
            return _sum(path, key, kept, int(faces[-1] <= low), int(faces[0] <= high))
        case "sum" if isinstance(faces, range) or len(set(faces)) == faces[-1] - faces[0] + 1:
            return _sum(path, key, kept, faces[0], faces[-1])
        case "sum" | "list":
            return _die_by_die(path, pool, key, kept, faces)
        case "symbols":
            raise AssertionError("these have no numbers")
    assert_never(pool.reading)


def _sum(path: Path, key: Hashable, kept: Amount, low: int, high: int) -> Amount:
    """Every sum between the ends can be rolled, whichever dice are kept."""
    least, most = scale(kept, low), scale(kept, high)
    total = path.inputs.number(key, path.known.span(least)[0], path.known.span(most)[1])
    if isinstance(kept, Linear):
        path.assume(all_of([at_most(least, total), at_most(total, most)]))
    return total


def _grain(faces: Sequence[int]) -> Possible:
    return grain(*(faces[:2] if isinstance(faces, range) else faces))


def _die_by_die(
    path: Path, pool: Roll, key: Hashable, kept: Amount, faces: Sequence[int]
) -> Possible:
    if isinstance(kept, Linear) or key is None:
        if pool.reading == "list":
            return SomeList(kept, between(faces[0], faces[-1], _grain(faces), causes_of(kept)))
        return _sum(path, None, kept, faces[0], faces[-1])
    path.groundwork.budget.spend(int(kept) * (1 + int(kept) // 100))
    dice: list[Amount] = []
    step = _grain(faces)
    for index in range(int(kept)):
        face = path.inputs.number((key, index), faces[0], faces[-1])
        low, high = path.known.span(face)
        first, last = bisect_left(faces, low), bisect_right(faces, high) - 1
        if first > last:
            raise Unreachable
        dice.append(between(faces[first], faces[last], step, causes_of(face)))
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

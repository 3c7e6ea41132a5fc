"""A roll as a value is its spelling or, while that is unknown, its two ends in either order."""

from collections.abc import Hashable, Sequence

from regelwerk import limits
from regelwerk.compiler.prove.arithmetic import larger, smaller, times
from regelwerk.compiler.prove.claims import Possible, all_of, at_most, causes_of
from regelwerk.compiler.prove.linear import Amount, Causes, between
from regelwerk.compiler.prove.path import Case, Locals, Path
from regelwerk.model.dice import DIGIT_DICE
from regelwerk.model.formulas import RollOf
from regelwerk.model.rolls import RollParts, roll_parts
from regelwerk.model.types import RollType


def ends_of(roll: Possible) -> Sequence[Amount]:
    return roll_parts(roll).ends if isinstance(roll, str) else list(roll)


def any_roll(path: Path, kind: RollType, key: tuple[Hashable, ...] | None) -> Possible:
    one, other = (path.inputs.number(key and (*key, end), kind.low, kind.high) for end in (0, 1))
    if isinstance(one, int) and isinstance(other, int):
        return _roll_between(min(one, other), max(one, other))
    return [one, other]


def _roll_between(low: int, high: int) -> str:
    """With the fewest dice, so that a failing input can be typed."""
    if low == high:
        return str(low)
    spread = high - low
    sizes = range(min(spread + 1, limits.DIE_FACES), 1, -1)
    sides = next(size for size in sizes if size not in DIGIT_DICE and spread % (size - 1) == 0)
    amount = spread // (sides - 1)
    return RollParts(amount, sides, low - amount).written()


def joined_rolls(cases: Sequence[Case], causes: Causes) -> Possible:
    first = cases[0][1]
    if isinstance(first, str) and all(roll == first for _known, roll in cases):
        return first
    spans = [known.span(end) for known, roll in cases for end in ends_of(roll)]
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    causes |= causes_of(*(roll for _known, roll in cases))
    return [between(low, high, 1, causes) for _end in range(2)]


def total(path: Path, part: RollOf, local: Locals) -> Possible:
    repeats = path.known.settle(path.evaluate(part.times, local)) if part.times else 1
    roll = path.evaluate(part.roll, local)
    least, most = (times(path, end(path, *ends_of(roll)), repeats) for end in (smaller, larger))
    low, high = path.known.span(least)[0], path.known.span(most)[1]
    if isinstance(roll, str):
        dice = roll_parts(roll).amount
    else:  # each die spreads the results by at least 1
        spans = [path.known.span(end) for end in roll]
        dice = min(limits.DICE_IN_POOL, int(max(s[1] for s in spans) - min(s[0] for s in spans)))
    path.work += dice * path.known.span(repeats)[1]
    result = path.inputs.number(path.key(part.place.start), low, high)
    path.assume(all_of([at_most(least, result), at_most(result, most)]))
    path.known.causes |= causes_of(roll, repeats)
    if dice:
        path.rolled.append(result)
    return result

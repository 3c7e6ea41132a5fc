"""What one die of a pool can show, after its re-rolls and explosions."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from regelwerk.compiler.prove.claims import Claim, Possible, SomeDie, all_of, any_of, at_most
from regelwerk.compiler.prove.inputs import Unreachable
from regelwerk.compiler.prove.linear import Amount, Linear, add
from regelwerk.compiler.prove.path import Path
from regelwerk.model.formulas import Constant, Reroll, Roll
from regelwerk.model.types import Die, Whole


class Faces(NamedTuple):
    possible: Sequence[int]
    """Sorted. Unless `is_certain`, the die may lack some of them."""
    is_certain: bool
    ends: list[tuple[Amount, Amount]]
    """The lowest and highest face, of each die that it may be."""


def faces_of(path: Path, die: Possible) -> Faces:
    if isinstance(die, Die):
        return Faces(die.faces, True, [(die.faces[0], die.faces[-1])])
    if isinstance(die, SomeDie):
        possible = sorted({face for option in die.options for face in option.faces})
        return Faces(possible, False, [(one.faces[0], one.faces[-1]) for one in die.options])
    sides = path.known.settle(die)
    most = int(path.known.span(sides)[1])
    return Faces(range(1, most + 1), not isinstance(sides, Linear), [(1, sides)])


def rerolled(path: Path, roll: Roll, faces: Faces, reroll: Reroll, number: Amount) -> Faces:
    low, high = path.known.span(number)

    def one_remains(lowest: Amount, highest: Amount) -> Claim:
        above, below = at_most(add(number, 1), highest), at_most(add(lowest, 1), number)
        return any_of([above] * ("at least" not in reroll) + [below] * ("at most" not in reroll))

    match reroll:
        case "rerolling each once" | "rerolling at least once" | "rerolling at most once":
            return faces
        case "rerolling each until none shows":
            left = [face for face in faces.possible if not low == face == high]
        case "rerolling at least until none shows":
            left = [face for face in faces.possible if face < high]
        case "rerolling at most until none shows":
            left = [face for face in faces.possible if face > low]
        case _:
            assert_never(reroll)
    ends = all_of([one_remains(*pair) for pair in faces.ends])
    part = roll.numbers[roll.modifiers.index(reroll)]
    # Where the die can vary, no one range holds for every call. The runtime then checks by itself.
    is_fixed = ends is False or isinstance(roll.die, Constant)
    wanted = _sparing_a_face(faces, reroll) if is_fixed else Whole()
    path.demand(ends, "result-out-of-range", part, number, wanted)
    if not left:
        raise Unreachable
    return Faces(left, faces.is_certain and low == high, faces.ends)


def _sparing_a_face(faces: Faces, reroll: Reroll) -> Whole:
    lowest, highest = faces.possible[0], faces.possible[-1]
    if "at most" in reroll:
        return Whole(None, highest - 1)
    return Whole(lowest + 1, None) if "at least" in reroll or lowest == highest else Whole()


def high_and_low(path: Path, faces: Faces, lowest: Amount | None) -> tuple[list[int], list[int]]:
    """The faces that may explode, and those that may not."""
    spans = [path.known.span(top if lowest is None else lowest) for _bottom, top in faces.ends]
    first, last = min(span[0] for span in spans), max(span[1] for span in spans)
    return [f for f in faces.possible if f >= first], [f for f in faces.possible if f < last]


def exploded(path: Path, faces: Faces, lowest: Amount | None, depth: Amount) -> Faces:
    """With all of a die's throws added up."""
    high, low = high_and_low(path, faces, lowest)
    deepest = int(path.known.span(depth)[1])
    if not faces.is_certain or isinstance(depth, Linear) or isinstance(lowest, Linear):
        least = faces.possible[0] + deepest * min([0, *high])
        most = faces.possible[-1] + deepest * max([0, *high])
        return Faces(range(least, most + 1), False, faces.ends)
    sums = set(faces.possible)
    for _ in range(deepest):
        path.groundwork.budget.spend(len(high) * len(sums) // 200)
        sums = {face + rest for face in high for rest in sums}.union(low)
    return Faces(sorted(sums), True, faces.ends)

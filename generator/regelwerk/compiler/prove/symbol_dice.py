"""What dice with symbols can show."""

from functools import reduce

from regelwerk.compiler.prove.claims import Possible, SomeDie, all_of, at_most, causes_of
from regelwerk.compiler.prove.linear import Amount, Linear, add, between, scale, subtract
from regelwerk.compiler.prove.path import Path
from regelwerk.compiler.prove.shapes import some_member
from regelwerk.model.dice import symbol_counts
from regelwerk.model.formulas import Roll
from regelwerk.model.types import Counts


def symbols(path: Path, pool: Roll, amount: Amount, die: Possible) -> Possible:
    dice: Possible = die.options if isinstance(die, SomeDie) else [die]
    faces = sorted({face for option in dice for face in option.faces})
    path.work += path.known.span(amount)[1]
    if not isinstance(pool.type, Counts):
        position = path.inputs.number(path.key(pool.place.start), 1, len(faces))
        first, last = map(int, path.known.span(position))
        return some_member(faces[first - 1 : last], causes_of(position))
    members = pool.type.choice.members
    path.groundwork.budget.spend(len(faces) * len(members) // 20)
    rows = [symbol_counts(face, members) for face in faces]
    counts: list[Amount] = [0] * len(members)
    left, showing = amount, amount
    # How many dice show each face, for as long as that is known. The rest show any later face.
    while len(rows) > 1 and not isinstance(left, Linear):
        showing = path.inputs.number(path.key(pool.place.start, len(rows)), 0, left)
        if isinstance(showing, Linear):
            break
        counts = [add(c, showing * n) for c, n in zip(counts, rows.pop(), strict=True)]
        left = subtract(left, showing)

    def shown(on_faces: tuple[int, ...]) -> Amount:
        least, most = scale(left, min(on_faces)), scale(left, max(on_faces))
        low, high = path.known.span(least)[0], path.known.span(most)[1]
        count = between(low, high, 1, causes_of(showing))
        path.assume(all_of([at_most(least, count), at_most(count, most)]))
        return count

    rest = [shown(column) for column in zip(*rows, strict=True)]
    total, sizes = reduce(add, rest), [sum(row) for row in rows]
    least, most = scale(left, min(sizes)), scale(left, max(sizes))
    path.assume(all_of([at_most(least, total), at_most(total, most)]))
    return dict(zip(members, map(add, counts, rest), strict=True))

"""The weights of a pool of dice, without listing its rolls."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from math import comb
from typing import Any

from regelwerk.play.odds.effort import Effort
from regelwerk.play.odds.weights import Weights
from regelwerk.python.runtime._dice import Pool

Faces = tuple[int, ...]
_BYTES_A_STEP = 2


def single(effort: Effort, die: Faces) -> Weights:
    return Weights(_counted(die), len(die))


def total(effort: Effort, pool: Pool) -> Weights:
    return _sum(effort, pool, None)


def successes(effort: Effort, pool: Pool, wanted: range) -> Weights:
    return _sum(effort, pool, lambda face: int(face in wanted))


def listed(effort: Effort, pool: Pool) -> Weights:
    """Of the kept dice, from high to low."""
    kept = pool.kept_ranks()
    size = kept.stop - kept.start
    effort.spend(comb(len(set(pool.die)) + size - 1, size) * (1 + size // 8))
    weights = _face_by_face(effort, pool, lambda face: (face,), ())
    if kept.start:
        return weights._replace(of={dice[::-1]: weight for dice, weight in weights.of.items()})
    return weights


def _counted(faces: Faces) -> Mapping[int, int]:
    distinct = dict.fromkeys(faces, 1)
    return distinct if len(distinct) == len(faces) else Counter(faces)


def _sum(effort: Effort, pool: Pool, worth: Callable[[int], int] | None) -> Weights:
    if pool.kept_ranks() == slice(0, pool.amount):
        faces = tuple(sorted(map(worth, pool.die))) if worth else pool.die
        if faces[-1] - faces[0] <= 8 * len(faces):
            return _power(effort, pool.amount, faces)
    return _face_by_face(effort, pool, worth or int, 0)


def _power(effort: Effort, amount: int, faces: Faces) -> Weights:
    """Raises the die's polynomial to a power, with its coefficients packed into one number."""
    low, total = faces[0], len(faces) ** amount
    width = total.bit_length() // 8 + 1
    size = ((faces[-1] - low) * amount + 1) * width
    effort.spend(size // _BYTES_A_STEP)
    bits = 8 * width
    packed = sum([1 << (face - low) * bits for face in faces]) ** amount
    digits: Any = packed.to_bytes(size, "little")
    if width > 1:
        digits = [int.from_bytes(digits[at : at + width], "little") for at in range(0, size, width)]
    return Weights({at: weight for at, weight in enumerate(digits, low * amount) if weight}, total)


def _face_by_face(effort: Effort, pool: Pool, worth: Callable[[int], Any], nothing: Any) -> Weights:
    """Goes through the faces from the kept end, and decides how many dice show each."""
    amount, die, kept = pool.amount, pool.die, pool.kept_ranks()
    wanted, total = kept.stop - kept.start, len(die) ** amount
    if not wanted:
        return Weights({nothing: 1}, 1)
    assert kept.start == 0 or kept.stop == amount
    faces = _counted(die if kept.start else die[::-1])
    effort.spend(len(faces) * wanted * amount // 4)
    size = 1 + total.bit_length() // 500
    done: defaultdict[Any, int] = defaultdict(int)
    # By the number of dice placed so far, all of which are kept.
    under_way: list[defaultdict[Any, int]] = [defaultdict(int) for _ in range(wanted)]
    under_way[0][nothing] = 1
    later = len(die)
    for face, ways in faces.items():
        later -= ways
        value = worth(face)
        for placed in range(wanted - 1, -1, -1):
            if not (results := under_way[placed]):
                continue
            free, room = amount - placed, wanted - placed
            effort.spend(len(results) * room * size // 4)
            filling = (ways + later) ** free
            for count in range(room):
                chosen = comb(free, count) * ways**count
                filling -= chosen * later ** (free - count)
                if count and later:
                    target, added = under_way[placed + count], value * count
                    for result, weight in results.items():
                        target[result + added] += weight * chosen
            added = value * room
            for result, weight in results.items():
                done[result + added] += weight * filling
    return Weights(done, total)

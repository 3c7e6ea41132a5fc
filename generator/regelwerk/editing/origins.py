"""Which of the old items or rows each new one is, so that it keeps that one's comments."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from regelwerk.model.types import Data, Key, Numbers, overlap

Rows = Mapping[Key, Data]


def item_origins(old: Sequence[str], new: Sequence[str]) -> list[int | None]:
    """An item is the same if it stayed, else if it moved, else if it was changed in its place."""
    origins: dict[int, int] = {}
    changed = [(position, position) for position in range(min(len(old), len(new)))]
    if len(old) != len(new):
        in_step: list[tuple[int, int]] = []
        for tag, first, end, start, stop in SequenceMatcher(None, old, new).get_opcodes():
            pairs = zip(range(start, stop), range(first, end), strict=False)
            if tag == "equal":
                origins.update(pairs)
            elif end - first == stop - start:
                in_step += pairs
        changed = in_step + changed
    elif sorted(old) != sorted(new):
        origins = {position: at for position, at in changed if old[at] == new[position]}
    free: defaultdict[str, deque[int]] = defaultdict(deque)
    for at in sorted(set(range(len(old))) - set(origins.values())):
        free[old[at]].append(at)
    for position, item in enumerate(new):
        if position not in origins and free[item]:
            origins[position] = free[item].popleft()
    taken = set(origins.values())
    for position, at in changed:
        if position not in origins and at not in taken:
            origins[position] = at
            taken.add(at)
    return [origins.get(position) for position in range(len(new))]


def row_origins(old: Rows, new: Rows) -> dict[Key, int | None]:
    """In the order to write them: ranges as given, a new name in the place of one that goes."""
    positions = {key: position for position, key in enumerate(old)}
    added, gone = [key for key in new if key not in old], [key for key in old if key not in new]
    if not any(isinstance(key, Numbers) for key in added):
        successors = dict(zip(gone, added, strict=False))
        origins: dict[Key, int | None] = {}
        for key, at in positions.items():
            if key in new:
                origins[key] = at
            elif key in successors:  # with the same content, it was only renamed
                origins[successors[key]] = at if old[key] == new[successors[key]] else None
        return origins | dict.fromkeys(added[len(gone) :])
    origins = {key: positions.get(key) for key in new}
    for key in gone:
        heirs = [heir for heir in added if origins[heir] is None and overlap(key, heir)]
        alike = [heir for heir in heirs if new[heir] == old[key]]
        if heirs:
            origins[(alike or heirs)[0]] = positions[key]
    return origins

"""The rows of a table with several keys, brought to the same columns."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from regelwerk.model.types import Key, Table


def shared_keys(rows: Sequence[Table]) -> list[Key]:
    """Every key of any row. Where rows divide the numbers differently, the pieces of them all."""
    keys = list(dict.fromkeys(key for row in rows for key in row.rows))
    runs = [run for key in keys for run in _runs(key)]
    if not runs or all(len(row.rows) == len(keys) for row in rows):
        return keys
    cuts = sorted({end for run in runs for end in (run.start, run.stop)})
    whole = {key: key for key in keys}  # an uncut key keeps its spelling
    return [whole.get(piece, piece) for piece in (range(*ends) for ends in pairwise(cuts))]


def own_keys(row: Table, shared: Sequence[Key]) -> list[Key | None]:
    """For each of the shared keys, the one under which this row has it."""
    if all(key in row.rows for key in shared):
        return list(shared)
    runs = sorted(((run, key) for key in row.rows for run in _runs(key)), key=lambda r: r[0].start)
    found: list[Key | None] = []
    for key in shared:
        if pieces := _runs(key):
            at = bisect_left(runs, pieces[0].start + 1, key=lambda each: each[0].stop)
            found.append(runs[at][1] if at < len(runs) and pieces[0].start in runs[at][0] else None)
        else:
            found.append(key if key in row.rows else None)
    return found


def _runs(key: Key) -> Sequence[range]:
    return (key,) if isinstance(key, range) else getattr(key, "runs", ())

"""Recognises in a newer file the tables, columns and rows that were imported before."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import eq

from regelwerk.editing.imports.layout import Column, Layout, folded

_MOST_PAIRS = 10_000


def likeness(old: Layout, file: str, sheet: str, columns: Sequence[Column]) -> float:
    """0 for another table. Like headings are not enough: heroes are not newer monsters."""
    found = earlier_columns(old, columns)
    same_place = (file, sheet) == (old.file, old.sheet)
    before = next(column for column in old.columns if column.heading == old.key[0])
    now = next((column for column, earlier in found.items() if earlier is before), None)
    if now is None:
        return 0.1 * (same_place and 2 * len(found) >= len(old.columns))
    keys, new_keys = set(map(folded, before.values)), set(map(folded, now.values))
    shared = len(keys & new_keys) / len(keys)
    if same_place:
        return 2 + shared
    if before.kind != "label" and not _share_cells(found, now):  # any two d6 tables share keys
        return 0
    is_alike = shared >= 0.5 and 2 * len(found) > len(old.columns)
    return shared + (sheet == old.sheet) if is_alike else 0


def _share_cells(found: dict[Column, Column], key: Column) -> bool:
    rows = {folded(value): at for at, value in enumerate(found[key].values)}
    pairs = [(at, rows[folded(v)]) for at, v in enumerate(key.values) if folded(v) in rows]
    same = [
        now.values[at] == before.values[earlier]
        for now, before in found.items()
        if now is not key
        for at, earlier in pairs
    ]
    return 2 * sum(same) > len(same)


def earlier_columns(old: Layout, columns: Sequence[Column]) -> dict[Column, Column]:
    """By heading. One that stands where another stood and holds much the same was renamed."""
    gone = {folded(column.heading): column for column in old.columns}
    found = {c: gone.pop(folded(c.heading)) for c in columns if folded(c.heading) in gone}
    for column, before in zip(columns, old.columns, strict=False):
        if column not in found and folded(before.heading) in gone:
            same = sum(map(eq, filter(None, column.values), filter(None, before.values)))
            kept = len(set(before.values) & set(column.values)) if before.kind == "label" else 0
            if 2 * max(same, kept) > sum(map(bool, before.values)):
                found[column] = before
    return found


def earlier_rows(old: Layout, new: Layout, columns: dict[Column, Column]) -> dict[int, int]:
    """By position. Of rows with the same key, those that are most alike belong together."""
    before = list(zip(*(column.values for column in columns.values()), strict=True))
    now = list(zip(*(column.values for column in columns), strict=True))
    found: dict[int, int] = {}
    identities, new_identities = old.identities(), new.identities()
    unchanged = [
        list(zip(*each, strict=True)) for each in ((identities, before), (new_identities, now))
    ]
    _pair(found, unchanged[0], unchanged[1], before, now)
    _pair(found, identities, new_identities, before, now)
    if len(new.key) > 1 and (label := new.column_of("label")) in columns:
        assert label  # a row without a namesake is the same whatever else changes
        uses = Counter(columns[label].values)
        alone = [text if uses[text] == 1 else None for text in columns[label].values]
        _pair(found, alone, label.values, before, now)
    return found


def _pair(
    found: dict[int, int],
    old_keys: Sequence[object],
    new_keys: Sequence[object],
    before: Sequence[tuple[str, ...]],
    now: Sequence[tuple[str, ...]],
) -> None:
    groups: defaultdict[object, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    used = set(found.values())
    for at, key in enumerate(new_keys):
        if at not in found:
            groups[key][0].append(at)
    for at, key in enumerate(old_keys):
        if at not in used:
            groups[key][1].append(at)
    for new_rows, old_rows in groups.values():
        pairs = list(zip(new_rows, old_rows, strict=False))
        if 1 < len(new_rows) * len(old_rows) <= _MOST_PAIRS:
            pairs = [(at, earlier) for at in new_rows for earlier in old_rows]
            pairs.sort(key=lambda pair: -sum(map(eq, now[pair[0]], before[pair[1]])))
        for at, earlier in pairs:
            if at not in found and earlier not in used:
                found[at] = earlier
                used.add(earlier)

"""A table's rows must cover every key exactly once."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.messages import Name
from regelwerk.model.dice import DIGIT_DICE, die_named, runs_of
from regelwerk.model.notation import write_data, write_key
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import KeySubject, NameSubject, Subject
from regelwerk.model.types import Choice, Die, Key, SpeltKey, TableType, Whole


def check_coverage(
    table: TableType,
    rows: Sequence[tuple[Key, Place]],
    unreadable: int,
    place: Place,
    path: str = "",
) -> list[Problem]:
    """Each unreadable or doubled row excuses one gap: it was probably meant to fill it."""
    rows = [
        (run, where)
        for key, where in rows
        for run in (key.runs if isinstance(key, SpeltKey) else [key])
    ]
    problems = list((_overlaps if isinstance(table.key, Whole) else _repeats)(path, rows))
    missing = _gaps(table, [key for key, _place in rows])
    if table.die:
        problems += _rows_without_face(table.die, rows)
        missing = _faces_in(missing, table.die)
    if len(missing) > unreadable + len(problems):
        cause = _(
            "The table has no row for {key}: {missing}.",
            key=Name(table.key_name, _heading_key(table, path)),
            missing=some([_row_name(table, key) for key in missing]),
        )
        remedy = _("Add what is missing, as in “{name}: …”.", name=write_key(missing[0]))
        if die := _die_that_skips(table, missing):
            remedy = _(
                "If the table is read with a {die}, which cannot roll these, "
                "write “{key}: {die}” under “by”. Otherwise: {remedy}",
                die=write_data(die),
                key=table.key_name,
                remedy=remedy,
            )
        subjects = _gap_subjects(path, missing, [key for key, _place in rows])
        problems.append(Problem("missing-row", place, cause, remedy).about(*subjects))
    return problems


def _heading_key(table: TableType, path: str) -> str:
    if isinstance(table.key, Choice):
        return f"type.{table.key.name}.label"
    return f"value.{CellPath(path).value}.key.{table.key_name}"


def _row_name(table: TableType, key: Key) -> object:
    if isinstance(table.key, Choice):
        return Name(str(key), f"type.{table.key.name}.member.{key}.label")
    return write_key(key)


def rows_named(path: str, rows: Iterable[str]) -> list[KeySubject]:
    """None for a table that is read without a path."""
    return [KeySubject(path, row) for row in rows if path]


def _gap_subjects(path: str, missing: Sequence[Key], present: Sequence[Key]) -> list[Subject]:
    """What is missing, then the rows that border on it."""
    ends = {end for gap in missing if isinstance(gap, range) for end in (gap.start, gap.stop)}
    beside = [key for key in present if isinstance(key, range) and {key.start, key.stop} & ends]
    return [
        *(NameSubject(key) for key in missing if isinstance(key, str)),
        *rows_named(path, map(write_key, [*missing, *beside])),
    ]


def _repeats(path: str, rows: Sequence[tuple[Key, Place]]) -> Iterator[Problem]:
    first: dict[Key, Place] = {}
    for key, place in rows:
        if key in first:
            yield _covered_twice(key, place, first[key]).about(*rows_named(path, [write_key(key)]))
        first.setdefault(key, place)


def _overlaps(path: str, rows: Sequence[tuple[Key, Place]]) -> Iterator[Problem]:
    spans = [(key, place) for key, place in rows if isinstance(key, range)]
    spans.sort(key=lambda row: row[0].start)
    if not spans:
        return
    furthest, its_place = spans[0]
    for span, place in spans[1:]:
        if span.start < furthest.stop:
            shared = range(span.start, min(span.stop, furthest.stop))
            earlier, later = sorted((place, its_place), key=lambda where: where.start)
            both = rows_named(path, map(write_key, (span, furthest)))
            yield _covered_twice(shared, later, earlier).about(*both)
        if span.stop > furthest.stop:
            furthest, its_place = span, place


def _gaps(table: TableType, keys: Collection[Key]) -> list[Key]:
    if not isinstance(table.key, Whole):
        present = set(keys)
        due = table.key.members if isinstance(table.key, Choice) else (True, False)
        return [key for key in due if key not in present]
    assert table.key.low is not None and table.key.high is not None
    gaps: list[Key] = []
    reached, end = table.key.low, table.key.high + 1
    spans = sorted((key.start, key.stop) for key in keys if isinstance(key, range))
    for start, stop in (*spans, (end, end)):
        if start > reached:
            gaps.append(range(reached, start))
        reached = max(reached, stop)
    return gaps


def _faces_in(keys: Iterable[Key], die: Die) -> list[Key]:
    runs, spans = runs_of(die), (key for key in keys if isinstance(key, range))
    shared = (range(max(s.start, r.start), min(s.stop, r.stop)) for s in spans for r in runs)
    return [span for span in shared if span]


def _rows_without_face(die: Die, rows: Sequence[tuple[Key, Place]]) -> Iterator[Problem]:
    for key, place in rows:
        if not _faces_in([key], die):
            cause = _("A {die} cannot roll {row}.", die=write_data(die), row=write_key(key))
            yield Problem("row-out-of-range", place, cause, _("Correct the row, or remove it."))


def _die_that_skips(table: TableType, missing: Sequence[Key]) -> Die | None:
    if not (isinstance(table.key, Whole) and table.key.high in DIGIT_DICE):
        return None
    die = die_named(table.key.high)
    is_reached = table.key.low is not None and table.key.low <= die.faces[0]
    return die if is_reached and not _faces_in(missing, die) else None


def _covered_twice(key: Key, place: Place, other: Place) -> Problem:
    return Problem(
        "overlapping-rows",
        place,
        _("Two rows cover {key}.", key=write_key(key)),
        _("Change or remove one of them, so that each key has exactly one row."),
        (Note(other, _("This is the other row.")),),
    )

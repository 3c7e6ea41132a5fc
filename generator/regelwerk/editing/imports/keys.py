"""Finds what tells a table's rows apart, and names them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from regelwerk.compiler.declare.coverage import check_coverage
from regelwerk.compiler.declare.keys import read_key
from regelwerk.compiler.declare.scalars import read_die
from regelwerk.editing.imports.columns import has_codes, is_prose
from regelwerk.editing.imports.layout import Column, Layout, folded
from regelwerk.editing.imports.numerals import numeral, round_above
from regelwerk.editing.names import Names, words_of
from regelwerk.model.dice import runs_of
from regelwerk.model.notation import write_key
from regelwerk.model.problems import Mistake
from regelwerk.model.source import typed_place
from regelwerk.model.types import TableType, Whole

_NAME = re.compile(
    r"(?:.*[ _])?(?:\w*name|title|titel|bezeichnung|nom|nombre|имя|название|名前|名称)"
)
_ID = re.compile(r"(?:.*[ _-])?(?:id|code|key|kennung|schlüssel)")
_LOOKED_UP = re.compile(r"\b(?:\d?[dw](?:\d+|%)|roll|wurf|würfel\w*|level|stufe|round|runde)(?!\w)")
_DIE = re.compile(r"\b1?[dw](?:\d{1,3}\b|%)")
_OPEN_ABOVE = re.compile(r"\d ?\+|[≥>]|more|mehr|higher|höher")
_OPEN_BELOW = re.compile(r"[≤<]|less|weniger|lower|niedriger")
_LONGEST_LABEL = 100
_MOST_KEY_COLUMNS = 3
_NOWHERE = typed_place("", "")


def is_generic(heading: str) -> bool:
    """It does not say what the rows are."""
    return bool(_NAME.fullmatch(folded(heading)))


def label_column(columns: Sequence[Column]) -> Column | None:
    fit = [column for column in columns if _could_label(column)]
    named = sorted((c for c in fit if is_generic(c.heading)), key=lambda c: -len(set(c.values)))
    varied = (c for c in fit if 3 * len(set(c.values)) > 2 * len(c.values) and not is_prose(c))
    return next(iter(named), None) or next((c for c in varied if not _is_id(c)), None)


def _could_label(column: Column) -> bool:
    filled = [value for value in column.values if value]
    if 2 * len(filled) <= len(column.values) or max(map(len, filled)) > _LONGEST_LABEL:
        return False
    if is_generic(column.heading):
        return True
    words = [v for v in filled if any(map(str.isalpha, v[:2])) and not numeral(v) and v[-1] != "."]
    return 2 * sum(not _DIE.match(value.lower()) for value in words) > len(filled)


def number_key(column: Column, has_labels: bool) -> tuple[str, list[str]] | None:
    """The type under `by` and the rows' names, if it covers numbers without gap or overlap."""
    if "" in column.values or column.translations or len(column.values) < 2:
        return None
    has_spans = not all(value.removeprefix("-").isdecimal() for value in column.values)
    if has_labels and not has_spans and not _LOOKED_UP.search(folded(column.heading)):
        return None  # a running number
    if _is_id(column) and not has_spans and not _LOOKED_UP.search(folded(column.heading)):
        return None
    for by, table in _key_types(column):
        with suppress(Mistake):
            keys = [(read_key(text, _NOWHERE, table.key, {}), _NOWHERE) for text in column.values]
            if not check_coverage(table, keys, 0, _NOWHERE):
                return by, [write_key(key) for key, _place in keys]
    return None


def _key_types(column: Column) -> Iterator[tuple[str, TableType]]:
    text = " ; ".join(column.values).casefold().replace("−", "-")
    typed = re.findall(r"(?:(?<![\d ] )(?<!\d)-|(?<=; )-)?\d{1,12}", text)
    numbers = [100 if each == "00" else int(each) for each in typed]
    if not numbers:
        return
    for name in _DIE.findall(folded(column.heading)):
        yield from _by_die(name)
    low, high = min(numbers), max(numbers)
    if _OPEN_BELOW.search(text):
        low = 0 if low > 0 else -round_above(-low)
    if _OPEN_ABOVE.search(text):
        high = round_above(high)
    yield f"{low}..{high}", TableType("", Whole(low, high), Whole())
    yield from _by_die("d66")


def _by_die(name: str) -> Iterator[tuple[str, TableType]]:
    with suppress(Mistake):
        die = read_die(name, _NOWHERE)
        low, high = die.faces[0], die.faces[-1]
        if len(runs_of(die)) > 1:
            yield name.lstrip("1"), TableType("", Whole(low, high), Whole(), die)
        else:
            yield f"{low}..{high}", TableType("", Whole(low, high), Whole())


def _is_id(column: Column) -> bool:
    return bool(_ID.fullmatch(folded(column.heading))) or has_codes(column)


def key_columns(columns: Sequence[Column], label: Column | None) -> list[Column]:
    """An id outlasts a change of the name. Else as few as it takes, the leftmost first."""
    rows = len(columns[0].values)
    for column in columns:
        if _is_id(column) and "" not in column.values and _distinct([column]) == rows:
            return [column]
    short = [c for c in columns if not is_prose(c) and max(map(len, c.values)) <= _LONGEST_LABEL]
    # A cost that happens to differ would make another row of each change to it.
    leading = columns[: columns.index(label) if label else 2]
    steady = [c for c in short if c.kind in ("choice", "text") or c in leading or _is_id(c)]
    if label:  # a running number shifts with each row that is put in
        steady = [c for c in steady if c.values != [str(at + 1) for at in range(rows)]]
    key = [label or (steady or columns)[0]]
    for column in sorted(steady, key=lambda column: not _is_id(column)):
        if len(key) < _MOST_KEY_COLUMNS and _distinct([*key, column]) > _distinct(key):
            key.append(column)
    return key


def _distinct(columns: Sequence[Column]) -> int:
    return len(set(zip(*(map(folded, column.values) for column in columns), strict=True)))


def name_rows(layout: Layout, noun: str, known: dict[int, str], taken: Sequence[str]) -> None:
    """A row is named by its label, and where that repeats, by its key as well."""
    label, names = layout.column_of("label"), Names("member", [*taken, *known.values()])
    by_heading = {column.heading: column for column in layout.columns}
    key = [by_heading[heading] for heading in layout.key if by_heading[heading] is not label]
    stems = [" ".join(words_of(value)) for value in label.values] if label else []
    uses = Counter(stems)
    if not label and key[0].kind == "number":
        noun = key[0].name
    layout.rows = []
    for at in range(len(layout.columns[0].values)):
        stem = stems[at] if stems else ""
        if at not in known and (not stem or uses[stem] > 1):
            stem = " ".join([stem, *(column.values[at] for column in key)])
        layout.rows.append(known.get(at) or names.new(stem, noun))

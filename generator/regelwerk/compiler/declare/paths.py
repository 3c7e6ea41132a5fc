"""Finds the part of a value that a path such as `cost.sword.gold` names."""

import re
from collections.abc import Mapping, Set

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.declare.keys import read_field, read_key
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.notation import write_key
from regelwerk.model.pack import NamedType, Value
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.problems import AlreadyReported, Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.subjects import KeySubject
from regelwerk.model.types import Counts, Key, Record, Table, TableType, fields_of, overlap

_SINGLE_DOT = re.compile(r"(?<!\.)\.(?!\.)")


def resolve_path(
    path: str,
    place: Place,
    values: Mapping[str, Value],
    types: Mapping[str, NamedType],
    faulty: Set[str] = frozenset(),
    *,
    inside_rows: bool = False,
) -> Found:
    """Case does not matter, and `1..4` is `1-4`.

    With `inside_rows`, `bonus.2` finds the row `1-4`. That suits reading only: to write there
    would change the other three numbers as well.
    """
    if value := values.get(path):
        return value.whole
    first, *steps = (step.strip() for step in _SINGLE_DOT.split(path))
    name = first.lower()
    if name not in values:
        if name in faulty or first in faulty:
            raise AlreadyReported
        raise Mistake(
            "unknown-value",
            place,
            _("There is no value “{name}”.", name=shortened(first)),
            suggestion(first, {name: value.about.label.wording for name, value in values.items()}),
        )
    found = values[name].whole
    for step in steps:
        at, type, data = found
        if isinstance(type, TableType) and isinstance(data, Table):
            try:
                key = _row(read_key(step, place, type.key, types), data, at, place, inside_rows)
            except Mistake as mistake:
                raise mistake.about(KeySubject(at, step)) from None
            found = Found(at.child(write_key(key)), type.cell, data.rows[key])
        elif isinstance(type, Record | Counts) and isinstance(data, Mapping):
            if step.lower() in values[name].text_columns and at.row and not at.below_row:
                cause = _("“{path}” is a text, not a value.", path=at.child(step))
                remedy = _("Only its own row can hold it. Change it there, or name a value.")
                raise Mistake("text-as-value", place, cause, remedy)
            field = read_field(step, place, type, types)
            found = Found(at.child(field), fields_of(type)[field], data[field])
        else:
            raise Mistake(
                "path-too-long",
                place,
                _("“{path}” has no part “{name}”.", path=at, name=shortened(step)),
                _("Write “{name}”.", name=at),
            )
    return found


def _row(key: Key, table: Table, path: CellPath, place: Place, inside_rows: bool) -> Key:
    if key in table.rows:
        return key
    touched = [row for row in table.rows if overlap(row, key)]
    if inside_rows and len(touched) == 1:
        return touched[0]
    raise Mistake(
        "unknown-row",
        place,
        _("“{path}” has no row of its own for {row}.", path=path, row=write_key(key)),
        _(
            "Name a whole row: {rows}.",
            rows=some([path.child(write_key(row)) for row in touched or table.rows]),
        ),
    )

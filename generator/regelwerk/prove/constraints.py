"""Checks the pack's values against its constraints."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from regelwerk.messages import Message
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Constraint
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import Place
from regelwerk.model.types import Data, ListType, Record, Table, TableType, Type
from regelwerk.prove import _
from regelwerk.prove.blame import place_of, places_read
from regelwerk.prove.inputs import Inputs, Unreachable
from regelwerk.prove.path import Locals, Path, Setting, Stop
from regelwerk.prove.report import failure, value_notes

_STEPS_FOR_A_RECORD = 50


def broken_by_values(
    setting: Setting, constraint: Constraint, wording: Mapping[str, str]
) -> Iterator[Problem]:
    declared = setting.declared
    text = wording.get(declared.constraints[constraint.name].key, constraint.name)

    def broken(place: Place, cause: Message, notes: Sequence[Note] = ()) -> Problem:
        remedy = _("Change the values so that this holds: {text}", text=text)
        origin = Note(constraint.place, _("The constraint is here."))
        return Problem("broken-constraint", place, cause, remedy, (*notes, origin))

    subjects: list[tuple[str, Locals]] = [("", {})]
    if constraint.record and constraint.parameter:
        subjects = [
            (path, {constraint.parameter: record})
            for name, value in declared.values.items()
            for path, record in _records(name, value.data, value.type, constraint.record.name)
        ]
    for subject, local in subjects:
        setting.budget.steps += _STEPS_FOR_A_RECORD
        walk, holds = Path(setting, Inputs({}), is_thorough=True), True
        with suppress(Stop, Unreachable):  # unreachable: a called rule fails, and says so itself
            holds = walk.evaluate(constraint.condition, local)
        if walk.doubt:
            yield failure(walk, constraint.name, ())
            return
        if holds:
            continue
        values = (
            {subject: place_of(declared, subject)}
            if subject
            else places_read(declared, walk.readings)
        )
        cause = _(
            "The constraint “{name}” is broken by: {paths}.",
            name=constraint.name,
            paths=list(values) or ["–"],
        )
        first, *others = value_notes(values) or [Note(constraint.place, cause)]
        yield broken(first.place, cause, others)


def _records(path: str, data: Data, kind: Type, name: str) -> Iterator[tuple[str, Data]]:
    match kind, data:
        case TableType(), Table():
            for key, cell in data.rows.items():
                yield from _records(f"{path}.{write_key(key)}", cell, kind.cell, name)
        case ListType(), list():
            for item in data:
                yield from ((path, found) for _path, found in _records("", item, kind.item, name))
        case Record(), Mapping():
            if kind.name == name:
                yield path, data
            for field, field_type in kind.fields.items():
                yield from _records(f"{path}.{field}", data[field], field_type, name)

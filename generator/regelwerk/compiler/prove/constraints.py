"""Checks the pack's values against its constraints."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from regelwerk.compiler.prove import _
from regelwerk.compiler.prove.blame import place_of, places_read, subjects_read
from regelwerk.compiler.prove.inputs import Inputs, Unreachable
from regelwerk.compiler.prove.lists import item_type
from regelwerk.compiler.prove.path import Groundwork, Locals, Path, Stop
from regelwerk.compiler.prove.report import failure, value_notes
from regelwerk.compiler.prove.witness import Labels, shortened
from regelwerk.messages import Message
from regelwerk.model.formulas import Each, Expression, Operation
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Constraint, Declarations
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import RuleSubject, ValueSubject
from regelwerk.model.types import Data, ListType, Record, Table, TableType, Type

_STEPS_FOR_A_RECORD = 50


def broken_by_values(
    groundwork: Groundwork, constraint: Constraint, wording: Mapping[str, str]
) -> Iterator[Problem]:
    declared = groundwork.declared
    labels = Labels(declared, wording)
    text = labels.of(declared.constraints[constraint.name], constraint.name)

    def broken(place: Place, cause: Message, notes: Sequence[Note] = ()) -> Problem:
        remedy = _("Change the values so that this holds: {text}", text=text)
        origin = Note(constraint.place, _("The constraint is here."))
        return Problem("broken-constraint", place, cause, remedy, (*notes, origin))

    subjects: list[tuple[str, Place | None, Locals]] = [("", None, {})]
    if constraint.record and constraint.parameter:
        subjects = [
            (path, place, {constraint.parameter: record})
            for start, place, data, kind in _written_data(declared)
            for path, record in _records(start, data, kind, constraint.record.name)
        ]
    for subject, place, local in subjects:
        groundwork.budget.steps += _STEPS_FOR_A_RECORD
        walk, holds = Path(groundwork, Inputs({}), is_thorough=True), True
        with suppress(Stop, Unreachable):  # unreachable: a called rule fails, and says so itself
            holds = walk.evaluate(constraint.condition, local)
        if walk.doubt:
            yield failure(walk, constraint.name, None, labels)
            return
        if holds:
            continue
        values = (
            {subject: place or place_of(declared, subject)}
            if subject
            else places_read(declared, walk.readings)
        )
        cause = _(
            "The constraint “{name}” is broken by: {paths}.",
            name=constraint.name,
            paths=list(values) or ["–"],
        )
        if items := _breaking_items(walk, constraint.condition, local):
            named = [shortened(labels.data(*item)) for item in items]
            cause = _("{cause} It does not hold for: {items}.", cause=cause, items=named)
        first, *others = value_notes(values) or [Note(constraint.place, cause)]
        read = [ValueSubject(subject)] if subject else subjects_read(declared, walk.readings)
        yield broken(first.place, cause, others).about(*read, RuleSubject(constraint.name))


def _written_data(declared: Declarations) -> Iterator[tuple[str, Place | None, Data, Type]]:
    """The values, and the defaults of fields, which come with the place of their type."""
    for name, value in declared.values.items():
        yield name, None, value.data, value.type
    for name, named in declared.types.items():
        if isinstance(record := named.type, Record) and record.name == name:
            for field, default in record.defaults.items():
                yield f"{name}.{field}", named.about.place, default, record.fields[field]


def _breaking_items(walk: Path, broken: Expression, local: Locals) -> list[tuple[Data, Type]]:
    """The first item that fails an `all of`, then that of each `all of` inside it."""
    match broken:
        case Operation(operator="and", operands=(left, right)):
            return _breaking_items(walk, right if walk.evaluate(left, local) else left, local)
        case Operation(operator="all", operands=(Each() as each,)):
            kinds = [item_type(source.type) for source in each.sources]
            sources = [walk.evaluate(source, local) for source in each.sources]
            for items in zip(*sources, strict=False):
                inner = local | dict(zip(each.names, items, strict=True))
                is_meant = each.condition is None or walk.evaluate(each.condition, inner)
                if is_meant and not walk.evaluate(each.body, inner):
                    deeper = _breaking_items(walk, each.body, inner)
                    return [*zip(items, kinds, strict=True), *deeper]
    return []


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

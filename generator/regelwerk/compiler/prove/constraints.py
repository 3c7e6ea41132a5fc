"""Checks the pack's values against its constraints."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial

from regelwerk.compiler.prove import _
from regelwerk.compiler.prove.blame import place_of, places_read, subjects_read
from regelwerk.compiler.prove.inputs import Inputs, Unreachable
from regelwerk.compiler.prove.lists import item_type
from regelwerk.compiler.prove.path import Groundwork, Locals, Path, Stop
from regelwerk.compiler.prove.report import failure, value_notes
from regelwerk.compiler.prove.witness import Labels, Readers, shortened
from regelwerk.model.formulas import Each, Expression, Field, Local, Operation
from regelwerk.model.formulas import walk as walk_formula
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Constraint, Declarations
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.problems import Note, Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import RuleSubject, ValueSubject
from regelwerk.model.types import Data, ListType, Record, TableType, Type

_STEPS_FOR_A_RECORD = 50


def broken_by_values(
    groundwork: Groundwork,
    constraint: Constraint,
    readers: Readers,
    changed: Collection[CellPath] | None,
) -> Iterator[Problem]:
    declared = groundwork.declared

    def broken(
        notes: Sequence[Note], paths: list[CellPath], items: list[tuple[Data, Type]], labels: Labels
    ) -> Problem:
        text = labels.of(declared.constraints[constraint.name], constraint.name)
        cause = _("This is required, but does not hold: “{text}”", text=text)
        if named := [shortened(labels.data(*item)) for item in items]:
            cause = _("{cause} It does not hold for: {items}.", cause=cause, items=named)
        remedy = _("Change one of these: {paths}.", paths=paths or ["–"])
        first, *others = *notes, Note(constraint.place, _("The constraint is here."))
        return Problem("broken-constraint", first.place, cause, remedy, tuple(others))

    subjects: list[tuple[CellPath, Place | None, Locals]] = [(CellPath(), None, {})]
    if constraint.record and constraint.parameter:
        subjects = [
            (path, place, {constraint.parameter: record})
            for written, place in _written_data(declared, changed)
            for path, record in _records(written, constraint.record.name)
        ]
    for subject, place, local in subjects:
        groundwork.budget.steps += _STEPS_FOR_A_RECORD
        walk, holds = Path(groundwork, Inputs({}), is_thorough=True), True
        with suppress(Stop, Unreachable):  # unreachable: a called rule fails, and says so itself
            holds = walk.evaluate(constraint.condition, local)
        if walk.doubt:
            yield readers.problem(declared, partial(failure, walk, constraint.name, None))
            return
        if holds:
            continue
        if subject:
            read = _fields_read(declared, constraint, subject)
            values: dict[str, Place] = {subject: place or place_of(declared, subject)}
            paths = [each.path for each in read]
        else:
            read = subjects_read(declared, walk.readings)
            values = places_read(declared, walk.readings)
            paths = [*map(CellPath, values)]
        items = _breaking_items(walk, constraint.condition, local)
        worded = partial(broken, value_notes(values), paths, items)
        yield readers.problem(declared, worded).about(*read, RuleSubject(constraint.name))


def _fields_read(
    declared: Declarations, constraint: Constraint, record: CellPath
) -> list[ValueSubject]:
    """The whole record if the condition hands it on, or if it is a default or lies in a list."""
    parts = list(walk_formula(constraint.condition))
    uses = [p for p in parts if isinstance(p, Local) and p.name == constraint.parameter]
    fields = [p.name for p in parts if isinstance(p, Field) and any(p.record is u for u in uses)]
    is_whole = record in declared.cells or record.value not in declared.values
    if is_whole or not fields or len(fields) < len(uses):
        return [ValueSubject(record)]
    return [ValueSubject(record.child(name)) for name in dict.fromkeys(fields)]


def _written_data(
    declared: Declarations, changed: Collection[CellPath] | None
) -> Iterator[tuple[Found, Place | None]]:
    """The values, and the defaults of fields, which come with the place of their type."""
    for value in declared.values.values():
        whole = value.whole
        if changed is not None and isinstance(whole.type, TableType):
            rows = parts_of(whole.data)  # no record reaches beyond its row
            for row in sorted({path.row for path in changed if path.value == whole.path}):
                yield Found(whole.path.child(row), whole.type.cell, rows[row]), None
        else:
            yield whole, None
    for name, named in declared.types.items():
        if isinstance(record := named.type, Record) and record.name == name:
            for field, default in record.defaults.items():
                yield (
                    Found(CellPath.of(name, field), record.fields[field], default),
                    named.about.place,
                )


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


def _records(whole: Found, name: str) -> Iterator[tuple[CellPath, Data]]:
    """One inside a list has the list's path."""
    for path, kind, data in whole.walk():
        if isinstance(kind, Record) and kind.name == name:
            yield path, data
        elif isinstance(kind, ListType) and isinstance(data, list):
            for item in data:
                inside = _records(Found(path, kind.item, item), name)
                yield from ((path, record) for _path, record in inside)

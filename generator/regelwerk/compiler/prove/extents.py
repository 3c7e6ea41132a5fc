"""The lowest and highest of every number in a value, for a loop to widen until they hold."""

from typing import TypeAlias

from regelwerk.compiler.prove.claims import Possible, SomeList
from regelwerk.compiler.prove.linear import NO_CAUSES, Amount, between
from regelwerk.compiler.prove.path import Path
from regelwerk.compiler.prove.shapes import any_value, assume_constraints, length_of
from regelwerk.model.types import (
    Counts,
    Fractional,
    ListType,
    Number,
    Record,
    Type,
    Whole,
    fields_of,
)

Where: TypeAlias = tuple[str, ...]
Extents: TypeAlias = dict[Where, tuple[Number, Number]]
LENGTH, ITEM = "number of", "each item"


def numbers_in(value: Possible, kind: Type, at: Where = ()) -> list[tuple[Where, Amount]]:
    """All items of a list are in the same place."""
    match kind:
        case Whole() | Fractional():
            return [(at, value)]
        case Record() | Counts():
            fields = fields_of(kind).items()
            return [n for name, of in fields for n in numbers_in(value[name], of, (*at, name))]
        case ListType():
            items = [value.item] if isinstance(value, SomeList) else value
            inside = [n for item in items for n in numbers_in(item, kind.item, (*at, ITEM))]
            return [((*at, LENGTH), length_of(value)), *inside]
    return []


def covering(*several: Extents) -> Extents:
    covered: Extents = {}
    for extents in several:
        for at, (low, high) in extents.items():
            lowest, highest = covered.get(at, (low, high))
            covered[at] = min(low, lowest), max(high, highest)
    return covered


def any_within(path: Path, extents: Extents, kind: Type, at: Where = ()) -> Possible:
    path.groundwork.budget.spend()
    match kind:
        case Whole() | Fractional():
            low, high = extents[at]
            low = low if kind.low is None else max(low, kind.low)
            high = high if kind.high is None else min(high, kind.high)
            return between(low, high, 1 if isinstance(kind, Whole) else kind.step, NO_CAUSES)
        case Record() | Counts():
            fields = fields_of(kind).items()
            record = {name: any_within(path, extents, of, (*at, name)) for name, of in fields}
            assume_constraints(path, record, kind)
            return record
        case ListType():
            length = any_within(path, extents, Whole(kind.shortest, kind.longest), (*at, LENGTH))
            if length == 0:
                return []
            return SomeList(length, any_within(path, extents, kind.item, (*at, ITEM)))
    return any_value(path, kind, None)

"""The types of the language, and the plain data that they describe."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from regelwerk.model.rolls import typed_roll

Number = int | Fraction
BLANK = "blank"
"""The face of a die that shows no symbol."""


@dataclass(frozen=True, eq=False)
class SpeltKey:
    """A row such as `13+`, `2,12` or `96-00`. It equals any key for the same numbers."""

    runs: tuple[range, ...]
    """Rising, with a gap after each."""
    written: str

    @property
    def start(self) -> int:
        return self.runs[0].start

    @property
    def stop(self) -> int:
        return self.runs[-1].stop

    def __contains__(self, number: object) -> bool:
        return any(number in run for run in self.runs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Numbers) and self.runs == runs_in(other)

    def __hash__(self) -> int:
        return hash(self.runs if self.runs[1:] else self.runs[0])


Numbers = range | SpeltKey
Key = Numbers | str | bool
"""What a table's row is called."""


class Printed(NamedTuple):
    """How numbers are printed, such as `3+` or `5 km`. That has no effect on a calculation."""

    key: str
    """Of the text that words `{n}`."""
    before: tuple[str, ...]
    after: tuple[str, ...]
    """What may be typed beside a number."""
    is_signed: bool


class Whole(NamedTuple):
    """Without bounds, the type of a computed number."""

    low: int | None = None
    high: int | None = None
    printed: Printed | None = None


class Fractional(NamedTuple):
    low: Number | None = None
    high: Number | None = None
    step: Number | None = None
    """Every number of the type is a multiple of this."""
    printed: Printed | None = None


class YesNo(NamedTuple):
    kind: str = "yes/no"


class DieType(NamedTuple):
    """Only a value or the cells of a table have this type."""

    kind: str = "die"
    symbols: "Choice | Counts | None" = None
    """What a face shows, if not a number: one member, or any number of each."""


class RollType(NamedTuple):
    """Dice and a bonus, or a plain number. All its results lie in the range."""

    low: int
    high: int
    kind: str = "roll"


class Special(NamedTuple):
    """A number or a roll, or in its place a named case such as X. As data, a case is its name."""

    name: str
    plain: Whole | Fractional | RollType
    cases: tuple[str, ...]
    labels: tuple[str, ...]
    """Of the cases, in the pack's own language. A cell may hold a label as well as a name."""
    blank: str | None
    """The case that an empty cell stands for."""


class Choice(NamedTuple):
    """Named members. A part of a choice has the whole's name and fewer members."""

    name: str
    members: tuple[str, ...]


class Counts(NamedTuple):
    """A record with one whole number for each member of a choice."""

    name: str
    choice: Choice
    each: Whole


class Record(NamedTuple):
    name: str
    fields: "Mapping[str, Type]"
    defaults: "Mapping[str, Data]"


class ListType(NamedTuple):
    item: "Type"
    shortest: int = 0
    longest: int | None = None
    """None only for a computed list."""
    is_order: bool = False
    """Holds each member of its choice exactly once. Only a value has such a type."""


class TableType(NamedTuple):
    """One key; a table with more keys has tables as its cells. Only a value has this type."""

    key_name: str
    key: Whole | Choice | YesNo
    cell: "Type"
    die: "Die | None" = None
    """A die with gaps between its faces, such as d66. Only these faces are keys."""


Type: TypeAlias = (
    Whole
    | Fractional
    | YesNo
    | DieType
    | RollType
    | Special
    | Choice
    | Counts
    | Record
    | ListType
    | TableType
)


class Die(NamedTuple):
    faces: tuple[int, ...]
    """Sorted; a face may repeat."""


class SymbolDie(NamedTuple):
    faces: tuple[str, ...]
    """As listed. Each is a member, several in their choice's order as `hit+surge`, or `blank`."""


class Table(NamedTuple):
    rows: "Mapping[Key, Data]"
    """In the file's order. The keys cover the table's keys without gap or overlap."""

    def row_of(self, key: object) -> Key:
        return next(r for r in self.rows if (key in r if isinstance(r, Numbers) else key == r))


Data: TypeAlias = (
    bool | int | Fraction | str | Die | SymbolDie | Table | Mapping[str, "Data"] | list["Data"]
)
"""A member is its name, a roll its spelling; a record or counts has every field, in order."""


def fields_of(record: Record | Counts) -> Mapping[str, Type]:
    if isinstance(record, Record):
        return record.fields
    return dict.fromkeys(record.choice.members, record.each)


def levels_of(kind: Type) -> list[TableType]:
    """One for each key of a table."""
    return [kind, *levels_of(kind.cell)] if isinstance(kind, TableType) else []


def plain_type(kind: Type) -> Type:
    return kind.plain if isinstance(kind, Special) else kind


def runs_in(key: Numbers) -> tuple[range, ...]:
    return (key,) if isinstance(key, range) else key.runs


def overlap(one: Key, other: Key) -> bool:
    if isinstance(one, Numbers) and isinstance(other, Numbers):
        return any(
            a.start < b.stop and b.start < a.stop for a in runs_in(one) for b in runs_in(other)
        )
    return one == other


def part_type(kind: Type, step: str) -> Type | None:
    """Of any row of a table, or of that field."""
    if isinstance(kind, TableType):
        return kind.cell
    return fields_of(kind).get(step) if isinstance(kind, Record | Counts) else None


def fits(data: Data, kind: Type) -> bool:
    """Whether it has the type's form and members. Ranges and lengths are left aside."""
    match kind, data:
        case TableType(), Table(rows):
            return all(fits(cell, kind.cell) for cell in rows.values())
        case Record() | Counts(), Mapping() as parts:
            fields = fields_of(kind)
            return parts.keys() == fields.keys() and all(fits(parts[n], fields[n]) for n in fields)
        case ListType(), list(items):
            return all(fits(item, kind.item) for item in items)
        case Special(), _:
            is_name = isinstance(data, str) and not typed_roll(data)
            return data in kind.cases if is_name else fits(data, kind.plain)
        case Choice(), str():
            return data in kind.members
        case DieType(symbols=Choice() | Counts() as symbols), SymbolDie(faces):
            if isinstance(symbols, Choice):
                return set(faces) <= set(symbols.members)
            return set("+".join(faces).split("+")) <= {*symbols.choice.members, BLANK}
        case (YesNo(), bool()) | (DieType(symbols=None), Die()) | (RollType(), str()):
            return True
    return isinstance(kind, Whole | Fractional) and type(data) in (int, Fraction)


def plainest_data(kind: Type) -> Data:
    match kind:
        case Whole(low, high) | Fractional(low, high):
            return min(max(low or 0, 0), high or 0)
        case RollType(low, high):
            return str(min(max(low, 0), high))
        case Special():
            return plainest_data(kind.plain)
        case Choice():
            return kind.members[0]
        case Record() | Counts():
            return {name: plainest_data(field) for name, field in fields_of(kind).items()}
        case ListType():
            return [plainest_data(kind.item)] * kind.shortest
    return False


def is_bounded(kind: Type) -> bool:
    """Whether it is like a declared type, not like that of a computed number or list."""
    match kind:
        case Whole() | Fractional():
            return kind.low is not None and kind.high is not None
        case Special():
            return is_bounded(kind.plain)
        case Counts():
            return is_bounded(kind.each)
        case ListType():
            return kind.longest is not None and is_bounded(kind.item)
    return not isinstance(kind, DieType)

"""Reads a node as data of its declared type."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.declare import _, scalars
from regelwerk.compiler.declare.common_mistakes import doubled, some
from regelwerk.compiler.declare.coverage import check_coverage, rows_named
from regelwerk.compiler.declare.keys import read_field, read_key, read_member
from regelwerk.compiler.declare.odd_cells import with_advice
from regelwerk.compiler.declare.rolls import read_roll
from regelwerk.compiler.declare.shapes import entries
from regelwerk.compiler.declare.symbol_dice import read_symbol_die
from regelwerk.compiler.declare.wrong_shape import wrong_shape
from regelwerk.compiler.load.schemas import is_empty
from regelwerk.messages import Name
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Cell, Declarations, NamedType
from regelwerk.model.paths import CellPath
from regelwerk.model.printed_forms import case_typed, without_print
from regelwerk.model.problems import AlreadyReported, Mistake, Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import NameSubject, ValueSubject
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Die,
    DieType,
    Fractional,
    Key,
    ListType,
    Number,
    Record,
    RollType,
    Special,
    Table,
    TableType,
    Type,
    Whole,
    YesNo,
    fields_of,
    plain_type,
)

_NO_PATH = CellPath()
"""For data that is no part of a value, or lies inside a cell."""


class Change(NamedTuple):
    """A node that a house rule puts in place of the pack's own."""

    house_rule: str
    node: Node


def read_data(node: Node, type: Type, declared: Declarations, *, in_range: bool = True) -> Data:
    """Without `in_range`, ranges, lengths and parts of choices are the generated code's affair."""
    problems: list[Problem] = []
    try:
        return DataReader(declared.types, problems, in_range=in_range).read(node, type)
    except AlreadyReported:
        raise Mistake.of(problems[0]) from None


class Allowance:
    """Shared by many readers, because a mere `{}` can stand for a thousand cells."""

    def __init__(self) -> None:
        self._left = limits.FILLED_IN_CELLS

    def fill_in(self, place: Place) -> None:
        self._left -= 1
        if self._left == -1:
            raise Mistake(
                "too-many-left-out",
                place,
                _(
                    "More than {limit} fields and counts are left out up to here.",
                    limit=limits.FILLED_IN_CELLS,
                ),
                _("Use types with fewer fields or members, or a list in place of counts."),
            )
        if self._left < 0:
            raise AlreadyReported


class DataReader:
    """Reports every faulty part of a node, and then raises AlreadyReported."""

    def __init__(
        self,
        types: Mapping[str, NamedType],
        problems: list[Problem],
        *,
        in_range: bool = True,
        changes: Mapping[CellPath, Change] | None = None,
        allowance: Allowance | None = None,
    ) -> None:
        self._allowance = allowance or Allowance()
        self._types = types
        self._problems = problems
        self._in_range = in_range
        self._changes = changes or {}
        self.cells: dict[str, Cell] = {}

    def read(self, node: Node, type: Type, path: CellPath = _NO_PATH) -> Data:
        """With a path, `changes` apply and the cells are added to `cells`."""
        known = len(self._problems)
        data = self._part(node, type, path, None)
        if len(self._problems) > known:
            raise AlreadyReported
        return data

    def _part(self, node: Node, type: Type, path: CellPath, house_rule: str | None) -> Data:
        if path in self._changes:
            house_rule, node = self._changes[path]
        known = len(self._problems)
        try:
            if isinstance(type, TableType):
                return self._table(node, type, path, house_rule)
            if isinstance(type, Record | Counts):
                return self._record(node, type, path, house_rule)
            data = self._cell(node, type)
        except Mistake as mistake:
            self._problems.append(mistake.problem)
            return 0  # never seen, since `read` raises
        finally:
            if path and len(self._problems) > known:
                self._problems[known:] = [_within(path, p) for p in self._problems[known:]]
        if path:
            self.cells[path] = Cell(path, type, data, node, True, house_rule)
        return data

    def _cell(self, node: Node, type: Type) -> Data:
        if isinstance(node, ListNode) and isinstance(type, ListType):
            return self._list(node, type)
        if isinstance(type, DieType) and type.symbols:
            return read_symbol_die(node, type.symbols, self._types)
        if isinstance(node, ListNode) and isinstance(type, DieType):
            scalars.check_faces(len(node.items), node.place)
            faces = [self._part(item, Whole(), _NO_PATH, None) for item in node.items]
            return Die(tuple(sorted(face for face in faces if isinstance(face, int))))
        text = node.text.strip() if isinstance(node, ScalarNode) else ""
        if isinstance(node, ScalarNode) and (case := case_typed(text, type)):
            return case
        if not text:
            raise wrong_shape(node, type)
        place = node.place
        if isinstance(type, Whole | Fractional | RollType | Special):
            try:
                return self._plain(text, place, type.plain if isinstance(type, Special) else type)
            except Mistake as mistake:
                is_declared = isinstance(type, Special) or (self._in_range and type.low is not None)
                raise (with_advice(mistake, text, type) if is_declared else mistake) from None
        if isinstance(type, Choice):
            whole = self._types[type.name].type
            assert isinstance(whole, Choice)
            return read_member(text, place, type if self._in_range else whole, self._types)
        if isinstance(type, YesNo):
            return scalars.read_truth(text, place)
        if isinstance(type, DieType):
            return scalars.read_die(text, place)
        raise wrong_shape(node, type)

    def _plain(self, text: str, place: Place, type: Whole | Fractional | RollType) -> Data:
        if isinstance(type, RollType):
            return read_roll(text, place, type if self._in_range else None)
        bare = without_print(text, type)
        if isinstance(type, Whole):
            number: Number = scalars.read_whole(bare, place)
        else:
            number = scalars.read_fraction(bare, place, type)
        if self._in_range:
            scalars.check_range(number, text, place, type)
        return number

    def _list(self, node: ListNode, type: ListType) -> Data:
        length, longest = len(node.items), limits.LIST_LENGTH
        if self._in_range and not type.is_order:
            _check_length(node, type.shortest, longest if type.longest is None else type.longest)
        elif length > longest:
            _check_length(node, 0, longest)
        if isinstance(plain_type(type.item), Fractional):
            _check_commas(node)
        known = len(self._problems)
        items = [self._part(item, type.item, _NO_PATH, None) for item in node.items]
        if type.is_order and len(self._problems) == known:
            assert isinstance(type.item, Choice)
            _check_each_once([str(item) for item in items], type.item, node.place)
        return items

    def _record(
        self, node: Node, type: Record | Counts, path: CellPath, house_rule: str | None
    ) -> Data:
        if not isinstance(node, MapNode):
            raise wrong_shape(node, type)
        written: dict[str, tuple[Place, Node]] = {}
        unreadable = 0
        for typed, place, child in entries(node):
            try:
                name = read_field(typed, place, type, self._types)
                if name in written:
                    raise doubled(name, place, written[name][0])
                written[name] = place, child
            except Mistake as mistake:
                self._problems.append(mistake.problem)
                unreadable += 1
        record: dict[str, Data] = {}
        missing = []
        for name, field in fields_of(type).items():
            inner = path and path.child(name)
            if name in written:
                record[name] = self._part(written[name][1], field, inner, house_rule)
            elif (default := self._default(type, name)) is None:
                missing.append(name)
            else:
                record[name] = self._left_out(default, node, field, inner, house_rule)
        if len(missing) > unreadable:
            raise Mistake(
                "missing-field",
                node.place,
                _("This {type} lacks: {names}.", type=type.name, names=some(missing)),
                _("Add what is missing, as in “{name}: …”.", name=missing[0]),
            ).about(*map(NameSubject, missing))
        return record

    def _default(self, type: Record | Counts, name: str) -> Data | None:
        if isinstance(type, Record):
            return type.defaults.get(name)
        low, high = type.each.low, type.each.high
        return None if self._in_range and ((low or 0) > 0 or (high or 0) < 0) else 0

    def _left_out(
        self, default: Data, lacking: MapNode, type: Type, path: CellPath, house_rule: str | None
    ) -> Data:
        self._allowance.fill_in(lacking.place)
        if not path:
            return default
        if path in self._changes:
            return self._part(lacking, type, path, house_rule)
        if isinstance(type, Record | Counts):
            assert isinstance(default, Mapping)
            return {
                name: self._left_out(default[name], lacking, field, path.child(name), house_rule)
                for name, field in fields_of(type).items()
            }
        self.cells[path] = Cell(path, type, default, lacking, False, house_rule)
        return default

    def _table(self, node: Node, type: TableType, path: CellPath, house_rule: str | None) -> Data:
        if not isinstance(node, MapNode):
            raise wrong_shape(node, type)
        _check_nesting(node, type)
        rows: dict[Key, Data] = {}
        places = []
        for typed, place, child in entries(node):
            try:
                key = read_key(typed, place, type.key, self._types)
            except Mistake as mistake:
                self._problems.append(mistake.problem.about(*rows_named(path, [typed])))
                if not isinstance(child, ScalarNode):
                    self._part(child, type.cell, _NO_PATH, None)
                continue
            places.append((key, place))
            rows[key] = self._part(
                child, type.cell, path and path.child(write_key(key)), house_rule
            )
        unreadable = len(node.entries) - len(places)
        self._problems += check_coverage(type, places, unreadable, node.place, path)
        return Table(rows)


def _within(path: CellPath, problem: Problem) -> Problem:
    """A problem is about the smallest part of a value in which it lies."""
    is_named = any(isinstance(subject, ValueSubject) for subject in problem.subjects)
    return problem if is_named else problem.about(ValueSubject(path))


def _check_nesting(node: MapNode, table: TableType) -> None:
    """A row's parts that are not indented would each be reported as a faulty row."""
    cell = table.cell
    if isinstance(cell, TableType) and isinstance(cell.key, Choice) and cell.key != table.key:
        parts = set(cell.key.members)
    elif isinstance(cell, Record | Counts):
        parts = set(fields_of(cell))
    else:
        return
    for (row, _place, child), (following, place, _child) in pairwise(entries(node)):
        if is_empty(child) and following.lower() in parts:
            raise Mistake(
                "row-not-indented",
                place,
                _("“{name}” belongs to “{row}”, but is not indented.", name=following, row=row),
                _("Indent all lines that belong to “{row}” by two more spaces.", row=row),
            )


def _check_length(node: ListNode, shortest: int, longest: int) -> None:
    if not shortest <= len(node.items) <= longest:
        raise Mistake(
            "list-length",
            node.place,
            _(
                "This list has the length {length}; allowed are {low} to {high} items.",
                length=len(node.items),
                low=shortest,
                high=longest,
            ),
            _("Add or remove items, or change the length under “type”."),
        )


def _check_commas(node: ListNode) -> None:
    """In a list of fractions, `[1,5]` may be one number or two."""
    for left, right in pairwise(node.items):
        both = Place(node.place.source, left.place.start, right.place.end)
        before, _comma, after = both.text.partition(",")
        if before.lstrip("+-−").isdigit() and after.rstrip(" %").isdigit():
            raise Mistake(
                "ambiguous-comma",
                both,
                _("“{text}” could be one number or two.", text=both.text),
                _(
                    "Write {one} for one number, or “{two}” for two.",
                    one=f"{before}.{after}",
                    two=f"{before}, {after}",
                ),
            )


def _check_each_once(members: list[str], choice: Choice, place: Place) -> None:
    counts = Counter(members)
    repeated = [member for member, count in counts.items() if count > 1]
    missing = [member for member in choice.members if member not in counts]
    named = some([Name(m, f"type.{choice.name}.member.{m}.label") for m in repeated or missing])
    if repeated:
        cause = _("This order names more than once: {names}.", names=named)
    elif missing:
        cause = _("This order lacks: {names}.", names=named)
    else:
        return
    remedy = _("Name each of these exactly once: {names}.", names=some(list(choice.members)))
    raise Mistake("incomplete-order", place, cause, remedy).about(*map(NameSubject, missing))

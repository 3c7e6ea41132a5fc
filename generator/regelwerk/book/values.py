"""The pack's values as blocks of a book, and which of them the passages already give."""

from collections.abc import Iterable, Iterator

from regelwerk.book import _
from regelwerk.book.document import Block, Line, Note, OrderedList, Span, Table, line
from regelwerk.book.marked_words import Wording
from regelwerk.book.tables import PRACTICE_MARK, ValueTable, orders_of
from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.text.numbers import write_percent
from regelwerk.compiler.text.parser import Placeholder, parse
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Declarations, Passage, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.types import ListType, Number, Record, TableType

FOR_PRACTICE = _("These values are invented for practice and are not part of the game.")


class ValueBlocks:
    def __init__(self, words: Wording) -> None:
        self._words = words
        self._orders = orders_of(words.declared)
        self._shares = {
            placeholder.path.lower()
            for passage in words.declared.passages.values()
            for placeholder in _placeholders(passage, words.declared)
            if placeholder.form == "percent"
        }

    def of(self, values: Iterable[Value]) -> list[Block]:
        """Tables and lists in their order, then the single values together in one table."""
        blocks: list[Block] = []
        singles = []
        has_practice = False
        for value in values:
            is_practice = value.about.basis == "practice"
            has_practice |= is_practice or bool(value.practice_rows)
            label = self._words.label(value.about.label)
            label += f" {PRACTICE_MARK}" if is_practice else ""
            if is_single(value):
                singles.append((line(label), self._single(value)))
            else:
                blocks.append(self._block(value, label))
        if singles:
            blocks.append(_labelled("", singles))
        if has_practice:
            blocks.append(Note(line(f"{PRACTICE_MARK} {self._words.phrase(FOR_PRACTICE)}")))
        return blocks

    def _single(self, value: Value) -> Line:
        name, data = value.about.name, value.data
        before = self._words.original.values[name].data
        if name in self._shares and isinstance(data, Number):
            return (Span(write_percent(data, self._words.filler.language), data != before),)
        return self._words.cell(data, value.type, before)

    def _block(self, value: Value, label: str) -> Block:
        words, type, data = self._words, value.type, value.data
        before = words.original.values[value.about.name].data
        if isinstance(type, TableType):
            table = ValueTable(value, words, self._orders).block()
            return table._replace(caption=label) if value.about.basis == "practice" else table
        if isinstance(type, Record):
            now, was = parts_of(data), parts_of(before)
            rows = [
                (line(words.field_label(type.name, name)), words.cell(now[name], of, was[name]))
                for name, of in type.fields.items()
            ]
            return _labelled(label, rows)
        assert isinstance(type, ListType)
        assert isinstance(data, list)
        # With another length, the items that stayed in place could hide the change.
        same = before if isinstance(before, list) and len(before) == len(data) else None
        items = (
            words.cell(item, type.item, same[index] if same else None)
            for index, item in enumerate(data)
        )
        return OrderedList(label, tuple(items))


def is_single(value: Value) -> bool:
    """Whether it takes one cell, rather than a table or list of its own."""
    return value.data == [] or not isinstance(value.type, TableType | Record | ListType)


def paths_in(passage: Passage, declared: Declarations) -> Iterator[CellPath]:
    """Of the values and parts of values that it prints."""
    yield from map(CellPath, passage.show)
    for each in _placeholders(passage, declared):
        found = resolve_path(
            each.path, each.place, declared.values, declared.types, inside_rows=True
        )
        yield found.path


def _placeholders(passage: Passage, declared: Declarations) -> list[Placeholder]:
    """Only the outermost, since one inside a branch may not be reached."""
    text = passage.text
    parts = parse(text.wording, text.place, declared.values) if "{" in text.wording else []
    return [part for part in parts if isinstance(part, Placeholder)]


def values_left_out(declared: Declarations) -> set[str]:
    """The names of values with a cell or a row's text that no passage prints."""
    printed = {path for each in declared.passages.values() for path in paths_in(each, declared)}
    paths = [cell.path for cell in declared.cells.values()]
    paths += [value.whole.path for value in declared.values.values() if value.text_columns]
    return {path.value for path in paths if printed.isdisjoint(path.wholes)}


def _labelled(caption: str, rows: list[tuple[Line, Line]]) -> Table:
    return Table(caption, (), tuple(rows), ("left", "left"))


def by_topic(declared: Declarations) -> dict[str, list[Value]]:
    """Without those that the author leaves out of the book."""
    values: dict[str, list[Value]] = {name: [] for name in declared.topics}
    for name, value in declared.values.items():
        if name not in declared.not_in_book:
            values[value.about.topic].append(value)
    return values

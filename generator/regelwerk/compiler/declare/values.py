"""The entries under `values:`."""

from collections.abc import Iterable, Mapping
from copy import copy

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.choices import named_entries
from regelwerk.compiler.declare.columns import Columns, with_texts
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.declare.context import Context, Item
from regelwerk.compiler.declare.data import Allowance, Change, DataReader
from regelwerk.compiler.declare.keys import read_key
from regelwerk.compiler.declare.scalars import is_die, read_die
from regelwerk.compiler.declare.shapes import entries, items, mapping, scalar
from regelwerk.compiler.declare.type_syntax import read_type, too_deep
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.dice import runs_of
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.notation import write_key
from regelwerk.model.pack import Cell, NamedType, Text, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Choice, Data, Die, Table, TableType, Type, Whole, YesNo


class Values:
    """The pack's values, and the cells that they consist of."""

    def __init__(
        self,
        written: Iterable[Item],
        tables: Mapping[str, Columns],
        types: Mapping[str, NamedType],
        context: Context,
    ) -> None:
        self._types = types
        self._context = context
        self._allowance = Allowance()
        self._nodes: dict[str, Node] = {}
        self._cells: dict[str, dict[str, Cell]] = {}
        self.by_name: dict[str, Value] = {}
        for item in written:
            node, table = mapping(item.node), tables.get(item.name)
            if "columns" in node.entries and (table is None or table.record not in types):
                context.faulty.add(item.name)
                continue
            about = table.about if table else context.about(item)
            self._nodes[item.name] = node.entries["rows" if "by" in node.entries else "value"]
            if table:
                self._nodes[item.name] = table.rows
            with context.attempt() as attempt:
                type = self._type(node, table)
                data = self._read(item.name, type, {})
                practice, labels = self._practice(node, type, data), self._key_labels(item)
                self.by_name[item.name] = Value(about, type, data, practice, labels)
                if table:
                    self.by_name[item.name] = with_texts(self.by_name[item.name], table, context)
            if attempt.failed:
                context.faulty.add(item.name)

    def cells(self) -> dict[str, Cell]:
        return {path: cell for name in self.by_name for path, cell in self._cells[name].items()}

    def apply(self, changes: Mapping[CellPath, Change]) -> None:
        """Reads the changed values again, with the house rules' nodes in place of their own."""
        for name in _names_in(changes):
            value = self.by_name[name]
            with self._context.attempt():
                self.by_name[name] = value._replace(data=self._read(name, value.type, changes))

    def under(self, changes: Mapping[CellPath, Change]) -> tuple[dict[str, Value], dict[str, Cell]]:
        """What the changes would make of the values that they touch."""
        changed = copy(self)
        changed.by_name = {name: self.by_name[name] for name in _names_in(changes)}
        changed._cells = {}
        changed.apply(changes)
        return changed.by_name, {p: c for own in changed._cells.values() for p, c in own.items()}

    def _read(self, name: str, type: Type, changes: Mapping[CellPath, Change]) -> Data:
        reader = DataReader(
            self._types, self._context.problems, changes=changes, allowance=self._allowance
        )
        data = reader.read(self._nodes[name], type, CellPath(name))
        self._cells[name] = reader.cells
        return data

    def _type(self, node: MapNode, table: Columns | None) -> Type:
        types, faulty = self._types, self._context.faulty
        if table:
            type = types[table.record].type
        else:
            written = scalar(node.entries["type"])
            type = read_type(written.text, written.place, types, faulty, of_value=True)
        keys = named_entries(node.entries.get("by"), "member", self._context)
        if len(keys) > limits.TYPE_NESTING:
            raise too_deep(node.entries["by"].place)
        for name, (_place, child) in reversed(keys.items()):
            text = scalar(child).text.strip()
            if text not in types and is_die(text):
                type = _by_faces(name, read_die(text, child.place), type)
                continue
            key = read_type(text, child.place, types, faulty, of_value=True)
            if not isinstance(key, Whole | Choice | YesNo):
                raise Mistake(
                    "bad-table-key",
                    child.place,
                    _("A table cannot have one row for each “{type}”.", type=scalar(child).text),
                    _("Use a range of whole numbers, a choice or “yes/no” as the key."),
                )
            type = TableType(name, key, type)
        return type

    def _key_labels(self, item: Item) -> dict[str, Text]:
        parts, labels = mapping(item.node).entries, {}
        keys = [name.lower() for name, _place, _type in entries(parts.get("by"))]
        for typed, place, node in entries(parts.get("key_labels")):
            name = typed.lower()
            with self._context.attempt():
                if name not in keys:
                    raise Mistake(
                        "unknown-table-key",
                        place,
                        _("This table has no key “{name}” under “by”.", name=shortened(typed)),
                        _("Write one of these: {names}.", names=some(keys)),
                    )
                labels[name] = self._context.text(f"value.{item.name}.key.{name}", node, item.topic)
        return labels

    def _practice(self, node: MapNode, type: Type, data: Data) -> tuple[str, ...]:
        rows: dict[str, None] = {}
        for item in items(node.entries.get("practice_rows")):
            text = scalar(item).text
            with self._context.attempt():
                key = isinstance(type, TableType) and read_key(
                    text, item.place, type.key, self._types
                )
                if not isinstance(data, Table) or key not in data.rows:
                    raise Mistake(
                        "unknown-row",
                        item.place,
                        _("There is no row “{name}”.", name=text),
                        _("Spell it as it stands under “rows”."),
                    )
                rows[write_key(key)] = None
        return tuple(rows)


def _by_faces(name: str, die: Die, cell: Type) -> TableType:
    key = Whole(die.faces[0], die.faces[-1])
    return TableType(name, key, cell, die if len(runs_of(die)) > 1 else None)


def _names_in(paths: Iterable[CellPath]) -> Iterable[str]:
    return dict.fromkeys(path.value for path in paths)

"""The entries under `types:`."""

from collections.abc import Sequence

from regelwerk import limits
from regelwerk.compiler.declare import _, choices
from regelwerk.compiler.declare.context import Context, Item
from regelwerk.compiler.declare.data import DataReader
from regelwerk.compiler.declare.printed_types import PRINTED_KEYS, declare_printed
from regelwerk.compiler.declare.shapes import mapping, scalar
from regelwerk.compiler.declare.type_order import in_order_of_use
from regelwerk.compiler.declare.type_syntax import check_size, read_choice, read_type, too_deep
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import About, NamedType
from regelwerk.model.problems import AlreadyReported, Mistake
from regelwerk.model.types import Choice, Counts, Data, ListType, Record, Type, Whole


def declare_types(entries: Sequence[tuple[Item, About]], context: Context) -> dict[str, NamedType]:
    items = {item.name: item for item, _about in entries}
    abouts = {item.name: about for item, about in entries}
    declarer = _Declarer(context)
    types = declarer.types
    for item in in_order_of_use(items, context):
        with context.attempt() as attempt:
            types[item.name] = declarer.declare(abouts[item.name], mapping(item.node))
        if attempt.failed:
            context.faulty.add(item.name)
    counted = {t.type.choice.name: None for t in types.values() if isinstance(t.type, Counts)}
    for name in counted:
        types[name] = choices.with_implied_amounts(types[name], context)
    return {name: types[name] for name in items if name in types}


class _Declarer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._extents: dict[str, tuple[int, int]] = {}
        self.types: dict[str, NamedType] = {}

    def declare(self, about: About, node: MapNode) -> NamedType:
        if "choice" in node.entries or "rows_of" in node.entries:
            return choices.declare_choice(about, node, self._context)
        if "part_of" in node.entries:
            return choices.declare_part(about, node, self.types, self._context)
        if "counts" in node.entries:
            named = self._counts(about, node)
        elif "fields" in node.entries:
            named = self._record(about, node)
        else:
            named = self._alias(about, node)
        depth, cells = self._extent(named.type)
        if depth > limits.TYPE_NESTING:
            raise too_deep(about.place)
        if cells > limits.RECORD_CELLS:
            raise Mistake(
                "record-too-large",
                about.place,
                _(
                    "{name} holds more than {limit} values.",
                    name=about.name,
                    limit=limits.RECORD_CELLS,
                ),
                _("Split it up, or keep these values in a table."),
            )
        check_size(named.type, about.place)
        return named

    def _type(self, node: Node) -> Type:
        return read_type(scalar(node).text, node.place, self.types, self._context.faulty)

    def _alias(self, about: About, node: MapNode) -> NamedType:
        type = self._type(node.entries["type"])
        if not PRINTED_KEYS.isdisjoint(node.entries):
            return declare_printed(about, node, type, self._context)
        if isinstance(type, Choice):
            return NamedType(about, type, choices.labels_of(type, self.types), {}, None)
        labels = self.types[type.name].labels if isinstance(type, Record | Counts) else {}
        return NamedType(about, type, labels, {}, None)

    def _counts(self, about: About, node: MapNode) -> NamedType:
        counted = scalar(node.entries["counts"])
        choice = read_choice(counted.text, counted.place, self.types, self._context.faulty)
        each = self._type(node.entries["each"])
        if not isinstance(each, Whole):
            raise Mistake(
                "counts-not-whole",
                node.entries["each"].place,
                _("Things are counted in whole numbers."),
                _("Write a range such as 0..99."),
            )
        labels = choices.labels_of(choice, self.types)
        return NamedType(about, Counts(about.name, choice, each), labels, {}, None)

    def _record(self, about: About, node: MapNode) -> NamedType:
        context = self._context
        fields: dict[str, Type] = {}
        defaults: dict[str, Data] = {}
        labels = {}
        written = choices.named_entries(node.entries["fields"], "field", context)
        failed = False
        for name, (_place, child) in written.items():
            field = mapping(child).entries
            key = f"type.{about.name}.field.{name}.label"
            labels[name] = context.text(key, field["label"], about.topic)
            with context.attempt() as attempt:
                fields[name] = self._type(field["type"])
                if "default" in field:
                    reader = DataReader(self.types, context.problems)
                    defaults[name] = reader.read(field["default"], fields[name])
            failed |= attempt.failed
        if failed:
            raise AlreadyReported
        return NamedType(about, Record(about.name, fields, defaults), labels, {}, None)

    def _extent(self, type: Type) -> tuple[int, int]:
        """How deep the type nests, and how many cells it unfolds to."""
        if isinstance(type, ListType):
            depth, cells = self._extent(type.item)
            return depth + 1, cells
        if isinstance(type, Counts):
            return 1, len(type.choice.members)
        if not isinstance(type, Record):
            return 0, 1
        if type.name not in self._extents:
            deepest = total = 0
            for name, field in type.fields.items():
                depth, cells = self._extent(field)
                deepest = max(deepest, depth)
                total += cells * _copies(type.defaults.get(name))
            self._extents[type.name] = deepest + 1, max(total, 1)
        return self._extents[type.name]


def _copies(default: Data | None) -> int:
    """How many items a default brings along each time that its field is left out."""
    return max(1, sum(map(_copies, default))) if isinstance(default, list) else 1

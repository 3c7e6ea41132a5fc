"""Tables with `columns`, which declare their own types and keep each row's wording in the row."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.choices import named_entries
from regelwerk.compiler.declare.common_mistakes import doubled
from regelwerk.compiler.declare.context import Context, Item
from regelwerk.compiler.declare.names import check_name
from regelwerk.compiler.declare.scalars import is_die
from regelwerk.compiler.declare.shapes import entries, mapping, scalar, text_at
from regelwerk.compiler.load.schemas import is_empty, prose_problems, with_entries
from regelwerk.compiler.load.slips import quoted, shortened
from regelwerk.model.nodes import MapNode, Node, ScalarNode
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import About, Text, Value
from regelwerk.model.problems import AlreadyReported, Mistake, closest, suggestion
from regelwerk.model.row_texts import LABEL, RowText
from regelwerk.model.source import Place
from regelwerk.model.types import Choice, levels_of

_TYPE_NAME = re.compile(r"[A-Z]\w*")


class Columns(NamedTuple):
    """Such a table, taken apart into types, data and wording."""

    about: About
    record: str
    types: list[tuple[Item, About]]
    """As if they stood under `types`: its record, and the choice of its rows if that is its own."""
    has_labels: bool
    headings: dict[str, Node]
    """Of the columns of text."""
    rows: MapNode
    """Without their labels and texts."""
    wording: list[dict[str, Node]]
    """The label and texts of each row."""


def take_apart(
    values: Iterable[Item], type_names: Collection[str], context: Context
) -> dict[str, Columns]:
    tables, taken = {}, set(type_names)
    for item in values:
        if "columns" in mapping(item.node).entries:
            with context.attempt() as attempt:
                tables[item.name] = table = _table(item, context.about(item), taken, context)
                taken.update(own.name for own, _about in table.types)
            if attempt.failed:
                context.faulty |= {item.name, _first_key(item)[1].text.strip()} - taken
    return tables


def with_texts(value: Value, table: Columns, context: Context) -> Value:
    """Declares them. A row's label comes right before its texts, where translators need it."""
    name, topic, key = value.about.name, value.about.topic, levels_of(value.type)[0].key
    headings = {
        column: context.text(f"value.{name}.column.{column}.label", node, topic)
        for column, node in table.headings.items()
    }
    for row, wording in zip(parts_of(value.data), table.wording, strict=True):
        if table.has_labels and isinstance(key, Choice):
            context.add(context.texts.pop(f"type.{key.name}.member.{row}.label"))
        for column in headings:
            if column in wording:
                context.text(RowText(name, row, column).key, wording[column], topic)
    return value._replace(text_columns=headings, has_labels=table.has_labels)


def _table(item: Item, about: About, taken: set[str], context: Context) -> Columns:
    node = mapping(item.node)
    if "type" in node.entries:
        cause = _("A table with “columns” has no “type”; each column has its own.")
        raise Mistake("conflicting-keys", node.key_places["type"], cause, _("Remove this line."))
    columns = named_entries(node.entries["columns"], "field", context)
    keys = len(mapping(node.entries["by"]).entries)
    headings = dict(_headings(columns, keys))
    key_name, key = _first_key(item)
    choice = key.text.strip()
    is_new = keys == 1 and choice not in taken and choice not in context.faulty
    has_labels = is_new and bool(_TYPE_NAME.fullmatch(choice)) and not is_die(choice)
    if has_labels and LABEL in columns:
        cause = _("“label” is each row's own name, so no column can be called that.")
        remedy = _("Remove this column, or give it another name.")
        raise Mistake("reserved-name", columns[LABEL][0], cause, remedy)
    worded = {*headings, *[LABEL] * has_labels}
    written = mapping(node.entries["rows"])
    split = {name: _split(row, worded, columns, context) for name, row in written.entries.items()}
    fields = _mapping(node.place, {n: c for n, c in columns.items() if n not in headings})
    record = _record_name(item.name, {*taken, choice})
    types = [_type(record, about, node.entries["label"], {"fields": fields}, context)]
    if has_labels:
        check_name(choice, key.place, "type")
        labels = {name: own[LABEL] for name, (_data, own) in split.items() if LABEL in own}
        parts: dict[str, Node] = {"choice": with_entries(written, labels)}
        parts["rows_of"] = ScalarNode(item.place, item.name, "")
        own = {name.lower(): label for name, _at, label in entries(node.entries.get("key_labels"))}
        label = own.get(key_name.lower(), node.entries["label"])
        types.insert(0, _type(choice, about, label, parts, context))
    rows = written._replace(entries={name: data for name, (data, _own) in split.items()})
    wording = [own for _data, own in split.values()]
    return Columns(about, record, types, has_labels, headings, rows, wording)


def _first_key(item: Item) -> tuple[str, ScalarNode]:
    name, _place, node = next(entries(mapping(item.node).entries["by"]))
    return name, scalar(node)


def _headings(columns: dict[str, tuple[Place, Node]], keys: int) -> Iterator[tuple[str, Node]]:
    for name, (place, node) in columns.items():
        column = mapping(node)
        if text_at(column, "type") != "text":
            continue
        if keys > 1:
            cause = _("A table with a column of text can have only one key.")
            remedy = _("Keep one key under “by”, and make the others columns.")
            raise Mistake("text-with-keys", place, cause, remedy)
        for extra in (key for key in column.entries if key not in ("label", "type")):
            cause = _("“{key}” does not go with a column of text.", key=extra)
            remedy = _("Remove it. Any row may leave its text out.")
            raise Mistake("conflicting-keys", column.key_places[extra], cause, remedy)
        yield name, column.entries["label"]


def _split(
    row: Node, worded: Collection[str], columns: Collection[str], context: Context
) -> tuple[Node, dict[str, Node]]:
    """A row's data, and its wording."""
    if not (worded and isinstance(row, MapNode)):
        return row, {}
    data, wording, places = dict[str, Node](), dict[str, Node](), dict[str, Place]()
    for typed, node in row.entries.items():
        name = typed.lower()
        if name not in worded and (
            name in columns or closest(name, [*columns, *worded]) not in worded
        ):
            data[typed] = node
            continue
        place = row.key_places[typed]
        with context.attempt():
            if name not in worded:
                cause = _("This table has no column “{name}”.", name=shortened(typed))
                remedy = suggestion(name, dict.fromkeys(worded, ""))
                raise Mistake("unknown-field", place, cause, remedy)
            if places.setdefault(name, place) is not place:
                raise doubled(name, place, places[name])
            if not isinstance(node, ScalarNode):
                cause = _("“{name}” holds one text.", name=name)
                remedy = _("Put it in quotes: {text}", text=quoted(node.place.text))
                raise Mistake("wrong-structure", node.place, cause, remedy)
            if cuts := prose_problems(node):
                context.problems += cuts
                raise AlreadyReported
            if not is_empty(node):
                wording[name] = node
    return MapNode(row.place, data, row.key_places, row.flow), wording


def _record_name(table: str, taken: Collection[str]) -> str:
    name = table.title().replace("_", "")[: limits.NAME_LENGTH] + "Row"
    while name in taken:
        name += "Data"
    return name


def _type(
    name: str, table: About, label: Node, parts: dict[str, Node], context: Context
) -> tuple[Item, About]:
    wording = scalar(label).text.strip()
    text = context.add(Text(f"type.{name}.label", wording, table.topic, label.place, True))
    node = _mapping(table.place, {key: (table.place, part) for key, part in parts.items()})
    about = table._replace(name=name, label=text, basis="stated", reason=None)
    return Item("type", name, table.topic, table.place, node), about


def _mapping(place: Place, parts: dict[str, tuple[Place, Node]]) -> MapNode:
    places = {key: at for key, (at, _node) in parts.items()}
    return MapNode(place, {key: node for key, (_at, node) in parts.items()}, places, False)

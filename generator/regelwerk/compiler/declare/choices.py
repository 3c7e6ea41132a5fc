"""Choices: those that list their members, those made of a table's rows, and their parts."""

from collections.abc import Iterator, Mapping
from typing import Literal

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.common_mistakes import doubled
from regelwerk.compiler.declare.context import Context
from regelwerk.compiler.declare.keys import read_member
from regelwerk.compiler.declare.names import lower_case_name
from regelwerk.compiler.declare.shapes import entries, items, mapping, scalar, text_at
from regelwerk.compiler.declare.type_syntax import read_choice
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import About, NamedType, Text
from regelwerk.model.problems import AlreadyReported, Mistake, suggestion
from regelwerk.model.source import Place
from regelwerk.model.types import Choice


def named_entries(
    node: Node | None, kind: Literal["member", "field"], context: Context
) -> dict[str, tuple[Place, Node]]:
    """The entries by their name in lower case. Reports every bad name before it gives up."""
    named: dict[str, tuple[Place, Node]] = {}
    failed = False
    for typed, place, child in entries(node):
        with context.attempt() as attempt:
            name = lower_case_name(typed, place, kind)
            if name in named:
                raise doubled(name, place, named[name][0])
            named[name] = place, child
        failed |= attempt.failed
    if failed:
        raise AlreadyReported
    return named


def declare_choice(about: About, node: MapNode, context: Context) -> NamedType:
    listed = named_entries(node.entries.get("choice"), "member", context)
    table = text_at(node, "rows_of") or None
    members = listed
    if table:
        members = named_entries(_rows(about, node.entries["rows_of"], context), "member", context)
        for name, (place, _label) in listed.items():
            if name not in members:
                cause = _("The table “{table}” has no row “{name}”.", table=table, name=name)
                remedy = _("Remove this label, or spell it like its row.")
                context.problems.append(Mistake("label-without-row", place, cause, remedy).problem)
    _check_size(about, len(members))
    labels, amounts = {}, {}
    for name, (place, _node) in members.items():
        key = f"type.{about.name}.member.{name}"
        if name not in listed:
            wording = name.replace("_", " ").capitalize()
            labels[name] = context.add(Text(f"{key}.label", wording, about.topic, place, True))
            continue
        member = listed[name][1]
        texts = member.entries if isinstance(member, MapNode) else {"label": member}
        labels[name] = context.text(f"{key}.label", texts["label"], about.topic)
        if "amount" in texts:
            amounts[name] = context.text(f"{key}.amount", texts["amount"], about.topic)
    return NamedType(about, Choice(about.name, tuple(members)), labels, amounts, table)


def declare_part(
    about: About, node: MapNode, types: Mapping[str, NamedType], context: Context
) -> NamedType:
    of = scalar(node.entries["part_of"])
    whole = read_choice(of.text, of.place, types, context.faulty)
    chosen: dict[str, Place] = {}
    failed = False
    for item in items(node.entries.get("only")):
        with context.attempt() as attempt:
            member = read_member(scalar(item).text, item.place, whole, types)
            if member in chosen:
                raise doubled(member, item.place, chosen[member])
            chosen[member] = item.place
        failed |= attempt.failed
    if failed:
        raise AlreadyReported
    _check_size(about, len(chosen))
    part = Choice(whole.name, tuple(member for member in whole.members if member in chosen))
    return NamedType(about, part, labels_of(part, types), {}, None)


def labels_of(choice: Choice, types: Mapping[str, NamedType]) -> dict[str, Text]:
    return {member: types[choice.name].labels[member] for member in choice.members}


def with_implied_amounts(named: NamedType, context: Context) -> NamedType:
    """A choice that is counted says for every member how `{n}` of it read."""
    amounts = {}
    for member, label in named.labels.items():
        key = f"type.{named.about.name}.member.{member}.amount"
        implied = Text(key, "{n} " + label.wording, label.topic, label.place, is_implied=True)
        amounts[member] = named.amounts.get(member) or context.add(implied)
    return named._replace(amounts=amounts)


def _values(context: Context) -> Iterator[tuple[str, Place, Node]]:
    for topic in context.documents.topics.values():
        yield from entries(topic.entries.get("values"))


def _rows(about: About, rows_of: Node, context: Context) -> Node:
    name = scalar(rows_of).text.strip()
    for topic in context.documents.topics.values():
        values = topic.entries.get("values")
        if isinstance(values, MapNode) and name in values.entries:
            table = mapping(values.entries[name])
            break
    else:
        if name in context.faulty:
            raise AlreadyReported
        labels = {name: text_at(mapping(node), "label") for name, _place, node in _values(context)}
        cause = _("There is no value “{name}”.", name=shortened(name))
        raise Mistake("unknown-value", rows_of.place, cause, suggestion(name, labels))
    keys = [scalar(key).text.strip() for *_name, key in entries(table.entries.get("by"))]
    if keys[:1] != [about.name] or "rows" not in table.entries:
        raise Mistake(
            "not-its-table",
            rows_of.place,
            _("“{table}” is not a table whose first key is {type}.", table=name, type=about.name),
            _("Name {type} first under that table's “by”.", type=about.name),
        )
    return table.entries["rows"]


def _check_size(about: About, members: int) -> None:
    if not 1 <= members <= limits.LIST_LENGTH:
        raise Mistake(
            "choice-size",
            about.place,
            _("{name} has {count} members.", name=about.name, count=members),
            _("Give it from 1 to {limit} members.", limit=limits.LIST_LENGTH),
        )

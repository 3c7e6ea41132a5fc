"""A value said in terms of its present one: “2 more”, “half as much, rounded up”."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.change_words import Change, looks_like_change, read_change
from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.declare.keys import read_field, read_key
from regelwerk.compiler.declare.scalars import check_range, read_fraction
from regelwerk.compiler.declare.shapes import entries
from regelwerk.compiler.load.slips import shortened
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model.fraction_signs import FRACTION_SIGN
from regelwerk.model.nodes import MapNode, Node, ScalarNode
from regelwerk.model.notation import write_data, write_key
from regelwerk.model.pack import Declarations, NamedType
from regelwerk.model.printed_forms import case_typed, printed_form
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import (
    Counts,
    Data,
    Fractional,
    Key,
    Number,
    Numbers,
    Record,
    Special,
    Table,
    TableType,
    Type,
    Whole,
    fields_of,
    overlap,
    plain_type,
)

SIGNED_NUMBER = "signed-number"
_SIGNED = re.compile(rf"[+−-](?:[0-9.,]|{FRACTION_SIGN})[0-9.,/ ]*{FRACTION_SIGN}?%?")


class NewValue(NamedTuple):
    data: Data
    words: str | None
    """If it was said in terms of the present value: flow YAML that a house rule can keep."""


def read_new_value(
    path: str, text: str, type: Type, present: Data, declared: Declarations
) -> NewValue:
    """What someone typed for the value at `path`, as flow YAML. Raises Mistake."""
    node = parse_yaml(typed_place(path, text).source)
    problems: list[Problem] = []
    plain = worked_out(node, type, present, declared.types, problems)
    if problems:
        raise Mistake.of(problems[0])
    return NewValue(read_data(plain, type, declared), words_of(node, type))


def words_of(node: Node, type: Type) -> str | None:
    """A sound change on one line, unless it is plain data."""
    if isinstance(node, MapNode) and isinstance(type, TableType | Record | Counts):
        parts = {
            key: (child, words_of(child, _part_type(type, key)))
            for key, child in node.entries.items()
        }
        if any(words for _child, words in parts.values()):
            written = (f"{key}: {words or _flow(child)}" for key, (child, words) in parts.items())
            return "{" + ", ".join(written) + "}"
    elif (
        isinstance(node, ScalarNode)
        and _is_for_numbers(node, type)
        and looks_like_change(node.text)
    ):
        return _flow(node)
    return None


def worked_out(
    node: Node, type: Type, present: Data, types: Mapping[str, NamedType], problems: list[Problem]
) -> Node:
    """The node with a number in place of all words. What does not fit is left to its reader."""
    if isinstance(node, ScalarNode) and _is_for_numbers(node, type):
        try:
            if change := read_change(node.text, node.place):
                if isinstance(present, str):
                    raise _no_number(node)
                return _changed(node, change, type, present)
            if problem := _sign_problem(node, plain_type(type)):
                problems.append(problem)
        except Mistake as mistake:
            problems.append(mistake.problem)
            return _unchanged(node.place, present)
    elif isinstance(node, MapNode) and isinstance(type, TableType | Record | Counts):
        parts, named = dict(node.entries), set()
        for typed, place, child in entries(node):
            with suppress(Mistake):
                if isinstance(type, TableType):
                    part = type.cell, _row(present, read_key(typed, place, type.key, types))
                else:
                    assert isinstance(present, Mapping)
                    named.add(name := read_field(typed, place, type, types))
                    part = fields_of(type)[name], present[name]
                if part[1] is not None:
                    parts[typed] = worked_out(child, part[0], part[1], types, problems)
                elif words_of(child, part[0]):
                    assert isinstance(present, Table)
                    problems.append(_no_present_row(typed, place))
                    parts[typed] = _unchanged(place, next(iter(present.rows.values())))
        if not isinstance(type, TableType) and words_of(node, type):
            assert isinstance(present, Mapping)
            parts |= {n: _unchanged(node.place, of) for n, of in present.items() if n not in named}
            return node._replace(
                entries=parts, key_places=dict.fromkeys(parts, node.place) | node.key_places
            )
        return node._replace(entries=parts)
    return node


def without_sign(text: str) -> str:
    return text.strip()[1:].strip()


def _is_for_numbers(node: ScalarNode, type: Type) -> bool:
    if case_typed(node.text, type):
        return False
    while isinstance(type, TableType):
        type = type.cell
    return isinstance(plain_type(type), Whole | Fractional | Counts)


def _part_type(type: TableType | Record | Counts, key: str) -> Type:
    return type.cell if isinstance(type, TableType) else fields_of(type).get(key.lower(), type)


def _flow(node: Node) -> str:
    if isinstance(node, ScalarNode):
        return " ".join(re.sub(r"(?<=\d),(?=\d)", ".", node.text).replace(",", " ").split())
    if isinstance(node, MapNode):
        return "{" + ", ".join(f"{key}: {_flow(of)}" for key, of in node.entries.items()) + "}"
    return "[" + ", ".join(map(_flow, node.items)) + "]"


def _row(table: Data, key: Key) -> Data | None:
    """None if the key reaches over several of the present rows."""
    assert isinstance(table, Table)
    if key in table.rows or not isinstance(key, Numbers):
        return table.rows.get(key)
    touched = [cell for row, cell in table.rows.items() if overlap(row, key)]
    return touched[0] if len(touched) == 1 else None


def _unchanged(place: Place, data: Data) -> Node:
    """Stands in for what is left out, or reported, so that reading it finds no further fault."""
    node = parse_yaml(typed_place("", write_data(data)).source)
    return _moved(node, place)


def _moved(node: Node, place: Place) -> Node:
    if isinstance(node, MapNode):
        return _mapping(place, {key: _moved(of, place) for key, of in node.entries.items()})
    if isinstance(node, ScalarNode):
        return node._replace(place=place)
    return node._replace(place=place, items=[_moved(item, place) for item in node.items])


def _mapping(place: Place, parts: dict[str, Node]) -> MapNode:
    return MapNode(place, parts, dict.fromkeys(parts, place), True)


def _changed(node: ScalarNode, change: Change, type: Type, present: Data) -> Node:
    """Words for a whole table, or a factor for counts, apply to each number in it."""
    if isinstance(type, TableType):
        assert isinstance(present, Table)
        rows = present.rows.items()
        return _mapping(
            node.place, {write_key(k): _changed(node, change, type.cell, of) for k, of in rows}
        )
    if isinstance(type, Special):
        if isinstance(present, str):
            return node._replace(text=present)
        type = type.plain
    if isinstance(type, Counts):
        assert isinstance(present, Mapping)
        if change.added:
            raise Mistake(
                "change-of-what",
                node.place,
                _("“{text}” does not say of what.", text=shortened(node.text)),
                _(
                    "Name it, as in {example}.",
                    example=f"{{{type.choice.members[0]}: {_flow(node)}}}",
                ),
            )
        return _mapping(
            node.place, {n: _changed(node, change, type.each, of) for n, of in present.items()}
        )
    assert isinstance(type, Whole | Fractional) and isinstance(present, Number)
    return node._replace(text=str(_number(node, change, type, present)))


def _number(node: ScalarNode, change: Change, type: Whole | Fractional, present: Number) -> Number:
    text = _flow(node)
    if change.percent is not None and isinstance(type, Fractional):
        raise Mistake(
            "unclear-percent",
            node.place,
            _("“{text}” could mean percentage points, or a part of the present value.", text=text),
            _(
                "Write “{points}” for percentage points, or “{factor} times as much”.",
                points=_by(change.percent, str(abs(change.percent))),
                factor=change.factor,
            ),
        )
    number = present * change.factor + change.added
    step = 1 if isinstance(type, Whole) else type.step
    if change.rounding:
        number = (ceil if change.rounding == "up" else floor)(Fraction(number, step or 1)) * (
            step or 1
        )
    result = _(
        "From {present}, “{text}” gives {number}.", present=present, text=text, number=number
    )
    if step and number % step:
        remedy = _("Say how to round: “{text} rounded up” or “{text} rounded down”.", text=text)
        raise Mistake("needs-rounding", node.place, result, remedy)
    try:
        check_range(number, str(number), node.place, type)
    except Mistake as mistake:
        cause = _("{result} {fault}", result=result, fault=mistake.problem.cause)
        raise Mistake.of(mistake.problem._replace(cause=cause)) from None
    return number


def _by(direction: Number, amount: str) -> object:
    return _("{number} less", number=amount) if direction < 0 else _("{number} more", number=amount)


def _sign_problem(node: ScalarNode, type: Type) -> Problem | None:
    """A minus is the only way to write a negative number, so it is one wherever that fits."""
    text = node.text.strip()
    printed = printed_form(type)
    if not _SIGNED.fullmatch(text) or (printed and printed.is_signed):
        return None
    amount = without_sign(text)
    is_plus = text.startswith("+")
    if isinstance(type, Whole | Fractional) and not (isinstance(type, Whole) and "%" in text):
        if is_plus:
            cause = _("“{text}” could mean {number}, or {number} more.", text=text, number=amount)
            remedy = _("Write “{number}” or “{number} more”.", number=amount)
            return Problem(SIGNED_NUMBER, node.place, cause, remedy)
        if type.low is None or type.low <= read_fraction(text, node.place, Fractional(0, 0)):
            return None
        raise Mistake(
            "out-of-range",
            node.place,
            _(
                "{number} lies outside the allowed range, {low} to {high}.",
                number=text,
                low=type.low,
                high=type.high,
            ),
            _(
                "Choose a number in that range, or write “{number} less” to subtract.",
                number=amount,
            ),
        )
    raise Mistake(
        "unclear-change",
        node.place,
        _("It is not clear what “{text}” does to the value.", text=shortened(text)),
        _("Write “{name}”.", name=_by(1 if is_plus else -1, amount)),
    )


def _no_number(node: ScalarNode) -> Mistake:
    cause = _("The game has no number here for “{text}” to start from.", text=_flow(node))
    return Mistake("no-present-value", node.place, cause, _("Write the number itself."))


def _no_present_row(row: str, place: Place) -> Problem:
    return Problem(
        "no-present-value",
        place,
        _("The game has no single value for {row} to start from.", row=shortened(row)),
        _("Write a number here, or keep the game's rows."),
    )

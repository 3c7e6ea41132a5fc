"""What the passes that rewrite formulas for speed have in common."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, TypeVar

from regelwerk.model import formulas as f
from regelwerk.model import types as t

Part = TypeVar("Part", bound=f.Part)


def with_children(part: Part, change: Callable[[Any], f.Part]) -> Part:
    fields = [
        change(field)
        if type(field) in f.PART_TYPES
        else tuple([change(item) for item in field])
        if type(field) is tuple and field and type(field[0]) in f.PART_TYPES
        else field
        for field in part
    ]
    return tuple.__new__(type(part), fields)


def size(part: f.Part) -> int:
    return sum(1 for _ in f.walk(part))


def shape(part: f.Part) -> object:
    """Equal for parts that are written alike."""
    return type(part), with_children(part, shape)[1:]  # type: ignore[arg-type]


def is_plain(expression: f.Expression) -> bool:
    """Whether it is a mere name, field or literal, which may be repeated or left out."""
    while isinstance(expression, f.Field):
        expression = expression.record
    if isinstance(expression, f.ValueRead):
        return not expression.keys
    return isinstance(expression, f.Local | f.Constant)


def is_fixed_cell(expression: f.Expression) -> bool:
    """Whether it is a value, or the cell of a table at members that are written out."""
    return isinstance(expression, f.ValueRead) and all(
        isinstance(key, f.Constant) and isinstance(key.data, str) for key in expression.keys
    )


def operands_of(value: f.Expression) -> list[f.Expression]:
    """What its `+`, `-` and `*` on things of its own kind put together."""
    if isinstance(value, f.Operation) and value.operator in ("+", "-", "*"):
        return [
            operand
            for part in value.operands
            for operand in (operands_of(part) if type(part.type) is type(value.type) else [part])
        ]
    return [value]


def joined(operator: f.Operator, type: t.Type, terms: Sequence[f.Expression]) -> f.Expression:
    return reduce(lambda a, b: f.Operation(a.place, type, operator, (a, b)), terms)

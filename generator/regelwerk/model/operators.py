"""The operators of the language: what each takes, gives and costs."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Operator = Literal[
    "+", "-", "*", "/", "negate", "round up", "round down", "at least", "at most",
    "==", "!=", "<", "<=", ">", ">=", "in", "and", "or", "not",
    "list", "members", "units", "entry", "item", "length",
    "sum", "highest", "lowest", "any", "all", "first", "pick", "without",
    "round to nearest", "range", "position", "ascending", "descending",
    "places", "keyed", "sorted", "best", "is plain", "plain",
]  # fmt: skip

Kind = Literal["whole", "number", "fraction", "yes/no", "member", "counts", "list", "any"]
"""A result of the kind "number" is whole if all operands are."""


class Signature(NamedTuple):
    takes: tuple[Kind, ...] | None
    """None for any number of operands that are alike."""
    gives: Kind


class Description(NamedTuple):
    signatures: tuple[Signature, ...]
    cost: Literal["step", "walk", "build"] = "step"
    """One step, or one more for each item of its last operand or of the list that it gives.

    Comparing costs a step for each cell besides.
    """


def _of(*takes: Kind, gives: Kind) -> tuple[Signature]:
    return (Signature(takes, gives),)


_NUMBERS = _of("number", "number", gives="number")
_COUNTS = _of("counts", "counts", gives="counts")
_SCALED = _of("counts", "whole", gives="counts") + _of("whole", "counts", gives="counts")
_EQUALITY = Description(_of("any", "any", gives="yes/no"))
_ORDER = Description(_of("number", "number", gives="yes/no"))
_LOGIC = Description(_of("yes/no", "yes/no", gives="yes/no"))
_REARRANGED = Description(_of("list", gives="list"), "walk")
_SUMS = _of("list", gives="number") + _of("list", gives="counts") + _of("counts", gives="whole")

OPERATORS: Mapping[Operator, Description] = {
    "+": Description(_NUMBERS + _COUNTS + _of("list", "list", gives="list"), "build"),
    "-": Description(_NUMBERS + _COUNTS),
    "*": Description(_NUMBERS + _SCALED),
    "/": Description(_of("number", "number", gives="fraction")),  # always exact
    "negate": Description(_of("number", gives="number")),
    "round up": Description(_of("number", gives="whole")),
    "round down": Description(_of("number", gives="whole")),
    "round to nearest": Description(_of("number", gives="whole")),  # a half goes up
    "at least": Description(_NUMBERS),  # the larger
    "at most": Description(_NUMBERS),  # the smaller
    "==": _EQUALITY,
    "!=": _EQUALITY,
    "<": _ORDER,
    "<=": _ORDER,
    ">": _ORDER,
    ">=": _ORDER,
    "in": Description(_of("any", "list", gives="yes/no")),
    "and": _LOGIC,  # the second operand is evaluated only if it decides
    "or": _LOGIC,  # likewise
    "not": Description(_of("yes/no", gives="yes/no")),
    "is plain": Description(_of("any", gives="yes/no")),  # a number or roll, and no special case
    "plain": Description(_of("any", gives="any")),  # the same value, once proved to be that
    "list": Description((Signature(None, "list"),)),
    "members": Description(_of(gives="list")),  # of the choice in `type.item`
    "units": Description(_of("counts", gives="list"), "build"),  # each member as often as counted
    "entry": Description(_of("counts", "member", gives="whole")),
    "item": Description(_of("list", "whole", gives="any")),  # positions start at 1
    "length": Description(_of("list", gives="whole")),
    "sum": Description(_SUMS, "walk"),
    "highest": Description(_of("list", gives="number"), "walk"),
    "lowest": Description(_of("list", gives="number"), "walk"),
    "any": Description(_of("list", gives="yes/no"), "walk"),
    "all": Description(_of("list", gives="yes/no"), "walk"),
    "first": Description(_of("whole", "list", gives="list"), "walk"),  # all, if it has fewer
    "range": Description(_of("whole", "whole", gives="list"), "build"),  # with both ends
    "position": Description(_of("any", "list", gives="whole"), "walk"),  # the first
    "ascending": _REARRANGED,
    "descending": _REARRANGED,
    # A key is a number, or a list of them that compares from its start. The higher is the better.
    "places": _REARRANGED,  # of keys; ties share the better place
    "keyed": Description(_of("any", "any", gives="any")),  # a record of a `key` and its `item`
    "sorted": _REARRANGED,  # the items of such records, the best first; ties keep their order
    "best": _REARRANGED,  # those of them that have the best key
    # Up to so many of the counted, those that are listed earlier first.
    "pick": Description(_of("whole", "counts", "list", gives="counts"), "walk"),
    "without": Description(
        _COUNTS + _of("counts", "list", gives="counts") + _of("list", "list", gives="list"), "build"
    ),
}


def is_connective(operator: Operator) -> bool:
    """Whether it makes a condition of conditions."""
    takes, gives = OPERATORS[operator].signatures[0]
    return set(takes or ()) == {gives} == {"yes/no"}


def is_comparison(operator: Operator) -> bool:
    takes, gives = OPERATORS[operator].signatures[0]
    return gives == "yes/no" and len(takes or ()) == 2 and not is_connective(operator)

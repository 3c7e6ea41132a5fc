"""Which operations can make a fraction too long, so that the generated code must guard them."""

from math import prod

from regelwerk import limits
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.formulas import unwrapped
from regelwerk.python.runtime._operations import LARGEST_DENOMINATOR


def can_outgrow(part: f.Part) -> bool:
    """Whole numbers cannot: the proof bounds them."""
    return isinstance(part, f.Operation) and _unguarded_denominator(part) > LARGEST_DENOMINATOR


def _denominator(number: f.Expression) -> int:
    """The largest that it can have."""
    match number := unwrapped(number):
        case f.Constant(data=data) if isinstance(data, t.Number):
            return data.denominator
        case f.Operation(operator="+" | "-" | "*" | "/" | "negate"):
            return min(_unguarded_denominator(number), LARGEST_DENOMINATOR)
        case f.ValueRead(type=t.Fractional(step=None)):
            return limits.NUMBER
    return _denominator_in(number.type)


def _denominator_in(kind: t.Type) -> int:
    if not isinstance(kind, t.Fractional):
        return 1
    return LARGEST_DENOMINATOR if kind.step is None else kind.step.denominator


def _unguarded_denominator(operation: f.Operation) -> int:
    if not isinstance(operation.type, t.Fractional):
        return 1
    match operation.operator, operation.operands:
        case "+" | "-" | "*" | "negate", operands:
            return prod(map(_denominator, operands))
        case "/", (dividend, divisor):
            return _denominator(dividend) * _largest_whole(divisor)
        case "sum", (items,) if isinstance(items.type, t.ListType):
            return _denominator_in(items.type.item) ** 2
    return 1


def _largest_whole(divisor: f.Expression) -> int:
    """A fraction counts as past the limit: dividing by one makes the numerator grow too."""
    match unwrapped(divisor):
        case f.Constant(type=t.Whole(), data=int(number)):
            return abs(number)
        case whole if isinstance(whole.type, t.Whole):
            return int(limits.INTERMEDIATE_NUMBER)
    return LARGEST_DENOMINATOR + 1

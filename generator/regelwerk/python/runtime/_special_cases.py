"""Numbers and rolls that a special case, such as X, may stand in for."""

from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar, cast

from ._errors import Refusal

Case = TypeVar("Case", bound=StrEnum)
Plain = TypeVar("Plain")


def not_special(value: Plain | StrEnum) -> Plain:
    """Tells a type checker what is proved: the rule has dealt with the special cases."""
    return cast(Plain, value)


def as_special(
    name: str,
    value: object,
    cases: type[Case],
    as_plain: Callable[..., Plain],
    low: Fraction | int,
    high: Fraction | int,
    **step: tuple[int, int],
) -> Plain | Case:
    """A case, given it or its name; anything else is left to `as_plain`."""
    if isinstance(value, str):
        for case in cases:
            if value is case or (type(value) is str and value == case):
                return case
    try:
        return as_plain(name, value, low, high, **step)
    except Refusal:
        if not isinstance(value, str):
            raise
    raise Refusal("out_of_range", "special", name, low, high, ", ".join(cases))

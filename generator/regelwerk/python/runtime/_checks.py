"""The slow or failing half of input checks. The usual case is tested in the rule itself."""

from __future__ import annotations

from collections.abc import Sequence

from ._errors import Refusal
from ._typing import TypeVar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from enum import StrEnum
    from fractions import Fraction

    from ._typing import Record

    Member = TypeVar("Member", bound=StrEnum)
    Item = TypeVar("Item")


def not_whole(name: str, low: int, high: int) -> Refusal:
    return Refusal("out_of_range", "whole", name, low, high)


def not_yes_no(name: str) -> Refusal:
    return Refusal("out_of_range", "yes_no", name)


def not_record(name: str, type_name: str) -> Refusal:
    return Refusal("out_of_range", "record", name, type_name)


def not_counted(name: str, counts: Record, wrong: object, low: int, high: int) -> Refusal:
    """Names the field of `counts` that holds `wrong`."""
    field = next(field for field, count in counts._asdict().items() if count is wrong)
    return not_whole(f"{name}.{field}", low, high)


def as_whole(name: str, value: int, low: int, high: int) -> int:
    if type(value) is int and low <= value <= high:
        return value
    raise not_whole(name, low, high)


def as_yes_no(name: str, value: bool) -> bool:
    if type(value) is bool:
        return value
    raise not_yes_no(name)


def as_fraction(
    name: str,
    value: Fraction | int,
    low: Fraction | int,
    high: Fraction | int,
    step: tuple[int, int] | None = None,
) -> Fraction | int:
    """`step` is a numerator and a denominator, so that whole numbers need no `fractions`."""
    is_exact = type(value) is int
    if not is_exact:
        import fractions

        is_exact = type(value) is fractions.Fraction
    if is_exact and low <= value <= high and not (step and value * step[1] % step[0]):
        return value
    if step is None:
        raise Refusal("out_of_range", "fraction", name, low, high)
    written = f"{step[0]}/{step[1]}".removesuffix("/1")
    raise Refusal("out_of_range", "stepped", name, low, high, written)


def as_member(name: str, value: str, members: Iterable[Member]) -> Member:
    """The member itself, given it or its name; never a member of another choice."""
    for member in members:
        if value is member or (type(value) is str and value == member):
            return member
    raise Refusal("out_of_range", "member", name, ", ".join(members))


def as_list(name: str, value: Sequence[Item], shortest: int, longest: int) -> Sequence[Item]:
    is_list = isinstance(value, Sequence) and not isinstance(value, (str, bytes))
    if is_list and shortest <= len(value) <= longest:
        return value
    raise Refusal("out_of_range", "list", name, shortest, longest)

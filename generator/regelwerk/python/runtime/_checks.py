"""The slow or failing half of input checks. The usual case is tested in the rule itself."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeVar, cast

from ._errors import Refusal

Member = TypeVar("Member", bound=StrEnum)
Record = TypeVar("Record", bound=NamedTuple)
Item = TypeVar("Item")
_WRITTEN_FRACTION = re.compile(r"-?[0-9]{1,200}/[1-9][0-9]{0,200}")


def field_name(attribute: str) -> str:
    """As the pack spells it: without the underscore that keeps it apart from Python's names."""
    return attribute.rstrip("_")


def not_whole(name: str, low: int, high: int) -> Refusal:
    return Refusal("out_of_range", "whole", name, low, high)


def not_yes_no(name: str) -> Refusal:
    return Refusal("out_of_range", "yes_no", name)


def not_counted(name: str, counts: NamedTuple, wrong: object, low: int, high: int) -> Refusal:
    """Names the field of `counts` that holds `wrong`."""
    field = next(field for field, count in counts._asdict().items() if count is wrong)
    return not_whole(f"{name}.{field_name(field)}", low, high)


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
    value: Fraction | int | str,
    low: Fraction | int,
    high: Fraction | int,
    step: tuple[int, int] | None = None,
) -> Fraction | int:
    """JSON has no fractions, so a text such as "3/2" is one too. `step` is a ratio."""
    if type(value) is str and _WRITTEN_FRACTION.fullmatch(value):
        value = Fraction(value)
    if type(value) is int or type(value) is Fraction:
        above, below = value.as_integer_ratio()  # whole numbers compare far quicker
        is_on_step = not (step and above * step[1] % (below * step[0]))
        if is_on_step and low * below <= above <= high * below:
            return value
    if step is None:
        raise Refusal("out_of_range", "fraction", name, low, high)
    raise Refusal("out_of_range", "stepped", name, low, high, Fraction(*step))


def as_member(name: str, value: str, members: Iterable[Member]) -> Member:
    """The member itself, given it or its name; never a member of another choice."""
    if cast(object, type(value)) is members:
        return cast(Member, value)
    for member in members:
        if value is member or (type(value) is str and value == member):
            return member
    raise Refusal("out_of_range", "member", name, ", ".join(members))


def as_record(name: str, value: object, kind: type[Record], /, **defaults: object) -> Record:
    """From a mapping of its fields, which are yet to be checked."""
    if not isinstance(value, Mapping):
        raise Refusal("out_of_range", "record", name, kind.__name__)
    attributes = {field_name(attribute): attribute for attribute in kind._fields}
    fields = kind._field_defaults | defaults
    for key, part in value.items():
        if (attribute := attributes.pop(field_name(str(key)), None)) is None:
            known = ", ".join(map(field_name, kind._fields))
            raise Refusal("out_of_range", "unknown_field", name, key, known)
        fields[attribute] = part
    if missing := [field for field, attribute in attributes.items() if attribute not in fields]:
        raise Refusal("out_of_range", "missing_field", name, ", ".join(missing))
    return kind._make(fields[attribute] for attribute in kind._fields)


def as_list(name: str, value: Sequence[Item], shortest: int, longest: int) -> Sequence[Item]:
    is_list = isinstance(value, Sequence) and not isinstance(value, (str, bytes))
    if is_list and shortest <= len(value) <= longest:
        return value
    raise Refusal("out_of_range", "list", name, shortest, longest)

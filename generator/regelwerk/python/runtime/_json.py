"""The game's data as JSON, in the shape that `regelwerk run --json` prints."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, overload

from ._checks import as_fraction, as_list, as_member, as_whole, as_yes_no, field_name
from ._roll_values import RollValue, as_roll_value
from ._tables import WideTable

Kind = TypeVar("Kind")
_LARGEST_NUMBER = 10**12
_LONGEST_LIST = 10_000


def to_json(value: object) -> Any:
    """For `json.dumps`. Records and counts become dicts; a fraction stays exact, as in "3/2"."""
    return plain_data(value, fraction=str)


def plain_data(value: Any, fraction: type[str] | type[Fraction]) -> Any:
    """Dicts, lists, names and numbers. `fraction` is the type for numbers that are not whole."""
    if isinstance(value, StrEnum | RollValue):
        return str(value)
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else fraction(value)
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = {field_name(field): part for field, part in value._asdict().items()}
    if isinstance(value, WideTable):
        value = {"-".join(map(str, sorted({*ends}))): cell for ends, cell in value.rows.items()}
    if isinstance(value, Mapping):
        return {_key(key): plain_data(part, fraction) for key, part in value.items()}
    if isinstance(value, tuple | list):
        return [plain_data(item, fraction) for item in value]
    return value


def _key(key: object) -> str:
    return ("yes" if key else "no") if isinstance(key, bool) else str(key)


@overload
def from_json(kind: type[Kind], data: object) -> Kind: ...
@overload
def from_json(kind: object, data: object) -> Any: ...
def from_json(kind: object, data: object) -> Any:
    """From what `json.loads` gives. Raises Refusal if the data does not fit the type."""
    return _read(kind, "data", data)


def _read(kind: Any, name: str, data: Any) -> object:
    if get_origin(kind) is tuple:
        items = as_list(name, data, 0, _LONGEST_LIST)
        return tuple(_read(get_args(kind)[0], f"{name}[…]", item) for item in items)
    if kind is RollValue:
        return as_roll_value(name, data, -_LARGEST_NUMBER, _LARGEST_NUMBER)
    if get_origin(kind) is UnionType and issubclass(cases := get_args(kind)[-1], StrEnum):
        if isinstance(data, str) and data in list(cases):
            return cases(data)
        return _read(get_args(kind)[0], name, data)
    if kind is bool:
        return as_yes_no(name, data)
    if kind is int:
        return as_whole(name, data, -_LARGEST_NUMBER, _LARGEST_NUMBER)
    if kind in (Fraction, Fraction | int):
        return as_fraction(name, data, -_LARGEST_NUMBER, _LARGEST_NUMBER)
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return as_member(kind.__name__, data, kind)
    if hasattr(kind, "_checked"):
        return kind._checked(kind.__name__, data)
    raise TypeError(f"{kind!r} is not a type of this game")

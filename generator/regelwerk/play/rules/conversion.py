"""Between a pack's plain data and the objects of its generated package."""

from fractions import Fraction
from types import ModuleType
from typing import Any

from regelwerk.model.types import Choice, Counts, Data, ListType, Record, Type, fields_of
from regelwerk.python.names import type_name


def to_python(data: Any, kind: Type, package: ModuleType) -> object:
    if isinstance(kind, Choice):
        return getattr(package, type_name(kind.name))(data)
    if isinstance(kind, Record | Counts):
        fields = (to_python(data[name], field, package) for name, field in fields_of(kind).items())
        return getattr(package, type_name(kind.name))(*fields)
    if isinstance(kind, ListType):
        return tuple(to_python(item, kind.item, package) for item in data)
    return data


def from_python(value: Any, kind: Type) -> Data:
    if isinstance(kind, Choice):
        return str(value)
    if isinstance(kind, Record | Counts):
        fields = zip(fields_of(kind).items(), value, strict=True)
        return {name: from_python(item, field) for (name, field), item in fields}
    if isinstance(kind, ListType):
        return [from_python(item, kind.item) for item in value]
    number: int | Fraction = value
    return number.numerator if isinstance(number, Fraction) and number.denominator == 1 else number

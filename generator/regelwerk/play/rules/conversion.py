"""Between a pack's plain data and the objects of its generated package, by the package's means."""

from contextlib import suppress
from fractions import Fraction
from types import ModuleType
from typing import Any

from regelwerk.model.types import Choice, Counts, Data, ListType, Record, Type
from regelwerk.python.names import type_name
from regelwerk.python.runtime._json import plain_data


def to_python(data: Any, kind: Type, package: ModuleType) -> object:
    """What does not fit stays plain, for the rule to refuse under the name of its input."""
    if isinstance(kind, ListType):
        return tuple(to_python(item, kind.item, package) for item in data)
    if isinstance(kind, Choice | Counts | Record):
        with suppress(package.Refusal):
            return package.from_json(getattr(package, type_name(kind.name)), data)
    return data


def from_python(value: object) -> Data:
    data: Data = plain_data(value, fraction=Fraction)
    return data

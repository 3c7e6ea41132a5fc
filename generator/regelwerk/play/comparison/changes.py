"""The one shape in which most differences are told."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from regelwerk.model.notation import write_data
from regelwerk.model.types import Counts, Data, ListType, Record, Type, fields_of

Key = TypeVar("Key")


class Shown(NamedTuple):
    data: object
    """For `json.dumps`."""
    text: str


class Change(NamedTuple):
    """`old` is None for what was added, `new` for what was removed."""

    name: str
    label: str
    old: Shown | None
    new: Shown | None


def differing(old: Mapping[Key, object], new: Mapping[Key, object]) -> Iterator[Key]:
    """In the new order, with the removed ones last."""
    return (key for key in {**new, **old} if old.get(key) != new.get(key))


def as_written(text: str | None) -> Shown | None:
    return None if text is None else Shown(text, text)


def essence(data: Data, kind: Type) -> str:
    """Equal for equal data of two packs, even if one orders fields otherwise or counts more."""
    if isinstance(kind, Record | Counts) and isinstance(data, Mapping):
        fields = sorted(fields_of(kind).items())
        kept = ((name, of) for name, of in fields if isinstance(kind, Record) or data[name])
        return "{" + ", ".join(f"{name}: {essence(data[name], of)}" for name, of in kept) + "}"
    if isinstance(kind, ListType) and isinstance(data, list):
        return "[" + ", ".join(essence(item, kind.item) for item in data) + "]"
    return write_data(data)

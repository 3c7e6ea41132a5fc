"""Stand-ins for `typing`, which takes longer to import than all the rest of this package."""

from collections import namedtuple

__all__ = ["Generic", "Record", "TypeVar"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generic, TypeVar
    from typing import NamedTuple as Record
else:
    TypeVar = str

    class Generic:
        __slots__ = ()

        def __class_getitem__(cls, parameters):
            return cls

    class _RecordType(type):
        def __new__(cls, name, bases, namespace):
            if not bases:
                return super().__new__(cls, name, bases, namespace)
            fields = namespace["__annotations__"]
            defaults = [namespace.pop(field) for field in fields if field in namespace]
            record = namedtuple(name, fields, defaults=defaults)
            for attribute, value in namespace.items():
                setattr(record, attribute, value)
            return record

    class Record(metaclass=_RecordType):
        """A class derived from this one is a named tuple."""

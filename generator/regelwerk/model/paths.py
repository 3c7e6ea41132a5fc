"""The name of a value or of any part of it, and the part that it names."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from regelwerk.model.notation import parts_of, write_key
from regelwerk.model.types import Data, Table, Type, part_type


class CellPath(str):
    """A value's name, then row keys and fields: `limit`, `cost.sword`, `bonus.1-4.gold`.

    The way to a field of a rule's result is written alike. A path is its own text, so it
    is as cheap as a string to keep, look up and write out.
    """

    __slots__ = ()

    @classmethod
    def of(cls, *steps: str) -> "CellPath":
        """Empty steps are left out."""
        return cls(".".join(filter(None, steps)))

    @property
    def steps(self) -> list[str]:
        return self.split(".") if self else []

    @property
    def value(self) -> str:
        return self.partition(".")[0]

    @property
    def row(self) -> str:
        """The step after the value's name; empty if there is none."""
        return "".join(self.steps[1:2])

    @property
    def below_row(self) -> str:
        return CellPath.of(*self.steps[2:])

    @property
    def parent(self) -> "CellPath":
        """Empty for a whole value."""
        return CellPath(self.rpartition(".")[0])

    @property
    def wholes(self) -> list["CellPath"]:
        """Its value, each longer beginning of it, and itself."""
        return list(accumulate(map(CellPath, self.steps), CellPath.child))

    def child(self, step: str) -> "CellPath":
        return CellPath(f"{self}.{step}")

    def in_row(self, row: str) -> "CellPath":
        """Its like in another row of the same table."""
        return CellPath.of(self.value, row, self.below_row)

    def is_inside(self, whole: str) -> bool:
        """A path is also inside itself."""
        return self == whole or self.startswith(f"{whole}.")


class Found(NamedTuple):
    """A value or a part of it."""

    path: CellPath
    type: Type
    data: Data

    def walk(self) -> Iterator["Found"]:
        """Itself and all its parts, down to the cells."""
        yield self
        for step, data in parts_of(self.data).items():
            kind = part_type(self.type, step)
            assert kind
            yield from Found(self.path.child(step), kind, data).walk()

    @property
    def is_cell(self) -> bool:
        return not isinstance(self.data, Table | Mapping)


def path_reached(name: str, data: Data, keys: Iterable[object]) -> CellPath:
    """Where a formula's keys and fields lead in a value: `bonus[2]` lies in `bonus.1-4`."""
    path = CellPath(name)
    for key in keys:
        if isinstance(data, Table):
            row = data.row_of(key)
            path, data = path.child(write_key(row)), data.rows[row]
        else:
            path = path.child(str(key))
    return path

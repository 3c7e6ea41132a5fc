"""What all counts can do: arithmetic and comparisons, member by member."""

from collections.abc import Callable
from operator import add, ge, le, sub
from typing import TypeVar

Counts = TypeVar("Counts", bound=tuple[int, ...])


def counts_plus(counts: Counts, other: Counts) -> Counts:
    if type(other) is not type(counts):
        raise _wrong_operand(counts, "+", other)
    return tuple.__new__(type(counts), map(add, counts, other))


def counts_minus(counts: Counts, other: Counts) -> Counts:
    if type(other) is not type(counts):
        raise _wrong_operand(counts, "-", other)
    return tuple.__new__(type(counts), map(sub, counts, other))


def counts_times(counts: Counts, factor: int) -> Counts:
    if type(factor) is not int:
        raise _wrong_operand(counts, "*", factor)
    return tuple.__new__(type(counts), [count * factor for count in counts])


def compared_by_member(kind: type[Counts]) -> type[Counts]:
    """Counts compare as a `Counter` does: `a >= b` if `a` has at least as many of every member."""

    def comparison(sign: str, holds: Callable[[int, int], bool]) -> object:
        def compare(counts: Counts, other: Counts) -> bool:
            if type(other) is not kind:  # NotImplemented would leave it to the order of tuples
                raise _wrong_operand(counts, sign, other)
            return all(map(holds, counts, other)) and ("=" in sign or counts != other)

        return compare

    for name, sign, holds in ("lt", "<", le), ("le", "<=", le), ("gt", ">", ge), ("ge", ">=", ge):
        setattr(kind, f"__{name}__", comparison(sign, holds))
    return kind


def _wrong_operand(left: object, operator: str, right: object) -> TypeError:
    return TypeError(f"cannot compute {type(left).__name__} {operator} {type(right).__name__}")

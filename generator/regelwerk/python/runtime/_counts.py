"""Operations on counts. Contests meet the same few over and over, so recent results are kept."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from operator import add, mul
from typing import Any, TypeVar, cast

Counts = TypeVar("Counts", bound=tuple[int, ...])
Member = TypeVar("Member", bound=str)
Function = TypeVar("Function", bound=Callable[..., object])

_KEPT = 1_024
_columns: dict[tuple[int, type], tuple[Any, list[tuple[int, ...]], object]] = {}


def _keeping(function: Function) -> Function:
    """Counts of different types are equal as tuples, so the cache must tell types apart."""
    return cast(Function, lru_cache(maxsize=_KEPT, typed=True)(function))


_added = _keeping(add)


@cache
def _positions(kind: Any) -> dict[str, int]:
    """A field is named after its member, with an underscore if Python needs that name."""
    return {field.removesuffix("_"): position for position, field in enumerate(kind._fields)}


def count_of(counts: tuple[int, ...], member: str) -> int:
    return counts[_positions(type(counts))[member]]


def counts_within(counts: tuple[int, ...], low: int, high: int) -> bool:
    return low <= min(counts) and max(counts) <= high


@_keeping
def each_counted(counts: tuple[int, ...], members: Iterable[Member]) -> tuple[Member, ...]:
    """Each member as often as it is counted."""
    return tuple(member for member, n in zip(members, counts, strict=True) for _ in range(n))


@_keeping
def pick(wanted: int, counts: Counts, order: tuple[str, ...]) -> Counts:
    """Up to `wanted` of the counted: members listed earlier first, unlisted ones never."""
    positions, picked = _positions(type(counts)), [0] * len(counts)
    for member in order:
        if wanted <= 0:
            break
        position = positions.get(member)
        if position is not None and counts[position] > 0 and not picked[position]:
            picked[position] = min(wanted, counts[position])
            wanted -= picked[position]
    return tuple.__new__(type(counts), picked)


def sum_counts(kind: type[Counts], many: Iterable[Counts]) -> Counts:
    total = None
    for counts in many:
        total = counts if total is None else _added(total, counts)
    return total or _nothing(kind)


@_keeping
def _nothing(kind: type[Counts]) -> Counts:
    return kind()


def weighted_sum(table: Mapping[Any, Counts], weights: tuple[int, ...]) -> Counts:
    """The table's rows added up, each as often as `weights` counts its member."""
    key = id(table), type(weights)
    if (prepared := _columns.get(key)) is None:
        rows = [table[member] for member in _positions(type(weights))]
        if len(_columns) >= _KEPT:
            _columns.clear()
        # Holding on to the table keeps its id from passing to another.
        prepared = _columns[key] = type(rows[0]), list(zip(*rows, strict=True)), table
    kind, columns, _table = prepared
    return tuple.__new__(kind, [sum(map(mul, column, weights)) for column in columns])

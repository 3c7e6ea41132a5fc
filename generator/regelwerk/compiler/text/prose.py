"""Prose between its placeholders and its markup: the author's words, with gaps for values."""

from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.compiler.text.markup import GAP, may_have_markup, without_markup
from regelwerk.compiler.text.parser import Part, Placeholder, placeholders

_CASES_IN_PLACE = 20


class Prose(NamedTuple):
    wording: str
    values: list[str]
    """One for each `GAP`."""

    @property
    def plain(self) -> str:
        first, *rest = without_markup(self.wording).split(GAP)
        return first + "".join(
            value + words for value, words in zip(self.values, rest, strict=False)
        )


def with_gaps(parts: list[Part]) -> str:
    return "".join(part if isinstance(part, str) else GAP for part in parts)


def cases_may_have_markup(placeholder: Placeholder) -> bool:
    return any(map(may_have_markup, _cases([placeholder])))


def readings(parts: list[Part]) -> Iterator[str]:
    """Each case alone, and the whole with the first cases put in, the second, and so on."""
    yield with_gaps(parts)
    yield from _cases(parts)
    most = max((len(each.branches) for each in placeholders(parts)), default=0)
    yield from (_with_case(parts, number) for number in range(min(most, _CASES_IN_PLACE)))


def _with_case(parts: list[Part], number: int) -> str:
    return "".join(
        _with_case([*part.branches.values()][number % len(part.branches)], number)
        if isinstance(part, Placeholder) and cases_may_have_markup(part)
        else with_gaps([part])
        for part in parts
    )


def _cases(parts: list[Part]) -> Iterator[str]:
    for placeholder in placeholders(parts):
        yield from map(with_gaps, placeholder.branches.values())

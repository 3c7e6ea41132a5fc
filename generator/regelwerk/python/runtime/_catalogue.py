"""Looks up the game's wording. A language's module is loaded when it is first needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from importlib import import_module
from typing import Any, NamedTuple

from ._gaps import with_gaps_filled

Condition = tuple[int, bool, tuple[tuple[int, int], ...]]
"""A modulus or 0; whether the number, or its remainder, must lie in the ranges; the ranges."""
Rules = tuple[tuple[str, tuple[Condition, ...]], ...]


class Text(str):
    """Wording that knows whether it is in the language that was asked for."""

    language: str = ""
    is_fallback: bool = False
    """Whether it, or a label that it quotes, is untranslated and given in the source language."""


class Wording(NamedTuple):
    """All that there is in one language. Plurals, numbers and lists follow the Unicode CLDR."""

    plurals: Rules
    thousands: tuple[str, int, int]
    """The separator, the size of the last group of digits, and that of the others."""
    minus: str
    pair: tuple[str, ...]
    """What stands before, between and after two items."""
    series: tuple[str, ...]
    """The same for four items. Longer and shorter lists repeat or drop the middle."""
    nothing: str
    amounts: Mapping[str, Mapping[str, str]]
    """By key, and then by `=1`, by plural form, or by plural and ordinal form as in `other two`."""
    texts: Mapping[str, str]
    mixed: tuple[str, ...]
    """The texts that quote something untranslated."""
    combinations: Mapping[tuple[str, ...], Mapping[str, Any]] = {}
    """By house rules: the `amounts` and `texts` that differ, and which of them are `mixed`."""
    ordinals: Rules = ()
    grouped_from: int = 1000
    last_joint: tuple[str, str] | None = None
    """A pattern, and what stands before a last item that starts like it."""

    def under(self, house_rules: tuple[str, ...]) -> Wording:
        if not (changes := self.combinations.get(house_rules)):
            return self
        return self._replace(
            amounts={**self.amounts, **changes["amounts"]},
            texts={**self.texts, **changes["texts"]},
            mixed=(*(key for key in self.mixed if key not in changes["texts"]), *changes["mixed"]),
        )

    def amount(self, key: str, number: int) -> str:
        forms = self.amounts[key]
        plural = self.plural_form(number)
        tried = (f"={number}", f"{plural} {self.ordinal_form(number)}", plural, "other")
        form = next(forms[case] for case in tried if case in forms)
        form = form.replace("+{number}", "{number}") if number < 0 else form
        return form.format(number=self.number(number), percent=self.number(100 * number))

    def plural_form(self, number: int) -> str:
        return _form(number, self.plurals)

    def ordinal_form(self, number: int) -> str:
        return _form(number, self.ordinals)

    def number(self, number: int) -> str:
        separator, size, later_size = self.thousands
        separator *= abs(number) >= self.grouped_from
        digits, groups = str(abs(number)), list[str]()
        while digits:
            groups.insert(0, digits[-size:])
            digits, size = digits[:-size], later_size
        return self.minus * (number < 0) + separator.join(groups)

    def listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return items[0] if items else self.nothing
        before, *joints, after = self.pair if len(items) == 2 else self.series
        if len(items) > 2:
            joints[1:2] = joints[1:2] * (len(items) - 3)
        if self.last_joint and re.match(self.last_joint[0], items[-1]):
            joints[-1] = self.last_joint[1]
        return before + "".join(map("".join, zip(items, [*joints, after], strict=True)))


def _form(number: int, rules: Rules) -> str:
    for form, conditions in rules:
        if all(_holds(abs(number), *condition) for condition in conditions):
            return form
    return "other"


def _holds(number: int, modulus: int, inside: bool, ranges: tuple[tuple[int, int], ...]) -> bool:
    rest = number % modulus if modulus else number
    return any(low <= rest <= high for low, high in ranges) == inside


class Catalogue:
    def __init__(self, languages: tuple[str, ...], combinations: Sequence[tuple[str, ...]]) -> None:
        """The source language comes first."""
        self._languages = languages
        self._combinations = combinations
        self._loaded: dict[str, Wording] = {}

    def text(self, key: str, language: str) -> Text:
        for tried in (language, self._languages[0]):
            wording = self._wording(tried)
            if key in wording.texts:
                return _text(wording.texts[key], tried, tried != language or key in wording.mixed)
        raise KeyError(key)

    def amounts(self, numbers: Iterable[tuple[str, int]], language: str) -> Text:
        own, source = self._wording(language), self._languages[0]
        items, used = [], set()
        for key, number in numbers:
            if type(number) is not int:
                raise TypeError(f"{number!r} is not a whole number")
            tried = language if key in own.amounts else source
            items.append(self._wording(tried).amount(key, number))
            used.add(tried)
        is_fallback = bool(used - {language})
        return _text(own.listed(items), source if used == {source} else language, is_fallback)

    def with_details(
        self, text: Text, details: Mapping[str, Any], name: Callable[[Any, Any], Text]
    ) -> Text:
        """All in the text's own language. `name` words a member or counts."""
        wording, named = self._wording(text.language), [text]

        def in_words(detail: Any) -> str:
            if isinstance(detail, int):
                return wording.number(detail)
            if type(detail) in (tuple, list):
                return wording.listed([*map(in_words, detail)])
            named.append(name(detail, text.language))
            return named[-1]

        def fill(gap: str, form: str, cases: dict[str, str]) -> str:
            detail = details[gap]
            if form == "plural":
                tried = [f"={detail}", wording.plural_form(detail)]
            elif form == "selectordinal":
                tried = [f"={detail}", wording.ordinal_form(detail)]
            elif form == "select":
                tried = [("yes" if detail else "no") if isinstance(detail, bool) else str(detail)]
            else:
                return in_words(100 * detail if form == "percent" else detail)
            return next(cases[case] for case in (*tried, "other") if case in cases)

        filled = with_gaps_filled(text, fill)
        return _text(filled, text.language, any(part.is_fallback for part in named))

    def _wording(self, language: str) -> Wording:
        if language not in self._languages:
            raise ValueError(f"{language!r} is none of the languages {self._languages}")
        if language not in self._loaded:
            wording = import_module(f"._text_{language}", __package__).WORDING
            self._loaded[language] = reduce(Wording.under, self._combinations, wording)
        return self._loaded[language]


def _text(wording: str, language: str, is_fallback: bool) -> Text:
    text = Text(wording)
    text.language, text.is_fallback = language, is_fallback
    return text

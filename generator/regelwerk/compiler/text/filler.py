"""Fills a text's placeholders with the pack's values, in one language."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from math import inf
from typing import Any

from regelwerk import limits
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.text import _, numbers
from regelwerk.compiler.text.braces import has_braces
from regelwerk.compiler.text.checks import check_placeholder, listed_choice
from regelwerk.compiler.text.direction import is_right_to_left, with_isolated_numbers
from regelwerk.compiler.text.markup import GAP, is_prose, may_have_markup
from regelwerk.compiler.text.own_row import own_path, with_own_paths
from regelwerk.compiler.text.parser import COUNTING_FORMS, Hash, Part, Placeholder, parse
from regelwerk.compiler.text.phrases import NO, PHRASE_ARGUMENT, YES, phrase_key
from regelwerk.compiler.text.prose import Prose, cases_may_have_markup
from regelwerk.compiler.text.values import in_words
from regelwerk.messages import LANGUAGES, Message, render
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Declarations, Facts, Pack, Text, Translation
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.problems import AlreadyReported, Attempt, Mistake, Problem, closest
from regelwerk.model.source import Place
from regelwerk.model.subjects import TextSubject, text_subjects
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Key,
    Number,
    SpeltKey,
    Type,
    Whole,
    YesNo,
)

_LABEL_OF_PART = re.compile(r"type\.\w+\.(member|field)\.")
_SIGN_OF_GAPS = re.compile(r"[{}\\]")
_COST_OF_A_VALUE = 20


class _TooLong(Exception):
    pass


def fill_texts(declared: Declarations, problems: list[Problem]) -> dict[str, str]:
    return Filler(declared, declared.language, declared.texts).fill_all(problems)


def filler_for(pack: Pack, language: str) -> "Filler":
    """Gives what is not translated in the pack's source language."""
    return translating_filler(pack.declared, language, pack.translations.get(language))


def translating_filler(
    declared: Declarations, language: str, translation: Translation | None
) -> "Filler":
    texts = translation.texts if translation else {}
    if language == declared.language:
        return Filler(declared, language, {**declared.texts, **texts} if texts else declared.texts)
    return Filler(declared, language, texts, Filler(declared, declared.language, declared.texts))


class Filler:
    """`texts` are those of one language, by key; `fallback` fills the ones that it lacks."""

    def __init__(
        self,
        declared: Declarations,
        language: str,
        texts: Mapping[str, Text],
        fallback: "Filler | None" = None,
    ) -> None:
        self._declared = declared
        self.language = language
        self._texts = texts
        self._fallback = fallback
        self._parsed: dict[str, list[Part] | None] = {}
        self._found: dict[str, Found] = {}
        self._retold: dict[str, Facts] = {}
        self._facts: Facts = {}
        """Of the example whose text is being filled."""
        self._problems: list[Problem] = []
        self._room = inf
        self.untranslated: set[str] = set()
        """The keys for which it has fallen back so far."""

    def fill_all(self, problems: list[Problem]) -> dict[str, str]:
        """Its own texts by key. An amount has no number yet: it is checked, and left as it is."""
        filled = {}
        self._room = limits.FILLED_IN_TEXT
        for key, text in self._texts.items():
            if is_amount(key):
                self._parts(key)
                filled[key] = text.wording
            elif key in self._declared.texts:
                try:
                    filled[key] = self.fill(key) if self._room >= 0 else text.wording
                except _TooLong:
                    filled[key] = text.wording
                    self._problems.append(_too_long(text.place).about(*self._subjects(key)))
        self._room = inf
        problems += self._problems
        if is_right_to_left(self.language):
            filled |= {
                k: with_isolated_numbers([t])[0]
                for k, t in filled.items()
                if not is_amount(k) and not self._declared.details_of(k)
            }
        return filled

    def fill(self, key: str, amount: int = 0) -> str:
        """Without markup. A faulty text stays as written. A refusal keeps gaps for its details."""
        if self._fallback and key not in self._texts:
            self.untranslated.add(key)
            label = label_of_amount(key)
            if is_amount(key) and self._declared.texts[key].is_implied and label in self._texts:
                return f"{numbers.write_number(amount, self.language)} {self.fill(label)}"
            return self._fallback.fill(key, amount)
        text = self._texts[key]
        if (details := self._declared.details_of(key)) != {}:
            parts = None if details is None else self._parts(key)
            return self._with_gaps(parts, details, "") if parts and details else text.wording
        if may_have_markup(text.wording) and is_prose(key):
            return self.prose(key).plain
        is_plain = not has_braces(text.wording) and not text.is_implied
        if is_plain or (parts := self._parts(key)) is None:
            return text.wording
        with self._facts_of(key):
            return self._join(parts, amount if is_amount(key) else None, 0)

    def prose(self, key: str) -> Prose:
        """With its markup. A placeholder is one value, unless its cases may have markup too."""
        if self._fallback and key not in self._texts:
            self.untranslated.add(key)
            return self._fallback.prose(key)
        values: list[str] = []

        def written(parts: list[Part], counted: Number) -> Iterator[str]:
            for part in parts:
                if isinstance(part, str):
                    values.extend(GAP * part.count(GAP))
                    yield part
                elif isinstance(part, Placeholder) and cases_may_have_markup(part):
                    yield from written(*self._branch(part, None, counted))
                else:
                    values.append(self._join([part], None, counted))
                    yield GAP

        is_faulty = self._declared.details_of(key) is None
        parts = (not is_faulty and self._parts(key)) or [self._texts[key].wording]
        with self._facts_of(key):
            return Prose("".join(written(parts, 0)), values)

    def retell(self, key: str, facts: Facts) -> None:
        """From now on, that example's text gives these in place of what the example expects."""
        self._retold[key] = facts
        if self._fallback:
            self._fallback.retell(key, facts)

    @contextmanager
    def _facts_of(self, key: str) -> Iterator[None]:
        outer = self._facts
        self._facts = self._retold.get(key) or self._declared.example_facts.get(key, {})
        try:
            yield
        finally:
            self._facts = outer

    def phrase(self, message: Message) -> str:
        """Regelwerk's own wording for players. For other languages, the pack translates it."""
        own = self._texts.get(phrase_key(message.template))
        if own is None:
            spoken = self.language.partition("_")[0]
            if spoken not in LANGUAGES:
                self.untranslated.add(phrase_key(message.template))
            return message.render(spoken)
        return PHRASE_ARGUMENT.sub(
            lambda name: render(message.arguments[name[1]], self.language), own.wording
        )

    def describe(self, data: Data, type: Type, joint: str = ", ") -> str:
        words = in_words(self, data, type, joint)
        self._room -= len(words) + _COST_OF_A_VALUE
        if self._room < 0:
            raise _TooLong
        return words

    def describe_key(self, key: Key, type: Type) -> str:
        if isinstance(key, SpeltKey):
            return re.sub(r"(?<=[0-9])-", "–", key.written)
        if not isinstance(key, range):
            return self.describe(key, type)
        return "–".join(self.describe(end, type) for end in dict.fromkeys((key[0], key[-1])))

    def _parts(self, key: str) -> list[Part] | None:
        """None if the text is faulty."""
        if key not in self._parsed:
            self._parsed[key] = None
            text = self._texts[key]
            if text.is_implied and is_amount(key):
                # It repeats its label, whose mistakes are reported once.
                label = self._parts(label_of_amount(key))
                if label is not None:
                    self._parsed[key] = [Placeholder("n", "plain", {}, text.place), " ", *label]
            elif not has_braces(text.wording):
                self._parsed[key] = [text.wording]
            else:
                known = len(self._problems)
                with Attempt(self._problems, *self._subjects(key)), self._facts_of(key):
                    parts = parse(text.wording, text.place, self._declared.values)
                    self._check(parts, key)
                    self._parsed[key] = with_own_paths(key, parts, self._declared.values)
                if text.is_implied:  # it repeats its label, and with it the label's mistakes
                    del self._problems[known:]
        return self._parsed[key]

    def _subjects(self, key: str) -> tuple[TextSubject, ...]:
        return text_subjects(self.language, key, self._declared.language)

    def _check(self, parts: list[Part], key: str) -> None:
        """Every branch is checked, since a later change of a value may choose any of them."""
        failed = False
        amount, in_label = 0 if is_amount(key) else None, bool(_LABEL_OF_PART.match(key))
        for part in parts:
            if not isinstance(part, Placeholder):
                continue
            with Attempt(self._problems) as attempt:
                kind = self._type_of(part, key, amount)
                is_detail = part.path.lower() in (self._declared.details_of(key) or self._facts)
                check_placeholder(part, kind, self.language, in_label=in_label, is_detail=is_detail)
                if branches := part.branches.values():
                    self._check([inner for branch in branches for inner in branch], key)
            failed |= attempt.failed
        if failed:
            raise AlreadyReported

    def _type_of(self, placeholder: Placeholder, key: str, amount: int | None) -> Type:
        details, name = self._declared.details_of(key) or {}, placeholder.path.lower()
        if name in details:
            return details[name]
        try:
            path = own_path(key, placeholder.path, self._declared.values)
            return self._find(path, placeholder.place, amount).type
        except Mistake as mistake:
            if mistake.problem.code == "unknown-value" and self._facts:
                if near := closest(name, self._facts):
                    remedy = _("Write it like this: {sketch}", sketch=f"{{{near}}}")
                else:
                    remedy = _(
                        "Name a value, or one of these: {names}.", names=some([*self._facts])
                    )
                raise Mistake.of(mistake.problem._replace(remedy=remedy)) from None
            if mistake.problem.code != "unknown-value" or not key.startswith("refusal."):
                raise
            if near := closest(CellPath(name).value, details):
                remedy = _("Write it like this: {sketch}", sketch=f"{{{near}}}")
            elif closest(CellPath(name).value, self._declared.values, cutoff=0.8):
                raise
            else:
                sketch = f"else {key.removeprefix('refusal.')}({CellPath(name).value}: …)"
                remedy = _("Name a value, or have the formula give it: {sketch}", sketch=sketch)
            raise Mistake.of(mistake.problem._replace(remedy=remedy)) from None

    def _with_gaps(self, parts: list[Part], details: Mapping[str, Type], counted: str) -> str:
        """With the values filled in, in the notation of the runtime's `_gaps.py`."""
        written = []
        for part in parts:
            if isinstance(part, Hash):
                written.append(counted)
            elif isinstance(part, str):
                written.append(self._between_gaps(part))
            elif part.path.lower() in details:
                written.append(self._gap(part, details, counted))
            elif part.branches:
                branch, number = self._branch(part, None, 0)
                own = self._between_gaps(numbers.write_number(number, self.language))
                inside = own if part.form in COUNTING_FORMS else counted
                written.append(self._with_gaps(branch, details, inside))
            else:
                written.append(self._between_gaps(self._placeholder(part, None, 0)))
        return "".join(written)

    def _gap(self, placeholder: Placeholder, details: Mapping[str, Type], counted: str) -> str:
        name, form, branches = placeholder.path.lower(), placeholder.form, placeholder.branches
        if form == "percent":
            return numbers.write_percent(1, self.language).replace("100", f"{{{name}, percent}}")
        if isinstance(details[name], YesNo) and not branches:
            form, branches = "select", {"yes": [self.phrase(YES)], "no": [self.phrase(NO)]}
        inside = f"{{{name}}}" if form in COUNTING_FORMS else counted
        cases = [f"{c} {{{self._with_gaps(b, details, inside)}}}" for c, b in branches.items()]
        return f"{{{name}, {form}, {' '.join(cases)}}}" if cases else f"{{{name}}}"

    def _between_gaps(self, words: str) -> str:
        if is_right_to_left(self.language):
            words = with_isolated_numbers([words])[0]
        return _SIGN_OF_GAPS.sub(r"\\\g<0>", words)

    def _find(self, path: str, place: Place, amount: int | None) -> Found:
        if path == "n" and amount is not None:
            return Found(CellPath(path), Whole(), amount)
        if fact := self._facts.get(path.lower()):
            return fact
        if path not in self._found:
            declared = self._declared
            self._found[path] = resolve_path(
                path, place, declared.values, declared.types, declared.faulty, inside_rows=True
            )
        return self._found[path]

    def _join(self, parts: list[Part], amount: int | None, counted: Number) -> str:
        written = []
        for part in parts:
            if isinstance(part, Placeholder):
                written.append(self._placeholder(part, amount, counted))
            elif isinstance(part, Hash):
                written.append(numbers.write_number(counted, self.language))
            else:
                written.append(part)
        return "".join(written)

    def _placeholder(self, placeholder: Placeholder, amount: int | None, counted: Number) -> str:
        _path, type, data = self._find(placeholder.path, placeholder.place, amount)
        if placeholder.form in ("plain", "number"):  # a number alone has no sign or unit
            return self.describe(data, type if placeholder.form == "plain" else Whole())
        if placeholder.form == "percent":
            assert isinstance(data, int | Fraction)
            return numbers.write_percent(data, self.language)
        branch, counted = self._branch(placeholder, amount, counted)
        return self._join(branch, amount, counted)

    def _branch(
        self, placeholder: Placeholder, amount: int | None, counted: Number
    ) -> tuple[list[Part], Number]:
        """The one that the value chooses, and the number that `#` stands for there."""
        _path, type, data = self._find(placeholder.path, placeholder.place, amount)
        if choice := listed_choice(type):
            return self._items(placeholder, choice, type, data), counted
        cases = [write_data(data)]
        if placeholder.form in COUNTING_FORMS:
            assert isinstance(data, int | Fraction)
            form_of = numbers.plural_form if placeholder.form == "plural" else numbers.ordinal_form
            counted, cases = data, [f"={data}", form_of(data, self.language)]
        branches = placeholder.branches
        chosen = next(case for case in (*cases, "other") if case in branches)
        return branches[chosen], counted

    def _items(self, select: Placeholder, choice: Choice, type: Type, data: Any) -> list[Part]:
        """Counts or members as a list. An item without a case reads as it usually does."""
        items: list[list[Part]] = []
        for member in data:
            if not isinstance(type, Counts):
                items.append(select.branches.get(member) or [self.describe(member, choice)])
            elif count := data[member]:
                items.append(select.branches.get(member) or [self.describe({member: count}, type)])
        if not items:
            return [self.describe(data, type)]
        # A joint depends only on how its item starts.
        starts = [item[0] if isinstance(item[0], str) else "0" for item in items]
        first, *joints = numbers.joints_of(starts, self.language)
        return [first, *(p for item, j in zip(items, joints, strict=True) for p in (*item, j))]


def _too_long(place: Place) -> Problem:
    return Problem(
        "text-too-long",
        place,
        _(
            "Up to here, the placeholders give more than {limit} characters of text.",
            limit=limits.FILLED_IN_TEXT,
        ),
        _("Name single values in the text, not whole tables or long lists."),
    )


def label_of_amount(key: str) -> str:
    return key.removesuffix("amount") + "label"


def is_amount(key: str) -> bool:
    return key.endswith(".amount") and key.startswith("type.")

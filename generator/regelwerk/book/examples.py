"""Worked examples in words. Their results come from the generated code, never from `expect`."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from regelwerk.book import _
from regelwerk.book.document import Line, Span, WorkedExample, line
from regelwerk.book.example_choice import candidates, requested
from regelwerk.book.marked_words import Wording, capitalised, name_in_words
from regelwerk.compiler.pipeline import check_pack
from regelwerk.compiler.text.filler import Filler
from regelwerk.compiler.text.values import labelled_fields
from regelwerk.model.effects import walk_with_callees
from regelwerk.model.formulas import Draw
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Example, Heading, Pack, Rule
from regelwerk.model.scripts import scripted_members
from regelwerk.model.types import Choice, Counts, Data, Record, Type, Whole
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game

_IN_A_TOPIC = 2


class WorkedExamples:
    def __init__(self, pack: Pack, words: Wording) -> None:
        self._pack, self._words = pack, words
        self._requested, self._candidates = requested(pack), candidates(pack)

    def of(self, topic: str) -> Iterator[tuple[Rule, WorkedExample]]:
        """Those requested, then the best of other rules while there is room.

        One that gives no result, as when its dice no longer fit, is passed over.
        """
        told: list[str] = []
        chosen = sorted(self._candidates.get(topic, ()), key=self._is_as_usual)
        for example in [*self._requested.get(topic, ()), *chosen]:
            room = 1 if isinstance(example.expect, bool) else _IN_A_TOPIC  # yes or no says little
            if example.in_book or (len(told) < room and example.rule not in told):
                result = _result(self._game, example)
                if result is not None:
                    told.append(example.rule)
                    yield self._pack.rules[example.rule], self._tell(example, result)

    def _is_as_usual(self, example: Example) -> bool:
        """False if it shows the difference that its house rule makes."""
        return not example.house_rule or self._original_result(example) == example.expect

    def _original_result(self, example: Example) -> Data | None:
        return _result(self._original_game, example) if self._original_game else None

    @cached_property
    def _game(self) -> Game:
        return self._game_of(self._pack)

    @cached_property
    def _original_game(self) -> Game | None:
        original = check_pack(self._pack.files).pack
        return self._game_of(original) if original else None

    def _game_of(self, pack: Pack) -> Game:
        by_topic = [*self._requested.values(), *self._candidates.values()]
        rules = (example.rule for examples in by_topic for example in examples)
        return Game(excerpt(pack, rules))

    def _tell(self, example: Example, result: Data) -> WorkedExample:
        words, rule = self._words, self._pack.rules[example.rule]
        assert rule.heading
        lines = [line(text) for text in self._situation(rule, rule.heading, example.given)]
        if example.dice:
            members = scripted_members(rule, self._pack.rules)
            dice = ", ".join(_face(words.filler, face, members) for face in example.dice)
            one, several = _("Roll: {dice}", dice=dice), _("Rolls, in order: {dice}", dice=dice)
            if any(
                isinstance(part, Draw) for part in walk_with_callees(rule.body, self._pack.rules)
            ):
                one, several = (
                    _("Drawn: {dice}", dice=dice),
                    _("Drawn or rolled, in order: {dice}", dice=dice),
                )
            lines.append(line(words.phrase(one if len(example.dice) == 1 else several)))
        before = self._original_result(example) if self._pack.declared.applied else result
        lines += self._outcome(result, rule.result, before)
        if example.quoted and not example.departs and result == example.expect:
            origin = _(
                "This example is from the section “{section}”.",
                section=words.section(example.quoted),
            )
            lines.append(line(words.phrase(origin)))
        title = words.phrase(_("Example: {rule}", rule=words.label(rule.heading.about.label)))
        return WorkedExample(title, tuple(lines))

    def _situation(self, rule: Rule, heading: Heading, given: Mapping[str, Data]) -> Iterator[str]:
        """The simple inputs share a line; a record has its own."""
        simple = []
        for name, type in rule.parameters.items():
            label = self._input_label(heading, name, type)
            entry = label + _joint(given[name], type) + self._describe(given[name], type)
            if isinstance(type, Record):
                yield entry
            else:
                simple.append(entry)
        if simple:
            yield " · ".join(simple)

    def _input_label(self, heading: Heading, name: str, type: Type) -> str:
        if own := heading.inputs.get(name):
            return self._words.label(own)
        if isinstance(type, Choice | Counts | Record):
            return self._words.type_label(type.name)
        return name_in_words(name)

    def _outcome(self, result: Data, type: Type, before: Data | None) -> Iterator[Line]:
        words = self._words
        if not isinstance(type, Record):
            yield self._finding(words.phrase(_("Result")), result, type, before)
            return
        assert isinstance(result, Mapping)
        for name, field in type.fields.items():
            label = words.field_label(type.name, name)
            yield self._finding(label, result[name], field, parts_of(before).get(name))

    def _finding(self, label: str, data: Data, type: Type, before: Data | None) -> Line:
        lead = Span(label + _joint(data, type), is_strong=True)
        return (lead, Span(self._describe(data, type), data != before))

    def _describe(self, data: Data, type: Type) -> str:
        """A record names only the fields that hold something."""
        words = self._words
        if _is_empty(data, type):
            return words.phrase(_("none"))
        if not isinstance(type, Record):
            return words.filler.describe(data, type)
        assert isinstance(data, Mapping)
        held = {name: of for name, of in type.fields.items() if not _is_empty(data[name], of)}
        fields = labelled_fields(words.filler, data, type._replace(fields=held), ", ")
        return " · ".join(f"{capitalised(label)}: {text}" for label, text in fields)


def _joint(data: Data, type: Type) -> str:
    return " – " if isinstance(type, Record) and not _is_empty(data, type) else ": "


def _is_empty(data: Data, type: Type) -> bool:
    """Of lists and counts, and of records that hold nothing else. 0 and no are answers."""
    if isinstance(data, Mapping) and isinstance(type, Record):
        return all(_is_empty(data[name], field) for name, field in type.fields.items())
    return not any(data.values()) if isinstance(data, Mapping) else data == []


def _result(game: Game, example: Example) -> Data | None:
    return game.apply(example.rule, example.given, dice=example.dice).result


def _face(filler: Filler, face: int | str, members: Mapping[str, Choice]) -> str:
    if isinstance(face, int):
        return filler.describe(face, Whole())
    names = face.split("+")
    return " + ".join(filler.describe(n, members[n]) if n in members else "–" for n in names)

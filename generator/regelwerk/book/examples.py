"""Worked examples in words. Their results come from the generated code, never from `expect`."""

from collections.abc import Iterator
from functools import cached_property

from regelwerk.book import _
from regelwerk.book.document import Line, WorkedExample, line
from regelwerk.book.example_choice import candidates, requested
from regelwerk.book.example_sentences import ExampleSentences
from regelwerk.book.marked_words import Wording
from regelwerk.compiler.pipeline import check_pack
from regelwerk.compiler.text.parser import parse, placeholders
from regelwerk.model.example_facts import RESULT, facts_of
from regelwerk.model.pack import Example, Pack, Text
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Data
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game

_IN_A_TOPIC = 2


class WorkedExamples:
    def __init__(self, pack: Pack, words: Wording) -> None:
        self._pack, self._words = pack, words
        self._requested, self._candidates = requested(pack), candidates(pack)
        self._sentences = ExampleSentences(pack.rules, words)

    def of(self, topic: str) -> Iterator[tuple[Example, WorkedExample]]:
        """Those requested; in a topic without any, the best of a few rules.

        One that no longer works out, as when its dice do not fit, is passed over.
        """
        told: list[str] = []
        chosen = sorted(self._candidates.get(topic, ()), key=self._is_as_usual)
        for example in self._requested.get(topic, chosen):
            room = 1 if isinstance(example.expect, bool) else _IN_A_TOPIC  # yes or no says little
            if example.in_book or (len(told) < room and example.rule not in told):
                outcome = self._game.apply(example.rule, example.given, dice=example.dice)
                is_refused = example.refused and any(
                    each.reason == example.refused for each in outcome.broken
                )
                if outcome.result is not None or (is_refused and self._tells_no_result(example)):
                    told.append(example.rule)
                    yield example, self._tell(example, outcome.result)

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

    def _tell(self, example: Example, result: Data | None) -> WorkedExample:
        words, rule = self._words, self._pack.rules[example.rule]
        assert rule.heading
        lines = [self._story(example, result)]
        if example.quoted and not example.departs and result == example.expect:
            origin = _(
                "This example is from the section “{section}”.",
                section=words.section(example.quoted),
            )
            lines.append(line(words.phrase(origin)))
        title = words.phrase(_("Example: {rule}", rule=words.label(rule.heading.about.label)))
        return WorkedExample(title, tuple(lines))

    def _story(self, example: Example, result: Data | None) -> Line:
        before = self._original_result(example) if self._pack.declared.applied else result
        is_as_expected = (result is None) == (example.expect is None)
        if example.text and is_as_expected and self._still_holds(example, example.text, result):
            rules = self._pack.rules
            was = facts_of(example, result if result is None or before is None else before, rules)
            story = self._words.retold(example.text, facts_of(example, result, rules), was)
            is_new = before is None and result is not None
            return tuple(span._replace(is_changed=True) for span in story) if is_new else story
        assert result is not None
        return self._sentences.of(example, result, before)

    def _named_in(self, text: Text) -> set[str]:
        parts = parse(text.wording, text.place, self._pack.declared.values)
        return {each.path.lower() for each in placeholders(parts)}

    def _tells_no_result(self, example: Example) -> bool:
        named = self._named_in(example.text) if example.text else {RESULT}
        return all(CellPath(path).value != RESULT for path in named)

    def _still_holds(self, example: Example, text: Text, result: Data | None) -> bool:
        """Its plain words tell what is expected, so it must name whatever turned out otherwise."""
        expected = self._pack.declared.example_facts[text.key]
        named = self._named_in(text)
        return all(
            fact == expected.get(path) or not named.isdisjoint(fact.path.wholes)
            for path, fact in facts_of(example, result, self._pack.rules).items()
            if fact.is_cell
        )


def _result(game: Game, example: Example) -> Data | None:
    return game.apply(example.rule, example.given, dice=example.dice).result

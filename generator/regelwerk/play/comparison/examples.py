"""The examples of either pack for which the two packs' code gives different results."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from regelwerk.compiler.declare.data import DataReader
from regelwerk.compiler.declare.examples import read_given
from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.text.values import telling_part
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Example, Pack
from regelwerk.model.problems import Problem
from regelwerk.model.types import Data
from regelwerk.play.comparison.changes import Shown, essence
from regelwerk.play.rules.examples import Verdict, judge
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game, Outcome
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import json_answer, refusal_in_words, write_refused


class ExampleChange(NamedTuple):
    example: Example
    label: str
    """Of its rule."""
    old: Shown
    new: Shown
    holds_again: bool
    """It failed before, and now gives what it expects."""


def example_changes(old: Describer, new: Describer, rules: Set[str]) -> Iterator[ExampleChange]:
    """`rules` are those that may differ. An example must fit both packs to be compared."""
    earlier, later = (
        {example_identity(each): each for each in side.pack.examples if each.rule in rules}
        for side in (old, new)
    )
    examples = earlier | later
    if not examples:
        return
    tried = {example.rule: None for example in examples.values()}
    games, seen = [Game(excerpt(side.pack, tried)) for side in (old, new)], set()
    for identity, example in examples.items():
        rule = example.rule
        before, after = _given(old.pack, example), _given(new.pack, example)
        if before is None or after is None:
            continue
        call = rule, write_data(before), write_data(after), example.dice, example.quoted
        if call in seen:  # the same example, which the packs' types fill in differently
            continue
        seen.add(call)
        was = games[0].apply(rule, before, dice=example.dice)
        now = games[1].apply(rule, after, dice=example.dice)
        if _essence(old.pack, rule, was) != _essence(new.pack, rule, now):
            # An example that only one pack has cannot have failed and recovered.
            is_shared = identity in earlier and identity in later
            first = judge(earlier[identity], was) if is_shared else Verdict(example, was, True)
            yield example_change(old, new, first, judge(example, now))


def example_change(old: Describer, new: Describer, was: Verdict, now: Verdict) -> ExampleChange:
    rule = now.example.rule
    return ExampleChange(
        now.example,
        new.rule_label(new.pack.rules[rule]),
        _shown(old, rule, was.outcome, now.outcome),
        _shown(new, rule, now.outcome, was.outcome),
        holds_again=now.passed and not was.passed,
    )


def example_key(example: Example) -> str:
    """The same for one call in both packs, wherever it is written."""
    given = {name: without_zeros(data) for name, data in example.given.items()}
    dice = f" dice: {list(example.dice)}" if example.dice else ""
    return f"{example.rule} {write_data(given)}{dice}"


def example_identity(example: Example) -> tuple[str, str | None, str | None]:
    """Tells apart examples of the same call."""
    return example_key(example), example.quoted, example.house_rule


def without_zeros(data: Data) -> Data:
    if isinstance(data, Mapping):
        return {name: without_zeros(field) for name, field in data.items() if field != 0}
    return [without_zeros(item) for item in data] if isinstance(data, list) else data


def _given(pack: Pack, example: Example) -> dict[str, Data] | None:
    problems: list[Problem] = []
    reader = DataReader(pack.declared.types, problems, in_range=False)
    given = read_given(pack.rules[example.rule], mapping(example.node), reader, problems)
    return None if problems else given


def _essence(pack: Pack, rule: str, outcome: Outcome) -> tuple[str | None, str | None]:
    result = outcome.result
    refused = write_refused(outcome.refused, outcome.broken)
    return None if result is None else essence(result, pack.rules[rule].result), refused


def _shown(words: Describer, rule: str, outcome: Outcome, other: Outcome) -> Shown:
    result, answer = outcome.result, json_answer(outcome.result, outcome.refused, outcome.broken)
    if result is None:
        return Shown(answer, refusal_in_words(outcome.broken, words).render(words.language))
    kind = words.pack.rules[rule].result
    if other.result is not None:
        kind = telling_part(kind, result, other.result)
    return Shown(answer, words.phrase(result, kind))

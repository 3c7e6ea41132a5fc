"""Compares what a pack's examples expect with what its generated code gives."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from regelwerk.compiler.pipeline import check_pack, examples_of
from regelwerk.model.pack import Example, HouseRule, Pack
from regelwerk.model.problems import Problem
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game, Outcome


class Verdict(NamedTuple):
    example: Example
    outcome: Outcome
    passed: bool


class Report(NamedTuple):
    verdicts: list[Verdict]
    """Of the pack's examples without a house rule, and of each house rule's under it alone."""
    changed: list[Verdict]
    """Of examples that pass above but give something else under the applied house rules."""
    problems: list[Problem]
    """Errors that show only with, or only without, a house rule."""

    @property
    def failed(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if not verdict.passed]


def run_all_examples(pack: Pack) -> Report:
    """Runs every example under the rules that it was written for."""
    report = Report([], [], [])
    applied = pack.declared.applied
    plain = pack if not applied else _variant(pack, (), report)
    if plain:
        report.verdicts.extend(_judge_in(plain, plain.examples))
    for name, house_rule in pack.declared.house_rules.items():
        # Checking the plain pack has covered a house rule that changes no table's rows.
        if plain and house_rule.cells.keys() <= plain.declared.cells.keys():
            report.verdicts.extend(_judge_in(plain, examples_of(plain, house_rule), house_rule))
        elif variant := _variant(pack, (name,), report):
            report.verdicts.extend(_judge_in(variant, examples_of(variant, house_rule)))
    if applied:
        passed = {_position(verdict) for verdict in report.verdicts if verdict.passed}
        report.changed.extend(
            verdict
            for verdict in _judge_in(pack, pack.examples)
            if not verdict.passed and _position(verdict) in passed
        )
    return report


def _variant(pack: Pack, house_rules: tuple[str, ...], report: Report) -> Pack | None:
    if house_rules == pack.declared.applied:
        return pack
    variant, problems = check_pack(pack.files, house_rules)
    report.problems.extend(problem for problem in problems if problem.severity == "error")
    return variant


def _judge_in(
    pack: Pack, examples: Sequence[Example], house_rule: HouseRule | None = None
) -> list[Verdict]:
    rules = [example.rule for example in examples]
    return run_examples(Game(excerpt(pack, rules, house_rule)), examples) if rules else []


def run_examples(game: Game, examples: Iterable[Example]) -> list[Verdict]:
    return [judge(each, game.apply(each.rule, each.given, dice=each.dice)) for each in examples]


def judge(example: Example, outcome: Outcome) -> Verdict:
    passed = (outcome.result, outcome.refused) == (example.expect, example.refused)
    if example.broken:
        passed &= len(example.broken) == len(outcome.broken) and all(
            wanted.reason == found.reason and wanted.details.items() <= found.details.items()
            for wanted, found in zip(example.broken, outcome.broken, strict=True)
        )
    return Verdict(example, outcome, passed)


def _position(verdict: Verdict) -> tuple[str, int]:
    place = verdict.example.place
    return place.source.name, place.start

"""Compares what a pack's examples expect with what its generated code gives."""

from collections.abc import Iterable
from typing import NamedTuple

from regelwerk.execute.game import Game, Outcome
from regelwerk.model.pack import Example, Pack
from regelwerk.model.problems import Problem
from regelwerk.pipeline import check_pack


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


def run_examples(game: Game) -> list[Verdict]:
    return _judge(game, game.pack.examples)


def run_all_examples(pack: Pack) -> Report:
    """Runs every example under the rules that it was written for."""
    report = Report([], [], [])
    applied = pack.declared.applied
    for house_rule in (None, *pack.declared.house_rules):
        wanted = () if house_rule is None else (house_rule,)
        variant, problems = (pack, []) if wanted == applied else check_pack(pack.files, wanted)
        if variant is None:
            report.problems.extend(p for p in problems if p.severity == "error")
        elif own := [example for example in variant.examples if example.house_rule == house_rule]:
            report.verdicts.extend(_judge(Game(variant), own))
    if applied:
        passed = {_position(verdict) for verdict in report.verdicts if verdict.passed}
        report.changed.extend(
            verdict
            for verdict in run_examples(Game(pack))
            if not verdict.passed and _position(verdict) in passed
        )
    return report


def _judge(game: Game, examples: Iterable[Example]) -> list[Verdict]:
    verdicts = []
    for example in examples:
        outcome = game.apply(example.rule, example.given, dice=example.dice)
        passed = (outcome.result, outcome.refused) == (example.expect, example.refused)
        verdicts.append(Verdict(example, outcome, passed))
    return verdicts


def _position(verdict: Verdict) -> tuple[str, int]:
    place = verdict.example.place
    return place.source.name, place.start

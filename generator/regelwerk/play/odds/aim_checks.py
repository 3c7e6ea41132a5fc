"""Holds a pack's scenarios to their aims, and tells how that differs from another version."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from regelwerk.messages import Message
from regelwerk.model.aims import Aim
from regelwerk.play.odds import _
from regelwerk.play.odds.aim_words import figure_text, told
from regelwerk.play.odds.aims import Judgement, figure_of, judge
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.effort import TooMuchWork
from regelwerk.play.odds.question import Odds, Question, Refused, type_asked
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.wording.describer import Describer


class Unanswered(NamedTuple):
    text: object
    judgement: Judgement | None
    """A refusal misses every aim; too much work leaves them open."""


class AimCheck(NamedTuple):
    scenario: str
    aim: Aim
    now: Judgement | None
    before: Judgement | None
    """None also if there was no such aim."""
    figure: float | None
    sentence: Message

    def as_json(self, language: str) -> dict[str, object]:
        return {
            "scenario": self.scenario,
            "about": self.aim.key,
            "wanted": self.aim.text,
            "figure": self.figure,
            "state": self.now,
            "before": self.before,
            "message": self.sentence.render(language),
        }


def judgement_of(aim: Aim, answer: Odds | Unanswered) -> Judgement | None:
    return judge(aim, answer) if isinstance(answer, Odds) else answer.judgement


def check_scenario(
    words: Describer, name: str, answer: Odds | Unanswered, before: dict[object, Judgement | None]
) -> Iterator[AimCheck]:
    """`before` says how the other version stands, by what each of its aims is about."""
    scenario = words.pack.scenarios[name]
    kind = type_asked(words.pack.rules[scenario.rule].result, scenario.of)
    for aim in scenario.aims:
        now, was = judgement_of(aim, answer), before.get(aim.about)
        figure = figure_of(aim, answer) if isinstance(answer, Odds) else None
        shown = (
            figure_text(aim, answer, words.language) if isinstance(answer, Odds) else answer.text
        )
        sentence = told(words, aim, kind, shown, now, was)
        yield AimCheck(name, aim, now, was, None if figure is None else float(figure), sentence)


def check_aims(words: Describer, earlier: Sequence[AimCheck] = ()) -> list[AimCheck]:
    """`earlier` are the checks of the same pack under other house rules."""
    aimed = {name: each for name, each in words.pack.scenarios.items() if each.aims}
    if not aimed:
        return []
    calculator = Calculator(excerpt(words.pack, [each.rule for each in aimed.values()]))
    checks: list[AimCheck] = []
    for name, scenario in aimed.items():
        answer: Odds | Unanswered
        try:
            answer = calculator.odds(Question(scenario.rule, scenario.given, scenario.of))
        except Refused as refusal:
            answer = Unanswered(words.refusal(refusal.messages), "missed")
        except TooMuchWork:
            answer = Unanswered(_("too much work to calculate"), None)
        own = (check for check in earlier if check.scenario == name)
        checks += check_scenario(words, name, answer, {c.aim.about: c.now for c in own})
    return checks

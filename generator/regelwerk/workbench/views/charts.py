"""Odds as bars: of a trial, and of a scenario before and after the draft."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from regelwerk.model.paths import CellPath
from regelwerk.play.comparison.scenarios import ScenarioOdds, compare_odds
from regelwerk.play.comparison.sections import scenario_entry
from regelwerk.play.odds import figures
from regelwerk.play.odds.aim_checks import AimCheck
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.effort import Progress, TooMuchWork
from regelwerk.play.odds.outcome_groups import grouped
from regelwerk.play.odds.question import Odds, Question, Refused
from regelwerk.play.odds.question_reader import askable
from regelwerk.play.odds.samples import estimate
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.trial import call, chosen_rule

_BARS = 16
_SAMPLES = 2_000


class Chart(NamedTuple):
    lines: Sequence[tuple[str, list[tuple[float, str]]]] = ()
    """Each outcome's label, with the length and the figure of each of its bars."""
    remarks: Sequence[object] = ()
    is_comparison: bool = False
    tails: Sequence[Sequence[str]] = ()
    """For each line, if there are numbers: the chances of at least and at most so much."""
    aims: Sequence[AimCheck] = ()


def trial_odds(page: Page, progress: Progress) -> dict[str, Any]:
    rule = chosen_rule(page)
    if rule is None or (trial := call(page, rule)).mistakes:
        return {"chart": Chart()}
    pack = excerpt(page.words.pack, [rule.name])
    fields = [CellPath.of(*path) for path, _l in askable(page.words, rule.result)]
    question = Question(rule.name, trial.given, tuple(CellPath(page.choice("of", fields)).steps))
    cause = []
    try:
        try:
            odds = Calculator(pack).odds(question, progress=progress)
        except TooMuchWork as excess:
            assert excess.bottleneck
            where = excess.bottleneck.sentence(page.words)
            cause = [_("Too much work to calculate exactly. {cause}", cause=where)]
            odds = estimate(Game(pack), question, _SAMPLES, 1, progress)
    except Refused as refusal:
        return {"chart": Chart(remarks=[page.words.refusal(b.messages) for b in refusal.broken])}
    chart = _chart(page.words, [odds])
    return {"chart": chart._replace(remarks=[*chart.remarks, *cause])}


def scenario_odds(page: Page, progress: Progress) -> dict[str, Any]:
    new, name = page.drafted.pack, page.choices.get("scenario", "")
    if new is None or name not in new.scenarios:
        return {"chart": Chart()}
    old, only = (
        pack._replace(scenarios={n: each for n, each in pack.scenarios.items() if n == name})
        for pack in (page.pack, new)
    )
    (scenario,) = compare_odds(old, only, page.comparison, progress)
    chart = _compared(Describer(new, page.language), scenario, is_new=not old.scenarios)
    return {"chart": chart._replace(aims=scenario.aims)}


def _compared(words: Describer, scenario: ScenarioOdds, *, is_new: bool) -> Chart:
    if scenario.differs and isinstance(scenario.old, Odds) and isinstance(scenario.new, Odds):
        return _chart(words, [scenario.old, scenario.new])
    if is_new and isinstance(scenario.new, Odds):
        return _chart(words, [scenario.new])
    if scenario.differs is False and not is_new:
        return Chart(remarks=[_("Unchanged.")])
    return Chart(remarks=[scenario_entry(scenario, words.language).line])


def _chart(words: Describer, all_odds: Sequence[Odds]) -> Chart:
    language, groups = words.language, grouped(words, all_odds, _BARS)

    pairs = [list(zip(all_odds, group.weights, strict=True)) for group in groups]
    longest = max(weight / odds.total for bars in pairs for odds, weight in bars)
    lines = [
        (
            group.label,
            [
                (weight / odds.total / longest, figures.chance(odds, weight, language, 1))
                for odds, weight in bars
            ],
        )
        for group, bars in zip(groups, pairs, strict=True)
    ]
    means = [mean for odds in all_odds if (mean := figures.mean(odds, language))]
    remarks = [_("Mean: {mean}", mean=" → ".join(means))] if means else []
    remarks.append(figures.certainty(all_odds, language))
    tails = [[figures.percent(all_odds[0], w, language, 1) for w in g.tails or ()] for g in groups]
    return Chart(lines, remarks, len(all_odds) > 1, tails if any(tails) else ())

"""The odds of each scenario before and after."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from regelwerk.compiler.declare.scenarios import read_scenarios
from regelwerk.model.pack import Pack, ScenarioHeading
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import AimSubject
from regelwerk.play.comparison import _
from regelwerk.play.comparison.changes import essence
from regelwerk.play.comparison.comparison import Comparison
from regelwerk.play.odds import figures
from regelwerk.play.odds.aim_checks import AimCheck, Unanswered, check_scenario, judgement_of
from regelwerk.play.odds.aims import Judgement
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.effort import Progress, TooMuchWork
from regelwerk.play.odds.question import Odds, Question, Refused
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import refusal_in_words


class NoOdds(NamedTuple):
    reason: str
    """A refusal, or `too_much_work`, or `does_not_fit`."""
    text: str
    place: dict[str, object] | None = None
    """What makes it too much work."""


class Chance(NamedTuple):
    """One outcome, with its weight in the odds of each side."""

    label: str
    old: int
    new: int
    shift: Fraction
    """0 unless it has moved by more than the error bounds."""


class ScenarioOdds(NamedTuple):
    name: str
    label: str
    old: Odds | NoOdds
    new: Odds | NoOdds
    chances: list[Chance]
    differs: bool | None
    """None if too much work on a side leaves it open."""
    aims: list[AimCheck]


def compare_odds(
    old: Pack, new: Pack, comparison: Comparison, progress: Progress | None = None
) -> Iterator[ScenarioOdds]:
    """Calculates each scenario when it is asked for. `progress` may raise to cancel.

    Both packs get the same question: that of the new pack, if it still has the scenario.
    """
    language = comparison.language
    before, after = Describer(old, language), Describer(new, language)
    affected = {rule.name for rule in comparison.rules}
    asked = [scenario.rule for side in (old, new) for scenario in side.scenarios.values()]

    def code_of(pack: Pack) -> Callable[[], Calculator]:
        return cache(lambda: Calculator(excerpt(pack, filter(pack.rules.__contains__, asked))))

    old_code, new_code = code_of(old), code_of(new)
    for name in {**new.scenarios, **old.scenarios}:
        words = after if name in new.scenarios else before
        heading = words.pack.declared.scenarios[name]
        earlier, later = _question(old, heading), _question(new, heading)
        now = _answer(new_code, later, after, progress)
        is_reached = earlier != later or (later is not None and later.rule in affected)
        was = _answer(old_code, earlier, before, progress) if is_reached else now
        chances = _chances(before, was, after, now)
        differs = is_reached and _differs(was, now, chances)
        aims = _aims(old, after, name, was, now)
        yield ScenarioOdds(name, words.wording(heading.label), was, now, chances, differs, aims)


def _aims(
    old: Pack, new: Describer, name: str, was: Odds | NoOdds, now: Odds | NoOdds
) -> list[AimCheck]:
    """Each side is held to its own aims, if both ask the same question."""
    earlier, later = old.scenarios.get(name), new.pack.scenarios.get(name)
    if later is None:
        return []
    before: dict[object, Judgement | None] = {}
    if earlier and _question(old, old.declared.scenarios[name]) == _question(
        old, new.pack.declared.scenarios[name]
    ):
        before = {aim.about: judgement_of(aim, _for_aims(was)) for aim in earlier.aims}
    return list(check_scenario(new, name, _for_aims(now), before))


def _for_aims(answer: Odds | NoOdds) -> Odds | Unanswered:
    if isinstance(answer, Odds):
        return answer
    return Unanswered(answer.text, None if answer.reason == "too_much_work" else "missed")


def _question(pack: Pack, heading: ScenarioHeading) -> Question | None:
    """None if the pack lacks the rule, or it takes other inputs there."""
    problems: list[Problem] = []
    declared = pack.declared._replace(scenarios={"": heading})
    found = read_scenarios(declared, pack.rules, frozenset(), problems).get("")
    fits = all(isinstance(problem.subjects[0], AimSubject) for problem in problems)
    return Question(found.rule, found.given, found.of) if found and fits else None


def _answer(
    code: Callable[[], Calculator],
    question: Question | None,
    words: Describer,
    progress: Progress | None,
) -> Odds | NoOdds:
    language = words.language
    try:
        if question:
            return code().odds(question, progress=progress)
        reason, text = "does_not_fit", _("does not fit this version")
    except Refused as refusal:
        reason, text = refusal.reason, refusal_in_words(refusal.broken, words)
    except TooMuchWork as excess:
        assert excess.bottleneck
        cause = excess.bottleneck
        text = _("too much work to calculate ({cause})", cause=cause.sentence(words))
        return NoOdds("too_much_work", text.render(language), cause.json(words))
    return NoOdds(reason, text.render(language))


def _chances(
    before: Describer, was: Odds | NoOdds, after: Describer, now: Odds | NoOdds
) -> list[Chance]:
    old, new = _weights(before, was), _weights(after, now)
    keys = list({**new, **old})
    answers = [side for side in (was, now) if isinstance(side, Odds)]
    if all(odds.mean is not None for odds in answers):
        keys.sort(key=lambda key: (key[0], 0 if key[0] else Fraction(key[1])))
    chances = []
    for key in keys:
        label = (new.get(key) or old[key])[0]
        earlier, later = (side[key][1] if key in side else 0 for side in (old, new))
        shift = Fraction(0)
        if isinstance(was, Odds) and isinstance(now, Odds):
            shift = Fraction(later, now.total) - Fraction(earlier, was.total)
            if -Fraction(now.missing, now.total) <= shift <= Fraction(was.missing, was.total):
                shift = Fraction(0)
        chances.append(Chance(label, earlier, later, shift))
    return chances


def _weights(words: Describer, odds: Odds | NoOdds) -> dict[tuple[bool, str], tuple[str, int]]:
    """Labels and weights, by whether the rule stops without a result, and with what."""
    if isinstance(odds, NoOdds):
        return {}
    results = {
        (False, essence(outcome, odds.type)): (words.phrase(outcome, odds.type), weight)
        for outcome, weight in odds.outcomes
    }
    return results | {
        (True, reason): (figures.stop_label(reason).render(words.language), weight)
        for reason, weight in odds.stopped.items()
    }


def _differs(was: Odds | NoOdds, now: Odds | NoOdds, chances: list[Chance]) -> bool | None:
    reasons = [side.reason if isinstance(side, NoOdds) else None for side in (was, now)]
    if "too_much_work" in reasons:
        return None
    return reasons[0] != reasons[1] or any(chance.shift for chance in chances)

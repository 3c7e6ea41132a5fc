"""The single figures of a scenario's odds that a chart can plot."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from regelwerk.compiler.text.numbers import write_places
from regelwerk.model.aims import Aim
from regelwerk.model.notation import write_data
from regelwerk.model.types import Data
from regelwerk.play.balance import _
from regelwerk.play.odds import figures
from regelwerk.play.odds.aim_words import about_label, figure_text
from regelwerk.play.odds.aims import figure_of
from regelwerk.play.odds.question import Odds, natural_order
from regelwerk.wording.describer import Describer

_OUTCOMES = 8


class Measure(NamedTuple):
    key: str
    """The same in every language and for every setting."""
    label: str
    is_chance: bool
    of: Callable[[Odds], Fraction | None]
    aim: Aim | None = None

    def figure(self, odds: Odds, language: str) -> str:
        if self.aim:
            return figure_text(self.aim, odds, language)
        if (share := self.of(odds)) is None or not self.is_chance:
            return figures.mean(odds, language) or "–"
        return figures.percent(odds, int(share * odds.total), language, 1)

    def change(self, odds: Odds, present: Odds) -> Fraction:
        """0 unless it is more than the error bounds."""
        new, old = self.of(odds), self.of(present)
        if new is None or old is None:
            return Fraction(0)
        doubt = sum(o.error_bound if self.is_chance else o.mean_margin for o in (odds, present))
        return new - old if abs(new - old) > doubt else Fraction(0)

    def shift(self, odds: Odds, present: Odds, language: str) -> str:
        """Of a chance, in percentage points."""
        change = self.change(odds, present)
        units = round(abs(change) * (1000 if self.is_chance else 100))
        sign = "+" if change > 0 else "−" if change else "±"
        return sign + write_places(units, 1 if self.is_chance else 2, language)


def measures(words: Describer, scenario: str, all_odds: Sequence[Odds]) -> list[Measure]:
    """The most telling first: the aims, the mean, then the outcomes that move most."""
    found = [
        Measure(
            f"aim:{aim.key}",
            about_label(words, aim, all_odds[0].type),
            aim.is_chance,
            partial(figure_of, aim),
            aim,
        )
        for aim in (words.pack.scenarios[scenario].aims if all_odds else ())
    ]
    if any(odds.mean is not None for odds in all_odds):
        label = _("Mean").render(words.language)
        found.append(Measure("mean", label, False, lambda odds: odds.mean))
    found += _of_outcomes(words, all_odds)
    for reason in dict.fromkeys(reason for odds in all_odds for reason in odds.stopped):
        label = figures.stop_label(reason).render(words.language)
        found.append(Measure(f"stop:{reason}", label, True, partial(_chance_of_stop, reason)))
    aimed = {each.label for each in found if each.aim}
    return [each for each in found if each.aim or each.label not in aimed]


def _of_outcomes(words: Describer, all_odds: Sequence[Odds]) -> list[Measure]:
    outcomes: dict[str, Data] = {}
    shares: dict[str, list[float]] = {}
    for number, odds in enumerate(all_odds):
        for data, weight in odds.outcomes:
            outcomes[key := write_data(data)] = data
            shares.setdefault(key, [0.0] * len(all_odds))[number] = weight / odds.total
    if not outcomes:
        return []
    kind = all_odds[0].type
    order = natural_order(kind)
    spans = {key: (max(row) - min(row), max(row)) for key, row in shares.items()}
    moving = sorted(spans, key=spans.__getitem__, reverse=True)[:_OUTCOMES]
    # Of two outcomes, one gains what the other loses, so the first that moves much is as telling.
    is_slight = {key: spans[key][0] < spans[moving[0]][0] / 2 for key in moving}
    moving.sort(key=lambda key: order(outcomes[key]), reverse=isinstance(outcomes[moving[0]], bool))
    moving.sort(key=is_slight.__getitem__)
    return [
        Measure(f"outcome:{key}", words.phrase(data, kind), True, partial(_chance_of, data))
        for key, data in zip(moving, map(outcomes.__getitem__, moving), strict=True)
    ]


def _chance_of(outcome: Data, odds: Odds) -> Fraction:
    return Fraction(next((w for data, w in odds.outcomes if data == outcome), 0), odds.total)


def _chance_of_stop(reason: str, odds: Odds) -> Fraction:
    return Fraction(odds.stopped.get(reason, 0), odds.total)

"""Estimates a rule's odds by playing it many times."""

from collections import Counter
from typing import Any

from regelwerk.play.odds.effort import Progress
from regelwerk.play.odds.question import Odds, Question, Refused, answer, is_stop
from regelwerk.play.odds.weights import Stopped, Weights
from regelwerk.play.rules.bounds import Overrun, contest_time
from regelwerk.play.rules.game import Game, broken_by

_BETWEEN_REPORTS = 20


def estimate(
    game: Game, question: Question, samples: int, seed: int, progress: Progress | None = None
) -> Odds:
    """Raises Refused."""
    rule = game.pack.rules[question.rule]
    function, arguments = game.function(rule.name), game.arguments(rule.name, question.given)
    if rule.rolls:
        arguments.append(game.module.SeededDice(seed))
    counts: Counter[Any] = Counter()
    for done in range(samples):
        try:
            with contest_time():
                counts[function(*arguments)] += 1
        except (game.module.Refusal, Overrun) as refusal:
            if not is_stop(refusal.reason):
                raise Refused(broken_by(refusal)) from None
            counts[Stopped(refusal.reason)] += 1
        if progress and not done % _BETWEEN_REPORTS:
            progress(done / samples)
    return answer(Weights(counts, samples), rule.result, question.of, seed)

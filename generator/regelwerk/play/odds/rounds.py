"""The weights of the ends of `repeat: … until`. After each round, equal states are merged."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from regelwerk import limits
from regelwerk.play.odds.question import UNFINISHED
from regelwerk.play.odds.weights import Stopped, Tally, Weigher, Weights

StepsIn: TypeAlias = Callable[[int], Sequence[Any] | Stopped]
"""The steps of a contest in the round of that number."""
_ROUNDED_TOTAL = 2**100
_FOR_LATE_ROUNDS = 1e-5
"""Of the tolerance. More digits cost little."""


class Rounds(NamedTuple):
    """What the rounds of a loop mean to its odds."""

    most: int | None = None
    vary: bool = False
    """A round reads its number."""
    are_counted: bool = False
    """The number of the last one is read afterwards, so it is the last item of each end."""

    def end(self, results: Any, played: int) -> Any:
        return (*results, played) if self.are_counted and type(results) is not Stopped else results


def repeat_weights(
    weigher: Weigher, play: Callable[..., Any], start: Any, rounds: Rounds, tolerance: float
) -> Weights:
    """`play(number, *state, dice)` gives whether it is over, the new state, and what is read later.

    A long or large loop is rounded down and cut short, so the sum of its weights shows its error.
    """
    after_round = cache(lambda number, state: weigher.of_rule(play, (number, *state)))
    ended, playing, ways = Tally(), Weights({start: 1}, 1), 0
    for number in range(1, limits.ROUNDS + 1):
        following = Tally()
        for state, weight in weigher.effort.paced(playing.of.items()):
            after = after_round(number if rounds.vary else 1, state)
            weigher.effort.spend(1 + len(after.of) // 2)
            ways += len(after.of) - 1
            total = playing.total * after.total
            for outcome, share in after.of.items():
                if type(outcome) is Stopped:
                    ended.by_total[total][outcome] += weight * share
                    continue
                is_over, new_state, results = outcome
                if is_over or number == rounds.most:
                    ended.by_total[total][rounds.end(results, number)] += weight * share
                else:
                    following.by_total[total][new_state] += weight * share
        if not following.by_total:
            return ended.weights()
        playing = following.weights()
        if ways > limits.ODDS_EXACT_WAYS or number > limits.ODDS_EXACT_ROUNDS:
            playing = _rounded_down(playing)
            if sum(playing.of.values()) / playing.total < tolerance * _FOR_LATE_ROUNDS:
                return ended.weights()
    ended.by_total[playing.total][Stopped(UNFINISHED)] += sum(playing.of.values())
    return ended.weights()


def _rounded_down(weights: Weights) -> Weights:
    if weights.total <= _ROUNDED_TOTAL:
        return weights
    scaled = ((state, w * _ROUNDED_TOTAL // weights.total) for state, w in weights.of.items())
    return Weights({state: weight for state, weight in scaled if weight}, _ROUNDED_TOTAL)

"""The exact weights of a contest that leaves nothing to chance, or is small and sure to end."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import count, product
from typing import Any

from regelwerk import limits
from regelwerk.play.odds.question import UNFINISHED
from regelwerk.play.odds.rounds import Rounds, StepsIn
from regelwerk.play.odds.weights import Stopped, Tally, Weigher, Weights
from regelwerk.python.runtime._dice import CONTEST_ROUNDS

_Pair = tuple[Any, Any]
_Dealt = tuple[tuple[Any, int], ...]


class _TooManyWays(Exception):
    pass


def exact_weights(
    weigher: Weigher, start: _Pair, steps_in: StepsIn, is_out: Callable[[Any], bool], rounds: Rounds
) -> Weights | None:
    """Follows each pair of sides by itself. None if there are too many ways for that."""
    try:
        return _Pairs(weigher, steps_in, is_out, rounds).ends(start)
    except _TooManyWays:
        weigher.effort.tries_exact_contests = False
        return None


class _Pairs:
    def __init__(
        self, weigher: Weigher, steps_in: StepsIn, is_out: Callable[[Any], bool], rounds: Rounds
    ) -> None:
        self._weigher = weigher
        self._steps_in = steps_in
        self._rounds = rounds
        self._is_out = is_out
        self._compared = cache(self._find_compared)
        self._of_side = cache(lambda part, *given: self._explored(partial(part, *given)))
        self._ways_left = limits.ODDS_EXACT_WAYS if weigher.effort.tries_exact_contests else 0

    def ends(self, start: _Pair) -> Weights:
        is_over, after_round = cache(self._is_over), cache(self._after_round)
        ended, playing = Tally(), Weights({start: 1}, 1)
        rounds = self._rounds
        for played in range(CONTEST_ROUNDS + 1):
            following = Tally()
            for pair, weight in playing.of.items():
                end = is_over(pair) or (played == rounds.most and pair)
                if end := end or (played == CONTEST_ROUNDS and Stopped(UNFINISHED)):
                    ended.by_total[playing.total][rounds.end(end, played)] += weight
                    continue
                after = after_round(pair, played + 1 if rounds.vary else 1)
                self._weigher.effort.spend()
                self._branch(len(after.of) - 1 + (len(playing.of) > 1))
                for outcome, share in after.of.items():
                    following.by_total[playing.total * after.total][outcome] += weight * share
            if not following.by_total:
                break
            playing = following.weights()
        return ended.weights()

    def _branch(self, ways: int) -> None:
        self._ways_left -= ways
        if self._ways_left < 0:
            raise _TooManyWays

    def _is_over(self, pair: _Pair) -> Any:
        """The outcome, if the contest ends with this pair."""
        if type(pair) is Stopped:
            return pair
        is_out = self._weigher.outcome(lambda: self._is_out(pair[0]) or self._is_out(pair[1]))
        return pair if is_out is True else is_out

    def _after_round(self, pair: _Pair, number: int) -> Weights:
        if isinstance(steps := self._steps_in(number), Stopped):
            return Weights({steps: 1}, 1)
        after = self._weigher.folded(pair, steps, self._after_step)
        if self._rounds.most is None and pair in after.of and len(after.of) > 1:  # it may not end
            raise _TooManyWays
        return after

    def _after_step(self, pair: _Pair, step: Any) -> Weights:
        if getattr(step, "compares", None):
            after = self._after_opposed(pair, step)
        else:
            after = self._after_exchange(pair, step) or self._explored(partial(step.play, *pair))
        self._branch(len(after.of) - 1)
        return after

    def _after_exchange(self, pair: _Pair, step: Any) -> Weights | None:
        """The sides fare independently. None if one can stop the rule, where the order counts."""
        if not hasattr(step, "deals"):
            return None
        first, second = (self._hit(step, seat, pair[seat], pair[1 - seat]) for seat in (0, 1))
        if Stopped in map(type, (*first.of, *second.of)):
            return None
        self._branch((len(first.of) - 1) * (len(second.of) - 1))
        both = {(a, b): w * v for a, w in first.of.items() for b, v in second.of.items()}
        return Weights(both, first.total * second.total)

    def _hit(self, step: Any, seat: int, side: Any, other: Any) -> Weights:
        dealt, tally = self._of_side(step.deals[1 - seat], other), Tally()
        if Stopped in map(type, dealt.of):
            return dealt
        for taken, weight in dealt.of.items():
            after = self._of_side(step.becomes[seat], side, taken)
            for outcome, share in after.of.items():
                tally.by_total[dealt.total * after.total][outcome] += weight * share
        return tally.weights()

    def _after_opposed(self, pair: _Pair, step: Any) -> Weights:
        """Pairs that roll alike share the comparison of each roll with each."""

        def become(taken: _Pair, dice: Any) -> _Pair:
            return step.becomes[0](pair[0], taken[0], dice), step.becomes[1](
                pair[1], taken[1], dice
            )

        mine = self._of_side(step.deals[0], pair[0])
        if all(type(dealt) is Stopped for dealt in mine.of):
            return mine
        theirs = self._of_side(step.deals[1], pair[1])
        self._branch((len(mine.of) - 1) * (len(theirs.of) - 1))
        compared = self._compared(step.compares, tuple(mine.of.items()), tuple(theirs.of.items()))
        tally = Tally()
        for taken, weight in compared.items():
            is_stop = type(taken) is Stopped
            after = Weights({taken: 1}, 1) if is_stop else self._explored(partial(become, taken))
            for outcome, share in after.of.items():
                tally.by_total[mine.total * theirs.total * after.total][outcome] += weight * share
        return tally.weights()

    def _find_compared(self, compares: Any, mine: _Dealt, theirs: _Dealt) -> Counter[Any]:
        def both(one: Any, other: Any) -> _Pair:
            return compares[0](one, other), compares[1](other, one)

        taken: Counter[Any] = Counter()
        for (one, weight), (other, share) in product(mine, theirs):
            stop = next((dealt for dealt in (one, other) if type(dealt) is Stopped), None)
            taken[stop or self._weigher.outcome(both, one, other)] += weight * share
        return taken

    def _explored(self, function: Callable[[Any], Any]) -> Weights:
        runs = count()

        def play(dice: Any) -> Any:
            self._branch(min(next(runs), 1))
            return function(dice)

        return self._weigher.explore(play, ())

"""Runs a function once for each way in which its dice can fall."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from math import gcd
from operator import length_hint
from typing import Any

from regelwerk.play.odds import pools, sides, step_facts
from regelwerk.play.odds.bottleneck import Spot
from regelwerk.play.odds.effort import Effort, TooMuchWork
from regelwerk.play.odds.exact_contests import exact_weights
from regelwerk.play.odds.piles import Dealer, Pile, identity, names_read, read
from regelwerk.play.odds.pools import Faces
from regelwerk.play.odds.question import is_stop
from regelwerk.play.odds.rolled_lists import RolledList
from regelwerk.play.odds.rounds import Rounds, repeat_weights
from regelwerk.play.odds.stages import Functions, Plan, Stages, end_of_piles, result_of, run_stages
from regelwerk.play.odds.weights import BITS_A_STEP, Stopped, Tally, Weights

_RUNS_BETWEEN_PAUSES = 256
_TURNS_BETWEEN_KEPT = 8
_RUNS_TO_JUDGE_SIZE = 80 * _RUNS_BETWEEN_PAUSES


class RefusedOnTheWay(Exception):
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Explorer:
    """One calculation. It remembers the weights of each pool and call that it has met."""

    def __init__(self, refusal: Any, effort: Effort, tolerance: float) -> None:
        self.refusal = refusal
        self.effort = effort
        self.tolerance = tolerance
        self.dealer = Dealer(effort, refusal)
        self._known: dict[Hashable, Weights] = {}
        self._turns: dict[Hashable, dict[int, Weights]] = {}
        self._weighing = _OneFork(self, None)

    def of_rule(self, function: Callable[..., Any], *arguments_and_fields: Any) -> Weights:
        """Like `explore`, for generated code itself. Its stages then give its weights at once."""
        return self.explore(function, *arguments_and_fields, ends_in_stages=True)

    def of_fork(self, function: Callable[..., Any], arguments: Sequence[Any]) -> Weights:
        """Of a function that ends in its only call of the dice, if it makes any."""
        weights = self.outcome(function, *arguments, self._weighing)
        return weights if type(weights) is Weights else Weights({weights: 1}, 1)

    def explore(
        self,
        function: Callable[..., Any],
        arguments: Sequence[Any],
        side_fields: Sequence[Sequence[str] | None] | None = None,
        *,
        ends_in_stages: bool = False,
    ) -> Weights:
        """`side_fields` is given for the outermost rule: what it reads of its contest's sides."""
        dice, tally, runs = _EveryWay(self, side_fields), Tally(), 0
        dice.ends_in_stages = ends_in_stages
        by_total, forks, shown, spend = tally.by_total, dice.forks, dice.shown, self.effort.spend
        while True:
            dice.position = 0
            try:
                result = function(*arguments, dice)
            except (self.refusal, RefusedOnTheWay) as refusal:
                if not is_stop(refusal.reason):
                    raise  # a `require`, which no roll can precede
                result = Stopped(refusal.reason)
            if type(result) is Weights:
                return result
            by_total[dice.total_weight][result] += dice.weight
            runs += 1
            spend()
            if not runs % _RUNS_BETWEEN_PAUSES:
                self._pause(dice, runs, is_outermost=bool(side_fields))
            while forks:
                outcomes, weight_before, total, _size = forks[-1]
                if following := next(outcomes, None):
                    shown[-1] = following[0]
                    dice.weight, dice.total_weight = weight_before * following[1], total
                    break
                del forks[-1], shown[-1]
            else:
                return tally.weights()

    def outcome(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Of a function that rolls nothing."""
        self.effort.spend(0)
        try:
            return function(*arguments)
        except self.refusal as refusal:
            if not is_stop(refusal.reason):
                raise
            return Stopped(refusal.reason)

    def remembered(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Weights:
        key = identity(function), arguments
        if (weights := self._known.get(key)) is None:
            weights = self._known[key] = self.of_rule(function, arguments)
        return weights

    def of_pool(self, make: Callable[..., Weights], *arguments: Any) -> Weights:
        key = make, arguments
        if (weights := self._known.get(key)) is None:
            weights = self._known[key] = make(self.effort, *arguments)
        return weights

    def folded(
        self, start: Any, items: Iterable[Any], step: Callable[[Any, Any], Weights]
    ) -> Weights:
        """After each item, equal results are merged."""
        current = Weights({start: 1}, 1)
        for item in self.effort.paced(list(items)):
            current = self._stepped(current, item, step)
            self.effort.pause()
        return current

    def repeated(self, start: Any, times: int, step: Callable[..., Any]) -> Weights:
        """Goes on from an earlier call with fewer turns."""
        known = self._turns.setdefault((identity(step), start), {0: Weights({start: 1}, 1)})
        first = max(turn for turn in known if turn <= times)
        current = known[first]
        for turn in self.effort.paced(range(first + 1, times + 1)):
            current = self._stepped(current, None, lambda *both: self.remembered(step, both))
            if turn == times or (len(known) > 1 and not turn % _TURNS_BETWEEN_KEPT):
                known[turn] = current
        return current

    def _stepped(self, current: Weights, item: Any, step: Callable[[Any, Any], Weights]) -> Weights:
        tally = Tally()
        for value, weight in self.effort.paced(current.of.items()):
            following = Weights({value: 1}, 1) if type(value) is Stopped else step(value, item)
            self.effort.spend(1 + len(following.of) * (1 + weight.bit_length() // BITS_A_STEP) // 2)
            target = tally.by_total[current.total * following.total]
            for outcome, share in following.of.items():
                target[outcome] += weight * share
        return tally.weights()

    def added_up(
        self,
        zero: Any,
        items: Iterable[tuple[Any, ...]],
        term: Callable[..., Any],
        guard: Callable[[Any], Any] | None = None,
    ) -> Weights:
        """`guard` may refuse a partial sum."""

        def plus_term(total: Any, item: tuple[Any, ...]) -> Weights:
            terms = self.remembered(term, item)
            sums = {t if type(t) is Stopped else total + t: w for t, w in terms.of.items()}
            if guard is None:
                return Weights(sums, terms.total)
            guarded: Counter[Any] = Counter()
            for new, weight in sums.items():
                guarded[new if type(new) is Stopped else self.outcome(guard, new)] += weight
            return Weights(guarded, terms.total)

        key = "sum", identity(term), guard, (listed := tuple(items))
        if (weights := self._known.get(key)) is None:
            weights = self._known[key] = self.folded(zero, listed, plus_term)
        return weights

    def _pause(self, dice: "_EveryWay", runs: int, *, is_outermost: bool) -> None:
        done, share = 0.0, 1.0
        for outcomes, _weight, _total, size in dice.forks:
            share /= size
            done += share * (size - 1 - length_hint(outcomes))
        steps_a_run = 1 + dice.total_weight.bit_length() // BITS_A_STEP
        self.effort.spend(_RUNS_BETWEEN_PAUSES * (steps_a_run - 1))
        self.effort.pause(done if is_outermost and not dice.has_played else None)
        if runs >= _RUNS_TO_JUDGE_SIZE and runs * steps_a_run > 2 * done * self.effort.steps_left:
            raise TooMuchWork


class _EveryWay:
    """Stands in for the package's `Dice`. It replays the earlier outcomes, then takes the first."""

    __slots__ = (
        "ends_in_stages", "explorer", "forks", "gives_pile", "has_played", "position", "shown",
        "side_fields", "total_weight", "weight",
    )  # fmt: skip

    def __init__(
        self, explorer: Explorer, side_fields: Sequence[Sequence[str] | None] | None
    ) -> None:
        self.explorer = explorer
        self.side_fields = side_fields
        self.shown: list[Any] = []
        self.forks: list[tuple[Iterator[tuple[Any, int]], int, int, int]] = []
        self.position = 0
        self.weight = self.total_weight = 1
        self.has_played = self.ends_in_stages = self.gives_pile = False

    def _next(self, weigh: Callable[..., Weights], *arguments: Any) -> Any:
        position = self.position
        self.position = position + 1
        if position == len(self.shown):
            weights = weigh(*arguments)
            outcomes = iter(weights.of.items())
            self.total_weight *= weights.total
            self.forks.append((outcomes, self.weight, self.total_weight, len(weights.of)))
            outcome, weight = next(outcomes)
            self.shown.append(outcome)
            self.weight *= weight
        outcome = self.shown[position]
        if type(outcome) is Stopped:
            raise RefusedOnTheWay(outcome.reason)
        return outcome

    def roll(self, die: Faces) -> Any:
        return self._next(self.explorer.of_pool, pools.single, die)

    def total(self, *pool: Any) -> Any:
        return self._next(self.explorer.of_pool, pools.total, pools.pool_of(*pool))

    def pool(self, *pool: Any) -> Any:
        return self._next(self.explorer.of_pool, pools.listed, pools.pool_of(*pool))

    def listed(self, site: Spot, *arguments: Any) -> Any:
        dealer, pool = self.explorer.dealer, pools.pool_of(*arguments)
        if site in dealer.face_up or pool.amount < 2:
            return self.pool(*arguments)
        return RolledList.of_pool(dealer, self, site, pool)

    def for_each(self, site: Spot, items: Any, term: Callable[..., Any]) -> Any:
        """`term` gives a list of one entry or none."""
        explorer = self.explorer
        if type(items) is Pile:
            source = self._rolled_list(items)
        elif len(items := tuple(items)) < 2 or site in explorer.dealer.face_up:
            return self.add_up((), items, term)
        else:
            source = RolledList.of_items(explorer.dealer, self, site, items)
        return source.derived(identity(term), partial(explorer.remembered, term))

    def _rolled_list(self, pile: Pile) -> RolledList:
        if not isinstance(pile.deal_, RolledList) or pile.deal_.dice is not self:
            pile.turn_up_()
        return pile.deal_

    def successes(self, *pool: Any, at_least: int | None = None, at_most: int | None = None) -> Any:
        return self._next(
            self.explorer.of_pool, pools.successes, pools.pool_of(*pool), at_least, at_most
        )

    def symbol(self, die: tuple[str, ...]) -> Any:
        return self._next(self.explorer.of_pool, pools.single, die)

    def symbols(self, *pool: Any) -> Any:
        return self._next(self.explorer.of_pool, pools.symbols, *pool)

    @property
    def is_weighing(self) -> bool:
        return self.position > len(self.shown)

    def fork(self, weigh: Callable[[], Weights]) -> Any:
        """For weights that are given the outcomes so far, whose weight therefore cancels."""

        def cancelled() -> Weights:
            weights = weigh()
            common = gcd(self.weight, weights.total)
            self.weight //= common
            return Weights(weights.of, weights.total // common)

        return self._next(cancelled)

    def deal(self, *draw: Any) -> Any:
        return self.explorer.dealer.draw(self, *draw)

    def call_in_place(self, function: Callable[..., Any], *arguments: Any) -> Any:
        before, self.gives_pile, self.ends_in_stages = self.gives_pile, True, False
        try:
            return function(*arguments, self)
        finally:
            self.gives_pile = before

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        if Pile in map(type, arguments):
            self.ends_in_stages = False
            return function(*arguments, self)
        return self._next(self.explorer.remembered, function, arguments)

    def staged(self, plan: Plan, functions: Functions) -> Any:
        results: dict[int, Any] = {}
        if self.ends_in_stages:
            stages = Stages(self.explorer, plan, functions, results, self.side_fields)
            return stages.weights(0)
        holders = (at for at, one in enumerate(functions) if Pile in map(type, names_read(one)))
        holding = list(holders)
        start = len(plan) if self.gives_pile else end_of_piles(plan, holding, from_start=True)
        run_stages(plan, functions, range(start), results, self)
        if start == len(plan):
            return results[result_of(plan)]
        return self._next(Stages(self.explorer, plan, functions, results, None).weights, start)

    @contextmanager
    def within(self, spot: Spot) -> Iterator[None]:
        effort = self.explorer.effort
        steps_before = effort.steps_left
        try:
            yield
        except TooMuchWork as excess:
            excess.passes(spot, effort, steps_before)
            raise

    def fold(self, start: Any, items: int | Iterable[Any], step: Callable[..., Any]) -> Any:
        explorer = self.explorer
        if isinstance(items, int):
            return self._next(explorer.repeated, start, items, step)
        return self._next(
            explorer.folded, start, items, lambda *both: explorer.remembered(step, both)
        )

    def add_up(self, zero: Any, items: Any, term: Callable[..., Any], *guard: Any) -> Any:
        if type(items) is not Pile or guard or zero != 0:
            return self._next(self.explorer.added_up, zero, items, term, *guard)

        def entries(entry: tuple[Any, ...]) -> Weights:
            shares, total = self.explorer.remembered(term, entry)
            return Weights({n if type(n) is Stopped else (n,): w for n, w in shares.items()}, total)

        terms = self._rolled_list(items).derived(identity(term), entries)
        return read(terms, "sum", lambda numbers: sum(numbers))

    def repeat(
        self, play: Callable[..., Any], start: Any, most: int | None = None, **facts: bool
    ) -> Any:
        explorer, rounds = self.explorer, Rounds(most, **facts)
        return self._next(repeat_weights, explorer, play, start, rounds, explorer.tolerance)

    with_facts = staticmethod(step_facts.with_facts)

    def contest(self, first: Any, second: Any, steps: Any, is_out: Any, **facts: bool) -> Any:
        return self.contest_by_round(first, second, lambda _number: steps, is_out, **facts)[:2]

    def contest_by_round(
        self, *contest: Any, most: int | None = None, sides_differ: bool = False, **facts: bool
    ) -> Any:
        weigh = self._seated_contest if sides_differ else self._contest
        rounds, fields = Rounds(most, **facts), self.side_fields or (None, None)
        end = self._next(weigh, *contest, rounds, fields)
        return end if rounds.are_counted else (*end, None)

    def _seated_contest(
        self, first: Any, second: Any, steps_in: Any, is_out: Any, rounds: Rounds, fields: Any
    ) -> Weights:
        ends = self._contest(
            sides.Seated(0, first),
            sides.Seated(1, second),
            lambda number: list(map(sides.seated_step, steps_in(number))),
            sides.seated_test(is_out),
            rounds,
            list(map(sides.seated_fields, fields)),
        )
        return sides.unseated(ends)

    def _contest(
        self, first: Any, second: Any, steps_in: Any, is_out: Any, rounds: Rounds, fields: Any
    ) -> Weights:
        explorer = self.explorer
        steps_in = cache(partial(explorer.outcome, steps_in))
        if exact := exact_weights(explorer, (first, second), steps_in, is_out, rounds):
            return exact
        from regelwerk.play.odds.contests import contest_weights  # NumPy takes long to import
        from regelwerk.play.odds.states import States

        self.has_played = True
        states, effort = States(explorer, is_out), explorer.effort
        return contest_weights(
            states, (first, second), steps_in, rounds, fields, effort, explorer.tolerance
        )


class _OneFork(_EveryWay):
    """Dice that give the weights of a roll in place of its outcome."""

    __slots__ = ()

    def _next(self, weigh: Callable[..., Weights], *arguments: Any) -> Any:
        return weigh(*arguments)

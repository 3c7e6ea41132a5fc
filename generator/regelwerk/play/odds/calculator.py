"""Answers a question about a rule's odds by calculation."""

from collections.abc import Callable, Mapping
from functools import cache

from regelwerk.model.pack import Pack
from regelwerk.play.odds import pile_sites, piles
from regelwerk.play.odds.bottleneck import bottleneck_at
from regelwerk.play.odds.effort import Effort, Progress, TooMuchWork
from regelwerk.play.odds.explorer import Explorer
from regelwerk.play.odds.question import Odds, Question, Refused, answer, is_stop
from regelwerk.play.odds.relevance import side_fields
from regelwerk.play.odds.variant import explored
from regelwerk.play.odds.weights import Stopped, Weights
from regelwerk.play.rules.bounds import contests_watched
from regelwerk.play.rules.game import Game, broken_by
from regelwerk.python.functions import Variant
from regelwerk.python.package import generate

ERROR_BOUND = 1e-6
FINEST_ERROR_BOUND, COARSEST_ERROR_BOUND = 1e-9, 0.01


class Calculator:
    def __init__(self, pack: Pack, adapt: Callable[[Variant], Variant] = lambda same: same) -> None:
        self.pack = pack
        self._game = self.game = _ExploredGame(pack, adapt)
        self._side_fields = cache(lambda rule, of: side_fields(pack.rules[rule], of, pack.rules))

    def odds(
        self, question: Question, error_bound: float = ERROR_BOUND, progress: Progress | None = None
    ) -> Odds:
        """Raises Refused, or TooMuchWork."""
        return self.odds_within(Effort(progress), question, error_bound)

    def odds_within(self, effort: Effort, question: Question, error_bound: float) -> Odds:
        """Like `odds`, for questions that share one work limit."""
        try:
            return self._within_bound(effort, question, error_bound)
        except TooMuchWork as excess:
            asked = self.pack.rules[question.rule]
            excess.bottleneck = bottleneck_at(excess.spot, self.pack, asked)
            raise

    def _within_bound(self, effort: Effort, question: Question, error_bound: float) -> Odds:
        rule, tolerance = self.pack.rules[question.rule], error_bound
        for _attempt in range(3):
            weights = self._weights(
                question, Explorer(self._game.module.Refusal, effort, tolerance)
            )
            odds = answer(weights, rule.result, question.of)
            if odds.error_bound <= error_bound:
                return odds
            tolerance *= error_bound / odds.error_bound / 2  # several contests share the bound
        raise TooMuchWork

    def _weights(self, question: Question, explorer: Explorer) -> Weights:
        game, (rule, given, of) = self._game, question
        function, arguments = game.function(rule), game.arguments(rule, given)
        try:
            # A rule without dice plays its contests by itself, also when another rule calls it.
            with contests_watched(explorer.effort.spend):
                while self.pack.rules[rule].rolls:
                    try:
                        return explorer.of_rule(function, arguments, self._side_fields(rule, of))
                    except piles.TurnedUp as turned:
                        explorer.dealer.face_up.add(turned.site)
                return Weights({function(*arguments): 1}, 1)
        except game.module.Refusal as refusal:
            if is_stop(refusal.reason):
                return Weights({Stopped(refusal.reason): 1}, 1)
            raise Refused(broken_by(refusal)) from None


class _ExploredGame(Game):
    def __init__(self, pack: Pack, adapt: Callable[[Variant], Variant]) -> None:
        self._adapt = adapt
        super().__init__(pack)

    def files(self) -> Mapping[str, str]:
        bridge = f"import {piles.__name__} as {pile_sites.PILES}"
        files = generate(self.pack, self._adapt(explored(self.pack)))
        return {**files, f"{pile_sites.MODULE}.py": bridge}

"""Applies a rule and keeps its steps."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from regelwerk.model.pack import Pack
from regelwerk.model.types import Data
from regelwerk.play.explanations.recorder import FULL, Recorder
from regelwerk.play.explanations.steps import Called, Explanation, Typed
from regelwerk.play.explanations.variant import MODULE, RECORDER, traced
from regelwerk.play.rules.bounds import TOO_LONG
from regelwerk.play.rules.game import Game
from regelwerk.python.package import generate


class _TracedGame(Game):
    """Good for one call."""

    def __init__(self, pack: Pack) -> None:
        super().__init__(pack)
        self.recorder = Recorder(pack)
        setattr(import_module(f"{self.module.__name__}.{MODULE}"), RECORDER, self.recorder)

    def files(self) -> Mapping[str, str]:
        return {**generate(self.pack, traced(self.pack)), f"{MODULE}.py": ""}

    def recording(self, source: Any, rolled: list[int | str]) -> object:
        dice: Any = super().recording(source, rolled)
        throw = dice._throw
        dice._throw = lambda pool: self.recorder.thrown(throw(pool))
        symbols = dice._throw_symbols
        dice._throw_symbols = lambda *pool: self.recorder.shown(symbols(*pool))
        draw = dice.draw_list
        dice.draw_list = lambda *deal: self.recorder.dealt(deal[1], draw(*deal))
        return dice


def explain(
    pack: Pack,
    rule: str,
    given: Mapping[str, Data],
    *,
    dice: Sequence[int | str] | None = None,
    seed: int | None = None,
) -> Explanation:
    """Like `Game.apply`, with the steps."""
    game, definition = _TracedGame(pack), pack.rules[rule]
    steps = game.recorder.steps
    outcome = game.apply(rule, given, dice=dice, seed=seed)
    is_complete = outcome.refused not in (FULL, TOO_LONG)
    if not is_complete:
        outcome = Game(pack).apply(rule, given, dice=dice, seed=outcome.seed)
    inputs = {name: Typed(given[name], kind) for name, kind in definition.parameters.items()}
    result = None if outcome.result is None else Typed(outcome.result, definition.result)
    return Explanation(Called(rule, inputs, steps, result), outcome, is_complete)

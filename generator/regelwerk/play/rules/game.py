"""A pack's generated package, loaded in memory and applied to plain data."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from regelwerk import limits
from regelwerk.model.pack import Broken, Pack
from regelwerk.model.types import Data
from regelwerk.play.rules.bounds import Overrun, bound_contests, contest_time, too_many_dice
from regelwerk.play.rules.conversion import from_python, to_python
from regelwerk.play.rules.loader import import_package
from regelwerk.python.names import python_name
from regelwerk.python.package import generate


class Outcome(NamedTuple):
    result: "Data | None"
    refused: str | None
    """The reason of a refusal or of wrong dice; `result` is then None."""
    messages: Mapping[str, str]
    """That reason in words, by language."""
    dice: tuple[int | str, ...] = ()
    """What was rolled or drawn, in order."""
    seed: int | None = None
    """None unless seeded dice were used."""
    broken: tuple[Broken, ...] = ()
    """Each requirement that is not met. The first is that of `refused` and `messages`."""


def broken_by(stop: Any) -> tuple[Broken, ...]:
    """Of a refusal, or of anything else that stops a call."""
    return tuple(
        Broken(
            each.reason,
            {name: from_python(part) for name, part in getattr(each, "details", {}).items()},
            each.messages,
        )
        for each in getattr(stop, "broken", [stop])
    )


def fresh_seed() -> int:
    return random.randrange(1_000_000)  # short enough to type again


class Game:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.module = import_package(self.files())
        bound_contests(self.module.Dice)

    def files(self) -> Mapping[str, str]:
        return generate(self.pack)

    def function(self, rule: str) -> Any:
        return getattr(self.module, python_name(rule))

    def arguments(self, rule: str, given: Mapping[str, Data]) -> list[object]:
        parameters = self.pack.rules[rule].parameters
        return [to_python(given[name], kind, self.module) for name, kind in parameters.items()]

    def apply(
        self,
        rule: str,
        given: Mapping[str, Data],
        *,
        dice: Sequence[int | str] | None = None,
        seed: int | None = None,
    ) -> Outcome:
        """With neither dice nor a seed, a rule that rolls gets a fresh seed."""
        module, definition = self.module, self.pack.rules[rule]
        if dice is not None or not definition.rolls:
            seed, source = None, module.ScriptedDice(dice or ())
        else:
            seed = fresh_seed() if seed is None else seed
            source = module.SeededDice(seed)
        rolled: list[int | str] = []
        chance = [self.recording(source, rolled)] if definition.rolls else []
        try:
            function, arguments = self.function(rule), self.arguments(rule, given)
            with contest_time():
                result = function(*arguments, *chance)
            if seed is None:
                source.finish()
        except (module.Refusal, module.DiceError, Overrun) as stop:
            return Outcome(None, stop.reason, stop.messages, tuple(rolled), seed, broken_by(stop))
        return Outcome(from_python(result), None, {}, tuple(rolled), seed)

    def recording(self, source: Any, rolled: list[int | str]) -> object:
        def recorded(fall: Callable[[Any], Any]) -> Callable[..., Any]:
            def method(_dice: object, die_or_deck: object) -> Any:
                if len(rolled) == limits.DICE_IN_CALL:
                    raise too_many_dice()
                shown = fall(die_or_deck)
                rolled.append(str(shown) if isinstance(shown, str) else shown)  # no enum
                return shown

            return method

        methods = {"face": recorded(source.face), "card": recorded(source.card)}
        return type("RecordingDice", (self.module.Dice,), methods)()

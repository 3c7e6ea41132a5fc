"""Lowers a roll to one call of the dice. Re-rolls and explosions wrap the die."""

from collections.abc import Callable
from typing import assert_never

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.python import lowered as py
from regelwerk.python.lowered import call
from regelwerk.python.module import Module


def lower_roll(
    module: Module, roll: f.Roll, low: Callable[[f.Expression], py.Expression]
) -> py.Expression:
    amount, die = low(roll.amount) if roll.amount else "1", low(roll.die)
    if isinstance(roll.die.type, t.Whole):
        die = call(module.use("die_with_sides"), die)
    if roll.amount is None and roll.reading == "sum" and not roll.modifiers:
        return call("dice.roll", die)
    selection: list[py.Expression] = []
    explosion: list[py.Keyword] = []
    for modifier, number in zip(roll.modifiers, map(low, roll.numbers), strict=True):
        if modifier in f.REROLLS:
            which = "each" if "each" in modifier else "_".join(modifier.split()[1:3])
            once = py.Keyword("once", modifier.endswith("once"))
            die = call(module.use("die_rerolling"), die, py.Keyword(which, number), once)
        elif modifier in f.SELECTIONS:
            selection = [f'"{modifier}"', number]
        elif modifier == "exploding on at least":
            explosion.append(py.Keyword("at_least", number))
        else:
            to_pool = [py.Keyword("to_pool", True)] if modifier == "adding to the pool" else []
            explosion += [py.Keyword("up_to", number), *to_pool]
            die = call(module.use("die_exploding"), die, *explosion)
    pool = amount, die, *selection
    match reading := roll.reading:
        case "sum":
            return call("dice.total", *pool)
        case "symbols" if isinstance(roll.type, t.Counts):
            return call("dice.symbols", amount, die, module.type(roll.type.name))
        case "symbols":
            return call(module.annotation(roll.type), call("dice.symbol", die))
        case "list":
            return call("dice.pool", *pool)
        case "at least" | "at most":
            assert roll.threshold
            bound = py.Keyword(reading.replace(" ", "_"), low(roll.threshold))
            return call("dice.successes", *pool, bound)
        case _:
            assert_never(reading)

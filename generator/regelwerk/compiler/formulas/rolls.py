"""The `roll` form."""

import re
from typing import cast

from regelwerk import limits
from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.kinds import ANY_DIE, DIE, WHOLE, fitted, of_kind, plain
from regelwerk.compiler.formulas.phrases import Phrase, Token
from regelwerk.compiler.formulas.references import number_constant
from regelwerk.compiler.formulas.roll_modifiers import read_modifiers
from regelwerk.compiler.formulas.scope import Form, Scope
from regelwerk.compiler.formulas.symbol_rolls import symbols_type
from regelwerk.model.formulas import Constant, Expression, Reading, Roll, RollOf
from regelwerk.model.nodes import ScalarNode
from regelwerk.model.problems import Mistake
from regelwerk.model.types import DieType, ListType, RollType, Type, Whole

_POOL_SIZE = Whole(0, limits.DICE_IN_POOL)
_SIDES = Whole(1, limits.DIE_FACES)


def _roll(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    pool, *_modifiers, reading = phrase.parts
    amount, die = _pool(scope, pool)
    if isinstance(die.type, RollType):
        if any(phrase.parts[1:]):
            raise Mistake(
                "roll-only-adds-up",
                scope.place(phrase),
                _("“{name}” is a roll such as 2d6+1, which only has a total.", name=die.place.text),
                _("End the roll after it, or use a value of the type “die”."),
            )
        return RollOf(scope.place(phrase), WHOLE, amount and fitted(amount, _POOL_SIZE), die)
    if isinstance(die.type, DieType) and die.type.symbols:
        kind = symbols_type(scope, phrase, die.type.symbols, hint, is_pool=amount is not None)
        amount = amount and fitted(amount, _POOL_SIZE)
        return Roll(scope.place(phrase), kind, amount, die, (), (), "symbols", None)
    modifiers = dict(read_modifiers(scope, phrase))
    threshold = scope.check_kind(reading.parts[0], WHOLE) if reading and reading.parts else None
    read = reading.keyword(0).split(" ", 1)[1] if reading else "sum"
    return Roll(
        scope.place(phrase),
        ListType(WHOLE) if read == "list" else WHOLE,
        amount and fitted(amount, _POOL_SIZE),
        die,
        tuple(modifiers),
        tuple(modifiers.values()),
        cast(Reading, read),
        threshold,
    )


def _pool(scope: Scope, pool: Phrase) -> tuple[Expression | None, Expression]:
    *amounts, die = pool.parts
    amount = scope.check_kind(amounts[0], WHOLE) if amounts else None
    size = None
    if isinstance(die, Phrase) and die.form == "call" and die.parts[0].type == "SIZED_DIE":
        die, size = die.parts
    if not isinstance(die, Token):
        rolled = plain(scope.check(die, ANY_DIE))
        return amount, rolled if isinstance(rolled.type, RollType) else of_kind(rolled, ANY_DIE)
    place = scope.place(die)
    count, sides = re.split("[dDwW]", die)
    if count and amount:
        cause = _("The number of dice is given twice.")
        raise Mistake("dice-counted-twice", scope.place(pool), cause, _("Remove one of the two."))
    if count:
        number = read_data(ScalarNode(place, count, ""), _POOL_SIZE, scope.declared)
        amount = number_constant(place, cast(int, number))
    if size:
        if len(size.parts) != 1:
            cause = _("A die has one size.")
            raise Mistake("die-size", scope.place(pool), cause, _("Write it like “d(sides)”."))
        return amount, scope.check_fit(size.parts[0], _SIDES)
    faces = read_data(ScalarNode(place, f"d{sides}", ""), DIE, scope.declared)
    return amount, Constant(place, DIE, faces)


FORMS: dict[str, Form] = {"roll": _roll}

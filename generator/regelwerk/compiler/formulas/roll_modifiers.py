"""What stands between a roll's dice and its reading: re-rolls, explosions, `keep` and `drop`."""

from collections.abc import Iterator
from typing import cast

from regelwerk import limits
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.habits import EXPLODE, REROLL
from regelwerk.compiler.formulas.kinds import NOT_NEGATIVE, WHOLE
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.references import number_constant
from regelwerk.compiler.formulas.scope import Scope
from regelwerk.model.formulas import Expression, Modifier
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Whole

_DEPTH = Whole(0, limits.EXPLOSIONS)


def read_modifiers(scope: Scope, roll: Phrase) -> Iterator[tuple[Modifier, Expression]]:
    _pool, reroll, explosion, selection, reading = roll.parts
    if reroll:
        yield _reroll(scope, reroll)
    if explosion:
        yield from _explosion(scope, explosion, tells_dice_apart=bool(selection or reading))
    if selection:
        keyword = cast(Modifier, selection.keyword(0))
        yield keyword, scope.check_fit(selection.parts[0], NOT_NEGATIVE)


def _reroll(scope: Scope, reroll: Phrase) -> tuple[Modifier, Expression]:
    if (how_often := reroll.keyword(2)) not in ("once", "until none shows"):
        cause = _("This does not say how often a die is re-rolled.")
        raise Mistake("incomplete-formula", scope.place(reroll), cause, REROLL)
    modifier = cast(Modifier, f"{reroll.keyword(0)} {how_often}")
    return modifier, scope.check_kind(reroll.parts[0], WHOLE)


def _explosion(
    scope: Scope, explosion: Phrase, *, tells_dice_apart: bool
) -> Iterator[tuple[Modifier, Expression]]:
    place = scope.place(explosion)
    _exploding, faces, depth, target = cast(list[Phrase | None], explosion.children)
    if not depth or depth.keyword(0) not in ("once", "up to"):
        cause = _("This does not say how often a die can explode.")
        raise Mistake("incomplete-formula", place, cause, EXPLODE)
    if tells_dice_apart and not target:
        raise Mistake(
            "unclear-explosion",
            place,
            _("Here it matters whether a further throw raises its die or is a die of its own."),
            _("After this, write “adding to the die” or “adding to the pool”."),
        )
    if faces:
        yield "exploding on at least", scope.check_kind(faces.parts[0], WHOLE)
    is_once = depth.keyword(0) == "once"
    times = number_constant(place, 1) if is_once else scope.check_fit(depth.parts[0], _DEPTH)
    yield cast(Modifier, explosion.keyword(3) if target else "adding to the die"), times

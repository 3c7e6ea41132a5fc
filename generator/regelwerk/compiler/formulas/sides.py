"""`side is attackers`: which of a contest's two sides is meant."""

from regelwerk.compiler.formulas.kinds import YES_NO
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.scope import Scope
from regelwerk.model.formulas import IS_FIRST, Expression, Local, Operation
from regelwerk.model.types import Choice


def side_test(scope: Scope, comparison: Phrase, *, is_denied: bool) -> Expression | None:
    """None for any other comparison."""
    names = [str(part.parts[0]) for part in comparison.parts if part.form == "name"]
    if len(names) != 2 or "side" not in names or not {"side", "mine"} & scope.locals.keys():
        return None
    names.remove("side")
    (name,), side = names, scope.locals.get("side")
    choices = scope.pack.choices_with.get(name, ())
    is_member = side and isinstance(side.type, Choice) and side.type.name in choices
    if name not in scope.sides or name in scope.locals or is_member:
        return None
    place = scope.place(comparison)
    is_first = Local(place, YES_NO, IS_FIRST)
    if (name == scope.sides[0]) != is_denied:
        return is_first
    return Operation(place, YES_NO, "not", (is_first,))

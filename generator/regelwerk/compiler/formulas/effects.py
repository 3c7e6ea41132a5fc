"""A refusal must not depend on luck."""

from collections.abc import Mapping

from regelwerk.compiler.formulas import _
from regelwerk.model.effects import first_roll, flow, is_roll, refusals
from regelwerk.model.formulas import (
    Branch,
    Conditional,
    Part,
    children,
)
from regelwerk.model.pack import Rule
from regelwerk.model.problems import Mistake, Note


def check_refusals_come_first(
    part: Part, rules: Mapping[str, Rule], rolled: Part | None
) -> Part | None:
    """Gives the roll that may have happened once this part is done."""
    inner = list(children(part))
    if isinstance(part, Conditional | Branch):
        rolled = check_refusals_come_first(part.condition, rules, rolled)
        if isinstance(part, Conditional):
            arms = [check_refusals_come_first(arm, rules, rolled) for arm in inner[1:]]
            return arms[0] or arms[1]
        inside = rolled
        for statement in part.body:
            inside = check_refusals_come_first(statement, rules, inside)
        return rolled
    repeated = flow(part).repeats
    for child in inner:
        if repeated and child is repeated[0]:  # a later roll precedes the next pass
            looped = (first_roll(later, rules) for later in repeated)
            rolled = rolled or next(filter(None, looped), None)
        rolled = check_refusals_come_first(child, rules, rolled)
    if rolled and refusals(part, rules):
        raise Mistake(
            "refusal-after-roll",
            part.place,
            _("This can refuse after dice have been rolled."),
            _("Require it before the first roll, or give a result for this case instead."),
            Note(rolled.place, _("The dice are rolled here.")),
        )
    return rolled or (part if is_roll(part, rules) else None)

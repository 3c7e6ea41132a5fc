"""Where a formula rolls and where it refuses. A refusal must not depend on luck."""

from collections.abc import Mapping

from regelwerk.compiler.formulas import _
from regelwerk.model.formulas import (
    Branch,
    Call,
    Conditional,
    Contest,
    Each,
    Part,
    Repeat,
    Require,
    Roll,
    children,
    walk,
)
from regelwerk.model.pack import Rule
from regelwerk.model.problems import Mistake, Note


def first_roll(part: Part, rules: Mapping[str, Rule]) -> Part | None:
    return next((inner for inner in walk(part) if is_roll(inner, rules)), None)


def is_roll(part: Part, rules: Mapping[str, Rule]) -> bool:
    return isinstance(part, Roll) or (isinstance(part, Call) and rules[part.rule].rolls)


def refusals(part: Part, rules: Mapping[str, Rule]) -> tuple[str, ...]:
    if isinstance(part, Require):
        return (part.reason,)
    return rules[part.rule].refusals if isinstance(part, Call) else ()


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
    once = len(part.sources) if isinstance(part, Each) else int(isinstance(part, Repeat))
    for position, child in enumerate(inner):
        if position == once and isinstance(part, Each | Repeat | Contest):
            # In a loop, a later roll precedes the next pass.
            looped = (first_roll(later, rules) for later in inner[once:])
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

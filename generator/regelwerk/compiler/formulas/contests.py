"""The `contest` statement."""

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.compounds import bind_item, check_source
from regelwerk.compiler.formulas.kinds import YES_NO, is_within, same_kind
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.rounds import ROUND, check_most, count_rounds
from regelwerk.compiler.formulas.scope import Scope
from regelwerk.messages import Message
from regelwerk.model.effects import first_roll
from regelwerk.model.formulas import Contest, Expression, Local, Step, StepsForEach
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Type, is_bounded

_GIVEN_NAMES = ("side", "mine", "theirs")


def check_contest(scope: Scope, phrase: Phrase) -> Contest:
    first_name, second_name, limit, *lines, until = phrase.parts
    most = check_most(scope, limit, fewest=0)
    round_name = count_rounds(scope, phrase)
    first, second = scope.changeable(first_name), scope.changeable(second_name)
    kind = first.type
    alike = same_kind(kind, second.type) and same_kind(second.type, kind)
    if not (alike and is_within(kind, second.type) and is_within(second.type, kind)):
        cause = _("The two sides of a contest must have the same type.")
        raise _bad_sides(second, cause)
    if first.name == second.name or not is_bounded(kind):
        raise _bad_sides(second, _("A contest needs two different sides with a declared range."))
    with scope.inner():
        scope.out_of_sight = {str(first_name), str(second_name), *_GIVEN_NAMES}
        for name in scope.out_of_sight:
            scope.locals.pop(name, None)
        scope.sides = str(first_name), str(second_name)
        steps = _steps(scope, lines, kind)
        del scope.locals[ROUND]
        scope.out_of_sight |= {ROUND}
        _give_name(scope, "side", kind, until)
        is_out = _without_dice(scope, scope.check_kind(until, YES_NO))
    return Contest(scope.first_line(phrase), first, second, most, round_name, steps, is_out)


def _bad_sides(side: Local, cause: Message) -> Mistake:
    remedy = _("Declare each side with its type, as in “let heroes: Side = …”.")
    return Mistake("contest-sides", side.place, cause, remedy)


def _steps(scope: Scope, lines: list[Phrase], side: Type) -> tuple[Step | StepsForEach, ...]:
    steps: list[Step | StepsForEach] = []
    pending = lines[::-1]
    while pending:
        line = pending.pop()
        if line.form != "steps_for_each":
            steps.append(_step(scope, line, side))
            continue
        place = scope.place(line)
        indented = []
        while pending and scope.place(pending[-1]).column > place.column:
            indented.append(pending.pop())
        if not indented or any(inner.form == "steps_for_each" for inner in indented):
            raise Mistake(
                "contest-for-each",
                place,
                _("This “for each” needs steps below it, and no second “for each”."),
                _("Indent the steps that it repeats further than the “for each” itself."),
            )
        name, source, items = check_source(scope, line.parts[0])
        with scope.inner():
            item = bind_item(scope, name, items)
            repeated = tuple(_step(scope, inner, side) for inner in indented)
        steps.append(StepsForEach(place, item, _without_dice(scope, source), repeated))
    return tuple(steps)


def _step(scope: Scope, line: Phrase, side: Type) -> Step:
    condition = deals = compares = taken = None
    place = scope.place(line)
    if line.form == "when":
        condition = _without_dice(scope, scope.check_kind(line.parts[0], YES_NO))
        line = line.parts[1]
    with scope.inner():
        if line.form == "exchange":
            dealt, name, comparing, _becomes = line.parts
            with scope.inner():
                _give_name(scope, "side", side, line)
                deals = scope.check(dealt)
            if comparing:
                with scope.inner():
                    _give_name(scope, "mine", deals.type, line)
                    _give_name(scope, "theirs", deals.type, line)
                    compares = _without_dice(scope, scope.check(comparing.parts[0]))
            _give_name(scope, "side", side, line)
            taken = scope.bind(name, (compares or deals).type).name
        else:
            _give_name(scope, "side", side, line)
        becomes = scope.check_fit(line.parts[-1], side)
    return Step(place, condition, deals, compares, taken, becomes)


def _give_name(scope: Scope, name: str, kind: Type, phrase: Phrase) -> None:
    scope.locals[name] = Local(scope.place(phrase), kind, name)


def _without_dice(scope: Scope, expression: Expression) -> Expression:
    if roll := first_roll(expression, scope.pack.rules):
        raise Mistake(
            "roll-not-allowed",
            roll.place,
            _("This part of a contest cannot roll dice."),
            _("Roll after “deals” or “becomes”, and keep what you need in the side."),
        )
    return expression

"""Lowers a contest: lists its steps, each made of functions of one side, and has them played."""

from collections.abc import Sequence

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import rolls
from regelwerk.model.formulas import unwrapped
from regelwerk.python import lowered as py
from regelwerk.python.expressions import is_local, lower, source
from regelwerk.python.lowered import call
from regelwerk.python.scope import Scope, locals_read


def lower_contest(scope: Scope, contest: f.Contest, *, is_counted: bool) -> py.Statement:
    """`is_counted` if the number of its rounds is read afterwards."""
    module, side = scope.module, scope.module.annotation(contest.first.type)
    sides = tuple(scope.variables[local.name] for local in (contest.first, contest.second))
    scope.variables[f.IS_FIRST] = f"is_{sides[0]}"
    is_out = _function(scope, contest.is_out, ["side"], takes_dice=False)
    before: py.Body = ()
    if isinstance(is_out, py.Site) and isinstance(is_out.code, py.Lambda):
        name, (parameter,) = scope.variable("is_out"), is_out.code.parameters
        before = (
            py.Function(name, (f"{parameter}: {side}",), "bool", (py.Return(is_out.code.body),)),
        )
        is_out = is_out._replace(code=name)
    dice = "dice" if "dice" in scope.taken else call(module.use("ScriptedDice"), py.Items(()))
    steps_type = f"list[{module.use('ContestStep')}[{side}]]"
    is_plain = isinstance(is_out, py.Site) and contest.round not in locals_read(contest)
    if is_counted or contest.most or not is_plain:
        steps_in = _steps_by_round(scope, contest, steps_type)
        most = [py.Keyword("most", lower(scope, contest.most))] if contest.most else []
        by_round = py.Site(contest, steps_in.name)
        played = call(py.Attribute(dice, "contest_by_round"), *sides, by_round, is_out, *most)
        number = scope.variables[contest.round] = (
            scope.variable("round_number") if is_counted else "_"
        )
        body = *before, steps_in, py.Assign(", ".join((*sides, number)), played)
        return py.Block(contest, body, (*sides, number) if is_counted else sides)
    steps = scope.variable("steps")
    play: py.Body = (
        *_all_listed(scope, contest, steps, steps_type),
        py.Assign(", ".join(sides), call(py.Attribute(dice, "contest"), *sides, steps, is_out)),
    )
    if any(isinstance(step, f.StepsForEach) or step.condition for step in contest.steps):
        # The formulas that list the steps may rely on neither side being out.
        is_over = py.Infix(call(is_out, sides[0]), "or", call(is_out, sides[1]))
        play = (py.If(py.Prefix("not", is_over), play),)
    return py.Block(contest, before + play, sides)


def _steps_by_round(scope: Scope, contest: f.Contest, steps_type: str) -> py.Function:
    name, inner = scope.variable("steps_in"), scope.closure()
    number = inner.variables[contest.round] = inner.variable("round_number")
    steps = inner.variable("steps")
    body = *_all_listed(inner, contest, steps, steps_type), py.Return(steps)
    return py.Function(name, (f"{number}: int",), steps_type, body)


def _all_listed(scope: Scope, contest: f.Contest, steps: str, steps_type: str) -> py.Body:
    listed = (statement for step in contest.steps for statement in _listed(scope, step, steps))
    return py.Assign(steps, "[]", steps_type), *listed


def _listed(scope: Scope, step: f.Step | f.StepsForEach, steps: str) -> py.Body:
    if isinstance(step, f.Step):
        return (_appended(scope, step, steps),)
    # In a function of its own, each step keeps the item that it was listed for.
    assert isinstance(step.source.type, t.ListType)
    name, inner = scope.variable("add_steps"), scope.closure()
    item, kind = inner.bind(step.item), scope.module.annotation(step.source.type.item)
    beside = (item,) if step.item in locals_read(*step.steps) else ()
    body = tuple(_appended(inner, each, steps, beside) for each in step.steps)
    variable = scope.variable(step.item)
    return (
        py.Function(name, (f"{item}: {kind}",), "None", body),
        py.For(variable, source(scope, step.source), (py.Do(call(name, variable)),)),
    )


def _appended(scope: Scope, step: f.Step, steps: str, beside: tuple[str, ...] = ()) -> py.Statement:
    taken = [step.taken] if step.taken else []
    parts = {
        "deals": (step.deals, ["side"]),
        "becomes": (step.becomes, ["side", *taken]),
        "compares": (step.compares, ["mine", "theirs"]),
    }
    arguments = [
        py.Keyword(role, _function(scope, part, given, takes_dice=role != "compares"))
        for role, (part, given) in parts.items()
        if part
    ]
    arguments += [
        py.Keyword(f"{role}_rolls", True)
        for role, (part, _given) in parts.items()
        if part and rolls(part, scope.module.pack.rules)
    ]
    made = call(scope.module.use("ExchangeStep" if step.deals else "AloneStep"), *arguments)
    append = py.Do(call(f"{steps}.append", py.Site(step, made, beside=beside)))
    return py.If(lower(scope, step.condition), (append,)) if step.condition else append


def _function(
    scope: Scope, part: f.Expression, given: Sequence[str], *, takes_dice: bool
) -> py.Expression:
    match unwrapped(part):
        case f.Call(rule=rule, arguments=arguments) as called if (
            scope.module.pack.rules[rule].rolls == takes_dice
            and len(arguments) == len(given)
            and all(map(is_local, arguments, given))
        ):
            return py.Site(part, py.Site(called, scope.callee(rule), "callee"), "function")
    inner = scope.closure()
    parameters = (*map(inner.bind, given), *["dice"] * takes_dice)
    if f.IS_FIRST not in locals_read(part):
        return py.Site(part, py.Lambda(parameters, lower(inner, part)), "function")
    is_first = inner.variables[f.IS_FIRST] = inner.variable(scope.variables[f.IS_FIRST])
    function = py.Site(part, py.Lambda(parameters, lower(inner, part)), "function")
    return call(scope.module.use("one_for_each_side"), py.Lambda((is_first,), function))

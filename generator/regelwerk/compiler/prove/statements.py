"""Walks the statements of a rule, and calls of other rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import assert_never

from regelwerk import limits
from regelwerk.compiler.prove.arithmetic import kept_small
from regelwerk.compiler.prove.claims import (
    Claim,
    Possible,
    all_of,
    any_of,
    at_most,
    equals,
    negation,
)
from regelwerk.compiler.prove.inputs import Unreachable
from regelwerk.compiler.prove.lists import item_at, item_type
from regelwerk.compiler.prove.path import Case, Locals, Path, Stop
from regelwerk.compiler.prove.requirements import require
from regelwerk.compiler.prove.rounds import repeat_until
from regelwerk.compiler.prove.shapes import any_value, length_of, merge
from regelwerk.model.effects import refuses, rolls
from regelwerk.model.formulas import (
    IS_FIRST,
    Branch,
    Call,
    Contest,
    Expression,
    Give,
    Let,
    Local,
    Part,
    Repeat,
    RepeatUntil,
    Require,
    RequireAll,
    Statement,
    Step,
    StepsForEach,
    walk,
)
from regelwerk.model.pack import Rule
from regelwerk.model.types import Counts, Fractional, ListType, Record, Type, Whole, is_bounded

_PASSES_FOLLOWED = 100


def walk_rule(path: Path, rule: Rule) -> None:
    with suppress(Unreachable, Stop):
        given = {name: any_value(path, kind, (name,)) for name, kind in rule.parameters.items()}
        path.circumstances |= given
        _block(path, rule.body, dict(given), [])


def call(path: Path, part: Call, local: Locals) -> Possible:
    rule = path.groundwork.rules[part.rule]
    arguments = [path.evaluate(argument, local) for argument in part.arguments]
    if not path.is_thorough:
        path.work += path.groundwork.work_of_rule[rule.name]
        path.doubts |= path.groundwork.left_to_callers[rule.name]
        return any_value(path, rule.result, None)
    results: list[Case] = []
    given = dict(zip(rule.parameters, arguments, strict=True))
    before = path.known, path.in_callee, path.calls
    path.known, path.calls = path.known.copy(), (*path.calls, part)
    path.in_callee |= bool(rule.heading) or path.groundwork.left_to_callers.get(rule.name) == {}
    path.circumstances_of_callers.append(path.circumstances)
    path.circumstances = dict(given)
    with path.at(path.key(part.place.start)), suppress(Unreachable):
        _block(path, rule.body, given, results)
    path.known, path.in_callee, path.calls = before
    path.circumstances = path.circumstances_of_callers.pop()
    return merge(path, results, rule.result)


def _block(path: Path, body: Sequence[Statement], local: Locals, results: list[Case]) -> None:
    for statement in body:
        match statement:
            case Let():
                local[statement.name] = path.evaluate(statement.value, local)
            case Require() | RequireAll():
                require(path, statement, local)
            case Give():
                result = path.evaluate(statement.value, local)
                results.append((path.known, result))
            case Branch():
                condition = path.evaluate(statement.condition, local)
                if condition is not False:
                    inside = partial(_block, path, statement.body, dict(local), results)
                    path.case(condition, True, inside)
                    path.assume(negation(condition))
            case Repeat():
                local[statement.target.name] = _repeat(path, statement, dict(local))
            case RepeatUntil():
                repeat_until(path, statement, local)
            case Contest():
                _contest(path, statement, local)
            case _:
                assert_never(statement)


def _repeat(path: Path, loop: Repeat, local: Locals) -> Possible:
    source = path.evaluate(loop.source, local)
    passes = source if loop.item is None else length_of(source)
    fewest, most = map(int, path.known.span(passes))
    name, kind = loop.target.name, loop.target.type

    is_numeric = isinstance(kind, Whole | Fractional | Counts)
    can_grow = is_numeric or _is_list_of_any_numbers(kind)

    def one_pass(index: int | None) -> Possible:
        if loop.item is not None:
            local[loop.item] = item_at(path, source, index, item_type(loop.source.type))
        local[name] = path.evaluate(loop.value, local)
        if can_grow:
            local[name] = kept_small(path, local[name], loop.value)
        return local[name]

    if not path.is_thorough and is_bounded(kind) and (fewest < most or most > _PASSES_FOLLOWED):
        # The declared type holds before and after every pass, so one pass stands for all.
        skipped = path.case(at_most(1, passes), False, lambda: local[name])
        local[name] = any_value(path, kind, None)
        with path.at(None, most):
            last = path.case(at_most(1, passes), True, partial(one_pass, None))
        return merge(path, skipped + last, kind)
    can_settle = is_numeric and loop.item is None and not rolls(loop.value, path.groundwork.rules)
    before, ends = path.known, []
    path.known = before.copy()
    with suppress(Unreachable):
        for index in range(most + 1):
            if index >= fewest and (ended := path.known.given(equals(passes, index))):
                ends.append((ended, local[name]))
            path.assume(index < most and at_most(index + 1, passes))
            earlier, work = local[name], path.work
            with path.at(path.key(loop.place.start, index)):
                one_pass(index)
            if can_settle and local[name] == earlier:  # so will every later pass leave it
                path.work += (path.work - work) * (most - index - 1)
                ends.append((path.known, earlier))
                break
    path.known = before
    return merge(path, ends, kind)


def _is_list_of_any_numbers(kind: Type) -> bool:
    while isinstance(kind, ListType):
        kind = kind.item
    return isinstance(kind, Whole | Fractional | Counts) and not is_bounded(kind)


def _contest(path: Path, contest: Contest, local: Locals) -> None:
    names, kind = (contest.first.name, contest.second.name), contest.first.type
    most = limits.ROUNDS if contest.most is None else path.evaluate(contest.most, local)

    def any_number(moment: str, lowest: int) -> Possible:
        key = path.key(contest.place.start, moment, contest.round)
        number = path.inputs.number(key, lowest, path.known.span(most)[1])
        path.assume(at_most(number, most))
        return number

    def any_sides(moment: str) -> list[Possible]:
        keys = [path.key(contest.place.start, moment, name) for name in names]
        sides = [any_value(path, kind, key) for key in keys]
        if not path.in_callee:
            path.circumstances |= zip(names, sides, strict=True)
        return sides

    def is_out(side: Possible, is_first: bool) -> Possible:
        return path.evaluate(contest.is_out, local | {"side": side, IS_FIRST: is_first})

    def any_round() -> None:
        sides = any_sides("round")
        path.assume(negation(any_of(map(is_out, sides, (True, False)))))
        seen = dict(local)
        if contest.most or _reads(contest.round, *contest.steps):
            seen[contest.round] = path.circumstances[contest.round] = any_number("round", 1)
        # As in the generated code, all steps are listed before the first is played.
        for key, step, inner, happens in list(_listed_steps(path, contest, seen)):
            with path.at(path.key(contest.place.start, *key)):
                sides = _step(path, step, sides, inner, happens)

    if not path.in_callee:
        path.case(True, True, any_round)
    first, second = any_sides("end")
    first_is_out = is_out(first, True)
    second_is_out = _asked_if(
        path, negation(first_is_out), contest.is_out, local | {"side": second, IS_FIRST: False}
    )
    local[contest.round] = played = any_number("end", 0)
    is_time_up = contest.most is not None and at_most(most, played)
    path.assume(any_of([first_is_out, second_is_out, is_time_up]))
    local.update(zip(names, (first, second), strict=True))


def _reads(name: str, *parts: Part) -> bool:
    return any(isinstance(part, Local) and part.name == name for part in walk(*parts))


def _asked_if(path: Path, is_asked: Claim, condition: Expression, local: Locals) -> Possible:
    """What a rule in the condition requires need not hold where the condition is skipped."""
    rules, ask = path.groundwork.rules, partial(path.evaluate, condition, local)
    if is_asked is True or not refuses(condition, rules):
        return ask()
    return any_of(holds for _known, holds in path.case(is_asked, True, ask))


def _listed_steps(
    path: Path, contest: Contest, local: Locals
) -> Iterator[tuple[tuple[int, ...], Step, Locals, Claim]]:
    """Each step of a round: where it stands, what it sees, and whether it happens."""
    for line, steps in enumerate(contest.steps):
        with path.at(path.key(contest.place.start, line)):
            entries = list(_entries(path, steps, local))
        for position, (step, inner, is_listed) in enumerate(entries):
            with path.at(path.key(contest.place.start, line, position)):
                holds = step.condition is None or _asked_if(path, is_listed, step.condition, inner)
            yield (line, position), step, inner, all_of([is_listed, holds])


def _entries(
    path: Path, steps: Step | StepsForEach, local: Locals
) -> Iterator[tuple[Step, Locals, Claim]]:
    if isinstance(steps, Step):
        yield steps, local, True
        return
    source = path.evaluate(steps.source, local)
    length = length_of(source)
    for index in range(int(path.known.span(length)[1])):
        path.groundwork.budget.spend(len(steps.steps))
        inner = local | {steps.item: item_at(path, source, index, item_type(steps.source.type))}
        for step in steps.steps:
            yield step, inner, at_most(index + 1, length)


def _step(
    path: Path, step: Step, sides: list[Possible], local: Locals, happens: Claim
) -> list[Possible]:
    def for_both(stage: str, expression: Expression, seen: list[Locals]) -> list[Possible]:
        results = []
        for number, names in enumerate(seen):
            with path.at(path.key(stage, number)):
                results.append(path.evaluate(expression, local | names | {IS_FIRST: not number}))
        return results

    def play() -> Locals:
        seen: list[Locals] = [{"side": side} for side in sides]
        if step.deals and step.taken:
            first, second = for_both("deals", step.deals, seen)
            taken = [second, first]
            if step.compares:
                views = [{"mine": first, "theirs": second}, {"mine": second, "theirs": first}]
                taken = for_both("compares", step.compares, views)
            seen = [names | {step.taken: t} for names, t in zip(seen, taken, strict=True)]
        return dict(zip("ab", for_both("becomes", step.becomes, seen), strict=True))

    cases = path.case(happens, True, play)
    cases += path.case(happens, False, lambda: dict(zip("ab", sides, strict=True)))
    both = Record("", dict.fromkeys("ab", step.becomes.type), {})
    return list(merge(path, cases, both).values())

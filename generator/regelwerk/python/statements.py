"""Lowers the statements of a rule."""

from collections.abc import Sequence, Set
from typing import assert_never

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import changed_by, flow
from regelwerk.python import lowered as py
from regelwerk.python.contests import lower_contest
from regelwerk.python.expressions import lower, source
from regelwerk.python.requirements import lower_requirement
from regelwerk.python.scope import Scope, locals_read


def lower_block(
    scope: Scope, statements: Sequence[f.Statement | f.Line], read_after: Set[str] = frozenset()
) -> py.Body:
    read_from = [read_after]
    for statement in reversed(statements[1:]):
        read_from.append(read_from[-1] | locals_read(statement))
    return tuple(_statement(scope, statement, read_from.pop()) for statement in statements)


def _statement(scope: Scope, statement: f.Statement | f.Line, read_after: Set[str]) -> py.Statement:
    module = scope.module
    match statement:
        case f.Let(name=name, type=kind):
            value = lower(scope, statement.value)
            is_read = name in read_after
            is_wider_than_inferred = is_read and isinstance(
                kind, t.Fractional | t.ListType | t.Special
            )
            annotation = module.annotation(kind) if is_wider_than_inferred else ""
            return py.Assign(scope.bind(name, is_read=is_read), value, annotation)
        case f.Give():
            return py.Return(lower(scope, statement.value))
        case f.Require() | f.RequireAll():
            return lower_requirement(scope, statement)
        case f.Branch():
            condition = lower(scope, statement.condition)
            return py.If(condition, lower_block(scope.branch(), statement.body))
        case f.Repeat():
            return _repeat(scope.branch(), statement)
        case f.RepeatUntil():
            return _repeat_until(scope, statement, read_after)
        case f.Change():
            return py.Assign(scope.variables[statement.target.name], lower(scope, statement.value))
        case f.When():
            arms = (lower_block(scope.branch(), a) for a in (statement.lines, statement.otherwise))
            return py.If(lower(scope, statement.condition), *arms)
        case f.Contest():
            return lower_contest(scope, statement, is_counted=statement.round in read_after)
        case _:
            assert_never(statement)


def _repeat(scope: Scope, repeat: f.Repeat) -> py.Statement:
    items, target = source(scope, repeat.source), scope.variables[repeat.target.name]
    if repeat.item is None:
        name, items = "_", py.call("range", items)
    else:
        name = scope.bind(repeat.item, is_read=repeat.item in locals_read(repeat.value))
    loop = py.For(name, items, (py.Assign(target, lower(scope, repeat.value)),))
    return py.Block(repeat, (loop,), (target,))


def _repeat_until(scope: Scope, loop: f.RepeatUntil, read_after: Set[str]) -> py.Statement:
    most = [lower(scope, loop.most)] if loop.most else []
    carried = tuple(scope.variables[name] for name in changed_by(loop))
    number = "_"
    if loop.round in locals_read(loop):
        number = scope.variable("round_number")
    elif loop.round in read_after:  # linters want the underscore on what the loop does not use
        number = scope.variable("_round_number")
    scope.variables[loop.round] = number
    lines = lower_block(scope, loop.lines, read_after | locals_read(loop.condition))
    body = (*lines, py.If(lower(scope, loop.condition), (py.Break(),)))
    rounds = py.call(py.Attribute(scope.module.use("Dice"), "rounds"), *most)
    assigned = tuple(scope.variables[name] for name in flow(loop).assigns if name in read_after)
    return py.Block(loop, (py.For(number, rounds, body),), assigned, carried)

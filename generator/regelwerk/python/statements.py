"""Lowers the statements of a rule."""

from collections.abc import Sequence
from typing import assert_never

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.python import lowered as py
from regelwerk.python.contests import lower_contest
from regelwerk.python.expressions import lower, source
from regelwerk.python.requirements import lower_requirement
from regelwerk.python.scope import Scope, locals_read


def lower_block(scope: Scope, statements: Sequence[f.Statement]) -> py.Body:
    last_read = {name: at for at, part in enumerate(statements) for name in locals_read(part)}
    body = []
    for at, statement in enumerate(statements):
        is_read = isinstance(statement, f.Let) and last_read.get(statement.name, -1) > at
        body.append(_statement(scope, statement, is_read=is_read))
    return tuple(body)


def _statement(scope: Scope, statement: f.Statement, *, is_read: bool) -> py.Statement:
    module = scope.module
    match statement:
        case f.Let(name=name, type=kind):
            value = lower(scope, statement.value)
            is_wider_than_inferred = is_read and isinstance(kind, t.Fractional | t.ListType)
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
        case f.Contest():
            return lower_contest(scope, statement)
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

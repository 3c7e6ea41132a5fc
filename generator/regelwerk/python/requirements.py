"""Lowers requirements: one alone raises its refusal, several collect theirs first."""

from regelwerk.model import formulas as f
from regelwerk.python import lowered as py
from regelwerk.python.expressions import lower, source
from regelwerk.python.literals import quoted
from regelwerk.python.scope import Scope, locals_read


def lower_requirement(scope: Scope, statement: f.Require | f.RequireAll) -> py.Statement:
    if isinstance(statement, f.Require):
        return py.guard(_is_broken(scope, statement), _refusal(scope, statement))
    broken, use = scope.variable("broken"), scope.module.use
    body = (
        py.Assign(broken, "[]", f"list[{use('Refusal')}]"),
        *(_collected(scope.branch(), line, broken) for line in statement.lines),
        py.guard(broken, py.call(use("refusal_for_all"), broken)),
    )
    return py.Block(statement, body, ())


def _collected(scope: Scope, line: f.Require | f.RequireEach, broken: str) -> py.Statement:
    if isinstance(line, f.Require):
        is_broken = _is_broken(scope, line)
        return py.If(is_broken, (py.Do(py.call(f"{broken}.append", _refusal(scope, line))),))
    items = source(scope, line.source)
    item = scope.bind(line.item, is_read=line.item in locals_read(line))
    test = _collected(scope, line.require, broken)
    if line.condition and isinstance(test, py.If):
        both = py.Infix(lower(scope, line.condition), "and", test.condition)
        test = test._replace(condition=both)
    return py.For(item, items, (test,))


def _is_broken(scope: Scope, require: f.Require) -> py.Expression:
    return py.Prefix("not", lower(scope, require.condition))


def _refusal(scope: Scope, require: f.Require) -> py.Expression:
    details = zip(require.names, require.details, strict=True)
    named = (py.Keyword(name, lower(scope, detail)) for name, detail in details)
    return py.call(scope.module.use("Refusal"), quoted(require.reason), *named)

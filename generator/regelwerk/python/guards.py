"""Lowers the checks of open bounds."""

import textwrap
from collections.abc import Callable
from functools import reduce
from typing import assert_never

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.bounds import REASON_PREFIX, OpenBound
from regelwerk.python import lowered as py
from regelwerk.python import names
from regelwerk.python.literals import quoted
from regelwerk.python.lowered import call
from regelwerk.python.module import Module
from regelwerk.python.scope import Scope

Lower = Callable[[Scope, f.Expression], py.Expression]
_PIECE_WIDTH = 70


def lower_guard(scope: Scope, guard: f.Guard, lower: Lower, source: Lower) -> py.Expression:
    module, bound, subject = scope.module, guard.bound, guard.subject
    constant, value = _constant(module, bound), "value"
    holds: py.Expression
    match bound.kind:
        case "position" | "member":
            assert isinstance(subject, f.Operation)
            method = "item" if bound.kind == "position" else "position"
            return call(f"{constant}.{method}", *(lower(scope, part) for part in subject.operands))
        case "size" if isinstance(bound.wanted, t.Whole) and isinstance(subject.type, t.ListType):
            beyond = py.Index(value, f"{bound.wanted.high:_}:")  # too long a range has no `len`
            is_short = py.Lambda((value,), py.Prefix("not", beyond))
            return call("tuple", call(f"{constant}.checked", source(scope, subject), is_short))
        case "items":
            holds = py.Infix(_size(value, subject.type), ">", "0")
        case "plain":
            holds = py.Prefix("not", is_case(module, value, subject.type))
        case "divisor":
            holds = py.Infix(value, "!=", "0")
        case "size" if isinstance(bound.wanted, t.Whole) and isinstance(subject.type, t.Counts):
            holds = _within(module, _size(value, subject.type), bound.wanted)
        case "range" | "size" | "row":
            assert bound.wanted and not isinstance(bound.wanted, str)
            holds = _within(module, value, bound.wanted)
        case "constraint":
            constraint = next(c for c in module.pack.constraints if c.name == bound.wanted)
            assert constraint.parameter
            inner = Scope(module, {}, {}, set())
            value = inner.bind(constraint.parameter)
            holds = lower(inner, constraint.condition)
        case _:
            assert_never(bound.kind)
    return call(f"{constant}.checked", lower(scope, subject), py.Lambda((value,), holds))


def _constant(module: Module, bound: OpenBound) -> str:
    words = bound.name.removeprefix(REASON_PREFIX).replace(".", "_")
    name = f"_{names.constant_name(words)}"
    messages = (
        f"{lang}={_in_pieces(message.render(lang))}" for lang, message in bound.messages.items()
    )
    arguments = ", ".join([quoted(bound.name), *messages])
    module.private_constants[name] = f"{module.use('OpenBound')}({arguments})"
    return name


def _in_pieces(text: str) -> str:
    """The formatter can break a line between them."""
    return " ".join(map(repr, textwrap.wrap(text, _PIECE_WIDTH, drop_whitespace=False)))


def is_case(module: Module, value: py.Expression, kind: t.Type) -> py.Expression:
    assert isinstance(kind, t.Special)
    return call("isinstance", value, module.type(kind.name))


def _size(value: str, kind: t.Type) -> py.Expression:
    return call("sum" if isinstance(kind, t.Counts) else "len", value)


def _within(module: Module, value: py.Expression, kind: t.Type) -> py.Expression:
    """For a value of the right kind. A table stands for its keys."""
    tests: list[py.Expression] = []
    match kind:
        case t.Whole() | t.Fractional():
            low, high = (end is not None and module.number(end) for end in (kind.low, kind.high))
            if low and high:
                tests.append(py.Between(low, value, high))
            elif low or high:
                tests.append(py.Infix(value, ">=" if low else "<=", low or high))
            if isinstance(kind, t.Fractional) and kind.step:
                steps = call(module.use("Fraction"), value, module.number(kind.step))
                tests.append(py.Infix(py.Attribute(steps, "denominator"), "==", "1"))
        case t.Choice() if not module.is_whole_choice(kind):
            tests.append(py.Infix(value, "in", module.members(kind)))
        case t.TableType(die=t.Die() as die):
            tests.append(py.Infix(value, "in", module.literal(die, t.DieType())))
        case t.TableType():
            return _within(module, value, kind.key)
        case t.RollType():
            for end in ("lowest", "highest"):
                tests.append(_within(module, py.Attribute(value, end), t.Whole(*kind[:2])))
        case t.Special():
            test = _within(module, call(module.use("not_special"), value), kind.plain)
            tests.append(test is True or py.Infix(is_case(module, value, kind), "or", test))
        case t.Counts():
            tests.append(_all_within(module, value, "count", kind.each))
        case t.ListType():
            length = t.Whole(kind.shortest or None, kind.longest)
            tests.append(_within(module, call("len", value), length))
            tests.append(_all_within(module, value, "item", kind.item))
    needed = [test for test in tests if test is not True]
    return reduce(lambda left, right: py.Infix(left, "and", right), needed) if needed else True


def _all_within(module: Module, items: py.Expression, name: str, kind: t.Type) -> py.Expression:
    test = _within(module, name, kind)
    return test is True or call("all", py.Loop((name,), (items,), None, test))

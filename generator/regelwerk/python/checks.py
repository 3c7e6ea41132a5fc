"""Lowers the checks of inputs, which also give them their proper form."""

from typing import assert_never

from regelwerk.model import types as t
from regelwerk.model.formulas import Require
from regelwerk.python import lowered as py
from regelwerk.python import names
from regelwerk.python.lowered import call
from regelwerk.python.module import Module
from regelwerk.python.requirements import lower_requirement
from regelwerk.python.scope import Scope


def input_check(module: Module, kind: t.Type, label: str, value: str) -> py.Statement:
    """For the simplest types it is spelt out: a call would take as long as most rules do."""
    if isinstance(kind, t.Whole):
        refusal = call(module.use("not_whole"), label, *module.bounds(kind))
        return py.guard(_is_not_whole(module, kind, value), refusal)
    if isinstance(kind, t.YesNo):
        is_wrong = py.Infix(call("type", value), "is not", "bool")
        return py.guard(is_wrong, call(module.use("not_yes_no"), label))
    return py.Assign(value, checked(module, kind, label, value))


def record_checks(module: Module, record: t.Record | t.Counts) -> py.Body:
    """Of the variable `record`, which the caller knows as `name`."""
    if isinstance(record, t.Counts):
        bounds = module.bounds(record.each)
        refusal = call(module.use("not_counted"), "name", "record", "count", *bounds)
        check = py.guard(_is_not_whole(module, record.each, "count"), refusal)
        return (py.For("count", "record", (check,)),)
    checks: list[py.Statement] = []
    for field, kind in record.fields.items():
        spelt = names.python_name(field)
        label, value = f'f"{{name}}.{field}"', f"record.{spelt}"
        if isinstance(kind, t.Whole | t.YesNo):
            checks.append(input_check(module, kind, label, value))
            continue
        proper = names.unused_name(spelt, ("name", "record"))
        replace = py.Assign("record", call("record._replace", py.Keyword(spelt, proper)))
        checks.append(py.Assign(proper, checked(module, kind, label, value)))
        checks.append(py.If(py.Infix(proper, "is not", value), (replace,)))
    for constraint in module.pack.constraints:
        if constraint.parameter and constraint.record and constraint.record.name == record.name:
            scope = Scope(module, {}, {constraint.parameter: "record"}, {"record"})
            require = Require(constraint.place, constraint.condition, constraint.name)
            checks.append(lower_requirement(scope, require))
    return tuple(checks)


def _is_not_whole(module: Module, kind: t.Whole, value: str) -> py.Expression:
    low, high = module.bounds(kind)
    is_outside = py.Prefix("not", py.Between(low, value, high))
    return py.Infix(py.Infix(call("type", value), "is not", "int"), "or", is_outside)


def checked(module: Module, kind: t.Type, label: str, value: str) -> py.Expression:
    """Refuses a wrong `value` and otherwise gives its proper form."""
    given = label, value
    match kind:
        case t.Whole():
            return call(module.use("as_whole"), *given, *module.bounds(kind))
        case t.Fractional():
            step = [py.Keyword("step", str(kind.step.as_integer_ratio()))] if kind.step else []
            return call(module.use("as_fraction"), *given, *module.bounds(kind), *step)
        case t.RollType():
            return call(module.use("as_roll_value"), *given, *map(module.number, kind[:2]))
        case t.Special():
            plain = checked(module, kind.plain, label, value)
            assert isinstance(plain, py.Call)
            cases, bounds = module.type(kind.name), plain.arguments[len(given) :]
            return call(module.use("as_special"), *given, cases, plain.function, *bounds)
        case t.YesNo():
            return call(module.use("as_yes_no"), *given)
        case t.Choice():
            return call(module.use("as_member"), *given, module.members(kind))
        case t.ListType():
            items = call(module.use("as_list"), *given, str(kind.shortest), str(kind.longest))
            item = checked(module, kind.item, f'{label[:-1]}[…]"', "item")
            return call("tuple", py.Loop(("item",), (items,), None, item))
        case t.Record() | t.Counts():
            return call(f"{module.type(kind.name)}._checked", *given)
        case t.DieType() | t.TableType():
            raise AssertionError("only values hold dice and tables")
        case _:
            assert_never(kind)

"""Lowers expressions so that their parts are evaluated once each and in reading order."""

from functools import partial
from itertools import takewhile
from typing import assert_never

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.dice import die_number, is_plain_die
from regelwerk.model.effects import refuses, rolls
from regelwerk.model.formulas import unwrapped
from regelwerk.python import lowered as py
from regelwerk.python import names
from regelwerk.python.growth import can_outgrow
from regelwerk.python.guards import is_case, lower_guard
from regelwerk.python.lowered import call
from regelwerk.python.module import Module
from regelwerk.python.rolls import lower_roll
from regelwerk.python.scope import Scope

_ORDERS = {
    "ascending": "sorted_low_to_high",
    "descending": "sorted_high_to_low",
    "places": "places_by_key",
    "sorted": "highest_key_first",
    "best": "with_highest_key",
}


def lower(scope: Scope, part: f.Expression) -> py.Expression:
    return py.Site(part, _expression(scope, part))


def _expression(scope: Scope, part: f.Expression) -> py.Expression:
    module, low = scope.module, partial(lower, scope)
    match part:
        case f.Local():
            return scope.variables[part.name]
        case f.Constant():
            return _constant(module, part)
        case f.Field():
            return py.Attribute(low(part.record), names.python_name(part.name))
        case f.ValueRead():
            code: py.Expression = module.value(part.name)
            for key in part.keys:
                code = py.Index(code, low(key))
            return code
        case f.Fit():
            return low(part.subject)
        case f.Guard():
            return lower_guard(scope, part, lower, source)
        case f.Operation():
            return _operation(scope, part)
        case f.Call():
            dice = ["dice"] if module.pack.rules[part.rule].rolls else []
            return call(scope.callee(part.rule), *map(low, part.arguments), *dice)
        case f.Within():
            return _within(module, part, low(part.subject))
        case f.Conditional():
            return py.Either(low(part.condition), low(part.then), low(part.otherwise))
        case f.Build():
            return _build(scope, part)
        case f.Each(type=kind):
            maker = f"{module.type(kind.name)}._make" if isinstance(kind, t.Counts) else "tuple"
            return call(maker, _loop(scope, part))
        case f.Draw():
            return _draw(scope, part)
        case f.RollOf(times=times, roll=roll):
            if times is None:
                return call(py.Attribute(low(roll), "roll"), "dice")
            return call(module.use("roll_repeatedly"), low(times), low(roll), "dice")
        case f.Roll():
            return lower_roll(module, part, low)
        case _:
            assert_never(part)


def _operation(scope: Scope, part: f.Operation) -> py.Expression:
    module, operands, low = scope.module, part.operands, partial(lower, scope)

    def helper(name: str, *more: py.Expression) -> py.Call:
        return call(module.use(name), *map(low, operands), *more)

    def infix(sign: py.Operator) -> py.Infix:
        return py.Infix(low(operands[0]), sign, low(operands[1]))

    def guarded(code: py.Expression) -> py.Expression:
        return call(module.use("guard_size"), code) if can_outgrow(part) else code

    match operator := part.operator:
        case "+" if isinstance(part.type, t.ListType):
            return py.Items(_joined(scope, part))
        case "+" | "-" | "*":
            return guarded(infix(operator))
        case "/":
            return guarded(helper("Fraction"))
        case "negate":
            return py.Prefix("-", low(operands[0]))
        case "round up" | "round down":
            return _rounded(scope, operands[0], up=operator == "round up")
        case "at least" | "at most" if isinstance(part.type, t.Whole):
            return call("max" if operator == "at least" else "min", *map(low, operands))
        case "at least" | "at most":
            return helper("not_below" if operator == "at least" else "not_above")
        case "==" | "!=" if any(map(_is_member, operands)):
            return infix("is" if operator == "==" else "is not")
        case "==" | "!=" | "<" | "<=" | ">" | ">=" | "and" | "or" | "in":
            return infix(operator)
        case "not":
            return py.Prefix("not", low(operands[0]))
        case "is plain":
            return py.Prefix("not", is_case(module, low(operands[0]), operands[0].type))
        case "plain":
            return helper("not_special")
        case "entry":
            return _entry(scope, *operands)
        case "item":
            return _item(scope, *operands)
        case "list" | "keyed":
            return py.Items(tuple(map(low, operands)))
        case "members" | "range":
            return call("tuple", source(scope, part))
        case "units":
            assert isinstance(operands[0].type, t.Counts)
            return helper("each_counted", module.members(operands[0].type.choice))
        case "first":
            return helper("first_items")
        case "round to nearest":
            return helper("rounded_half_up")
        case "position":
            return helper("first_position_in")
        case "ascending" | "descending" | "places" | "sorted" | "best":
            return call(module.use(_ORDERS[operator]), _iterable(scope, operands[0]))
        case "without":
            return helper("deck_without")
        case "pick":
            return helper("pick")
        case "sum":
            return _sum(scope, part)
        case "length":
            return call("len", source(scope, operands[0]))
        case "highest" | "lowest":
            return call("max" if operator == "highest" else "min", _iterable(scope, operands[0]))
        case "any" | "all" if _is_skippable(module, operands[0]):
            return call(operator, _iterable(scope, operands[0]))
        case "any" | "all":  # every item rolls and refuses, even once the answer is known
            return call(operator, low(operands[0]))
        case _:
            assert_never(operator)


def source(scope: Scope, items: f.Expression) -> py.Expression:
    """A list to loop over."""
    match items:
        case f.Operation(operator="members", type=t.ListType(item=t.Choice() as choice)):
            return scope.module.members(choice)
        case f.Operation(operator="range", operands=(low, f.Constant(data=int(high)))):
            return call("range", lower(scope, low), str(high + 1))
        case f.Operation(operator="range", operands=(low, high)):
            return call("range", lower(scope, low), py.Infix(lower(scope, high), "+", "1"))
    return lower(scope, items)


def _iterable(scope: Scope, items: f.Expression) -> py.Expression:
    """A list for a consumer that reads it at once, so that no tuple is needed."""
    match items := unwrapped(items):
        case f.Each(type=t.ListType()):
            return _loop(scope, items)
    return source(scope, items)


def _loop(scope: Scope, each: f.Each) -> py.Loop:
    sources, inner = tuple(source(scope, items) for items in each.sources), scope.closure()
    bound = tuple(map(inner.bind, each.names)) or ("_",)
    condition = each.condition and lower(inner, each.condition)
    return py.Loop(bound, sources, condition, lower(inner, each.body))


def _constant(module: Module, constant: f.Constant) -> py.Expression:
    match constant.data:
        case bool(answer):
            return answer
        case t.Die(faces) as die:  # a formula can write only a plain die, or a run of faces
            name = f"_D{die_number(die)}" if is_plain_die(die) else f"_D{faces[0]}_TO_{faces[-1]}"
            module.private_constants[name] = module.literal(die, constant.type)
            return name
    return module.literal(constant.data, constant.type)


def _within(module: Module, part: f.Within, subject: py.Expression) -> py.Expression:
    if part.table:
        return py.Infix(subject, "in", module.value(part.table))
    match bounds := part.bounds:
        case t.Choice():
            members = tuple(module.literal(member, bounds) for member in bounds.members)
            return py.Infix(subject, "in", py.Items(members))
        case t.YesNo():
            return py.Infix(subject, "in", py.Items((False, True)))
        case t.Counts():
            low, high = module.bounds(bounds.each)
            return call(module.use("counts_within"), subject, low, high)
        case t.Whole():
            low, high = module.bounds(bounds)
            return py.Between(low, subject, high)
        case _:
            assert_never(bounds)


def _build(scope: Scope, part: f.Build) -> py.Expression:
    module, record = scope.module, part.type
    fields = {name: lower(scope, v) for name, v in zip(part.names, part.values, strict=True)}
    if part.base is None and isinstance(record, t.Record):
        omissible = python_defaults(record)
        for name, kind in record.fields.items():
            if name not in fields and name not in omissible:
                fields[name] = module.literal(record.defaults[name], kind)
    named = [py.Keyword(names.python_name(name), code) for name, code in fields.items()]
    if part.base is None:
        return call(module.type(record.name), *named)
    return call(py.Attribute(lower(scope, part.base), "_replace"), *named)


def python_defaults(record: t.Record) -> set[str]:
    """A named tuple can have defaults only for its last fields."""
    return set(takewhile(record.defaults.__contains__, reversed(list(record.fields))))


def _draw(scope: Scope, draw: f.Draw) -> py.Expression:
    operands, deck = (lower(scope, draw.amount), lower(scope, draw.deck)), draw.deck.type
    if isinstance(draw.type, t.Counts):
        return call("dice.draw", *operands)
    members = [scope.module.members(deck.choice)] if isinstance(deck, t.Counts) else []
    return call("dice.draw_list", *operands, *members)


def _rounded(scope: Scope, number: f.Expression, *, up: bool) -> py.Expression:
    low, use = partial(lower, scope), scope.module.use
    match number := unwrapped(number):
        case _ if isinstance(number.type, t.Whole):
            return low(number)
        # Any other quotient is guarded.
        case f.Operation(operator="/", operands=(a, b)) if isinstance(b.type, t.Whole):
            return call(use("divided_up"), low(a), low(b)) if up else py.Infix(low(a), "//", low(b))
    return call(use("ceil" if up else "floor"), low(number))


def _joined(scope: Scope, items: f.Expression) -> tuple[py.Expression, ...]:
    match items:
        case f.Operation(operator="+", operands=(left, right)):
            return _joined(scope, left) + _joined(scope, right)
        case f.Operation(operator="list", operands=operands):
            return tuple(lower(scope, operand) for operand in operands)
    return (py.Prefix("*", source(scope, items)),)


def _entry(scope: Scope, counts: f.Expression, member: f.Expression) -> py.Expression:
    match unwrapped(member):
        case f.Constant(data=str(name)):
            return py.Attribute(lower(scope, counts), names.python_name(name))
    return call(scope.module.use("count_of"), lower(scope, counts), lower(scope, member))


def _item(scope: Scope, items: f.Expression, position: f.Expression) -> py.Expression:
    match unwrapped(items), unwrapped(position):
        case f.Each(), f.Constant(data=1) if _is_skippable(scope.module, items):
            return call("next", _iterable(scope, items))
        case _, f.Constant(data=int(number)):
            return py.Index(lower(scope, items), str(number - 1))
    return py.Index(lower(scope, items), py.Infix(lower(scope, position), "-", "1"))


def _sum(scope: Scope, part: f.Operation) -> py.Expression:
    module, (items,) = scope.module, part.operands
    if not isinstance(part.type, t.Counts):
        adder = module.use("sum_fractions") if can_outgrow(part) else "sum"
        return call(adder, _iterable(scope, items))
    if scope.takes_shortcuts and (weighted := _table_and_weights(unwrapped(items))):
        table, weights = weighted
        return call(module.use("weighted_sum"), module.value(table), lower(scope, weights))
    return call(module.use("sum_counts"), module.type(part.type.name), _iterable(scope, items))


def _table_and_weights(items: f.Expression) -> tuple[str, f.Expression] | None:
    """Of `table[member] * counts[member]` for each member that is counted, in either order."""
    match items:
        case f.Each(
            names=(name,),
            sources=(f.Operation(operator="members", type=t.ListType(item=choice)),),
            condition=None,
            body=f.Operation(operator="*", operands=factors),
        ):
            for row, weight in (factors, factors[::-1]):
                match row, weight:
                    case (
                        f.ValueRead(name=table, keys=(key,)),
                        f.Operation(operator="entry", operands=(f.Local() as counts, member)),
                    ) if (
                        isinstance(counts.type, t.Counts)
                        and counts.type.choice == choice
                        and all(is_local(part, name) for part in (key, member))
                    ):
                        return table, counts
    return None


def _is_member(part: f.Expression) -> bool:
    is_named = isinstance(part, f.Constant) and isinstance(part.type, t.Special)
    return is_named or isinstance(part.type, t.Choice)


def _is_skippable(module: Module, part: f.Part) -> bool:
    return not (rolls(part, module.pack.rules) or refuses(part, module.pack.rules))


def is_local(part: f.Expression, name: str) -> bool:
    return isinstance(inner := unwrapped(part), f.Local) and inner.name == name

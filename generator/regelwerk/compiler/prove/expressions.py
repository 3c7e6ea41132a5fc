"""Walks expressions."""

from collections.abc import Mapping
from fractions import Fraction
from typing import assert_never, cast

from regelwerk.compiler.prove import (
    arithmetic,
    dice,
    draws,
    lists,
    orders,
    roll_values,
    special_cases,
    statements,
)
from regelwerk.compiler.prove.claims import (
    Claim,
    Possible,
    all_of,
    any_of,
    at_most,
    causes_of,
    kept_plain,
    negation,
)
from regelwerk.compiler.prove.linear import add, scale
from regelwerk.compiler.prove.path import Evaluator, Locals, Path, Reading
from regelwerk.compiler.prove.shapes import any_value, has_row, join, length_of, merge, same, within
from regelwerk.model.formulas import (
    Build,
    Call,
    Conditional,
    Constant,
    Draw,
    Each,
    Expression,
    Field,
    Fit,
    Guard,
    Local,
    Operation,
    Roll,
    RollOf,
    ValueRead,
    Within,
)
from regelwerk.model.operators import OPERATORS
from regelwerk.model.types import (
    Choice,
    DieType,
    Fractional,
    ListType,
    Numbers,
    Record,
    Special,
    Table,
    TableType,
    Type,
    runs_in,
)

_ROWS_JOINED_QUICKLY = 32


def _value(path: Path, read: ValueRead, local: Locals) -> Possible:
    value = path.groundwork.declared.values[read.name]
    keys = [path.evaluate(key, local) for key in read.keys]
    cells, kind = [value.data], value.type
    for key in keys:
        assert isinstance(kind, TableType)
        path.demand(has_row(path, key, kind), "missing-row", read, key, kind)
        kind = kind.cell
    if all(isinstance(key, int | str) for key in keys) or not _has_special_cases(kind):
        return _cell(path, read, keys, cells, kind)
    # What a condition has found out about the cell must hold for its next reading.
    name = read.name, *(key if isinstance(key, int | str) else (id(key),) for key in keys)
    if name not in path.known.reads:
        cell = _cell(path, read, keys, cells, kind)
        path.known.reads = {**path.known.reads, name: (cell, keys)}
    return path.known.reads[name][0]


def _has_special_cases(kind: Type) -> bool:
    if isinstance(kind, Record):
        return any(map(_has_special_cases, kind.fields.values()))
    return isinstance(kind, Special)


def _cell(
    path: Path, read: ValueRead, keys: list[Possible], cells: list[Possible], kind: Type
) -> Possible:
    is_quick = not path.is_thorough and read.keys and not isinstance(kind, DieType)
    if is_quick and len(cells[0].rows) > _ROWS_JOINED_QUICKLY:
        return any_value(path, kind, None)
    for key in keys:
        cells = [cell for table in cells for cell in _rows(path, cast(Table, table), key)]
    path.readings.append(Reading(read, tuple(keys), path.calls))
    cases = [(path.known, cell) for cell in cells]
    return join(path, cases, kind, causes_of(keys), keep_shared=True)


def _rows(path: Path, table: Table, key: Possible) -> list[Possible]:
    rows = table.rows
    sample = next(iter(rows))
    if isinstance(sample, str):
        return [rows[member] for member in sorted(path.known.members(key)) if member in rows]
    if isinstance(sample, bool):
        return [rows[truth] for truth in (False, True) if path.known.given(key, truth)]
    low, high = path.known.span(key)
    if low == high and (single := range(int(low), int(low) + 1)) in rows:
        return [rows[single]]
    path.groundwork.budget.spend(len(rows) // 20)
    spans = cast(Mapping[Numbers, Possible], rows)
    return [
        cell
        for span, cell in spans.items()
        if any(run.start <= high and run.stop > low for run in runs_in(span))
    ]


def _within(path: Path, part: Within, local: Locals) -> Claim:
    subject = path.evaluate(part.subject, local)
    if part.table is None:
        return within(path, subject, part.bounds)
    return has_row(path, subject, cast(TableType, path.groundwork.declared.values[part.table].type))


def _conditional(path: Path, part: Conditional, local: Locals) -> Possible:
    condition = path.evaluate(part.condition, local)
    if isinstance(condition, bool):
        return path.evaluate(part.then if condition else part.otherwise, local)
    cases = path.case(condition, True, lambda: path.evaluate(part.then, local))
    cases += path.case(condition, False, lambda: path.evaluate(part.otherwise, local))
    return merge(path, cases, part.type)


def _logic(path: Path, part: Operation, local: Locals) -> Claim:
    left: Claim = path.evaluate(part.operands[0], local)
    goes_on = part.operator == "and"
    if isinstance(left, bool):
        return path.evaluate(part.operands[1], local) if left == goes_on else left
    for inside, right in path.case(left, goes_on, lambda: path.evaluate(part.operands[1], local)):
        for truth in (True, False):
            if not isinstance(right, bool) and path.is_thorough and not inside.given(right, truth):
                right = not truth
        return kept_plain(all_of([left, right]) if goes_on else any_of([left, right]))
    path.assume(negation(left) if goes_on else left)
    return not goes_on


def _build(path: Path, part: Build, local: Locals) -> Possible:
    kind = part.type
    if part.base:
        record = dict(path.evaluate(part.base, local))
    elif isinstance(kind, Record):
        record = {name: kind.defaults.get(name) for name in kind.fields}
    else:
        record = dict.fromkeys(kind.choice.members, 0)
    for name, value in zip(part.names, part.values, strict=True):
        record[name] = path.evaluate(value, local)
    work = path.work + len(record)
    for constraint in path.groundwork.record_constraints.get(kind.name, ()):
        holds = path.evaluate(constraint.condition, {constraint.parameter or "": record})
        path.demand(holds, "result-breaks-constraint", part, record, constraint)
    path.work = work
    return record


def _fit(path: Path, part: Fit, local: Locals) -> Possible:
    subject = path.evaluate(part.subject, local)
    path.demand(within(path, subject, part.type), "result-out-of-range", part, subject, part.type)
    return subject


def _plus(path: Path, part: Operation, left: Possible, right: Possible) -> Possible:
    if isinstance(part.type, ListType):
        return lists.joined(path, part, left, right)
    total = arithmetic.plus(left, right, 1 if part.operator == "+" else -1)
    return arithmetic.as_guarded(path, total, part) if isinstance(part.type, Fractional) else total


def _same(path: Path, part: Operation, left: Possible, right: Possible) -> Claim:
    return kept_plain(same(path, left, right, part.operands[0].type))


def _entry(path: Path, part: Operation, counts: Possible, member: Possible) -> Possible:
    cases = [(path.known, counts[name]) for name in sorted(path.known.members(member))]
    return join(path, cases, part.type, causes_of(member), keep_shared=True)


def _applied(path: Path, part: Operation, operands: list[Possible]) -> Possible:
    match part.operator:
        case "+" | "-":
            return _plus(path, part, *operands)
        case "*":
            return arithmetic.kept_small(path, arithmetic.times(path, *operands), part)
        case "/":
            quotient = arithmetic.divided(path, operands[0], operands[1], part)
            return arithmetic.as_guarded(path, quotient, part)
        case "negate":
            return scale(operands[0], -1)
        case "round up" | "round down":
            return arithmetic.rounded(path, operands[0], 1 if part.operator == "round up" else -1)
        case "round to nearest":
            return arithmetic.rounded(path, add(operands[0], Fraction(1, 2)), -1)
        case "at least":
            return arithmetic.larger(path, *operands)
        case "at most":
            return arithmetic.smaller(path, *operands)
        case "==":
            return _same(path, part, *operands)
        case "!=":
            return negation(_same(path, part, *operands))
        case "<=":
            return at_most(*operands)
        case ">=":
            return at_most(*reversed(operands))
        case "<":
            return negation(at_most(*reversed(operands)))
        case ">":
            return negation(at_most(*operands))
        case "not":
            return negation(*operands)
        case "and" | "or":
            raise AssertionError("these evaluate their own operands")
        case "is plain":
            return special_cases.is_plain(*operands)
        case "plain":
            return special_cases.plain(path, part, *operands)
        case "length":
            return length_of(*operands)
        case "list":
            return operands
        case "members":
            return list(cast(Choice, lists.item_type(part.type)).members)
        case "entry":
            return _entry(path, part, *operands)
        case "in":
            return lists.contains(path, part, *operands)
        case "item":
            return lists.item(path, part, *operands)
        case "units":
            return lists.units(path, part, *operands)
        case "sum":
            return lists.total(path, part, *operands)
        case "highest" | "lowest":
            return lists.extreme(path, part, *operands)
        case "any" | "all":
            return lists.quantified(path, part, *operands)
        case "first":
            return lists.first(path, part, *operands)
        case "range":
            return orders.numbers(path, part, *operands)
        case "position":
            return orders.position(path, part, *operands)
        case "ascending" | "descending":
            return orders.sorted_numbers(path, part, *operands)
        case "places":
            return orders.places(path, *operands)
        case "keyed":
            return {"key": operands[0], "item": operands[1]}
        case "sorted" | "best":
            return orders.ranked(path, part, *operands)
        case "without":
            return draws.without(path, part, *operands)
        case "pick":
            return lists.pick(path, part, *operands)
    assert_never(part.operator)


def _operation(path: Path, part: Operation, local: Locals) -> Possible:
    operands = [path.evaluate(operand, local) for operand in part.operands]
    cost = OPERATORS[part.operator].cost
    if cost == "walk":
        path.work += path.known.span(length_of(operands[-1]))[1]
    result = _applied(path, part, operands)
    if cost == "build" and isinstance(part.type, ListType):
        path.work += path.known.span(length_of(result))[1]
    return result


def evaluator(expression: Expression) -> Evaluator:
    """It is handed back, not called, so that deep formulas need no more of Python's stack."""
    match expression:
        case Local():
            return lambda path, part, local: local[part.name]
        case Constant():
            return lambda path, part, local: part.data
        case Operation():
            return _logic if expression.operator in ("and", "or") else _operation
        case Field():
            return lambda path, part, local: path.evaluate(part.record, local)[part.name]
        case ValueRead():
            return _value
        case Fit():
            return _fit
        case Guard():
            return lambda path, part, local: path.evaluate(part.subject, local)
        case Within():
            return _within
        case Conditional():
            return _conditional
        case Call():
            return statements.call
        case Build():
            return _build
        case Each():
            return lists.comprehension
        case Draw():
            return draws.draw
        case RollOf():
            return roll_values.total
        case Roll():
            return dice.roll
    assert_never(expression)

"""Prints the operators of the language."""

import re
from fractions import Fraction
from typing import Protocol

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.formulas import unwrapped
from regelwerk.python import effects, names
from regelwerk.python.code import (
    Binding,
    Code,
    Row,
    attribute,
    binary,
    call,
    either,
    subscript,
    tight,
    tuple_of,
)
from regelwerk.python.growth import can_outgrow
from regelwerk.python.module import Module

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", ">=": "<=", "<=": ">="}
_BINDING = {
    "+": Binding.SUM, "-": Binding.SUM, "*": Binding.PRODUCT, "and": Binding.AND, "or": Binding.OR,
}  # fmt: skip
_NAME_OR_NUMBER = re.compile(r"-?[\w.]+")
_LONGEST_KEPT_LIST = 1_000


class Operands(Protocol):
    """What prints the parts of an operation."""

    module: Module

    def print(self, expression: f.Expression) -> Code: ...
    def iterable(self, items: f.Expression) -> Code: ...
    def source(self, items: f.Expression) -> Code: ...
    def within(self, expression: f.Within, *, negated: bool = False) -> Code: ...


class Operations:
    def __init__(self, printer: Operands) -> None:
        self.printer = printer
        self.module = printer.module

    def print(self, operation: f.Operation) -> Code:
        operator, operands, show = operation.operator, operation.operands, self.printer.print
        match operator:
            case "+" if isinstance(operation.type, t.ListType):
                return tuple_of(self._joined(operation))
            case "or" if membership := self._one_of(operation):
                return membership
            case "+" | "-" | "*" | "and" | "or":
                code = binary(show(operands[0]), operator, show(operands[1]), _BINDING[operator])
                return self._guarded(operation, code)
            case "/":
                quotient = call(self.module.use("Fraction"), *map(show, operands))
                return self._guarded(operation, quotient)
            case "==" | "!=" | "<" | "<=" | ">" | ">=":
                return self._comparison(operator, *operands)
            case "negate":
                return _negative(show(operands[0]))
            case "round up" | "round down":
                return self._rounded(operands[0], up=operator == "round up")
            case "at least" | "at most":
                if isinstance(operation.type, t.Whole):
                    return self._limited(*map(show, operands), is_lower=operator == "at least")
                function = "not_below" if operator == "at least" else "not_above"
                return call(self.module.use(function), *map(show, operands))
            case "not":
                return self.negation(operands[0])
            case "in":
                return binary(show(operands[0]), "in", show(operands[1]), Binding.COMPARISON)
            case "entry" | "units" | "pick":
                return self._of_counts(operation)
        return self._of_list(operation)

    def negation(self, condition: f.Expression) -> Code:
        condition = unwrapped(condition)
        if isinstance(condition, f.Within):
            return self.printer.within(condition, negated=True)
        if isinstance(condition, f.Operation):
            operator, operands = condition.operator, condition.operands
            if operator == "not":
                return self.printer.print(operands[0])
            if operator in _OPPOSITE:
                return self._comparison(_OPPOSITE[operator], *operands)
            if operator == "in":
                item, items = map(self.printer.print, operands)
                return binary(item, "not in", items, Binding.COMPARISON)
        return Row("not ", tight(self.printer.print(condition), Binding.NOT), binding=Binding.NOT)

    def _comparison(self, operator: str, left: f.Expression, right: f.Expression) -> Code:
        if _constancy(left) > _constancy(right):  # a constant rolls nothing, so it may go last
            operator, left, right = _MIRRORED[operator], right, left
        if isinstance(right, f.Constant) and isinstance(right.data, bool):
            agrees = right.data == (operator == "==")
            return self.printer.print(left) if agrees else self.negation(left)
        if isinstance(left.type, t.Choice):
            operator = "is" if operator == "==" else "is not"
        show = self.printer.print
        return binary(show(left), operator, show(right), Binding.COMPARISON)

    def _one_of(self, either: f.Operation) -> Code | None:
        """`x is a or x is b` as `x in (a, b)`, where nothing is lost by evaluating `b` early."""
        subjects, candidates = {}, []
        pending = list(either.operands)
        while pending:
            match pending.pop():
                case f.Operation(operator="or", operands=operands):
                    pending += operands
                case f.Operation(operator="==", operands=(f.Local() as subject, other)) if (
                    isinstance(other, f.Local) or _constancy(other)
                ):
                    subjects[subject.name] = subject
                    candidates.append(other)
                case _:
                    return None
        if len(subjects) > 1:
            return None
        show = self.printer.print
        items = tuple_of([show(candidate) for candidate in reversed(candidates)])
        return binary(show(*subjects.values()), "in", items, Binding.COMPARISON)

    def _limited(self, number: Code, bound: Code, *, is_lower: bool) -> Code:
        texts = {number.text, bound.text}
        is_plain = all(map(_NAME_OR_NUMBER.fullmatch, texts)) and any(map(str.islower, texts))
        if len(texts) == 1 or not is_plain:
            return call("max" if is_lower else "min", number, bound)
        if not number.text.islower():  # a constant goes last
            number, bound = bound, number
        self.module.spells_out_limits = True
        is_within = binary(number, ">" if is_lower else "<", bound, Binding.COMPARISON)
        return either(number, is_within, bound)

    def _guarded(self, operation: f.Operation, code: Code) -> Code:
        return call(self.module.use("guard_size"), code) if can_outgrow(operation) else code

    def _rounded(self, number: f.Expression, *, up: bool) -> Code:
        number, show = unwrapped(number), self.printer.print
        if isinstance(number.type, t.Whole):
            return show(number)
        if not (
            isinstance(number, f.Operation)
            and number.operator == "/"
            and isinstance(number.operands[1].type, t.Whole)  # any other quotient is guarded
        ):
            return call(self.module.use("ceil" if up else "floor"), show(number))
        dividend, divisor = number.operands
        if not up:
            return binary(show(dividend), "//", show(divisor), Binding.PRODUCT)
        size = _written_whole(divisor)
        if size is not None and size > 1 and isinstance(dividend.type, t.Whole):
            raised = binary(show(dividend), "+", self.module.number(size - 1), Binding.SUM)
            return binary(raised, "//", show(divisor), Binding.PRODUCT)
        return _negative(binary(_negative(show(dividend)), "//", show(divisor), Binding.PRODUCT))

    def _joined(self, items: f.Expression) -> list[Code]:
        if isinstance(items, f.Operation) and items.operator == "+":
            return [code for operand in items.operands for code in self._joined(operand)]
        if isinstance(items, f.Operation) and items.operator == "list":
            return [self.printer.print(operand) for operand in items.operands]
        return [Row("*", tight(self.printer.source(items), Binding.ATOM))]

    def _of_counts(self, operation: f.Operation) -> Code:
        module, operands, show = self.module, operation.operands, self.printer.print
        counts = operands[operation.operator == "pick"].type
        assert isinstance(counts, t.Counts)
        if operation.operator == "pick":
            kind, positions = Code(module.type(counts.name)), module.positions(counts)
            picker = call(module.use("counts_picker"), kind, positions)
            return call(
                module.made_once(f"_pick_from_{counts.name}", picker).text, *map(show, operands)
            )
        if operation.operator == "units" and _is_short_list(counts):
            lister = call(module.use("counted_lister"), module.positions(counts))
            return call(module.made_once(f"_each_in_{counts.name}", lister).text, show(operands[0]))
        if operation.operator == "units":
            return call(module.use("each_counted"), show(operands[0]), module.positions(counts))
        owner, member = show(operands[0]), unwrapped(operands[1])
        if isinstance(member, f.Constant):
            return attribute(owner, names.python_name(str(member.data)))
        return subscript(owner, subscript(module.positions(counts), show(member)))

    def _is_first_found(self, items: f.Expression, position: f.Expression) -> bool:
        return (
            _written_whole(position) == 1
            and isinstance(unwrapped(items), f.Each)
            and effects.is_skippable(items, self.module.pack.rules)
        )

    def _of_list(self, operation: f.Operation) -> Code:
        operator, operands, printer = operation.operator, operation.operands, self.printer
        match operator:
            case "list":
                return tuple_of([printer.print(operand) for operand in operands])
            case "members":
                members = printer.source(operation)
                return members if members.text.startswith("(") else call("tuple", members)
            case "item" if self._is_first_found(*operands):
                return call("next", printer.iterable(operands[0]))
            case "item":
                items, position = printer.print(operands[0]), _written_whole(operands[1])
                if position is not None:
                    return subscript(items, self.module.number(position - 1))
                return subscript(
                    items, binary(printer.print(operands[1]), "-", Code("1"), Binding.SUM)
                )
            case "first":
                return call(self.module.use("first_items"), *map(printer.print, operands))
            case "length":
                return call("len", printer.source(operands[0]))
            case "sum" if isinstance(operation.type, t.Counts):
                kind = Code(self.module.type(operation.type.name))
                items = tight(printer.iterable(operands[0]), Binding.CONDITIONAL)
                return call(self.module.use("sum_counts"), kind, items)
            case "sum" if can_outgrow(operation):
                return call(self.module.use("sum_fractions"), printer.iterable(operands[0]))
            case "any" | "all" if not effects.is_skippable(operands[0], self.module.pack.rules):
                return call(operator, printer.print(operands[0]))
        function = {"highest": "max", "lowest": "min"}.get(operator, operator)
        return call(function, printer.iterable(operands[0]))


def _negative(code: Code) -> Code:
    if isinstance(code, Row) and code.binding == Binding.SIGN:
        return code.pieces[1]
    return Row("-", tight(code, Binding.ATOM), binding=Binding.SIGN)


def _written_whole(expression: f.Expression) -> int | None:
    expression = unwrapped(expression)
    if isinstance(expression, f.Constant) and type(expression.data) is int:
        return expression.data
    return None


def _constancy(expression: f.Expression) -> int:
    """2 for a plain literal, 1 for what is made of named constants, else 0."""
    match unwrapped(expression):
        case f.Constant(data=data):
            return 1 if isinstance(data, str | Fraction) else 2
        case f.ValueRead(keys=()):
            return 1
        case f.Operation(operator="+" | "-" | "*" | "negate" | "list", operands=operands):
            return min(map(_constancy, operands), default=2)
    return 0


def _is_short_list(counts: t.Counts) -> bool:
    most = counts.each.high
    return most is not None and most * len(counts.choice.members) <= _LONGEST_KEPT_LIST

"""Spells out loops over small choices and calls of short rules, and drops what is then decided.

Values stay names, so that changing one changes only its constant.
"""

import operator
from collections.abc import Callable, Mapping, Sequence, Set
from graphlib import TopologicalSorter
from typing import Any

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.pack import Rule
from regelwerk.python import effects
from regelwerk.python.expressions import MOST_WRITTEN_OUT
from regelwerk.python.rewriting import is_plain, joined, shape, size, with_children

# In parts of a formula. They keep the code readable, and its length linear in the pack's.
_LARGEST_UNROLLED = 160
_LARGEST_INLINED = 12
_LARGEST_INLINED_WITH_RECORDS = 64

_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le,
    ">": operator.gt, ">=": operator.ge,
}  # fmt: skip


class Simplifier:
    def __init__(self, rules: Mapping[str, Rule], cached: Set[str]) -> None:
        self._rules = rules
        self._cached = cached
        self._formulas: dict[str, f.Expression | None] = {}
        self.bodies: dict[str, tuple[f.Statement, ...]] = {}
        callees_first = TopologicalSorter({name: rule.calls for name, rule in rules.items()})
        for name in callees_first.static_order():
            self.bodies[name] = tuple(map(self._simplified, rules[name].body))

    def _simplified(self, part: Any) -> Any:
        match part:
            case f.Local() | f.Constant():
                return part
            case f.Fit():
                return self._simplified(part.subject)
        part = with_children(part, self._simplified)
        match part:
            case f.Call():
                return self._inlined(part)
            case f.Each(type=t.Counts() as counts) if effects.reads_item(part):
                if terms := self._unrolled(part):
                    values = tuple(value for _, value in terms)
                    return f.Build(part.place, counts, None, counts.choice.members, values)
            case f.Operation(operator="sum" | "all" | "any", operands=(f.Each() as each,)):
                return self._combined(part, each)
        return self._folded(part)

    def _is_skippable(self, part: f.Part) -> bool:
        return effects.is_skippable(part, self._rules)

    def _filled(self, part: Any, given: Mapping[str, f.Expression]) -> Any:
        if isinstance(part, f.Local):
            return given.get(part.name, part)
        return self._folded(with_children(part, lambda child: self._filled(child, given)))

    def _folded(self, part: Any) -> Any:
        match part:
            case f.Conditional(condition=f.Constant(data=holds)):
                return part.then if holds else part.otherwise
            case f.Conditional() if _are_alike(part.then, part.otherwise):
                return part.then if self._is_skippable(part.condition) else part
            case f.Within(subject=f.Constant(data=member), bounds=t.Choice(members=members)):
                return f.Constant(part.place, part.type, member in members)
            case f.Operation(
                operator="+", operands=(f.Constant(data=0), other) | (other, f.Constant(data=0))
            ):
                return other
            case f.Operation(operator="not", operands=(f.Constant(data=holds),)):
                return f.Constant(part.place, part.type, not holds)
            case f.Operation(operands=(f.Constant() as a, f.Constant() as b)) if (
                part.operator in _COMPARE
            ):
                return f.Constant(part.place, part.type, _COMPARE[part.operator](a.data, b.data))
            case f.Operation(operator="and" | "or", operands=(left, right)):
                decisive = part.operator == "or"
                if isinstance(left, f.Constant):
                    return left if left.data is decisive else right
                if isinstance(right, f.Constant) and self._is_skippable(left):
                    return right if right.data is decisive else left
        return part

    def _unrolled(self, each: f.Each) -> list[tuple[f.Expression | None, f.Expression]]:
        """The condition and the body for each member, or nothing if it is better left a loop."""
        match each.sources:
            case [f.Operation(operator="members", type=t.ListType(item=t.Choice() as choice))] if (
                len(choice.members) <= MOST_WRITTEN_OUT
                and len(choice.members) * size(each) <= _LARGEST_UNROLLED
                and self._is_skippable(each)
            ):
                members = [f.Constant(each.place, choice, member) for member in choice.members]
                return [
                    (
                        each.condition and self._filled(each.condition, given),
                        self._filled(each.body, given),
                    )
                    for given in (dict.fromkeys(each.names, member) for member in members)
                ]
        return []

    def _combined(self, total: f.Operation, each: f.Each) -> f.Expression:
        is_sum = total.operator == "sum"
        if isinstance(each.type, t.Counts) or (
            each.condition and not isinstance(total.type, t.Whole)
        ):
            return total
        zero = f.Constant(total.place, total.type, 0)
        terms = [
            self._folded(f.Conditional(total.place, total.type, condition, value, zero))
            if condition
            else value
            for condition, value in self._unrolled(each)
        ]
        if not terms:
            return total
        link: f.Operator = "+" if is_sum else "and" if total.operator == "all" else "or"
        combined: f.Expression = self._filled(joined(link, total.type, terms), {})
        return combined

    def _inlined(self, call: f.Call) -> f.Expression:
        if not all(map(is_plain, call.arguments)):
            return call
        rule = self._rules[call.rule]
        if call.rule not in self._formulas:
            self._formulas[call.rule] = self._short_formula(rule)
        formula = self._formulas[call.rule]
        if formula is None:
            return _unless_idle(call, rule) if call.rule in self._cached else call
        inlined: f.Expression = self._filled(
            formula, dict(zip(rule.parameters, call.arguments, strict=True))
        )
        return inlined

    def _short_formula(self, rule: Rule) -> f.Expression | None:
        if rule.rolls or rule.refusals or rule.name in self._cached:
            return None
        formula = _as_formula(self.bodies[rule.name], rule.result)
        if formula is None:
            return None
        takes_record = any(
            isinstance(kind, t.Record | t.Counts) for kind in rule.parameters.values()
        )
        parts = list(f.walk(formula))
        if len(parts) > (_LARGEST_INLINED_WITH_RECORDS if takes_record else _LARGEST_INLINED):
            return None
        # A loop's names could hide the caller's. Fractions are guarded by their declared types.
        kinds = [getattr(part, "type", None) for part in parts]
        has_fraction = any(isinstance(kind, t.Fractional) for kind in kinds)
        return None if has_fraction or any(isinstance(part, f.Each) for part in parts) else formula


def _unless_idle(call: f.Call, rule: Rule) -> f.Expression:
    """A rule that only repeats for each of the counted need not be called if there are none."""
    match rule.body:
        case [
            f.Repeat(source=f.Operation(operator="units", operands=(f.Local() as counts,))),
            f.Give(value=f.Local() as result),
        ]:
            given = dict(zip(rule.parameters, call.arguments, strict=True))
            has_any = f.Operation(call.place, t.YesNo(), "any", (given[counts.name],))
            return f.Conditional(call.place, call.type, has_any, call, given[result.name])
    return call


def _are_alike(one: f.Expression, other: f.Expression) -> bool:
    return type(one) is type(other) and shape(one) == shape(other)


def _as_formula(body: Sequence[f.Statement], result: t.Type) -> f.Expression | None:
    match body:
        case [f.Give(value=value)]:
            return value
        case [f.Branch() as branch, *rest] if len(rest) < MOST_WRITTEN_OUT:
            then, otherwise = _as_formula(branch.body, result), _as_formula(rest, result)
            if then and otherwise:
                return f.Conditional(branch.place, result, branch.condition, then, otherwise)
    return None

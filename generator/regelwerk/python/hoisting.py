"""Names the operands of a statement where that lets it be worked out field by field."""

from collections.abc import Mapping, Sequence
from typing import Any

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.pack import Rule
from regelwerk.python import effects, names
from regelwerk.python.expressions import MOST_WRITTEN_OUT
from regelwerk.python.rewriting import is_fixed_cell, is_plain, operands_of, size, with_children

_LARGEST_BY_FIELD = 400
"""Parts of a formula, times the fields that it is repeated for."""


class Hoister:
    """For one rule. Operands are named in reading order, so dice and refusals keep theirs."""

    def __init__(self, rule: Rule, rules: Mapping[str, Rule]) -> None:
        self._rule = rule
        self._rules = rules
        self._taken: set[str] = set()
        self._statements: list[f.Statement] = []

    def block(self, statements: Sequence[f.Statement]) -> tuple[f.Statement, ...]:
        outer, self._statements = self._statements, []
        for statement in self._fused(statements):
            if isinstance(statement, f.Let | f.Give):
                statement = statement._replace(value=self._lowered(statement.value))
            elif isinstance(statement, f.Branch):
                statement = statement._replace(body=self.block(statement.body))
            self._statements.append(statement)
        block, self._statements = self._statements, outer
        return tuple(block)

    def _fused(self, statements: Sequence[f.Statement]) -> Sequence[f.Statement]:
        """Counts that only go into the result's arithmetic need not be built."""
        match statements:
            case [*before, f.Let() as let, f.Give() as give] if _is_arithmetic(let.value):
                uses = [p for p in f.walk(give) if isinstance(p, f.Local) and p.name == let.name]
                if (
                    len(uses) == 1
                    and uses[0] in operands_of(give.value)
                    and self._is_skippable(let)
                ):
                    value = _replaced(give.value, uses[0], let.value)
                    return [*before, give._replace(value=value)]
        return statements

    def _is_skippable(self, part: f.Part) -> bool:
        return effects.is_skippable(part, self._rules)

    def _lowered(self, value: f.Expression) -> f.Expression:
        match value:
            case f.Operation(operator="at least" | "at most", type=t.Whole()):
                number, bound = value.operands
                named = self._named(number, "unlimited"), self._named(bound, "bound")
                return value._replace(operands=named)
            case f.Operation(type=t.Counts() as counts) if _pays_by_field(value, counts):
                plain = self._with_plain_operands(value)
                fields = tuple(_field(plain, member) for member in counts.choice.members)
                return f.Build(value.place, counts, None, counts.choice.members, fields)
            case f.Build() if self._is_skippable(value):
                given = dict(zip(value.names, value.values, strict=True))
                order = tuple(name for name in t.fields_of(value.type) if name in given)
                base = value.base and self._named(value.base, "unchanged")
                values = tuple(self._lowered(given[name]) for name in order)
                return value._replace(base=base, names=order, values=values)
        return value

    def _with_plain_operands(self, value: f.Expression) -> f.Expression:
        if _is_arithmetic(value):
            return with_children(value, self._with_plain_operands)
        return value if is_fixed_cell(value) else self._named(value, "operand")

    def _named(self, value: f.Expression, fallback: str) -> f.Expression:
        match value:
            case f.Operation(operator="entry", operands=(counts, f.Constant(data=str(member)))) if (
                is_plain(counts)
            ):
                return f.Field(value.place, value.type, counts, member)
            case f.ValueRead(name=name) | f.Call(rule=name):
                fallback = name
        if is_plain(value):
            return value
        value = self._lowered(value)
        if not self._taken:
            parts = f.walk(*self._rule.body)
            self._taken = {*self._rule.parameters, "side"}
            self._taken |= {part.name for part in parts if isinstance(part, f.Local | f.Let)}
        name = names.unused_name(fallback, self._taken)
        self._taken.add(name)
        self._statements.append(f.Let(value.place, name, value.type, value))
        return f.Local(value.place, value.type, name)


def _is_arithmetic(value: f.Expression) -> bool:
    return (
        isinstance(value, f.Operation)
        and isinstance(value.type, t.Counts)
        and value.operator in ("+", "-", "*")
    )


def _pays_by_field(value: f.Expression, counts: t.Counts) -> bool:
    """A single operation is about as quick as the method of the counts."""
    fields = len(counts.choice.members)
    is_small = fields <= MOST_WRITTEN_OUT and fields * size(value) <= _LARGEST_BY_FIELD
    return is_small and len(operands_of(value)) > 2


def _field(value: f.Expression, member: str) -> f.Expression:
    if isinstance(value, f.Operation):
        operands = tuple(_field(operand, member) for operand in value.operands)
        return value._replace(type=t.Whole(), operands=operands)
    if isinstance(value.type, t.Counts):
        return f.Field(value.place, t.Whole(), value, member)
    return value


def _replaced(part: Any, old: f.Part, new: f.Part) -> Any:
    return new if part is old else with_children(part, lambda child: _replaced(child, old, new))

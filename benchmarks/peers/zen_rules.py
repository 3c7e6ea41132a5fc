"""Any dice-free rule as one expression for zen-engine, as quick as it can be there.

It checks and refuses nothing. Values are written in, loops unrolled, calls inlined, and records
spread into their fields.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from itertools import chain
from typing import Any

import zen

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.pack import Pack, Rule

Evaluate = Callable[[dict[str, Any]], Any]
Value = Any
"""An expression, or a list or dict of values."""
_INFIX = ("+", "-", "*", "/", "==", "!=", "<", "<=", ">", ">=", "and", "or", "in")
_AROUND = {
    "negate": "(-{})", "not": "(not {})", "round up": "ceil({})", "round down": "floor({})",
    "at least": "max([{}, {}])", "at most": "min([{}, {}])",
}  # fmt: skip
_JOINED_BY = {"sum": "+", "all": "and", "any": "or"}


class NoExpression(Exception):
    """The rule rolls, or works on lists whose length is not known beforehand."""


def expression(source: str) -> Evaluate:
    return zen.compile_expression(source).evaluate


def decision(source: str) -> Evaluate:
    """The smallest graph, made once: input, one node, output. It answers in `result.value`."""
    content = {"expressions": [{"id": "e", "key": "value", "value": source}]}
    nodes: Sequence[dict[str, object]] = (
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "rule", "name": "rule", "type": "expressionNode", "content": content},
        {"id": "out", "name": "out", "type": "outputNode"},
    )
    edges = [{"id": a, "sourceId": a, "targetId": z} for a, z in (("in", "rule"), ("rule", "out"))]
    return zen.ZenEngine().create_decision(json.dumps({"nodes": nodes, "edges": edges})).evaluate


def source_of(pack: Pack, rule: Rule) -> str:
    translator = _Translator(pack)
    given = {name: _spread(name, kind) for name, kind in rule.parameters.items()}
    result = _text(translator.block(rule.body, given))
    return "; ".join([*translator.assignments, result])


def context_of(given: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    context: dict[str, Any] = {}
    for name, data in given.items():
        if isinstance(data, Mapping):
            context |= context_of(data, f"{prefix}{name}_")
        else:
            context[prefix + name] = data if isinstance(data, int | str) else float(data)
    return context


class _Translator:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.assignments: list[str] = []

    def block(self, body: Sequence[f.Statement], given: Mapping[str, Value]) -> Value:
        match body[0]:
            case f.Give(value=value):
                return self.value(value, given)
            case f.Require():
                return self.block(body[1:], given)
            case f.Let(name=name, value=value):
                return self.block(body[1:], {**given, name: self._kept(self.value(value, given))})
            case f.Branch(condition=condition, body=inner):
                holds = self.value(condition, given)
                return _either(holds, self.block(inner, given), self.block(body[1:], given))
        raise NoExpression

    def _kept(self, value: Value) -> Value:
        if not isinstance(value, str):
            return value
        self.assignments.append(f"v{len(self.assignments)} = {value}")
        return f"v{len(self.assignments) - 1}"

    def value(self, part: f.Expression, given: Mapping[str, Value]) -> Value:
        def of(*parts: f.Expression) -> list[Value]:
            return [self.value(inner, given) for inner in parts]

        match part := f.unwrapped(part):
            case f.Constant():
                return _literal(part.data)
            case f.Local():
                return given[part.name]
            case f.Field():
                return of(part.record)[0][part.name]
            case f.ValueRead():
                cells = _literal(self._pack.declared.values[part.name].data)
                return reduce(_looked_up, of(*part.keys), cells)
            case f.Within(table=str(table)):
                keys = _literal(self._pack.declared.values[table].data)
                return _infix("in", of(part.subject)[0], list(keys))
            case f.Conditional():
                return _either(*of(part.condition, part.then, part.otherwise))
            case f.Call():
                rule = self._pack.rules[part.rule]
                inputs = dict(zip(rule.parameters, of(*part.arguments), strict=True))
                return self.block(rule.body, inputs)
            case f.Build(type=kind):
                defaults = kind.defaults if isinstance(kind, t.Record) else {}
                start = {name: _literal(defaults.get(name, 0)) for name in t.fields_of(kind)}
                fields = dict(zip(part.names, of(*part.values), strict=True))
                return (of(part.base)[0] if part.base else start) | fields
            case f.Each(type=t.Counts(choice=choice)):
                return dict(zip(choice.members, self._terms(part, given), strict=True))
            case f.Operation(operator="sum" | "all" | "any" as operator, operands=(items,)):
                is_each = isinstance(items, f.Each) and not (items.condition and operator != "sum")
                terms = self._terms(items, given) if is_each else list(of(items)[0].values())  # type: ignore[arg-type]
                return reduce(lambda a, b: _infix(_JOINED_BY[operator], a, b), terms)
            case f.Operation(operator="entry"):
                counts, member = of(*part.operands)
                return _looked_up({_literal(name): n for name, n in counts.items()}, member)
            case f.Operation(operator=operator) if operator in _INFIX:
                return _infix(operator, *of(*part.operands))
            case f.Operation(operator=operator) if operator in _AROUND:
                return _AROUND[operator].format(*of(*part.operands))
        raise NoExpression

    def _terms(self, each: f.Each, given: Mapping[str, Value]) -> list[Value]:
        """A term that fails the condition is 0."""
        match each.sources:
            case [f.Operation(operator="members", type=t.ListType(item=t.Choice() as choice))]:
                scopes = [
                    {**given, **dict.fromkeys(each.names, _literal(m))} for m in choice.members
                ]
            case _:
                raise NoExpression
        holds = [self.value(each.condition, s) if each.condition else "true" for s in scopes]
        return [
            _either(h, self.value(each.body, s), "0") for h, s in zip(holds, scopes, strict=True)
        ]


def _spread(name: str, kind: t.Type) -> Value:
    if isinstance(kind, t.Record | t.Counts):
        return {field: _spread(f"{name}_{field}", k) for field, k in t.fields_of(kind).items()}
    return name


def _literal(data: t.Data) -> Value:
    match data:
        case t.Table(rows):
            keys = (
                (key, row)
                for row in rows
                for key in (chain(*t.runs_in(row)) if isinstance(row, t.Numbers) else [row])
            )
            return {_literal(key): _literal(rows[row]) for key, row in keys}
        case Mapping():
            return {name: _literal(field) for name, field in data.items()}
        case list():
            return list(map(_literal, data))
        case t.Die():
            raise NoExpression
    return json.dumps(data, default=float)


def _text(value: Value) -> str:
    if isinstance(value, str):
        return value
    return f"[{', '.join(map(_text, value.values() if isinstance(value, dict) else value))}]"


def _looked_up(rows: Mapping[str, Value], key: str) -> Value:
    if key in rows:
        return rows[key]
    *others, (_last, found) = rows.items()
    for other, cell in reversed(others):
        found = _either(_infix("==", key, other), cell, found)
    return found


def _either(holds: str, then: Value, otherwise: Value) -> Value:
    if holds == "true" or then == otherwise:
        return then
    if holds == "false":
        return otherwise
    if isinstance(then, dict):
        return {name: _either(holds, then[name], otherwise[name]) for name in then}
    return f"({holds} ? {_text(then)} : {_text(otherwise)})"


def _infix(operator: str, left: Value, right: Value) -> Value:
    if fields := next((side for side in (left, right) if isinstance(side, dict)), None):
        a, b = (s if isinstance(s, dict) else dict.fromkeys(fields, s) for s in (left, right))
        return {name: _infix(operator, a[name], b[name]) for name in fields}
    if operator in ("+", "*") and "0" in (left, right):
        return "0" if operator == "*" else right if left == "0" else left
    if operator == "==" and left[0] == right[0] == '"':
        return json.dumps(left == right)
    return f"({left} {operator} {_text(right)})"

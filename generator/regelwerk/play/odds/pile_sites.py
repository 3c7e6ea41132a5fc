"""Rewrites the code that draws, combines and reads hands, so that they can stay face down."""

from collections.abc import Mapping
from typing import Any, cast

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import is_roll, refusals
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Rule
from regelwerk.python import lowered as py
from regelwerk.python.expressions import is_local
from regelwerk.python.module import Module

MODULE, PILES = "_face_down", "_PILES"
_CARDS, _MEMBERS = "_cards", "_members"
_HOW = {
    "sum": "sum", "length": "sum", "entry": "sum",
    "highest": "highest", "any": "highest", "in": "highest",
    "lowest": "lowest", "all": "lowest",
}  # fmt: skip


def has_draws(rules: Mapping[str, Rule]) -> bool:
    bodies = (rule.body for rule in rules.values() if rule.rolls)
    return any(isinstance(part, f.Draw) for body in bodies for part in f.walk(*body))


def gives_cards(rule: Rule, rules: Mapping[str, Rule]) -> bool:
    """Whether it ends in a draw, which its caller may be able to leave face down."""
    values = {part.name: part.value for part in rule.body if isinstance(part, f.Let)}
    give = rule.body[-1]
    result = unwrapped(give.value) if isinstance(give, f.Give) else None
    if isinstance(result, f.Local) and result.name in values:
        result = unwrapped(values[result.name])
    if isinstance(result, f.Call):
        return gives_cards(rules[result.rule], rules)
    return isinstance(result, f.Draw)


def face_down(module: Module, node: py.Node) -> py.Node:
    def piles(function: str, *arguments: py.Expression) -> py.Node:
        assert isinstance(node, py.Site)
        module.imports.setdefault(f".{MODULE}", set()).add(PILES)
        return node._replace(code=py.call(f"{PILES}.{function}", *arguments))

    if not (isinstance(node, py.Site) and node.role == "value"):
        return node
    match node.part, node.code:
        case f.Draw(place, kind), py.Call(_, arguments):
            where = repr((place.source.name, place.start))
            listed = isinstance(kind, t.ListType)
            return node._replace(code=py.call("dice.deal", where, listed, *arguments))
        case f.Operation(_, t.Counts(), "+" | "-"), py.Infix(left, sign, right):
            return piles("combined", left, f'"{sign}"', right)
        case f.Operation(operator="without"), py.Call(_, (left, right)):
            return piles("combined", left, '"without"', right)
        case f.Field(record=cards), _ if isinstance(cards.type, t.Counts):
            how, others = '"sum"', []
        case f.Operation(operator=operator, operands=operands), _ if operator in _HOW:
            how, others = f'"{_HOW[operator]}"', list(operands)
            cards = others.pop(-1 if operator == "in" else 0)
        case _:
            return node
    each, source = unwrapped(cards), _source(cards)
    within = set(map(id, f.walk(source)))
    rest = [part for part in f.walk(cards, *others) if id(part) not in within]
    rules = module.pack.rules
    if any(is_roll(part, rules) or refusals(part, rules) for part in rest):
        return node
    if isinstance(each, f.Each) and (counts := _counted_by_kind(each)):
        names = tuple(str(_site(node, local).code) for local in counts)
        if (
            loop := next((n for n in py.walk(node) if isinstance(n, py.Loop)), None)
        ) and not others:
            code = _with(node.code, loop, loop._replace(sources=(_MEMBERS,)))
            reader = py.Lambda((_MEMBERS, *names), code)
            return piles("read_by_kind", loop.sources[0], how, reader, *names)
        if loop is None:  # a weighted sum
            return piles("read", names[0], how, py.Lambda(names, node.code))
    if _can_be_pile(source):
        site = _site(node, source)
        return piles("read", site, how, py.Lambda((_CARDS,), _with(node.code, site, _CARDS)))
    return node


def _source(cards: f.Expression) -> f.Expression:
    """What a list is made from, card by card."""
    match cards := unwrapped(cards):
        case f.Operation(operator="units", operands=(counts,)):
            return unwrapped(counts)
        case f.Each(type=t.ListType(), sources=(source,)):
            return _source(source)
    return cards


def _can_be_pile(cards: f.Expression) -> bool:
    if isinstance(cards, f.Operation):
        is_sum = cards.operator in ("+", "-") and isinstance(cards.type, t.Counts)
        return is_sum or cards.operator == "without"
    return isinstance(cards, f.Local | f.Draw | f.Call | f.Field | f.Conditional)


def _counted_by_kind(each: f.Each) -> list[f.Local]:
    """The counts that `… for each member in Choice` reads only as `counts[member]`."""
    match each:
        case f.Each(type=t.ListType(), sources=(f.Operation(_, t.ListType(choice), "members"),)):
            pass
        case _:
            return []
    parts = list(f.walk(each))
    entries = [
        counts
        for part in parts
        if isinstance(part, f.Operation) and part.operator == "entry"
        if isinstance(counts := part.operands[0], f.Local)
        if isinstance(counts.type, t.Counts) and counts.type.choice == choice
        if is_local(part.operands[1], each.names[0])
    ]
    read = set(map(id, entries))
    other = {p.name for p in parts if isinstance(p, f.Local) and id(p) not in read}
    other |= {name for part in parts for name in getattr(part, "names", ())}
    return list({local.name: local for local in entries if local.name not in other}.values())


def _site(node: py.Node, part: f.Expression) -> py.Site:
    return next(n for n in py.walk(node) if isinstance(n, py.Site) and n.part is part)


def _with(code: py.Expression, old: py.Node, new: py.Expression) -> py.Expression:
    def visit(node: Any) -> Any:
        if node is old:
            return new
        if isinstance(node, py.Site):
            return node._replace(code=visit(node.code))
        if type(node) is tuple:
            return tuple(map(visit, node))
        return node._make(map(visit, node)) if hasattr(node, "_make") else node

    return cast(py.Expression, visit(code))

"""Rewrites the code that draws, combines and reads hands, so that they can stay face down."""

from collections.abc import Mapping
from typing import Any, TypeGuard, cast

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import flow, is_roll, refusals, rolls, walk_with_callees
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Rule
from regelwerk.play.odds.bottleneck import spot_of
from regelwerk.play.odds.stage_code import dice_uses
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


def has_piles(rules: Mapping[str, Rule]) -> bool:
    parts = [part for rule in rules.values() if rule.rolls for part in f.walk(*rule.body)]
    added = {id(unwrapped(part.operands[0])) for part in parts if _is_total(part)}
    return any(
        _starts_pile(part, rules) and not (isinstance(part, f.Each) and id(part) in added)
        for part in parts
    )


def _is_total(part: f.Part) -> TypeGuard[f.Operation]:
    return isinstance(part, f.Operation) and part.operator in ("sum", "length")


def _starts_pile(part: f.Part | None, rules: Mapping[str, Rule]) -> bool:
    match part:
        case f.Each(type=t.ListType()):
            return any(rolls(inner, rules) for inner in flow(part).repeats)
    return isinstance(part, f.Draw) or (isinstance(part, f.Roll) and part.reading == "list")


def gives_cards(rule: Rule, rules: Mapping[str, Rule]) -> bool:
    """Whether it ends in a draw or a list of rolls, which its caller may leave face down."""
    values = {part.name: part.value for part in rule.body if isinstance(part, f.Let)}
    give = rule.body[-1]
    result = unwrapped(give.value) if isinstance(give, f.Give) else None
    if isinstance(result, f.Local) and result.name in values:
        result = unwrapped(values[result.name])
    if isinstance(result, f.Call):
        return gives_cards(rules[result.rule], rules)
    return result is not None and _starts_pile(_source(result, rules), rules)


def face_down(module: Module, node: py.Node) -> py.Node:
    def piles(function: str, *arguments: py.Expression) -> py.Node:
        assert isinstance(node, py.Site)
        return node._replace(code=py.call(f"{PILES}.{function}", *arguments))

    if not (isinstance(node, py.Site) and node.role == "value"):
        return node
    rules = module.pack.rules
    module.imports.setdefault(f".{MODULE}", set()).add(PILES)
    match node.part, node.code:
        case f.Roll(reading="list") as roll, py.Call(_, arguments):
            return node._replace(code=py.call("dice.listed", site_of(roll), *arguments))
        case f.Each(type=t.ListType()) as made, py.Call(_, (py.Loop(sources=(items,)) as over,)):
            if _starts_pile(made, rules) or not can_be_pile(made.sources[0], rules):
                return node
            change = py.Lambda((_CARDS,), py.call("tuple", over._replace(sources=(_CARDS,))))
            return piles("mapped", items, change)
        case f.Draw(type=kind) as draw, py.Call(_, arguments):
            listed = isinstance(kind, t.ListType)
            return node._replace(
                code=py.call("dice.deal", site_of(draw), listed, _is_alone(draw, rules), *arguments)
            )
        case f.Operation(_, t.Counts(), "+" | "-"), py.Infix(left, sign, right):
            return piles("combined", left, f'"{sign}"', right)
        case f.Operation(operator="without"), py.Call(_, (left, right)):
            return piles("combined", left, '"without"', right)
        case f.Operation(operator="position"), py.Call(_, arguments):
            return piles("position", *arguments)
        case f.Field(record=cards), _ if isinstance(cards.type, t.Counts):
            how, others = '"sum"', []
        case f.Operation(operator=operator, operands=operands), _ if operator in _HOW:
            how, others = f'"{_HOW[operator]}"', list(operands)
            cards = others.pop(-1 if operator == "in" else 0)
        case _:
            return node
    each, source = unwrapped(cards), _source(cards, rules)
    if source is each and isinstance(each, f.Each) and _is_total(node.part) and rolls(each, rules):
        return node  # the dice add that up as it is rolled
    within = set(map(id, f.walk(source)))
    rest = [part for part in f.walk(cards, *others) if id(part) not in within]
    if any(is_roll(part, rules) or refusals(part, rules) for part in rest):
        return node
    if (
        isinstance(each, f.Each)
        and not _starts_pile(each, rules)
        and (counts := _counted_by_kind(each))
    ):
        names = tuple(str(_site(node, local).code) for local in counts)
        if (
            loop := next((n for n in py.walk(node) if isinstance(n, py.Loop)), None)
        ) and not others:
            code = replaced(node.code, loop, loop._replace(sources=(_MEMBERS,)))
            reader = py.Lambda((_MEMBERS, *names), code)
            return piles("read_by_kind", loop.sources[0], how, reader, *names)
        if loop is None:  # a weighted sum
            return piles("read", names[0], how, py.Lambda(names, node.code))
    if can_be_pile(source, rules):
        site = _code_of(node, source)
        return piles("read", site, how, py.Lambda((_CARDS,), replaced(node.code, site, _CARDS)))
    return node


def _is_alone(draw: f.Draw, rules: Mapping[str, Rule]) -> bool:
    """Whether its rule draws nothing else, and keeps the hand to itself."""
    rule = next(r for r in rules.values() if any(part is draw for part in f.walk(*r.body)))
    others = (
        p for p in walk_with_callees(rule.body, rules) if isinstance(p, f.Draw) and p is not draw
    )
    return all(_exclude(draw, other, rule) for other in others) and not gives_cards(rule, rules)


def _exclude(first: f.Draw, second: f.Draw, rule: Rule) -> bool:
    """Whether each stands in a `give` of its own."""
    gives = [set(map(id, f.walk(p))) for p in f.walk(*rule.body) if isinstance(p, f.Give)]
    return sum((id(first) in parts) != (id(second) in parts) for parts in gives) == 2


def site_of(part: f.Part) -> str:
    return repr(spot_of(part.place))


def rolled_for_each(node: py.Node) -> py.Node:
    """To be applied after the sums of such lists have been handed to the dice."""
    match node:
        case py.Site(f.Each(type=t.ListType()) as each, py.Call("tuple", (py.Loop() as loop,))):
            pass
        case py.Site(f.Each(type=t.ListType()) as each, py.Loop() as loop):
            pass
        case _:
            return node
    if not dice_uses((loop.condition, loop.body)):
        return node
    entry: py.Expression = py.Items((loop.body,))
    if loop.condition is not None:
        entry = py.Either(loop.condition, entry, py.Items(()))
    term, items = py.Lambda((*loop.names, "dice"), entry), py.call(f"{PILES}.paired", *loop.sources)
    return node._replace(code=py.call("dice.for_each", site_of(each), items, term))


def _source(cards: f.Expression, rules: Mapping[str, Rule]) -> f.Expression:
    """What a list is made from, card by card."""
    match cards := unwrapped(cards):
        case f.Operation(operator="units", operands=(counts,)):
            return unwrapped(counts)
        case f.Each(type=t.ListType(), sources=(source,)) if not _starts_pile(cards, rules):
            return _source(source, rules)
    return cards


def can_be_pile(items: f.Expression, rules: Mapping[str, Rule]) -> bool:
    if _starts_pile(cards := _source(items, rules), rules):
        return True
    if isinstance(cards, f.Operation):
        is_sum = cards.operator in ("+", "-") and isinstance(cards.type, t.Counts)
        return is_sum or cards.operator == "without"
    return isinstance(cards, f.Local | f.Call | f.Field | f.Conditional)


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


def _code_of(node: py.Node, source: f.Expression) -> py.Site:
    """A list that is read at once has no site of its own, but only its loop."""
    sites = (n for n in py.walk(node) if isinstance(n, py.Site) and n.part is source)
    if site := next(sites, None):
        return site
    assert isinstance(source, f.Each)
    return py.Site(source, next(n for n in py.walk(node) if isinstance(n, py.Loop)))


def replaced(code: py.Expression, old: py.Node, new: py.Expression) -> py.Expression:
    def visit(node: Any) -> Any:
        if node is old or (isinstance(node, py.Loop) and node is getattr(old, "code", None)):
            return new
        if isinstance(node, py.Site):
            return node._replace(code=visit(node.code))
        if type(node) is tuple:
            return tuple(map(visit, node))
        return node._make(map(visit, node)) if hasattr(node, "_make") else node

    return cast(py.Expression, visit(code))

"""The variant of the generated code that hands calls and loops to its dice.

The dice can then merge equal results instead of following every sequence of rolls.
"""

from functools import partial, reduce

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import flow, is_roll, rolls
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Pack
from regelwerk.play.odds import pile_sites
from regelwerk.play.odds.stage_code import dice_uses, staged
from regelwerk.play.odds.step_facts import steps_with_facts
from regelwerk.python import lowered as py
from regelwerk.python.functions import Variant
from regelwerk.python.growth import can_outgrow
from regelwerk.python.module import Module
from regelwerk.python.scope import locals_read

_PAIRWISE = {"sum": "+", "length": "+", "highest": "max", "lowest": "min"}


def _handed_to_dice(has_piles: bool, module: Module, node: py.Node) -> py.Node:
    rules = module.pack.rules
    if has_piles and (changed := pile_sites.face_down(module, node)) is not node:
        return changed
    match node:
        case py.Site(f.Call() as part, py.Call(function, (*inputs, _dice))) if is_roll(part, rules):
            is_pile = has_piles and pile_sites.gives_cards(rules[part.rule], rules)
            method = "call_in_place" if is_pile else "call"
            return node._replace(code=py.call(f"dice.{method}", function, *inputs))
        case py.Site(f.Operation(_, _, "sum" | "length", (items,)) as total, role="value"):
            each = unwrapped(items)
            if isinstance(each, f.Each) and any(rolls(p, rules) for p in flow(each).repeats):
                loop = next(inner for inner in py.walk(node) if isinstance(inner, py.Loop))
                return node._replace(code=_added_up(module, total, each, loop, has_piles))
        case py.Block(
            f.Repeat() as repeat, (py.For(item, source, (py.Assign(target, value),)),)
        ) if rolls(repeat.value, rules):
            if repeat.item is None:
                source = py.call("len", source)
            step = py.Lambda((target, item, "dice"), value)
            return node._replace(
                body=(py.Assign(target, py.call("dice.fold", target, source, step)),)
            )
        case py.Block(f.RepeatUntil() as repeat, (py.For() as numbered,)) if rolls(repeat, rules):
            return node._replace(body=_repeated(node, repeat, numbered))
        case py.Block(f.Contest() as contest):
            body = py.rewritten(node.body, partial(_described, node, contest))
            body = steps_with_facts(body, contest, rules)
            if dice_uses(body):
                body = (py.With(py.call("dice.within", pile_sites.site_of(contest)), body),)
            return node._replace(body=body)
        case py.Function(parameters=(*_, last)) if last.startswith("dice:"):
            body = py.rewritten(node.body, pile_sites.rolled_for_each) if has_piles else node.body
            body = py.rewritten(body, partial(_in_stages, module))
            return node._replace(body=staged(body, rules) if _gains_by_stages(body) else body)
    return node


def _gains_by_stages(body: py.Body) -> bool:
    """Not if it only checks its inputs and calls its formula, or only plays a contest."""
    if isinstance(last := body[-1], py.Return) and not isinstance(last.value, py.Site):
        return False
    contests = [n for n in py.walk(py.If(True, body)) if isinstance(n, py.With)]
    return dice_uses(body) > dice_uses(tuple(contests))


def _in_stages(module: Module, node: py.Node) -> py.Node:
    """For the functions within a rule, and for lists that are written out."""
    match node:
        case py.Lambda((*_, "dice"), value) if dice_uses(value) > 1:
            (result,) = staged((py.Return(value),), module.pack.rules)
            assert isinstance(result, py.Return)
            return node._replace(body=result.value)
        case py.Function(parameters=(*_, "dice")) if dice_uses(node.body) > 1:
            return node._replace(body=staged(node.body, module.pack.rules))
        case py.Site(f.Operation(type=t.Whole(), operands=(items,), operator=operator) as part):
            return _item_by_item(node, part, unwrapped(items)) if operator in _PAIRWISE else node
    return node


def _item_by_item(site: py.Site, part: f.Operation, items: f.Expression) -> py.Node:
    """`sum of [a, b, c]` as `a + b + c`, so that its items need not be known all at once."""
    is_extreme = part.operator in ("highest", "lowest")
    while isinstance(items, f.Each) and len(items.sources) == 1:
        if is_extreme and items.condition:  # a single item may leave nothing to compare
            return site
        items = unwrapped(items.sources[0])
    if not (isinstance(items, f.Operation) and items.operator == "list" and items.operands):
        return site
    found = (n for n in py.walk(site) if isinstance(n, py.Site) and n.part is items)
    written = next(found, None)
    if not (written and isinstance(written.code, py.Items)) or dice_uses(site) > dice_uses(written):
        return site
    ones = written.code.items
    if part.operator == "length" or unwrapped(part.operands[0]) is not items:
        alone = (pile_sites.replaced(site.code, written, py.Items((item,))) for item in ones)
        ones = tuple(site._replace(code=code) for code in alone)

    def both(first: py.Expression, second: py.Expression) -> py.Expression:
        how = _PAIRWISE[part.operator]
        code = py.call(how, first, second) if is_extreme else py.Infix(first, "+", second)
        return site._replace(code=code)

    return reduce(both, ones)


def _repeated(block: py.Block, repeat: f.RepeatUntil, loop: py.For) -> py.Body:
    *lines, until = loop.body
    assert isinstance(until, py.If) and isinstance(loop.source, py.Call)
    state, kept = py.Items(block.carried), tuple(n for n in block.assigned if n != loop.name)
    outcome = py.Return(py.Items((until.condition, state, py.Items(kept))))
    play = py.Function("__round", (loop.name, *block.carried, "dice"), "object", (*lines, outcome))
    facts = _facts(vary=repeat.round in locals_read(repeat), are_counted=kept != block.assigned)
    played = py.call("dice.repeat", play.name, state, *loop.source.arguments, *facts)
    return play, py.Assign(f"[{', '.join(block.assigned)}]", played)


def _described(block: py.Block, contest: f.Contest, node: py.Node) -> py.Node:
    """Tells the dice what they cannot see from a contest's functions."""
    read = locals_read(contest)
    facts = _facts(sides_differ=f.IS_FIRST in read)
    match node:
        case py.Call(py.Attribute("dice", "contest_by_round")):
            facts += _facts(vary=contest.round in read, are_counted=len(block.assigned) > 2)
            return node._replace(arguments=node.arguments + facts)
        case py.Call(py.Attribute("dice", "contest")):
            return node._replace(arguments=node.arguments + facts)
    return node


def _facts(**facts: bool) -> tuple[py.Keyword, ...]:
    return tuple(py.Keyword(name, holds) for name, holds in facts.items())


def _added_up(
    module: Module, total: f.Operation, each: f.Each, loop: py.Loop, has_piles: bool
) -> py.Expression:
    is_pile = has_piles and pile_sites.can_be_pile(each.sources[0], module.pack.rules)
    zero = py.call(module.type(total.type.name)) if isinstance(total.type, t.Counts) else "0"
    guard = [module.use("guard_size")] if can_outgrow(total) else []
    term, called = loop.body, unwrapped(each.body)
    if total.operator == "length":
        term = py.Index(py.Items((term, "1")), "1")
    elif isinstance(called, f.Call) and not is_pile:
        rolling = [part for part in f.walk(each) if is_roll(part, module.pack.rules)]
        if len(rolling) == 1 and rolling[0] is called:
            # Without a closure, the dice see when other inputs come down to the same calls.
            function, *inputs = next(c for c in py.walk(term) if isinstance(c, py.Call)).arguments
            calls = py.call("tuple", loop._replace(body=py.Items(tuple(inputs))))
            return py.call("dice.add_up", zero, calls, function, *guard)
    if loop.condition is not None:
        term = py.Either(loop.condition, term, zero)
    items = py.call(f"{pile_sites.PILES}.paired" if is_pile else "zip", *loop.sources)
    function = py.Lambda((*loop.names, "dice"), term)
    return py.call("dice.add_up", zero, items, function, *guard)


def explored(pack: Pack) -> Variant:
    return Variant(partial(_handed_to_dice, pile_sites.has_piles(pack.rules)), frames_a_level=30)

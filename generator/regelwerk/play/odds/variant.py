"""The variant of the generated code that hands calls and loops to its dice.

The dice can then merge equal results instead of following every sequence of rolls.
"""

from functools import partial

from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import is_roll, rolls
from regelwerk.model.formulas import unwrapped
from regelwerk.model.pack import Pack
from regelwerk.play.odds.pile_sites import face_down, gives_cards, has_draws
from regelwerk.play.odds.step_facts import steps_with_facts
from regelwerk.python import lowered as py
from regelwerk.python.functions import Variant
from regelwerk.python.growth import can_outgrow
from regelwerk.python.module import Module
from regelwerk.python.scope import locals_read


def _handed_to_dice(module: Module, node: py.Node) -> py.Node:
    rules = module.pack.rules
    match node:
        case py.Site(f.Call() as part, py.Call(function, (*inputs, _dice))) if is_roll(part, rules):
            method = "call_in_place" if gives_cards(rules[part.rule], rules) else "call"
            return node._replace(code=py.call(f"dice.{method}", function, *inputs))
        case py.Site(f.Operation(_, _, "sum" | "length", (items,)) as total, role="value"):
            if isinstance(each := unwrapped(items), f.Each) and rolls(each, rules):
                loop = next(inner for inner in py.walk(node) if isinstance(inner, py.Loop))
                return node._replace(code=_added_up(module, total, each, loop))
        case py.Block(
            f.Repeat() as repeat, (py.For(item, source, (py.Assign(target, value),)),)
        ) if rolls(repeat.value, rules):
            if repeat.item is None:  # equal items let the dice reuse each step
                source = py.Infix(py.Items(("None",)), "*", py.call("len", source))
            step = py.Lambda((target, item, "dice"), value)
            return py.Assign(target, py.call("dice.fold", target, source, step))
        case py.Block(f.RepeatUntil() as repeat, (py.For() as numbered,)) if rolls(repeat, rules):
            return node._replace(body=_repeated(node, repeat, numbered))
        case py.Block(f.Contest() as contest):
            body = py.rewritten(node.body, partial(_described, node, contest))
            return node._replace(body=steps_with_facts(body, contest, rules))
    return node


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


def _added_up(module: Module, total: f.Operation, each: f.Each, loop: py.Loop) -> py.Expression:
    zero = py.call(module.type(total.type.name)) if isinstance(total.type, t.Counts) else "0"
    guard = [module.use("guard_size")] if can_outgrow(total) else []
    term, called = loop.body, unwrapped(each.body)
    if total.operator == "length":
        term = py.Index(py.Items((term, "1")), "1")
    elif isinstance(called, f.Call):
        rolling = [part for part in f.walk(each) if is_roll(part, module.pack.rules)]
        if len(rolling) == 1 and rolling[0] is called:
            # Without a closure, the dice see when other inputs come down to the same calls.
            function, *inputs = next(c for c in py.walk(term) if isinstance(c, py.Call)).arguments
            calls = py.call("tuple", loop._replace(body=py.Items(tuple(inputs))))
            return py.call("dice.add_up", zero, calls, function, *guard)
    if loop.condition is not None:
        term = py.Either(loop.condition, term, zero)
    items, function = py.call("zip", *loop.sources), py.Lambda((*loop.names, "dice"), term)
    return py.call("dice.add_up", zero, items, function, *guard)


def _with_piles(module: Module, node: py.Node) -> py.Node:
    changed = face_down(module, node)
    return _handed_to_dice(module, node) if changed is node else changed


def explored(pack: Pack) -> Variant:
    return Variant(_with_piles if has_draws(pack.rules) else _handed_to_dice, frames_a_level=14)

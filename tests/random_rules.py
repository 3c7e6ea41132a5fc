"""Random well-typed formulas, each with a plain Python meaning to compare the compiler with."""

import math
import operator
from collections import Counter, namedtuple
from fractions import Fraction
from itertools import count, product

import random_draws
import random_orders
from random_dice import REPEATED_DICE

TOPIC = """
types:
  Metal: {label: Metal, choice: {gold: Gold, iron: Iron}}
  Purse: {label: Purse, counts: Metal, each: 0..2}
  Toll: {label: Toll, type: 0..4, special: {free: Free}}
values:
  toll: {label: Toll, by: {owned: 0..2}, type: Toll, rows: {'0,2': Free, 1: 4}}
  ore_die: {label: Ore die, type: die of Metal, value: [gold, iron, iron]}
  vein_die: {label: Vein die, type: die of Purse, value: [blank, iron+iron, gold+iron]}
  limit: {label: Limit, type: 1..9, value: 3}
  share: {label: Share, type: fraction 0..1, value: 2/3}
  harm: {label: Harm, by: {metal: Metal}, type: roll -2..4, rows: {gold: W2-1, iron: 2}}
  odd_die: {label: Odd die, type: die, value: [0, 0, 3]}
  worth: {label: Worth, by: {metal: Metal}, type: 0..9, rows: {gold: 5, iron: 1}}
  price: {label: Price, by: {owned: -2..6}, type: 0..9, rows: {-2..0: 4, 1: 0, 2-6: 7}}
"""
HELPER = "helper gap(x: -999..999, y: -999..999) -> 0..1998: if x > y: give x - y give y - x\n"
SIGNATURE = "a: -2..3, b: 0..2, flag: yes/no, metal: Metal, purse: Purse"
INPUTS = [
    {"a": a, "b": b, "flag": flag, "metal": metal, "purse": {"gold": gold, "iron": iron}}
    for a, b, flag, metal, gold, iron in product(
        range(-2, 4), range(3), (False, True), ("gold", "iron"), range(3), range(3)
    )
]

# `meaning(names, roll)` calculates the formula, calling `roll(faces)` for each die.
Formula = namedtuple("Formula", "text meaning")


class Fault(Exception):
    """What `check` must rule out."""


def _demand(condition):
    if not condition:
        raise Fault


def _divide(x, y):
    _demand(y != 0)
    return Fraction(x) / y


def _price(owned):
    _demand(-2 <= owned <= 6)
    return 4 if owned <= 0 else 0 if owned == 1 else 7


def _gap(x, y):
    _demand(abs(x) <= 999 and abs(y) <= 999)
    return abs(x - y)


def _item(items, position):
    _demand(1 <= position <= len(items))
    return items[position - 1]


def _some(items):
    _demand(items)
    return items


def _first(amount, items):
    _demand(amount >= 0)
    return items[:amount]


def _pick(amount, purse):
    _demand(amount >= 0 and min(purse.values()) >= 0)
    iron = min(amount, purse["iron"])
    return {"gold": min(amount - iron, purse["gold"]), "iron": iron}


def _units(purse):
    _demand(min(purse.values()) >= 0)
    return [5] * purse["gold"] + [1] * purse["iron"]


# By result kind: the wording, the kinds of its parts, and what it makes of their results.
STRICT = {
    "whole": [
        ("{} + {}", "whole whole", operator.add),
        ("{} - {}", "whole whole", operator.sub),
        ("{} * {}", "whole whole", operator.mul),
        ("-{}", "whole", operator.neg),
        ("{} but at most {}", "whole whole", min),
        ("{} but at least {}", "whole whole", max),
        ("round up {}", "fraction", math.ceil),
        ("round down {}", "fraction", math.floor),
        ("(b + 1) * round up ({} / (b + 1))", "whole b", lambda x, b: x + -x % (b + 1)),
        ("(b + 1) * round down ({} / (b + 1))", "whole b", lambda x, b: x - x % (b + 1)),
        ("price[{}]", "whole", _price),
        ("gap({}, {})", "whole whole", _gap),
        ("sum of {}", "list", sum),
        ("number of {}", "list", len),
        ("highest of {}", "list", lambda items: max(_some(items))),
        ("lowest of {}", "list", lambda items: min(_some(items))),
        ("{}[{}]", "list whole", _item),
        ("sum of {}", "purse", lambda purse: sum(purse.values())),
        ("{}.gold", "purse", lambda purse: purse["gold"]),
    ],
    "fraction": [
        ("{} / {}", "whole whole", _divide),
        ("{} / 2", "whole", lambda x: Fraction(x, 2)),
        ("{} * {}", "fraction fraction", operator.mul),
        ("{} - {}", "whole fraction", operator.sub),
        ("{} but at most {}", "fraction whole", min),
    ],
    "truth": [
        ("{} is {}", "whole whole", operator.eq),
        ("{} is not {}", "whole fraction", operator.ne),
        ("{} is less than {}", "fraction whole", operator.lt),
        ("{} > {}", "whole fraction", operator.gt),
        ("{} is at most {}", "whole whole", operator.le),
        ("any of [{}, {}]", "truth truth", operator.or_),
        ("all of [{}, {}]", "truth truth", operator.and_),
        ("{} >= {}", "whole whole", operator.ge),
        ("{} is {}", "truth truth", operator.eq),
        ("{} is {}", "purse purse", operator.eq),
        ("{} is {}", "list list", operator.eq),
        ("not {}", "truth", operator.not_),
        ("{} in {}", "whole list", lambda x, items: x in items),
        ("{} in 0..2", "whole", lambda x: 0 <= x <= 2),
        ("{} not in price", "whole", lambda x: not -2 <= x <= 6),
    ],
    "list": [
        ("[{}, {}]", "whole whole", lambda *items: list(items)),
        ("{} + {}", "list list", operator.add),
        ("first {} of {}", "plain list", _first),
        ("worth[each_one] for each each_one in {}", "purse", _units),
    ],
    "purse": [
        ("Purse(iron: {}, gold: {})", "whole whole", lambda i, g: {"gold": g, "iron": i}),
        ("{} with (gold: {})", "purse whole", lambda purse, g: purse | {"gold": g}),
        ("{} - {}", "purse purse", lambda p, q: {m: p[m] - q[m] for m in p}),
        ("{} * {}", "whole purse", lambda n, p: {m: n * p[m] for m in p}),
        ("pick {} from {} by [iron, gold]", "whole purse", _pick),
    ],
}
for _kind, _forms in random_orders.forms(_demand).items():
    STRICT[_kind] += _forms
LEAVES = {
    "b": [Formula("b", lambda v, roll: v["b"])],
    "plain": [Formula("b", lambda v, roll: v["b"]), Formula("1", lambda v, roll: 1)],
    "whole": [
        Formula("a", lambda v, roll: v["a"]),
        Formula("b", lambda v, roll: v["b"]),
        Formula("2", lambda v, roll: 2),
        Formula(
            "(if toll[b] is a number then toll[b] else 1)", lambda v, roll: 4 if v["b"] == 1 else 1
        ),
        Formula("(if toll[b] is free then 0 else toll[b])", lambda v, roll: 4 * (v["b"] == 1)),
        Formula("limit", lambda v, roll: 3),
        Formula("worth[metal]", lambda v, roll: 5 if v["metal"] == "gold" else 1),
        Formula("purse[metal]", lambda v, roll: v["purse"][v["metal"]]),
        Formula("(sum of (worth[m] for each m in Metal))", lambda v, roll: 6),
    ],
    "fraction": [
        Formula("share", lambda v, roll: Fraction(2, 3)),
        Formula("(a / 2)", lambda v, roll: Fraction(v["a"], 2)),
    ],
    "truth": [
        Formula("flag", lambda v, roll: v["flag"]),
        Formula("(metal is gold)", lambda v, roll: v["metal"] == "gold"),
    ],
    "list": [Formula("[a, b, 1]", lambda v, roll: [v["a"], v["b"], 1])],
    "purse": [Formula("purse", lambda v, roll: v["purse"])],
}


def _harm(v, roll):
    return roll((1, 2)) - 1 if v["metal"] == "gold" else 2


ROLLS = {
    "whole": [
        *(Formula(*roll) for roll in REPEATED_DICE),
        Formula("(roll harm[metal])", lambda v, roll: _harm(v, roll)),
        Formula(
            "(roll b of harm[metal])", lambda v, roll: sum(_harm(v, roll) for _ in range(v["b"]))
        ),
        Formula("(roll odd_die)", lambda v, roll: roll((0, 0, 3))),
        Formula("(roll 2d2 keep lowest 1)", lambda v, roll: min(roll((1, 2)), roll((1, 2)))),
        Formula("(roll 2d2 drop lowest 1)", lambda v, roll: max(roll((1, 2)), roll((1, 2)))),
        Formula(
            "(roll 2d2 keep highest 1 counting at most b)",
            lambda v, roll: int(max(roll((1, 2)), roll((1, 2))) <= v["b"]),
        ),
        Formula(
            "(roll b d2 counting at least a)",
            lambda v, roll: sum(roll((1, 2)) >= v["a"] for _ in range(v["b"])),
        ),
    ],
    "list": [
        Formula(
            "(roll b of odd_die drop highest 1 as list)",
            lambda v, roll: sorted((roll((0, 0, 3)) for _ in range(v["b"])), reverse=True)[1:],
        )
    ],
}
for _kind, _forms in random_draws.strict_forms(_demand).items():
    STRICT[_kind] += _forms
for _kind, _draws in random_draws.DRAWS.items():
    ROLLS[_kind] = ROLLS.get(_kind, []) + [Formula(*draw) for draw in _draws]


def strict(wording, parts, combine):
    return Formula(
        f"({wording.format(*(part.text for part in parts))})",
        lambda v, roll: combine(*[part.meaning(v, roll) for part in parts]),
    )


def conditional(condition, then, otherwise):
    return Formula(
        f"(if {condition.text} then {then.text} else {otherwise.text})",
        lambda v, roll: (then if condition.meaning(v, roll) else otherwise).meaning(v, roll),
    )


def connected(left, right, word):
    decides = word == "or"
    return Formula(
        f"({left.text} {word} {right.text})",
        lambda v, roll: decides if left.meaning(v, roll) == decides else right.meaning(v, roll),
    )


class RuleMaker:
    def __init__(self, random, rolls):
        self.random = random
        self.rolls_left = rolls
        self.names = (f"x{number}" for number in count())

    def formula(self, kind, depth, bound=(), may_roll=True):
        random = self.random
        if may_roll and self.rolls_left and kind in ROLLS and random.random() < 0.25:
            self.rolls_left -= 1
            return random.choice(ROLLS[kind])
        if depth == 0 or kind not in STRICT or random.random() < 0.1:
            if kind == "whole" and bound and random.random() < 0.6:
                name = random.choice(bound)
                return Formula(name, lambda v, roll: v[name])
            return random.choice(LEAVES[kind])

        def part(kind):
            return self.formula(kind, depth - 1, bound, may_roll)

        if random.random() < 0.15:
            return conditional(part("truth"), part(kind), part(kind))
        if kind == "truth" and random.random() < 0.3:
            return connected(part(kind), part(kind), random.choice(("or", "and")))
        if kind == "list" and random.random() < 0.4:
            return self._each(part("list"), depth - 1, bound)
        wording, kinds, combine = random.choice(STRICT[kind])
        wording = wording.replace("each_one", next(self.names))
        return strict(wording, [part(inner) for inner in kinds.split()], combine)

    def _each(self, source, depth, bound):
        name = next(self.names)
        body, keep = (self.formula(k, depth, (*bound, name), False) for k in ("whole", "truth"))

        def meaning(v, roll):
            inner = [v | {name: item} for item in source.meaning(v, roll)]
            return [body.meaning(names, roll) for names in inner if keep.meaning(names, roll)]

        return Formula(f"({body.text} for each {name} in {source.text} where {keep.text})", meaning)

    def body(self):
        """Statements that give a whole number."""
        start = self.formula("whole", 2)
        items = self.formula("list", 1, may_roll=False)
        step = self.formula("whole", 1, ("kept", "item"), may_roll=False)
        early, early_result = (
            self.formula("truth", 2, ("kept",)),
            self.formula("whole", 2, ("kept",)),
        )
        result = self.formula("whole", 3, ("kept",))
        folds = self.random.random() < 0.3
        fold = f"repeat for each item in {items.text}: kept becomes {step.text}" if folds else ""

        def meaning(v, roll):
            v = v | {"kept": start.meaning(v, roll)}
            for item in items.meaning(v, roll) if folds else ():
                v["kept"] = step.meaning(v | {"item": item}, roll)
            return (early_result if early.meaning(v, roll) else result).meaning(v, roll)

        lines = (f"let kept = {start.text}", fold, f"if {early.text}: give {early_result.text}")
        return Formula("\n  ".join((*lines, f"give {result.text}")), meaning)


def every_roll(formula, given):
    """The dice, the chance and the result of each way in which the dice can fall."""
    scripts = [()]
    while scripts:
        script, used, chances = scripts.pop(), [], []

        def roll(faces, script=script, used=used, chances=chances):
            if len(used) >= len(script):
                scripts.extend((*used, face) for face in sorted(set(faces))[1:])
            used.append(script[len(used)] if len(used) < len(script) else faces[0])
            chances.append(Fraction(faces.count(used[-1]), len(faces)))
            return used[-1]

        result = formula.meaning(given, roll)
        yield used, math.prod(chances), result


def chances_of(formula, given):
    chances = Counter()
    for _dice, chance, result in every_roll(formula, given):
        chances[result] += chance
    return chances

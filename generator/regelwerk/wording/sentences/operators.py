"""Each operator in words, around operands that are worded already: labels or numbers."""

from collections.abc import Sequence
from typing import assert_never

from regelwerk.messages import Message
from regelwerk.model import formulas as f
from regelwerk.model.operators import Operator, is_comparison
from regelwerk.wording.sentences import _

SIGNS = {
    "+": "+", "-": "−", "*": "×", "/": "÷",
    "==": "=", "!=": "≠", "<": "<", "<=": "≤", ">": ">", ">=": "≥",
}  # fmt: skip
_PAIRS: tuple[tuple[Operator, Operator], ...] = (("==", "!="), ("<", ">="), (">", "<="))
OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_BINDING = {"or": 1, "and": 2, "at least": 4, "at most": 4, "+": 6, "-": 6, "*": 7, "/": 7}
_COMPARISON, _WORDS, _TIGHTEST = 3, 5, 9


def bare(part: f.Expression) -> f.Expression:
    """Without the checks and conversions that a reader does not see."""
    match part:
        case f.Fit(subject=inner) | f.Guard(subject=inner):
            return bare(inner)
        case f.Operation(operator="plain" | "units", operands=(inner,)):
            return bare(inner)
    return part


def _binding(part: f.Expression) -> int:
    match part := bare(part):
        case f.Conditional() | f.Each():
            return 0
        case f.Within():
            return _COMPARISON
        case f.Roll(amount=amount) | f.RollOf(times=amount) | f.Draw(amount=amount) if amount:
            return _WORDS
        case f.Operation(
            operator="entry" | "item" | "members" | "list" | "negate" | "not" | "length"
        ):
            return _TIGHTEST
        case f.Operation(operator=operator):
            return _BINDING.get(operator, _COMPARISON if is_comparison(operator) else _WORDS)
    return _TIGHTEST


def needs_brackets(whole: f.Operation, position: int, operand: f.Expression) -> bool:
    outer, inner = _binding(whole), _binding(operand)
    if whole.operator == "not" or inner == _TIGHTEST:
        return False
    if whole.operator == "or" and inner == _BINDING["and"]:
        return True  # everyday language has no rule for that
    return inner < outer or (inner == outer and (position > 0 or outer == _WORDS))


def operation(operator: Operator, operands: Sequence[str]) -> Message | str:
    a, b, c, *_rest = *operands, "", "", ""
    match operator:
        case "+" | "-" | "*" | "/":
            return f"{a} {SIGNS[operator]} {b}"
        case "negate":
            return f"−{a}"
        case "round up":
            return _("{a}, rounded up", a=a)
        case "round down":
            return _("{a}, rounded down", a=a)
        case "round to nearest":
            return _("{a}, rounded to the nearest whole number", a=a)
        case "at least":
            return _("{a}, but at least {b}", a=a, b=b)
        case "at most":
            return _("{a}, but at most {b}", a=a, b=b)
        case "==":
            return _("{a} equals {b}", a=a, b=b)
        case "!=":
            return _("{a} differs from {b}", a=a, b=b)
        case "<":
            return _("{a} is below {b}", a=a, b=b)
        case "<=":
            return _("{a} does not exceed {b}", a=a, b=b)
        case ">":
            return _("{a} is above {b}", a=a, b=b)
        case ">=":
            return _("{a} reaches {b}", a=a, b=b)
        case "in":
            return _("{a} is among {b}", a=a, b=b)
        case "and":
            return _("{a} and {b}", a=a, b=b)
        case "or":
            return _("{a} or {b}", a=a, b=b)
        case "not":
            return _("“{a}” does not apply", a=a)
        case "is plain":
            return _("{a} is no special case", a=a)
        case "plain" | "units":
            return a
        case "list" | "members":
            return ", ".join(operands) or _("nothing")
        case "entry":
            return f"{a} › {b}"
        case "item":
            return f"{a} ({b})"
        case "length":
            return _("the count of {a}", a=a)
        case "sum":
            return _("the total of {a}", a=a)
        case "highest":
            return _("the highest among {a}", a=a)
        case "lowest":
            return _("the lowest among {a}", a=a)
        case "any":
            return _("at least one applies: {a}", a=a)
        case "all":
            return _("all apply: {a}", a=a)
        case "first":
            return _("the first {a} of {b}", a=a, b=b)
        case "range":
            return _("the numbers {a} to {b}", a=a, b=b)
        case "position":
            return _("where {a} first stands in {b}", a=a, b=b)
        case "ascending":
            return _("{a}, in rising order", a=a)
        case "descending":
            return _("{a}, in falling order", a=a)
        case "places":
            return _("the places by {a}", a=a)
        case "keyed":
            return _("{b}, ranked by {a}", a=a, b=b)
        case "sorted":
            return _("{a}, the best first", a=a)
        case "best":
            return _("the best among {a}", a=a)
        case "pick":
            return _("up to {a} out of {b}, in the order {c}", a=a, b=b, c=c)
        case "without":
            return _("{a} less {b}", a=a, b=b)
        case _:
            assert_never(operator)


def modifier(kind: f.Modifier, n: str) -> Message:
    match kind:
        case "rerolling each once":
            return _("each {n} is re-rolled once", n=n)
        case "rerolling each until none shows":
            return _("each {n} is always re-rolled", n=n)
        case "rerolling at least once":
            return _("{n} or more is re-rolled once", n=n)
        case "rerolling at least until none shows":
            return _("{n} or more is always re-rolled", n=n)
        case "rerolling at most once":
            return _("{n} or less is re-rolled once", n=n)
        case "rerolling at most until none shows":
            return _("{n} or less is always re-rolled", n=n)
        case "exploding on at least":
            return _("{n} or more explodes", n=n)
        case "adding to the die":
            return _("a die that explodes is thrown again and added, up to {n} times", n=n)
        case "adding to the pool":
            return _("a die that explodes earns another die, up to {n} times", n=n)
        case "keep highest":
            return _("only the highest count: {n}", n=n)
        case "keep lowest":
            return _("only the lowest count: {n}", n=n)
        case "drop highest":
            return _("the highest are left out: {n}", n=n)
        case "drop lowest":
            return _("the lowest are left out: {n}", n=n)
        case _:
            assert_never(kind)


def reading(kind: f.Reading, roll: str, n: str) -> Message | str:
    match kind:
        case "sum" | "symbols":
            return roll
        case "at least":
            return _("the dice with {n} or more in {roll}", n=n, roll=roll)
        case "at most":
            return _("the dice with {n} or less in {roll}", n=n, roll=roll)
        case "list":
            return _("{roll}, die by die from the highest", roll=roll)
        case _:
            assert_never(kind)

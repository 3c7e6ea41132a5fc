"""The forms of the language, for someone who has guessed at a word that it lacks.

A test holds this list to the grammar: each spelling parses, and each keyword is in one.
"""

import re
from collections.abc import Mapping

from regelwerk.compiler.formulas import _
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake, closest
from regelwerk.model.source import Place

FORMS: Mapping[str, str] = {  # a spelling, and the words that people try for it
    "give x": "return result",
    "let name = x": "var set const define",
    "require c else reason": "assert ensure refuse raise",
    "require all:": "",
    "if c: give x otherwise:": "elif unless",
    "repeat n times: name becomes x": "loop",
    "repeat for each x in list: name becomes y": "foreach loop",
    "repeat: name becomes x until c": "while do loop break",
    "repeat for at most n rounds: when c: name becomes round number until c": "",
    "contest between a and b: each side becomes x until c": "battle fight duel",
    "each side deals x then takes name and becomes y": "",
    "if c then x else y": "elif unless switch case match",
    "a or b": "xor either",
    "a is not b": "xor differs",
    "not (a and b)": "nand",
    "a is b": "equals equal",
    "x is a number": "isnumber numeric",
    "x in list": "contains includes has",
    "x not in list": "lacks",
    "x in 1..n": "between within range",
    "x but at least y": "max maximum larger greater clamp",
    "x but at most y": "min minimum smaller lesser clamp cap capped",
    "x but at least -x": "abs absolute",
    "a + b": "plus add append concat",
    "a - b": "minus subtract",
    "a * b": "multiplied multiply product pow power squared double twice",
    "a / b": "div divided divide half over per",
    "a - b * round down (a / b)": "mod modulo remainder even odd",
    "round up (x)": "ceil ceiling rounded",
    "round down (x)": "floor int trunc rounded",
    "round to nearest (x)": "rounded",
    "sum of list": "total",
    "number of list": "len length count size",
    "sum of list / number of list": "average avg mean",
    "highest of list": "max maximum largest biggest greatest best",
    "lowest of list": "min minimum smallest worst",
    "any of list": "some exists none",
    "all of list": "every",
    "first n of list": "take head slice top",
    "list[number of list]": "last",
    "(1..n)": "range",
    "(y for each x in list where c)": "filter select map",
    "(z for each x in list paired with y in other)": "zip",
    "(list sorted from high to low)": "sort order ordered reverse descending ascending median",
    "(x for each x in list sorted by highest a, then by lowest b)": "sort order ordered",
    "(x for each x in list with the most a)": "argmax argmin winner winners best",
    "places of list": "rank ranks ranking",
    "(place of each x in list by highest a)": "rank ranks ranking",
    "position of x in list": "index find",
    "positions of list": "indices enumerate",
    "pick n from counts by list": "choose take",
    "draw n from deck as list": "shuffle shuffled deal random sample",
    "deck without x": "remove discard except",
    "roll n d6": "random rand throw",
    "roll n d(sides)": "",
    "roll 3d6 rerolling each 1 once": "reroll rerolls rerolled",
    "roll 3d6 rerolling at most 2 until none shows": "reroll rerolls rerolled",
    "roll 3d6 exploding on at least 5 up to 10 times adding to the pool": "explode explodes",
    "roll 3d6 keep highest n": "advantage disadvantage best",
    "roll 3d6 drop lowest n": "",
    "roll 3d6 counting at least n": "successes",
}
_STAND_INS = frozenset({"name", "list", "other", "counts", "deck", "reason", "sides"})
_SHOWN = 3


def is_guess(word: str) -> bool:
    """Whether people are known to try it."""
    return any(word in guesses.split() for guesses in FORMS.values())


def is_in_a_form(word: str) -> bool:
    return any(word in _keywords(spelling) for spelling in FORMS)


def _keywords(spelling: str) -> set[str]:
    return {*re.findall("[a-z]{2,}", spelling)} - _STAND_INS


def nearest_forms(word: str) -> list[str]:
    """Those that the word is tried for or stands in; else those of a word spelt like it."""
    by_word: dict[str, list[str]] = {}
    for spelling, guesses in FORMS.items():
        for known in guesses.split():
            by_word.setdefault(known, []).append(spelling)
    for spelling in sorted(FORMS, key=len):
        for known in _keywords(spelling):
            by_word.setdefault(known, []).append(spelling)
    return by_word.get(closest(word, by_word, cutoff=0.8) or "", [])[:_SHOWN]


def no_such_form(place: Place, written: str, word: str, remedy: Message | None = None) -> Mistake:
    if not remedy and (forms := nearest_forms(word)):
        quoted = [_("“{form}”", form=form) for form in forms]
        remedy = _("The nearest: {forms}.", forms=quoted)
    return Mistake(
        "no-such-form",
        place,
        _("There is no such form as “{written}”.", written=written),
        remedy or _("The manual lists all forms under “The formula language”."),
    )

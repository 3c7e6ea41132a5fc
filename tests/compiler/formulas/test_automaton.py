"""The shipped tables parse exactly as Lark does."""

import re
from random import Random

from lark import Tree, UnexpectedInput

from regelwerk.compiler.formulas.automaton import TABLES, recognise
from regelwerk.compiler.formulas.grammar import lark_parser, tables_as_json
from regelwerk.compiler.formulas.phrases import Phrase

DECLARATIONS = [
    "constraint low: a < 5 and not (b or c)  # comment",
    "constraint sound(card: Card): card.rout is at most card.kill",
    "helper nothing() -> list of 0..5 (1..6): give []",
    """rule all(a: 0..9, b: yes/no,) -> Count:
      let x: -1..9 = round up (a / 2) but at least -1
      require a not in 1..4 else refused
      if b: give Army(archer: 1, monster: 2) with (archer: 50%) otherwise:
      repeat a times: x becomes x * table[a, b] + sum of first 2 of row
      repeat for each u in Unit: x becomes pick 2 from army by order
      give f(y, z) for each y in ys paired with z in zs where y is not z""",
    """rule fight(a: Side, b: Side) -> Side:
      contest between a and b:
        for each step in steps:
          when step is rally: each side becomes if c then side else rally(side)
        each side deals roll 3d6 keep highest 2 counting at least 4
        then takes won = mine > theirs and becomes hit(side, roll n of die as list)
      until is_out(side)
      give a""",
]


def outline(part):
    if isinstance(part, Tree | Phrase):
        form = part.data if isinstance(part, Tree) else part.form
        return str(form), [outline(child) for child in part.children]
    return part and (part.type, str(part), part.start_pos, part.end_pos)


def by_lark(text):
    try:
        return lark_parser().parse(text)
    except UnexpectedInput:
        return None


def test_the_tables_are_fresh():
    assert TABLES.read_text("utf-8") == tables_as_json(), (
        "python -m regelwerk.compiler.formulas.grammar"
    )


def test_sound_and_damaged_declarations_read_as_in_lark():
    random = Random(1)
    words = [*re.findall(r"\w+|\S", " ".join(DECLARATIONS)), "§", "", "\n", "\0"]
    for text in DECLARATIONS:
        assert by_lark(text)
        assert outline(recognise(text)) == outline(by_lark(text))
        for _attempt in range(200):
            pieces = re.findall(r"\w+|\W", text)
            pieces[random.randrange(len(pieces))] = random.choice(words)
            damaged = "".join(pieces)
            assert outline(recognise(damaged)) == outline(by_lark(damaged)), damaged

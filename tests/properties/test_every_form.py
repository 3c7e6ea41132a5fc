"""Every form of the language is known to every stage.

The samples are the building blocks of the random rules, so a form that those lack fails here.
"""

from functools import cache
from itertools import product
from random import Random
from typing import get_args

import pytest

import random_rules as reference
from packs import checked, errors, pack_files
from play.odds.asked import chances
from random_rules import INPUTS, LEAVES, ROLLS, STRICT, Fault, chances_of, every_roll, strict
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.operators import OPERATORS, Operator
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.steps import Drawn, Rolled, RolledSymbols
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game

AS_WHOLE = {
    "whole": ("{}", int),
    "fraction": ("round down (36 * {})", lambda number: 36 * number // 1),
    "truth": ("if {} then 1 else 0", int),
    "list": ("sum of {}", sum),
    "purse": ("{}.iron", lambda purse: purse["iron"]),
}
KINDS = {
    "whole": t.Whole,
    "number": t.Whole | t.Fractional,
    "fraction": t.Fractional,
    "yes/no": t.YesNo,
    "member": t.Choice,
    "counts": t.Counts,
    "list": t.ListType,
    "any": object,
}


def without_fault(wording, kinds, combine):
    """Of different leaves, where there are any."""
    choices = product(*(LEAVES[kind] for kind in kinds.split()))
    for parts in sorted(choices, key=lambda parts: -len(set(parts))):
        formula = strict(wording, parts, combine)
        try:
            for given in INPUTS:
                formula.meaning(given, None)
        except Fault:
            continue
        return formula
    raise AssertionError(wording)


def samples():
    for kind, (wording, as_whole) in AS_WHOLE.items():
        formulas = [without_fault(*row) for row in STRICT[kind]]
        formulas += LEAVES[kind] + ROLLS.get(kind, [])
        if kind == "truth":
            formulas += [reference.connected(*LEAVES[kind], word) for word in ("and", "or")]
        yield from (strict(wording, [formula], as_whole) for formula in formulas)


SAMPLES = {sample.text: sample for sample in samples()}


def files(text, low=-9999, high=9999):
    rule = f"rule probe({reference.SIGNATURE}) -> {low}..{high}: give {text}\n"
    return pack_files(reference.TOPIC, reference.HELPER + rule)


@cache
def pack_of(text):
    return checked(files(text))


def parts_of(form):
    bodies = (pack_of(text).rules["probe"].body for text in SAMPLES)
    return [part for body in bodies for part in f.walk(*body) if isinstance(part, form)]


def test_the_random_rules_hold_every_form():
    written = set(get_args(f.Expression)) - {f.Guard}  # only the proof adds these
    assert {type(part) for part in parts_of(f.Expression)} == written
    operators = {operation.operator for operation in parts_of(f.Operation)}
    assert operators == set(get_args(Operator)) == set(OPERATORS)
    rolls = parts_of(f.Roll)
    assert {modifier for roll in rolls for modifier in roll.modifiers} == set(get_args(f.Modifier))
    assert {roll.reading for roll in rolls} == set(get_args(f.Reading))


def test_the_type_checker_keeps_to_the_signatures():
    def fits(operation, takes, gives):
        takes = ["any"] * len(operation.operands) if takes is None else takes
        kinds = zip((operation, *operation.operands), (gives, *takes), strict=True)
        return all(isinstance(part.type, KINDS[kind]) for part, kind in kinds)

    for operation in parts_of(f.Operation):
        signatures = OPERATORS[operation.operator].signatures
        assert any(fits(operation, *signature) for signature in signatures), operation.place.text


def test_rebuilding_a_tree_visits_every_child_in_order():
    for part in parts_of(f.Part):
        seen = []
        assert f.with_children(part, lambda child, seen=seen: seen.append(child) or child) == part
        assert seen == f.children(part)


@pytest.mark.parametrize("text", SAMPLES)
def test_the_proof_finds_the_highest_result(text):
    high = max(max(chances_of(SAMPLES[text], given)) for given in INPUTS)
    assert not errors(files(text, high=high))
    assert [p.code for p in errors(files(text, high=high - 1))] == ["result-out-of-range"]


@pytest.mark.parametrize("text", SAMPLES)
def test_the_code_the_explanation_and_the_odds_agree_with_the_reference(text):
    sample, pack = SAMPLES[text], pack_of(text)
    game, calculator = Game(pack), Calculator(pack)
    for given in Random(0).sample(INPUTS, 12):
        assert chances(calculator.odds(Question("probe", given))) == chances_of(sample, given)
        for dice, _chance, result in every_roll(sample, given):
            assert game.apply("probe", given, dice=dice).result == result
    call = explain(pack, "probe", given, dice=dice).call
    assert call.result.data == result
    told = [step.faces for step in call.steps if isinstance(step, Rolled | RolledSymbols)]
    told += [step.cards.data for step in call.steps if isinstance(step, Drawn)]
    assert [face for faces in told for face in faces] == dice

"""Random rules against a plain reference, over every input and every roll."""

from random import Random

import pytest

from packs import checked, errors, pack_files
from random_rules import HELPER, INPUTS, SIGNATURE, TOPIC, Fault, RuleMaker, every_roll
from regelwerk.play.rules.game import Game

FAULTS = {"missing-row", "missing-item", "not-in-list", "division-by-zero", "result-out-of-range"}


def files(body, low, high):
    return pack_files(TOPIC, f"{HELPER}rule probe({SIGNATURE}) -> {low}..{high}:\n  {body.text}\n")


@pytest.mark.parametrize("seed", range(80))
def test_proof_and_generated_code_agree_with_the_reference(seed):
    random = Random(seed)
    body = RuleMaker(random, rolls=seed % 3).body()
    try:
        cases = [(given, *rolled) for given in INPUTS for rolled in every_roll(body, given)]
    except Fault:
        (problem,) = errors(files(body, -(10**12), 10**12))
        assert problem.code in FAULTS
        return
    results = [result for _given, _dice, _chance, result in cases]
    low, high = min(results), max(results)

    game = Game(checked(files(body, low, high)))
    for given, dice, _chance, result in random.sample(cases, 100):
        assert game.apply("probe", given, dice=dice).result == result

    for too_narrow in ((low + 1, high + 1), (low - 1, high - 1)):
        assert [p.code for p in errors(files(body, *too_narrow))] == ["result-out-of-range"]

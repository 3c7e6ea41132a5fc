"""Random conditions under `require all`, against the plain reference."""

from random import Random

import pytest

from packs import checked, errors, pack_files
from random_rules import HELPER, INPUTS, SIGNATURE, TOPIC, Fault, RuleMaker
from regelwerk.play.rules.game import Game

RULE = """rule probe({signature}) -> 0..1:
  require all:
    require {first} else alone(shown: {shown})
    require n > b or {second} for each n in [3, 0, 1] where n is not a else each(n: n)
  give 1
"""


@pytest.mark.parametrize("seed", range(25))
def test_all_that_is_broken_is_reported(seed):
    maker = RuleMaker(Random(seed), rolls=0)
    first, second, shown = (maker.formula(kind, 2) for kind in ("truth", "truth", "whole"))
    rule = RULE.format(signature=SIGNATURE, first=first.text, second=second.text, shown=shown.text)
    files = pack_files(TOPIC + "refusals: {alone: '{shown}', each: '{n}'}\n", HELPER + rule)

    def broken(given):
        if not first.meaning(given, None):
            yield "alone", {"shown": shown.meaning(given, None)}
        for n in (3, 0, 1):
            if n != given["a"] and not (n > given["b"] or second.meaning(given, None)):
                yield "each", {"n": n}

    try:
        expected = [(given, list(broken(given))) for given in INPUTS]
    except Fault:
        assert errors(files)
        return
    game = Game(checked(files))
    for given, due in Random(seed).sample(expected, 60):
        assert [each[:2] for each in game.apply("probe", given).broken] == due

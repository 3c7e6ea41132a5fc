"""Steps and descriptions speak by labels and real numbers, for every rule that is shipped."""

import re
from functools import cache
from pathlib import Path

import pytest

from regelwerk.compiler.pipeline import open_pack
from regelwerk.model import formulas as f
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.outline import ending, steps_told
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.wording.describer import Describer
from regelwerk.wording.sentences.descriptions import description

ROOT = Path(__file__).parents[3]
CODE = re.compile(r"\w_\w|[a-z]\.[a-z]{2}|\w\[|[a-z]\(|[*{}]|[<>=!]=|\b(for each|is at least)\b")


@cache
def opened(folder):
    return open_pack(ROOT / folder).pack


def told(folder, rule, given, language="de", most=None, **chance):
    pack = opened(folder)
    explanation = explain(excerpt(pack, [rule]), rule, given, **chance)
    words = Describer(pack, language)
    lines = steps_told(explanation, words, most) + ending(explanation, words)
    return [line.text for line in lines]


@pytest.mark.parametrize("folder", ["rules/steine", "rules/battlemist", "docs/cookbook"])
def test_every_rule_has_steps_and_a_description_without_code(folder):
    pack = opened(folder)
    words = Describer(pack, "de")
    labels = {word for text in pack.wording.values() for word in re.findall(r"\w+", str(text))}
    for name, rule in pack.rules.items():
        if not rule.heading:
            continue
        example = next(e for e in pack.examples if e.rule == name and not e.refused)
        *steps, result = told(folder, name, example.given, dice=list(example.dice))
        described = [line.text for line in description(words, rule)]
        assert steps and described and result.startswith("Ergebnis: "), name
        names = {part.name for part in f.walk(*rule.body) if isinstance(part, f.Local)}
        for line in steps + described:
            said = line.partition("  [")[0]
            assert not CODE.search(said), (name, line)
            assert not (names - labels) & set(re.findall(r"\w+", said)), (name, line)


def test_the_stone_check_shows_its_subtraction():
    given = {"figure": "fighter", "stones": 2, "defence": 10}
    lines = told("rules/steine", "stone_check", given, dice=[4, 5, 5])
    assert any(line.endswith("Nein: 14 ≥ 10") for line in lines)
    assert any(line.endswith(": 14 − 10 = 4") for line in lines)


def battle(size, most=None):
    example = next(e for e in opened("rules/battlemist").examples if e.rule == "battle")
    army = dict.fromkeys(example.given["attacker"], 0) | {"footman": size}
    given = {**example.given, "attacker": army, "defender": army, "settlement": "city"}
    return told("rules/battlemist", "battle", given, most=most, seed=1)


def test_a_battles_roll_shows_its_bonus():
    sums = re.findall(r"Bonus.*: (\d+) \+ ([1-9]) = (\d+)$", "\n".join(battle(2)), re.M)
    assert sums
    assert all(int(face) + int(bonus) == int(total) for face, bonus, total in sums)


def test_a_long_battle_ends_after_a_whole_round_and_says_so():
    whole = battle(8)
    *kept, notice, result = battle(8, most=whole.index("Runde 2") + 5)
    assert kept == whole[: whole.index("Runde 2")]
    assert "nach Runde 1" in notice
    assert result == whole[-1]

"""The odds of the shipped games, against figures that were calculated independently."""

import json

import pytest

from games.test_battlemist import EXACT_ODDS, PINNED_LISTS, PINNED_VALUES
from packs import write_pack
from regelwerk.compiler.pipeline import open_pack
from regelwerk.resources import SHIPPED_PACKS

PINNED_CHECKS = {
    "carry_limit": 3,
    "stones_ignored.fighter": 0,
    "check_from": 2,
    "check_die": "d6",
    "check_pools.2": {"rolled": 3, "dropped": 0},
    "check_pools.3": {"rolled": 4, "dropped": 1},
}
ROUNDING = 5e-10


@pytest.fixture
def odds(regelwerk, tmp_path):
    """Under a house rule that pins the values, so that an editor's change breaks nothing here."""

    def ask(game, values, lists, rule, of, **given):
        pack = open_pack(SHIPPED_PACKS / game).pack
        known = {member for members in lists.values() for member in members}
        for path, members in lists.items():
            added = [m for m in pack.declared.cells[path].data if m not in known]
            values = {**values, path: members + added}
        house_rule = json.dumps({"label": "Pinned", "values": values}).encode()
        contents = {**pack.files.contents, "house-rules/pinned.yaml": house_rule}
        folder = write_pack(tmp_path / game, pack.files._replace(contents=contents))
        inputs = [f"{name}={json.dumps(value)}" for name, value in given.items()]
        return regelwerk(
            "odds", folder, rule, *inputs, "--of", of, "--with", "pinned", "--json"
        ).json

    return ask


@pytest.mark.parametrize(
    ("stones", "exact"), [(2, {0: "5/8", 2: "3/8"}), (3, {0: "1069/1296", 3: "227/1296"})]
)
def test_a_stone_check(odds, stones, exact):
    given = {"figure": "fighter", "stones": stones, "defence": 10}
    answer = odds("steine", PINNED_CHECKS, {}, "stone_check", "stones", **given)
    assert {outcome["value"]: outcome["exact"] for outcome in answer["outcomes"]} == exact
    assert answer["error_bound"] == 0


@pytest.mark.parametrize(("attacker", "defender", "settlement", "chances"), EXACT_ODDS)
def test_a_battle(odds, attacker, defender, settlement, chances):
    given = {"attacker": attacker, "defender": defender, "settlement": settlement}
    given |= {"attacker_card": "practice", "defender_card": "practice", "homeland": False}
    answer = odds("battlemist", PINNED_VALUES, PINNED_LISTS, "battle", "winner", **given)
    found = {outcome["value"]: outcome["probability"] for outcome in answer["outcomes"]}
    assert 0 < answer["error_bound"] <= 1e-6
    for winner, chance in zip(("attacker", "defender", "nobody"), chances, strict=True):
        assert -ROUNDING <= chance - found.get(winner, 0) <= answer["error_bound"] + ROUNDING

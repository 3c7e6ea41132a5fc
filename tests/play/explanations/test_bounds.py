import pytest

from packs import checked, pack_files
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.rules.game import Game

RULES = """
helper stir(n: 0..999) -> 0..999:
  repeat 200 times: n becomes n but at most 999
  give n

helper churn(n: 0..999) -> 0..999:
  repeat 200 times: n becomes stir(n) but at most 999
  give n

rule heavy(a: 0..999, b: 0..999) -> 0..999:
  contest between a and b:
    each side becomes churn(side - 1 but at least 0)
  until side is 0
  give a

rule light(a: 0..999, b: 0..999) -> 0..999:
  contest between a and b:
    each side becomes side - 1 but at least 0
  until side is 0
  give a

rule looped(n: 0..999) -> 0..999:
  repeat 900 times: n becomes light(999, 999 - roll d2)
  give n

rule rolling(a: 0..999, b: 0..999) -> 0..999:
  contest between a and b:
    each side becomes roll 1000 d6 but at most 999
  until side is 0
  give a
"""
SIDES = {"a": 999, "b": 999}


@pytest.fixture(scope="module")
def game():
    return Game(checked(pack_files("", RULES)))


@pytest.mark.parametrize(("rule", "given"), [("heavy", SIDES), ("looped", {"n": 0})])
def test_long_contests_are_stopped_with_or_without_dice(game, monkeypatch, rule, given):
    monkeypatch.setattr("regelwerk.limits.CONTEST_SECONDS", 0.001)
    assert game.apply(rule, given).refused == "contest_too_long"
    assert explain(game.pack, rule, given).outcome.refused == "contest_too_long"
    assert game.module.light(999, 990) == 9


def test_many_light_rounds_finish(game):
    assert game.apply("light", {"a": 999, "b": 990}).result == 9


def test_recorded_dice_are_bounded(game):
    outcome = game.apply("rolling", SIDES)
    assert (outcome.refused, len(outcome.dice)) == ("too_many_dice", 100_000)
    assert "abgebrochen" in outcome.messages["de"]

"""`draw` and `without`: their results, their proof, slips, and scripts that name cards."""

from collections import Counter

import pytest

from packs import checked, errors, pack_files, write_pack
from regelwerk.play.rules.game import Game

TOPIC = """
types:
  Card: {label: Card, choice: {ace: Ace of spades, king: King, ten: Ten}}
  Deck: {label: Deck, counts: Card, each: 0..9}
values:
  deck: {label: Deck, type: Deck, value: {ace: 1, king: 2, ten: 3}}
  modifiers: {label: Modifiers, type: list of 0..9 (-2..2), value: [-1, 0, 0, 2]}
"""
REFUSALS = "refusals: {few: Too few.}\n"
DEAL = "rule deal() -> list of Card: give draw (roll d2) from deck as list"


def files(rules, more=None):
    return pack_files(TOPIC + REFUSALS * ("else few" in rules), rules, more)


def outcome(result, formula, *dice):
    game = Game(checked(files(f"rule probe() -> {result}: give {formula}")))
    return game.apply("probe", {}, dice=dice)


@pytest.mark.parametrize(
    ("result", "formula", "dice", "expected"),
    [
        ("Deck", "draw 2 from deck", ["ten", "ace"], {"ace": 1, "king": 0, "ten": 1}),
        ("list of Card", "draw 2 from deck as list", ["ten", "ace"], ["ten", "ace"]),
        ("list of Card", "draw 9 from Card", ["ten", "ace", "king"], ["ten", "ace", "king"]),
        ("Card", "draw from deck without ace", ["king"], "king"),
        ("list of (-2..2)", "draw 1 + 1 from modifiers", [2, 0], [2, 0]),
        ("list of (-2..2)", "modifiers without [0, 1, 2]", [], [-1, 0]),
        ("Deck", "deck without [ace, ace, ten]", [], {"ace": 0, "king": 2, "ten": 2}),
        ("list of Card", "[ten, ace, ten] without Deck(ten: 1)", [], ["ace", "ten"]),
    ],
)
def test_results(result, formula, dice, expected):
    assert outcome(result, formula, *dice).result == expected


@pytest.mark.parametrize("dice", [["ace", "ace"], ["joker", "ace"], [1, 2]])
def test_a_card_that_is_not_left_cannot_be_scripted(dice):
    assert outcome("Deck", "draw 2 from deck", *dice).refused == "impossible_roll"


@pytest.mark.parametrize(
    "rule",
    [
        "(d: Deck) -> Deck: give d - draw 4 from d",
        "(d: Deck) -> Deck: let a = draw 4 from d let b = draw 4 from (d - a) give d - a - b",
        "(d: Deck, n: 0..4) -> 0..4: give number of draw n from d",
        "(d: Deck) -> 4..4: require number of d >= 4 else few give number of draw 4 from d",
        "(d: Deck) -> Card: require number of d >= 2 else few"
        " let a = draw from d give draw from d without a",
        "() -> 1..3: give (draw 4 from deck).ten",
        "() -> -1..2: give sum of draw 2 from modifiers",
    ],
)
def test_the_proof_knows_that_a_hand_lies_within_its_deck(rule):
    assert "bound." not in Game(checked(files(f"rule probe{rule}"))).files()["main.py"]


@pytest.mark.parametrize(
    ("rule", "code", "words"),
    [
        ("(d: Deck) -> Card: give draw from d", "missing-item", "nothing left to draw"),
        ("() -> Deck: give deck - (draw 1 from deck) - draw 1 from deck", "result-out-of", "-1"),
        ("() -> Deck: give draw 3 cards from deck", "unexpected-word", "“draw 3 from deck”"),
        ("() -> Deck: give draw 3 of deck", "unexpected-word", "“draw 3 from deck”"),
        ("() -> Deck: give draw 3 from deck + deck", "unclear-binding", "from (deck + deck)"),
        ("() -> Card: give draw from deck + deck", "needs-brackets", "from (deck + deck)"),
        ("() -> Deck: give deck + deck without ace", "needs-brackets", "(deck + deck) without"),
        ("() -> Deck: give deck - ace", "wrong-kind", "“without”"),
        ("() -> Deck: give draw 3 from 40", "wrong-kind", "a deck is needed"),
        ("() -> Card: give draw from deck as list", "list-of-one-draw", "how many"),
        ("() -> Deck: give draw 1001 from deck", "result-out-of-range", "0 to 1000"),
        ("() -> 0..1: let a = draw from deck require a is ace else few give 1", "refusal-", ""),
    ],
)
def test_slips(rule, code, words):
    (problem,) = errors(files(f"rule probe{rule}"))
    assert problem.code.startswith(code)
    assert words in f"{problem.cause.render('en')} {problem.remedy.render('en')}"


def test_draw_and_without_stay_free_names():
    rules = """
helper draw (without: 0..3) -> 0..3: give without
rule probe(without: 0..3) -> 0..99:
  let a = pick draw (without) from deck by [ten]
  let draw = without
  let b = pick 1 + draw
    from deck by [king]
  let c = pick (if draw > 0 then draw else without) from deck by [ten]
  repeat draw times: without becomes without but at most draw
  give a.ten + b.king + c.ten + (draw (draw) from deck without deck).ace + without
"""
    assert Game(checked(files(rules))).apply("probe", {"without": 2}).result == 2 + 2 + 2 + 0 + 2


def test_dice_that_only_define_face_draw_fairly():
    package = Game(checked(files("rule probe() -> Card: give draw from deck"))).module

    class Counting(package.Dice):
        thrown = 0

        def face(self, die):
            self.thrown += 1
            return die[self.thrown % len(die)]

    dice = Counting()
    assert Counter(package.probe(dice) for _ in range(6)) == {"ace": 1, "king": 2, "ten": 3}


def test_a_seeded_draw_can_be_scripted_again():
    game = Game(checked(files(DEAL)))
    outcomes = [game.apply("deal", {}, seed=seed) for seed in range(20)]
    assert len({each.dice for each in outcomes}) > 3
    for seed, each in enumerate(outcomes):
        assert list(game.module.deal(game.module.SeededDice(seed))) == each.result
        assert game.apply("deal", {}, dice=each.dice).result == each.result


def test_an_example_with_a_misspelt_card():
    examples = {"examples/main.yaml": "deal:\n  - {dice: [1, kign], expect: [king]}\n"}
    (problem,) = errors(files(DEAL, examples))
    assert (problem.code, problem.place.text) == ("unknown-member", "kign")


def test_the_commands_take_cards_by_name_and_label(regelwerk, tmp_path):
    examples = {"examples/main.yaml": "deal:\n  - {dice: [2, Ten, ace], expect: [ten, ace]}\n"}
    pack = write_pack(tmp_path / "tiny", files(DEAL, examples))
    assert regelwerk("test", pack).status == 0
    answer = regelwerk("run", pack, "deal", "--dice", "2, ace of spades king", "--json").json
    assert answer == {"result": ["ace", "king"], "dice": [2, "ace", "king"], "seed": None}
    told = regelwerk("run", pack, "deal", "--dice", "1,ten", "--explain", "--lang", "de").out
    assert "Gezogen aus 6: Ten" in told
    assert "“king”" in regelwerk("run", pack, "deal", "--dice", "1,kign").err

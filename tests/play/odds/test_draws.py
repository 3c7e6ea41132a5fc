"""The odds of draws: against every order of a small deck, and against formulas for a large one."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations
from math import comb

import icepool
import pytest

from packs import checked, pack_files
from play.odds.asked import chances, odds_of, of_die
from regelwerk import limits
from regelwerk.play.odds.effort import TooMuchWork
from regelwerk.play.rules.game import Game

SMALL = """
types:
  Card: {label: Card, choice: {ace: Ace, king: King, jack: Jack, ten: Ten, joker: Joker}}
  Deck: {label: Deck, counts: Card, each: 0..9}
values:
  deck: {label: Deck, type: Deck, value: {ace: 2, king: 1, jack: 3, ten: 1}}
  worth: {label: Worth, by: {card: Card}, type: 0..20,
          rows: {ace: 11, king: 4, jack: 4, ten: 0, joker: 20}}
  change: {label: Change, by: {card: Card}, type: Deck,
           rows: {ace: {ten: 2}, king: {ten: 1}, jack: {ace: 1}, ten: {}, joker: {}}}
"""
HELPERS = """
helper points(cards: Deck) -> 0..999: give sum of (worth[c] for each c in cards)
helper bonus(cards: Deck) -> 0..99: give cards.ace + roll d1
helper dealt(cards: Deck) -> Deck: give draw 3 from cards
"""
CARDS = ["ace", "ace", "king", "jack", "jack", "jack", "ten"]
WORTH = {"ace": 11, "king": 4, "jack": 4, "ten": 0, "joker": 20}


def worths(cards):
    return [WORTH[card] for card in cards]


# What is asked about the hands `a` of three and `b` of two, and its meaning.
QUESTIONS = {
    "a.ace * 10 + b[jack]": lambda a, b, rest: a.count("ace") * 10 + b.count("jack"),
    "points(a) - points(b)": lambda a, b, rest: sum(worths(a)) - sum(worths(b)),
    "points(a + b + Deck(joker: 2))": lambda a, b, rest: sum(worths(a + b)) + 40,
    "points(deck - a - b) + a.ten": lambda a, b, rest: sum(worths(rest)) + a.count("ten"),
    "points(a without b)": lambda a, b, rest: sum(worths((Counter(a) - Counter(b)).elements())),
    "points(a without ace)": lambda a, b, rest: sum(worths(a)) - 11 * ("ace" in a),
    "bonus(a) + bonus(b)": lambda a, b, rest: (a + b).count("ace") + 2,
    "highest of (worth[c] for each c in a) - lowest of (worth[c] for each c in deck without b)": (
        lambda a, b, rest: max(worths(a)) - min(worths(a + rest))
    ),
    "number of (c for each c in a where worth[c] > b.jack * 3)": (
        lambda a, b, rest: sum(worth > b.count("jack") * 3 for worth in worths(a))
    ),
    "number of (c for each c in a where c in b)": lambda a, b, rest: sum(c in b for c in a),
    "sum of (a[c] * worth[c] for each c in Card)": lambda a, b, rest: sum(worths(a)),
    "sum of (a[c] * a[c] + deck[c] for each c in Card)": (
        lambda a, b, rest: sum(n * n for n in Counter(a).values()) + 7
    ),
    "sum of (a[c] * b[c] for each c in Card)": lambda a, b, rest: sum(map(a.count, b)),
    "highest of (a[c] for each c in Card) * 10 + b.king": (
        lambda a, b, rest: max(Counter(a).values()) * 10 + b.count("king")
    ),
    "number of (c for each c in Card where a[c] > 0)": lambda a, b, rest: len(set(a)),
    "(sum of (change[c] * a[c] for each c in Card)).ten": (
        lambda a, b, rest: 2 * a.count("ace") + a.count("king")
    ),
    "if ten in a then 0 else round down (sum of (44 / (worth[c] + a.ten) for each c in a))": (
        lambda a, b, rest: 0 if "ten" in a else sum(44 // worth for worth in worths(a))
    ),
    "if all of (worth[c]>0 for each c in a) and any of (c is ace for each c in b) then 1 else 0": (
        lambda a, b, rest: int("ten" not in a and "ace" in b)
    ),
    "sum of (a.ace + roll d1 for each c in b)": lambda a, b, rest: 2 * a.count("ace") + 2,
    "if a is Deck(jack: 3) then 1 else b.jack": (
        lambda a, b, rest: 1 if set(a) == {"jack"} else b.count("jack")
    ),
    "points(a) + worth[draw from (deck - a - b)]": (
        lambda a, b, rest: sum(worths(a)) + WORTH[rest[0]]
    ),
    "worth[(draw 2 from deck without a without b as list)[2]] + a.ace": (
        lambda a, b, rest: WORTH[rest[1]] + a.count("ace")
    ),
    "points(draw 2 from a)": lambda a, b, rest: sum(worths(a[:2])),
}


@cache
def every_order():
    return sorted(set(permutations(CARDS)))


@pytest.mark.parametrize("first", ["draw 3 from deck", "dealt(deck)"])
@pytest.mark.parametrize("question", QUESTIONS)
def test_two_hands_agree_with_every_order_of_the_deck(question, first):
    rule = f"""
rule probe() -> -999..999:
  let a = {first}
  let b = draw 2 from (deck - a)
  give {question}
"""
    results = Counter(QUESTIONS[question](o[:3], o[3:5], o[5:]) for o in every_order())
    expected = {result: Fraction(n, results.total()) for result, n in results.items()}
    assert chances(odds_of(SMALL, HELPERS + rule)) == expected


def test_a_hand_and_an_order_can_be_the_result():
    hands = odds_of(SMALL, "rule probe() -> Deck: give draw 2 from Deck(ace: 2, ten: 1)")
    assert chances(hands) == {(2, 0, 0, 0, 0): Fraction(1, 3), (1, 0, 0, 1, 0): Fraction(2, 3)}
    rule = "rule probe() -> list of Card: give draw 2 from Deck(ace: 2, ten: 1) as list"
    orders = [("ace", "ace"), ("ace", "ten"), ("ten", "ace")]
    assert chances(odds_of(SMALL, rule)) == dict.fromkeys(orders, Fraction(1, 3))


def test_a_deck_that_shrinks_in_a_loop():
    rule = """
rule probe() -> 0..2:
  let left = deck
  repeat 2 times: left becomes left without (draw 2 from left)
  give left.ace
"""
    expected = {n: Fraction(comb(2, n) * comb(5, 3 - n), comb(7, 3)) for n in range(3)}
    assert chances(odds_of(SMALL, rule)) == expected


def large(cost):
    kinds = range(250)
    return f"""
types:
  Card: {{label: Card, choice: {{{", ".join(f"c{n}: Card {n}" for n in kinds)}}}}}
  Deck: {{label: Deck, counts: Card, each: 0..4}}
values:
  deck: {{label: Deck, type: Deck, value: {{{", ".join(f"c{n}: {1 + n % 4}" for n in kinds)}}}}}
  cost:
    label: Cost
    by: {{card: Card}}
    type: 0..999
    rows: {{{", ".join(f"c{n}: {cost(n)}" for n in kinds)}}}
"""


def deck_of(cost):
    return icepool.Deck([cost(n) for n in range(250) for _copy in range(1 + n % 4)])


@pytest.fixture
def few_steps(monkeypatch):
    monkeypatch.setattr(limits, "ODDS_STEPS", 200_000)


@pytest.mark.usefixtures("few_steps")
@pytest.mark.parametrize(
    "total",
    [
        "sum of (cost[c] for each c in hand)",
        "sum of (cost[c] * hand[c] for each c in Card)",
    ],
)
@pytest.mark.parametrize("costs", [10, 50])
def test_one_total_of_seven_cards_from_250_kinds(total, costs):
    rule = f"rule probe() -> 0..{7 * (costs - 1)}: let hand = draw 7 from deck give {total}"
    pack = checked(pack_files(large(lambda n: n % costs), rule))
    assert "bound." not in Game(pack).files()["main.py"]
    expected = of_die(deck_of(lambda n: n % costs).deal(7).sum())
    assert chances(odds_of(large(lambda n: n % costs), rule)) == expected


@pytest.mark.usefixtures("few_steps")
def test_two_hands_from_250_kinds():
    rule = """
rule probe() -> 0..28:
  let mine = draw 7 from deck
  let yours = draw 7 from (deck - mine)
  give sum of (cost[c] for each c in mine) + sum of (cost[c] for each c in yours)
"""
    expected = of_die(deck_of(lambda n: n % 3).deal(14).sum())
    assert chances(odds_of(large(lambda n: n % 3), rule)) == expected


def test_every_hand_of_a_large_deck_is_too_much():
    with pytest.raises(TooMuchWork):
        odds_of(large(int), "rule probe() -> Deck: give draw 7 from deck")


def test_drawing_until_the_only_king_comes_up():
    rule = """
rule probe() -> 1..1000:
  let bag = deck
  repeat:
    let card = draw from bag
    bag becomes bag without card
  until card is king or number of bag is 0
  give round number
"""
    assert chances(odds_of(SMALL, rule)) == dict.fromkeys(range(1, 8), Fraction(1, 7))


def test_each_of_four_bridge_hands_holds_an_ace():
    rule = """
rule probe() -> yes/no:
  let cards = Deck(ace: 4, ten: 48)
  let north = draw 13 from cards
  let east = draw 13 from (cards - north)
  let south = draw 13 from (cards - north - east)
  give all of (ace in hand for each hand in [north, east, south, cards - north - east - south])
"""
    assert chances(odds_of(SMALL, rule))[True] == Fraction(13**4, comb(52, 4))

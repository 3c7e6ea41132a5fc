"""`repeat: … until`, counted rounds and sides that differ: meanings, bounds and slips."""

from fractions import Fraction

import pytest

from packs import checked, errors, pack_files
from play.odds.asked import assert_within_bound, chances, odds_of
from regelwerk.play.rules.game import Game

HEAD = "rule probe(a: 0..9, b: 0..9) -> 0..1000:\n  let n = 0\n"
CONTEST = "  contest between a and b{}:\n    {}each side becomes 0\n  until {}\n  give a\n"


def repeat(lines, until="n > 3", limit=""):
    return f"{HEAD}  repeat{limit}:\n    {lines}\n  until {until}\n  give n\n"


def outcome(rule):
    return Game(checked(pack_files("", rule))).apply("probe", {"a": 1, "b": 2})


@pytest.mark.parametrize(
    ("rule", "code", "remedy"),
    [
        (HEAD + "  repeat until n > 3: n becomes n + 1\n  give n", "unexpected-word", "“repeat:”"),
        (repeat("n = n + 1"), "unexpected-word", "“becomes”"),
        (repeat("n becomes 1", "round is 3"), "unknown-name", "round number"),
        (repeat("if a > 1: n becomes 4"), "round-lines", "“when”"),
        (repeat("when a > 1:\n    n becomes 4"), "round-lines", "Indent"),
        (repeat("otherwise: n becomes 4"), "round-lines", "right below"),
        (
            repeat(
                "when a > 1: n becomes 4\n    when b > 1: n becomes 5\n    otherwise: n becomes 6"
            ),
            "round-lines",
            "of its own",
        ),
        (repeat("when a > 1: let c = 4", "c > 3"), "unknown-name", "Use one of"),
        (repeat("n becomes 4", limit=" for at most 3 turns"), "unexpected-word", "“rounds”"),
        (repeat("n becomes 4", limit=" for at most 1001 rounds"), "result-out-of-range", "range"),
        (repeat("a becomes a - 1", "a is 0"), "result-out-of-range", "range"),
        (repeat("n becomes 2 * n + 1", "no"), "number-too-large", "Narrow"),
        (HEAD + "  give round number", "no-round", "in and after"),
        (HEAD + CONTEST.format("", "", "round number is 3"), "no-round", "for at most"),
        (HEAD + CONTEST.format("", "when side is a: ", "yes"), "side-out-of-sight", "no side"),
    ],
)
def test_a_slip_gets_one_problem_with_its_remedy(rule, code, remedy):
    (problem,) = errors(pack_files("", rule))
    assert problem.code == code
    assert remedy in problem.remedy.render("en")


def test_all_lines_indented_below_when_belong_to_it():
    lines = "when a > 5:\n      n becomes n + 10\n      n becomes n + 100\n    n becomes n + 1"
    assert outcome(repeat(lines)).result == 4


def test_the_thousandth_round_is_the_last():
    assert outcome(repeat("n becomes n + 1", "n is 1000")).result == 1000
    assert outcome(repeat("n becomes n + 1", "n is 1001")).refused == "contest_unfinished"


def test_the_words_are_still_free_names():
    rule = """
    rule probe(a: 0..9, b: 0..9) -> 0..99:
      let round = 10
      let rounds = 3
      let round_number = 0
      repeat for at most rounds rounds: round_number becomes round_number + round + round number
      until no
      give round_number
    """
    assert outcome(rule).result == 36


def test_a_loop_that_may_never_end_has_bounded_odds():
    odds = odds_of("", repeat("n becomes n + 1", "roll d6 is 6"), a=0, b=0)
    true = {n: Fraction(5, 6) ** (n - 1) / 6 for n in range(1, 1001)}
    assert_within_bound(odds, true | {"contest_unfinished": Fraction(5, 6) ** 1000})


def test_a_stalemate_is_an_outcome():
    rule = repeat("when round number is 1: n becomes roll d2", "n is 2")
    half = Fraction(1, 2)
    assert chances(odds_of("", rule, a=0, b=0)) == {2: half, "contest_unfinished": half}

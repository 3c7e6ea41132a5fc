"""Contests, against icepool's exact solution of the same chain and against closed forms."""

from fractions import Fraction
from functools import cache
from itertools import count
from operator import gt

import icepool
import pytest
from icepool import d

from play.odds.asked import assert_within_bound, chances, odds_of, of_die
from play.odds.ways import BOUNDED_WAYS
from regelwerk.play.odds.effort import TooMuchWork

TOPIC = """
types:
  Life: {label: Life, type: 0..99}
  Pair:
    label: Pair
    fields: {left: {label: Left, type: Life}, right: {label: Right, type: Life}}
  Troop:
    label: Troop
    fields:
      men: {label: Men, type: Life}
      attacks: {label: Attacks, type: yes/no}
  Front:
    label: Front
    fields: {left: {label: Left, type: Troop}, right: {label: Right, type: Troop}}
"""
UNFINISHED = "contest_unfinished"


def contest(steps, name="rule probe", result="Pair", give="Pair(left: a, right: b)"):
    return (
        f"{name}(a: Life, b: Life) -> {result}:\n  contest between a and b:\n"
        + "".join(f"    {step}\n" for step in steps)
        + f"  until side is 0\n  give {give}\n"
    )


def solved(play_round, start):
    """The ends of a chain of pairs, which stops when one of a pair is 0."""
    return icepool.map(lambda a, b: play_round(a, b) if a and b else (a, b), start, repeat="inf")


def less(life, damage):
    return icepool.map(lambda life, damage: max(life - damage, 0), life, damage)


BLOWS = ["each side deals roll d4 - 1", "then takes blow and becomes side - blow but at least 0"]


def blows(a, b):
    return icepool.tupleize(less(a, d(4) - 1), less(b, d(4) - 1))


def volleys(a, b):
    return icepool.tupleize(less(a, min(b, 3) @ (d(6) >= 5)), less(b, min(a, 3) @ (d(6) >= 5)))


def armour(a, b):
    def struck(life):
        return less(life, less(d(4), d(3)))

    return icepool.tupleize(struck(a), struck(b))


def healing(a, b):
    def healed(life):
        return less(icepool.lowest(life + 1 @ (d(3) == 3), 5), d(3) - 1)

    return icepool.tupleize(healed(a), healed(b))


def margin(a, b):
    return (d(6) - d(6)).map(lambda lead: (max(a + min(lead, 0), 0), max(b - max(lead, 0), 0)))


CHAINS = {
    blows: (BLOWS, 9, 7),
    volleys: (
        [
            "each side deals roll (side but at most 3) d6 counting at least 5",
            "then takes hits and becomes side - hits but at least 0",
        ],
        6,
        5,
    ),
    armour: (
        [
            "each side deals roll d4",
            "then takes blow and becomes side - (blow - roll d3 but at least 0) but at least 0",
        ],
        5,
        4,
    ),
    healing: (
        [
            "each side becomes side + (roll 1d3 counting at least 3) but at most 5",
            "each side deals roll d3 - 1",
            "then takes blow and becomes side - blow but at least 0",
        ],
        4,
        3,
    ),
    margin: (
        [
            "each side deals roll d6",
            "then takes lead = theirs - mine but at least 0 and becomes side - lead but at least 0",
        ],
        8,
        6,
    ),
}


@pytest.fixture(params=BOUNDED_WAYS)
def either_way(request, monkeypatch):
    for name, value in BOUNDED_WAYS[request.param].items():
        monkeypatch.setattr(f"regelwerk.{name}", value)


@cache
def ends_of(chain):
    return solved(chain, CHAINS[chain][1:])


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("error_bound", [1e-2, 1e-6, 1e-9])
@pytest.mark.parametrize("chain", CHAINS)
def test_the_true_chances_lie_within_the_bound(chain, error_bound):
    (steps, a, b), ends = CHAINS[chain], ends_of(chain)
    for of, true in {"": ends, "left": ends.marginals[0], "right": ends.marginals[1]}.items():
        odds = odds_of(TOPIC, contest(steps), of, error_bound, a=a, b=b)
        assert_within_bound(odds, of_die(true), error_bound)
        if of:
            assert abs(odds.mean - true.mean()) <= odds.mean_margin


RISK = """
helper losses(mine: list of 0..3 (1..6), theirs: list of 0..3 (1..6)) -> Pair:
  give Pair(
    left: number of (m for each m in mine paired with t in theirs where m <= t),
    right: number of (m for each m in mine paired with t in theirs where m < t),
  )
rule probe(a: Troop, b: Troop) -> Front:
  contest between a and b:
    each side deals roll (side.men but at most (if side.attacks then 3 else 2)) d6 as list
    then takes lost = losses(mine, theirs) and becomes
      side with (men: side.men - (if side.attacks then lost.left else lost.right) but at least 0)
  until side.men is 0
  give Front(left: a, right: b)
"""


@pytest.mark.usefixtures("either_way")
def test_opposed_pools_in_which_the_defender_wins_ties():
    @cache
    def won(attacking, defending):
        return icepool.map(
            lambda mine, theirs: sum(map(gt, mine[::-1], theirs[::-1])),
            d(6).pool(attacking).expand(),
            d(6).pool(defending).expand(),
        )

    def play_round(a, b):
        dice = min(a, 3), min(b, 2)
        return won(*dice).map(lambda wins: (a - min(dice) + wins, b - wins))

    assert won(3, 2).probability(2) == Fraction(2890, 7776)
    sides = {"a": {"men": 6, "attacks": True}, "b": {"men": 5, "attacks": False}}
    ends = solved(play_round, (6, 5))
    assert_within_bound(odds_of(TOPIC, RISK, "left.men", **sides), of_die(ends.marginals[0]))
    assert_within_bound(odds_of(TOPIC, RISK, "right.attacks", **sides), {False: 1})
    whole = {((a, True), (b, False)): chance for (a, b), chance in of_die(ends).items()}
    assert_within_bound(odds_of(TOPIC, RISK, **sides), whole)


@pytest.mark.usefixtures("either_way")
def test_several_contests_share_the_bound():
    loop = f"    {BLOWS[0]}\n    {BLOWS[1]}\n  until side is 0\n"
    rule = (
        "rule probe(a: Life, b: Life, c: Life) -> Pair:\n"
        f"  contest between a and b:\n{loop}  contest between a and c:\n{loop}"
        "  give Pair(left: a, right: c)\n"
    )
    true = solved(blows, (8, 3)).map(lambda a, b: solved(blows, (a, 4)))
    assert_within_bound(odds_of(TOPIC, rule, a=8, b=3, c=4), of_die(true))


@pytest.mark.parametrize(
    ("body", "true"),
    [
        ("give duel(roll d4, 3) + roll d2", lambda duel: d(4).map(duel) + d(2)),
        ("give duel(5, 3) + duel(5, 3)", lambda duel: 2 @ duel(5)),
        (
            "let x: Life = 9\n  repeat 3 times: x becomes duel(x, 3)\n  give x",
            lambda duel: duel(9).map(duel).map(duel),
        ),
    ],
)
def test_a_contest_in_a_called_rule(body, true):
    rules = contest(BLOWS, "helper duel", "Life", "a") + f"rule probe() -> 0..200:\n  {body}\n"
    die = true(lambda life: solved(blows, (life, 3)).marginals[0])
    assert_within_bound(odds_of(TOPIC, rules), of_die(die))


def test_a_roll_after_the_contest_may_read_the_sides():
    rule = contest(BLOWS, give="Pair(left: roll (b but at most 9) d2, right: roll d2)")
    true = solved(blows, (3, 6)).marginals[1] @ d(2)
    assert_within_bound(odds_of(TOPIC, rule, "left", a=3, b=6), of_die(true))


def test_a_side_that_starts_out_plays_no_round():
    odds = odds_of(TOPIC, contest(BLOWS), a=0, b=4)
    assert odds.is_exact and chances(odds) == {(0, 4): 1}


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(
    "lasting",
    ["side", "if side is 8 then 9 else 8", "7 + roll d2"],
    ids=["still", "swings", "rolls"],
)
def test_a_stalemate_is_reported_with_its_share(lasting):
    step = f"each side becomes if side > 7 then ({lasting}) else 8 * (roll d2 - 1)"
    rule = contest([step], result="yes/no", give="a is 0")
    true = {True: Fraction(1, 2), False: Fraction(1, 4), UNFINISHED: Fraction(1, 4)}
    assert_within_bound(odds_of(TOPIC, rule, a=1, b=1), true)


def test_an_endless_contest_without_dice_never_ends():
    assert chances(odds_of(TOPIC, contest(["each side becomes side"]), a=1, b=1)) == {UNFINISHED: 1}


def test_a_slow_contest_stops_after_as_many_rounds_as_the_generated_code():
    rule = contest(["each side becomes if roll d1000 is 1 then 0 else side"], "rule probe")
    lives = Fraction(999, 1000)
    unfinished = lives**2000
    ending = (1 - unfinished) / (1 - lives**2)
    one = ending * lives * (1 - lives)
    true = {(0, 0): ending * (1 - lives) ** 2, (0, 1): one, (1, 0): one, UNFINISHED: unfinished}
    assert_within_bound(odds_of(TOPIC, rule, a=1, b=1), true)


def test_a_stalemate_in_a_called_rule_stops_the_caller():
    rules = contest(["each side becomes if roll d2 > side then 0 else side"], "helper duel")
    rules += "rule probe() -> Life:\n  let n = roll d2\n  give duel(n, 2).right\n"
    assert_within_bound(odds_of(TOPIC, rules), {2: Fraction(1, 2), UNFINISHED: Fraction(1, 2)})


@pytest.mark.parametrize("limit", ["ODDS_PAIRS", "ODDS_PAIR_STEPS", "ODDS_STEPS"])
def test_a_contest_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(f"regelwerk.limits.{limit}", 50)
    with pytest.raises(TooMuchWork):
        odds_of(TOPIC, contest(BLOWS), a=30, b=30)


def test_a_contest_without_dice_is_exact_after_a_roll():
    steps = ["when no: each side becomes roll d2", "each side becomes side - 1"]
    rules = contest(steps, "helper duel")
    odds = odds_of(TOPIC, rules + "rule probe() -> Life:\n  give duel(roll d6, 3).left\n")
    assert odds.is_exact
    assert chances(odds) == {0: Fraction(1, 2), **dict.fromkeys((1, 2, 3), Fraction(1, 6))}


def test_a_small_contest_that_is_sure_to_end_is_exact():
    steps = ["each side deals roll d4", BLOWS[1]]
    odds = odds_of(TOPIC, contest(steps), a=9, b=7)
    true = solved(lambda a, b: icepool.tupleize(less(a, d(4)), less(b, d(4))), (9, 7))
    assert odds.is_exact and chances(odds) == of_die(true)


@pytest.mark.usefixtures("either_way")
def test_an_opposed_result_reaches_only_sides_that_can_get_it():
    topic = (
        TOPIC + "values:\n  bonus: {label: B, by: {n: 0..99}, type: 0..1, rows: {0-2: 0, 3-99: 1}}"
    )
    steps = [
        "each side deals Pair(left: side, right: roll d2 + bonus[side])",
        "then takes loss = theirs.right but at most mine.left and becomes side - loss",
    ]
    true = {0: Fraction(5, 8), 1: Fraction(1, 4), 2: Fraction(1, 8)}
    assert_within_bound(odds_of(topic, contest(steps), "left", a=5, b=5), true)


@pytest.mark.usefixtures("either_way")
def test_sides_meet_within_a_round_only_as_they_really_can():
    """After the first step the sides add up to 4, so the second never divides by 0."""
    steps = [
        "each side deals roll d2 then takes lead = mine - theirs and becomes 2 + lead",
        "each side deals side then takes other and becomes round down (1 / (side + other - 2))",
    ]
    assert_within_bound(odds_of(TOPIC, contest(steps), a=1, b=1), {(0, 0): 1})


@pytest.mark.usefixtures("either_way")
def test_a_field_that_is_not_asked_for_may_rely_on_a_side_being_out():
    rule = """
    rule probe(a: Troop, b: Troop) -> Pair:
      contest between a and b:
        each side deals roll d2
        then takes hits and becomes side with (men: side.men - hits but at least 0)
      until side.men is 0
      give Pair(left: a.men, right: (s.men for each s in [a, b] where s.men is 0)[1])
    """
    troop = {"men": 3, "attacks": True}
    odds = odds_of(TOPIC, rule, "left", a=troop, b=troop)
    assert_within_bound(odds, {0: Fraction(13, 16), 1: Fraction(3, 16)})


STUCK = contest(["each side becomes side"], "helper stuck", "Life", "a")


@pytest.mark.usefixtures("either_way")
def test_a_field_that_is_not_asked_for_can_still_stop_the_rule():
    rules = STUCK + (
        "rule probe(a: Troop, b: Troop) -> Pair:\n  contest between a and b:\n"
        "    each side becomes Troop(men: 0, attacks: roll d4 is 1)\n  until side.men is 0\n"
        "  give Pair(left: a.men, right: if b.attacks then stuck(1, 1) else 0)\n"
    )
    troop = {"men": 1, "attacks": True}
    odds = odds_of(TOPIC, rules, "left", a=troop, b=troop)
    assert_within_bound(odds, {0: Fraction(3, 4), UNFINISHED: Fraction(1, 4)})


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(
    "step",
    [
        "each side becomes stuck(side - 1, 1)",
        "each side becomes stuck(side - 1, roll d2)",
        "each side deals stuck(side - 1, 1) then takes blow and becomes blow",
        "each side deals side then takes blow = stuck(theirs - 1, 1) and becomes blow",
    ],
)
def test_a_stop_within_a_step_has_only_its_own_share(step):
    rules = STUCK + contest(["each side becomes roll d2", step])
    true = {(0, 0): Fraction(1, 4), UNFINISHED: Fraction(3, 4)}
    assert_within_bound(odds_of(TOPIC, rules, a=1, b=1), true)


@pytest.mark.usefixtures("either_way")
def test_a_round_may_have_more_steps_than_python_has_stack():
    topic = (
        TOPIC + f"values:\n  turns: {{label: T, type: list of 1500 (0..1), value: {[0] * 1500}}}"
    )
    steps = ["each side becomes roll d2 - 1", "for each turn in turns:", "  each side becomes side"]
    third = Fraction(1, 3)
    odds = odds_of(topic, contest(steps), a=1, b=1)
    assert_within_bound(odds, {(0, 0): third, (0, 1): third, (1, 0): third})


@pytest.mark.parametrize("result", ["long(99, 99)", "long(99, 99) + roll d2"])
def test_the_rounds_of_rules_without_dice_count_as_work(monkeypatch, result):
    monkeypatch.setattr("regelwerk.limits.ODDS_STEPS", 5_000)
    rules = contest(["each side becomes side - 1"], "helper short", "Life", "a")
    step = "each side becomes side - 1 - short(99, 99 - side + 1) * 0"
    rules += contest([step], "helper long", "Life", "a")
    with pytest.raises(TooMuchWork):
        odds_of(TOPIC, f"{rules}rule probe() -> 0..101: give {result}\n")


def test_the_clock_is_watched_however_few_the_runs(monkeypatch):
    ticks = count(step=30)
    for clock in ("monotonic", "thread_time"):
        monkeypatch.setattr(f"regelwerk.play.odds.effort.{clock}", lambda: next(ticks))
    with pytest.raises(TooMuchWork):
        odds_of(TOPIC, "rule probe() -> Life: give roll d3 + roll d3\n")

"""However a rule is arranged, its odds are right and take little work."""

from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import icepool
import pytest
from icepool import d

from packs import checked, pack_files
from play.odds.asked import chances, odds_of, of_die
from regelwerk.play.odds.calculator import Calculator
from regelwerk.play.odds.effort import TooMuchWork
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.game import Game
from regelwerk.wording.describer import Describer

TOPIC = """
types:
  Tally:
    label: Tally
    fields: {slain: {label: Slain, type: 0..10}, hurt: {label: Hurt, type: 0..1}}
"""
HELPERS = """
helper wounded(t: Tally) -> Tally:
  let h = t.hurt + roll d3
  give if h >= 2 then Tally(slain: t.slain + 1 but at most 10, hurt: 0) else t with (hurt: h)
helper thrown(n: 0..60) -> list of 0..60 (1..6): give roll n d6 as list
helper passed(faces: list of 0..60 (1..6), least: 1..6) -> 0..60:
  give number of (x for each x in faces where x >= least)
helper resolved(faces: list of 0..60 (1..6)) -> 0..60:
  let hits = passed(faces, 3)
  let wounds = roll hits d6 counting at least 3
  let unsaved = roll wounds d6 counting at most 3
  give roll unsaved d6 counting at least 1
"""
NAMES = [f"r{number}" for number in range(12)]
LETS = "".join(f"let {name} = roll d6\n" for name in NAMES)
UNSAVED = 60 @ icepool.Die({1: 2, 0: 7})


def rule(body):
    lines = "".join(f"  {line}\n" for line in body.splitlines())
    return f"{HELPERS}rule probe() -> -999999..999999:\n{lines}"


def slain():
    def wounded(slain, hurt, damage):
        return (min(slain + 1, 10), 0) if hurt + damage >= 2 else (slain, hurt + damage)

    after = [icepool.Die([(0, 0)])]
    for _ in range(60):
        after.append(after[-1].map(wounded, d(3), star=True))
    return UNSAVED.map(lambda times: after[times].marginals[0])


CASES = {
    "a volley, wound by wound": (
        "let hits = roll 60d6 counting at least 3\n"
        "let wounds = roll hits d6 counting at least 3\n"
        "let unsaved = roll wounds d6 counting at most 3\n"
        "let t = Tally(slain: 0, hurt: 0)\nrepeat unsaved times: t becomes wounded(t)\n"
        "give t.slain",
        slain,
    ),
    "a volley of pools as lists": (
        "let a = thrown(60)\nlet b = thrown(passed(a, 3))\ngive passed(thrown(passed(b, 3)), 4)",
        lambda: UNSAVED,
    ),
    "a volley in a helper that takes the pool": ("give resolved(thrown(60))", lambda: UNSAVED),
    "a volley, die by die": (
        "let hits = roll d6 for each attack in 1..60\n"
        "let wounds = roll d6 for each hit in hits where hit >= 3\n"
        "let saves = roll d6 for each wound in wounds where wound >= 3\n"
        "let failed = save for each save in saves where save <= 3\ngive number of failed",
        lambda: UNSAVED,
    ),
    "five cards": (
        "let a = if roll d45 <= 3 then 1 else 0\n"
        "let b = a + (if roll d(44) <= 3 - a then 1 else 0)\n"
        "let c = b + (if roll d43 <= 3 - b then 1 else 0)\n"
        "let e = c + (if roll d42 <= 3 - c then 1 else 0)\n"
        "give e + (if roll d41 <= 3 - e then 1 else 0)",
        lambda: icepool.Die({n: comb(3, n) * comb(42, 5 - n) for n in range(4)}),
    ),
    "one formula": ("give " + " + ".join(["roll d20"] * 12), lambda: 12 @ d(20)),
    "all rolled first": (LETS + "give " + " + ".join(NAMES), lambda: 12 @ d(6)),
    "added up in a branch": (
        LETS + f"if roll d2 is 1: give 0\ngive if roll d2 is 1 then 0 else {' + '.join(NAMES)}",
        lambda: (d(4) == 1) * (12 @ d(6)),
    ),
    "each read twice": (
        LETS + f"give {' + '.join(NAMES)} - ({' + '.join(f'{n} * {n}' for n in NAMES)})",
        lambda: 12 @ d(6).map(lambda n: n - n * n),
    ),
    "all from one roll": (
        "let n = roll d2\n" + LETS.replace("d6", "(n + 1) d6") + "give " + " + ".join(NAMES),
        lambda: (12 * (d(2) + 1)) @ d(6),
    ),
    "written out": (LETS + f"give highest of [{', '.join(NAMES)}]", lambda: d(6).highest(12)),
    "written out and counted": (
        LETS + f"give number of (x for each x in [{', '.join(NAMES)}] where x > 4)",
        lambda: 12 @ (d(6) > 4),
    ),
    "a pool read twice": (
        "let pool = roll 30d10 as list\ngive number of (x for each x in pool where x >= 8)"
        " - number of (x for each x in pool where x is 1)",
        lambda: 30 @ d(10).map(lambda n: (n >= 8) - (n == 1)),
    ),
    "a pool of kept dice": (
        "give sum of (roll 30d10 keep highest 15 as list)",
        lambda: d(10).highest(30, 15),
    ),
    "a pool rolled again": (
        "give sum of ((if x is 1 then roll d10 else x) for each x in roll 30d10 as list)",
        lambda: 30 @ d(10).reroll([1], depth=1),
    ),
    "the highest of many": (
        "give highest of (roll 2d6 for each n in 1..40)",
        lambda: (2 @ d(6)).highest(40),
    ),
    "the first of the highest": (
        "let rolls = roll d3 for each n in 1..20\ngive position of highest of rolls in rolls",
        lambda: icepool.Die(
            {
                n: sum((top - 1) ** (n - 1) * top ** (20 - n) for top in (1, 2, 3))
                for n in range(1, 21)
            }
        ),
    ),
    "many rolls in a turn": (
        "let x = 0\nrepeat 2 times: x becomes x" + " + roll d6" * 10 + "\ngive x",
        lambda: 20 @ d(6),
    ),
    "many rolls in a round": (
        "let x = 0\nrepeat for at most 2 rounds:\n"
        + "".join(f"  let {n} = roll d6\n  when {n} > 4: x becomes x + 1\n" for n in NAMES)
        + "until x > 99\ngive x",
        lambda: 24 @ (d(6) > 4),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_it_takes_little_work(case, monkeypatch):
    monkeypatch.setattr("regelwerk.limits.ODDS_STEPS", 100_000)
    body, die = CASES[case]
    assert chances(odds_of(TOPIC, rule(body))) == of_die(die())


def test_work_that_all_turns_share_is_not_taken_for_their_pace():
    rules = """
    helper costly() -> 0..1: give if roll d500 > roll d(499) then 1 else 0
    rule probe() -> 0..1:
      let x = 0
      repeat 900 times: x becomes costly()
      give x
    """
    assert chances(odds_of(TOPIC, rules)) == {0: Fraction(1, 2), 1: Fraction(1, 2)}


def test_stops_in_separate_results_keep_their_shares():
    rules = """
    helper stuck(n: 1..6) -> 1..6:
      repeat:
        let same = n
      until same > 2
      give n
    rule probe() -> 0..99:
      let unread = stuck(roll d6)
      let a = stuck(roll d4)
      give if roll d2 is 1 then a + stuck(roll d3) else 0
    """
    through = Fraction(4, 6) * Fraction(2, 4)
    given = {0: through / 2, 6: through / 12, 7: through / 12}
    assert chances(odds_of(TOPIC, rules)) == given | {"contest_unfinished": 1 - sum(given.values())}


def random_body(random):
    numbers, lists, lines = ["1", "2"], [], []

    def number(depth=2):
        a, b = ((number(depth - 1) if depth else random.choice(numbers)) for _ in "ab")
        items = random.choice(lists or [f"[{a}, {b}, {random.choice(numbers)}]"])
        return random.choice([
            a, a, random.choice(numbers), random.choice(numbers),
            f"({a} + {b})", f"({a} - {b})", f"(highest of [{a}, {b}])", f"({a} but at most {b})",
            f"(if {condition(a, b)} then {random.choice(numbers)} else {b})",
            f"(sum of {items})", f"(number of (x for each x in {items} where x > 1))",
            f"(highest of ([0] + {items}))", f"(if 2 in {items} then 1 else 0)",
            f"(if all of (x > 1 for each x in {items}) then 3 else 0)",
            f"(if {b} is 0 then 0 else round down (6 / {b}))" if b in numbers else b,
        ])  # fmt: skip

    def condition(a, b):
        other = f"{random.choice(numbers)} > 1"
        return random.choice([f"{a} > {b}", f"{a} > 1 and {other}", f"{b} is 2 or {other}"])

    for step in range(4):
        name, items = f"v{step}", random.choice(lists or ["[1, 2]"])
        if random.random() < 0.4:
            made = random.choice([
                "roll 2d3 as list", "roll 3d2 keep highest 2 as list", "thrown(1)",
                "roll d2 for each y in 1..2", f"y + roll d2 for each y in {items} where y > 1",
                f"y - 1 for each y in {items} where y is not 2",
            ])  # fmt: skip
            lines.append(f"let {name} = {made}")
            lists.append(name)
            continue
        lines.append(f"let {name}: -99999..99999 = {number(1)} + roll d{random.choice('23')}")
        numbers.append(name)
        lines += random.choice([
            [], [], [f"if {condition(name, number(0))}: give {number(1)} + roll d2"],
            [f"repeat 2 times: {name} becomes {name} + roll d2"],
        ])  # fmt: skip
    return "\n".join([*lines, f"give {number()} + {number()}"])


def by_brute_force(game):
    """Plays the plain code with every sequence of faces."""
    found, pending = Counter(), [((), Fraction(1))]

    class UnrolledError(Exception):
        pass

    class Dice(game.module.Dice):
        def face(self, die):
            if (face := next(script, None)) is None:
                pending.extend(((*faces, one), chance / len(die)) for one in die)
                raise UnrolledError
            return face

    while pending:
        faces, chance = pending.pop()
        script = iter(faces)
        try:
            found[game.function("probe")(Dice())] += chance
        except UnrolledError:
            continue
    return found


@pytest.mark.parametrize("seed", range(40))
def test_random_arrangements_agree_with_brute_force(seed):
    pack = checked(pack_files(TOPIC, rule(random_body(Random(seed)))))
    assert chances(Calculator(pack).odds(Question("probe", {}))) == by_brute_force(Game(pack))


@pytest.mark.parametrize(
    ("body", "blamed"),
    [
        ("let a = roll d6\nlet b = roll 900d1000\ngive a", None),
        ("let a = roll d6\nlet b = roll 900d1000\ngive a + b", "roll 900d1000"),
        ("let a = roll 500d6\nlet b = roll 400d9\ngive 1 + (a - b)", "a - b"),
        ("let a = thrown(60)\ngive a[1] + a[30]", "thrown(60)"),
    ],
)
def test_too_much_work_has_a_place(body, blamed):
    pack = checked(pack_files(TOPIC, rule(body)))
    if blamed is None:  # nothing reads the large roll
        assert chances(Calculator(pack).odds(Question("probe", {}))) == of_die(d(6))
        return
    with pytest.raises(TooMuchWork) as excess:
        Calculator(pack).odds(Question("probe", {}))
    named = excess.value.bottleneck.json(Describer(pack, "en"))
    line = next(n for n, text in enumerate(rule(body).strip().splitlines(), 1) if blamed in text)
    assert (named["rule"], named["line"], named["formula"]) == ("probe", line, blamed)

from fractions import Fraction

import pytest

from packs import checked, errors, pack_files
from regelwerk.model.aims import Interval

TOPIC = """
types:
  Side: {label: Side, choice: {attacker: Raiders, defender: Town guard}}
  End:
    label: End
    fields: {winner: {label: Winner, type: Side}, loot: {label: Loot, type: 0..6}}
rules:
  raid: {label: Raid}
scenarios:
  dawn: {label: At dawn, rule: raid, OF aim: AIM}
"""
RULES = """
rule raid() -> End:
  give End(winner: if roll d6 > 4 then attacker else defender, loot: roll d6)
"""
USUAL = Interval(Fraction(3, 10), Fraction(2, 5))


def with_aim(aim, of):
    return pack_files(TOPIC.replace("AIM", aim).replace("OF", of and f"of: {of},"), RULES)


def read(line, of):
    (aim,) = checked(with_aim(f"{{{line}}}", of)).scenarios["dawn"].aims
    return aim.about, aim.wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("30 to 40%", USUAL),
        ("30%-40%", USUAL),
        ("30–40\u00a0%", USUAL),
        ("30..40%", USUAL),
        ("30...40%", USUAL),
        ("Zwischen 30 und 40 Prozent", USUAL),
        ("30,0 bis 40,0 %", USUAL),
        ("3/10 to 40%", USUAL),
        ("unter 2,5 %", Interval(None, Fraction(1, 40), True)),
        ("≥ ½", Interval(Fraction(1, 2), None)),
        ("'> 0'", Interval(0, None, True)),
        ("höchstens 33.333%", Interval(None, Fraction(33333, 100000))),
        ("exactly 50%", Interval(Fraction(1, 2), Fraction(1, 2))),
        ("0%", Interval(0, 0)),
    ],
)
def test_a_chance_as_people_type_it(text, wanted):
    assert read(f"attacker: {text}", "winner") == ("attacker", wanted)


@pytest.mark.parametrize(
    ("line", "of", "about"),
    [
        ("Town Guard: over 1%", "winner", "defender"),
        ("mean: under 2", "loot", None),
        ("Mittelwert: 1,5 bis 2,5", "loot", None),
        ("0: over 1%", "loot", Interval(0, 0)),
        ("3+: over 1%", "loot", Interval(3, None)),
        ("2 to 4: over 1%", "loot", Interval(2, 4)),
    ],
)
def test_what_is_measured(line, of, about):
    assert read(line, of)[0] == about


@pytest.mark.parametrize(
    ("aim", "of", "code", "english", "german"),
    [
        ("30 to 40%", "winner", "aim-without-measure", "{attacker: 30 to 40%}", "30 bis 40 %"),
        ("{raider: over 1%}", "winner", "unknown-outcome", "“Raiders”?", "„Raiders“?"),
        ("{mean: over 1}", "winner", "unknown-outcome", "Raiders, Town guard", "„At dawn“"),
        ("{meen: over 1}", "loot", "unknown-outcome", "“mean”", "„Mittelwert“"),
        ("{attacker: 30 to 40}", "winner", "not-an-aim", "percent sign", "Prozentzeichen"),
        ("{attacker: under 0.5}", "winner", "not-an-aim", "percent sign", "Prozentzeichen"),
        ("{attacker: often}", "winner", "not-an-aim", "30 to 40%", "30 bis 40 %"),
        ("{attacker: [30, 40]}", "winner", "not-an-aim", "30 to 40%", "30 bis 40 %"),
        ("{attacker: }", "winner", "not-an-aim", "wanted of “attacker”", "30 bis 40 %"),
        ("{attacker: 50%}", "winner", "aim-without-room", "exactly", "genau"),
        ("{attacker: 40 to 30%}", "winner", "empty-range", "smaller", "kleinere"),
        ("{attacker: 30 to 400%}", "winner", "aim-out-of-reach", "100%", "100 %"),
        ("{attacker: under 0%}", "winner", "aim-out-of-reach", "100%", "100 %"),
        ("{mean: over 6}", "loot", "aim-out-of-reach", "0 to 6", "0 bis 6"),
        ("{7: over 1%}", "loot", "aim-out-of-reach", "0 to 6", "0 bis 6"),
        ("{mean: under 20%}", "loot", "not-an-aim", "under 2", "unter 2"),
        ("{mean: over 1, average: under 3}", "loot", "duplicate-key", "“mean”", "„mean“"),
        ("{mean: over 1}", "", "aim-needs-field", "winner, loot", "winner, loot"),
    ],
)
def test_one_slip_gives_one_problem(aim, of, code, english, german):
    (problem,) = errors(with_aim(aim, of))
    assert problem.code == code
    for language, expected in (("en", english), ("de", german)):
        assert expected in f"{problem.cause.render(language)} {problem.remedy.render(language)}"

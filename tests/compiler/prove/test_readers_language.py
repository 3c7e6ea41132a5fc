"""The proof names a game's things in the language of whoever reads the problem."""

from packs import pack_files
from regelwerk.compiler.pipeline import check_pack

TOPIC = """
types:
  Metal: {label: Metal, choice: {iron: Iron, tin: Tin}}
values:
  price: {label: Price, by: {metal: Metal}, type: 0..9, rows: {iron: 0, tin: 3}}
"""
GERMAN = "\n".join(
    f'msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{text}"\n'
    for key, source, text in [
        ("type.Metal.member.iron.label", "Iron", "Eisen"),
        ("rule.share.label", "A rule", "Anteil"),
        ("constraint.paid", "Nothing is free.", "Nichts ist umsonst."),
    ]
)


def only_problem(topic, rules):
    (problem,) = check_pack(pack_files(topic, rules, {"locale/de.po": GERMAN})).problems
    return problem


def test_a_witness():
    rule = "rule share(metal: Metal) -> 1..9:\n  give price[metal]\n"
    cause = only_problem(TOPIC, rule).cause
    assert "Anteil – metal: Eisen" in cause.render("de")
    assert "A rule – metal: Iron" in cause.render("en")


def test_a_broken_constraint():
    topic = TOPIC + "constraints: {paid: Nothing is free.}\n"
    problem = only_problem(topic, "constraint paid:\n  all of (price[m] > 0 for each m in Metal)\n")
    assert "Eisen" in problem.cause.render("de") and "Iron" in problem.cause.render("en")
    assert "Nichts ist umsonst." in problem.cause.render("de")
    assert "Nothing is free." in problem.cause.render("en")

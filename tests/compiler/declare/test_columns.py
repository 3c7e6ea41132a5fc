"""A table with `columns` holds each row's name, numbers and texts."""

import pytest

from cards import card_files
from packs import checked, errors

RULES = "value.cards.row.fireball.rules"


def test_it_declares_its_choice_and_its_record():
    declared = checked(card_files()).declared
    labels = {name: text.wording for name, text in declared.types["Card"].labels.items()}
    assert labels == {"fireball": "Fireball", "card_01001": "01001", "wall": "Wall"}
    assert declared.values["cards"].data.rows["wall"] == {"cost": 2, "damage": 0}


def test_a_text_names_its_own_row_before_other_values():
    wording = checked(card_files()).wording
    assert wording["en"][RULES] == "Pay 3 to deal 5 wounds."
    assert wording["de"][RULES] == "Zahle 3 für 5 Wunden."
    assert wording["en"]["value.cards.row.card_01001.rules"] == "Draw up to 7."
    assert wording["en"]["value.events.row.5.what"] == "Pay 40."
    assert "value.cards.row.wall.rules" not in wording["en"]


def test_a_text_follows_a_house_rule():
    assert checked(card_files(), "cheap").wording["de"][RULES] == "Zahle 2 für 5 Wunden."


@pytest.mark.parametrize(
    ("old", "new", "code", "told"),
    [
        ("flavour: It", "flavor: It", "unknown-field", "flavour"),
        ("label: Fireball", "lable: Fireball", "unknown-field", "label"),
        ("damage: 5", "damge: 5", "unknown-field", "damage"),
        ("It burns.", "[It, burns]", "wrong-structure", "quotes"),
        ("It burns.", "It is #1.", "text-cut-short", "#1"),
        ("It burns.", "It {damge}.", "unknown-field", "damage"),
        ("It burns.", "It {rules}.", "text-as-value", "text"),
        ("It burns.", "Beware: hot.", "needs-quotes", "Beware"),
        ("Rules, type: text", "Rules, type: Text", "unknown-type", "type: text"),
        ("cost: 3", "cost: 30", "out-of-range", "9"),
        ("by: {throw: d6}", "by: {throw: d6, night: yes/no}", "text-with-keys", "one key"),
        ("by: {throw: d6}", "by: {throw: d6}\n    type: 0..9", "conflicting-keys", "columns"),
        ("Flavour, type: text", "Flavour, type: text, default: x", "conflicting-keys", "default"),
        ("      flavour: {", "      label: {", "reserved-name", "label"),
        ("Price, type: 0..9", "Price, type: Cost", "unknown-type", "Cost"),
    ],
)
def test_a_slip_is_one_problem(old, new, code, told):
    (problem,) = errors(card_files(old, new))
    assert problem.code == code
    assert told in problem.cause.render("en") + problem.remedy.render("en")

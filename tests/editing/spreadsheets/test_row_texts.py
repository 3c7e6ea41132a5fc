"""A row's texts stand beside its numbers."""

import pytest

from cards import card_files
from editing.spreadsheets import desk as desks
from regelwerk.compiler.pipeline import open_pack

FLAVOUR = "value.cards.row.fireball.flavour"


@pytest.fixture
def desk(regelwerk, monkeypatch):
    monkeypatch.setattr(desks, "PACK", card_files("label: 01001", "label: Fireball"))
    return desks.Desk(regelwerk)


def imported(desk):
    answer = desk.bring_in()
    assert answer.status == 0, answer.out
    wording = open_pack(desk.root).pack.wording["en"]
    return {key.removeprefix("value."): text for key, text in wording.items()}


def test_a_row_shows_its_label_even_if_that_repeats(desk):
    shown = [desk.cell("cards.card_01001", head).value for head in ("Row", "Value", "Value 3")]
    assert shown == ["Fireball", 1, "Draw up to {limit}."]


def test_texts_are_changed_added_and_removed(desk):
    desk.type("cards.card_01001", "Draw to {limit}!", "Value 3")
    desk.type("cards.wall", "Costs {cost}.", "Value 3")
    desk.type("cards.fireball", None, "Value 4")
    texts = imported(desk)
    assert texts["cards.row.card_01001.rules"] == "Draw to 7!"
    assert texts["cards.row.wall.rules"] == "Costs 2."
    assert "cards.row.fireball.flavour" not in texts
    assert imported(desk) == texts


@pytest.mark.parametrize("label", ["Ice", "Лёд", "01002", "Fireball"])
def test_a_new_row_brings_its_label_and_text(desk, label):
    typed = {"Row": label, "Value": 4, "Value 2": 1, "Value 3": "Pay {cost}."}
    for head, content in typed.items():
        desk.type("cards.+", content, head)
    texts = imported(desk)
    *_others, name = open_pack(desk.root).pack.declared.types["Card"].type.members
    assert name not in ("fireball", "card_01001", "wall")
    assert texts[f"type.Card.member.{name}.label"] == label
    assert texts[f"cards.row.{name}.rules"] == "Pay 4."
    assert imported(desk) == texts


def test_texts_go_with_rows_that_get_other_numbers(desk):
    for row, new in (("1-4", "1-3"), ("5", "6"), ("6", "4-5")):
        desk.type(f"events.{row}", new, "Row")
    events = {key: text for key, text in imported(desk).items() if key.startswith("events.row")}
    assert events == {"events.row.1-3.what": "Nothing.", "events.row.6.what": "Pay 40."}


def test_both_sheets_must_agree(desk):
    desk.type("cards.fireball", "Hot.", "Value 4")
    desk.type(FLAVOUR, "Warm.", "English (en)")
    assert desk.problem()["code"] == "sheet-conflict"

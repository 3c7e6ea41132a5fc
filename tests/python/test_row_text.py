"""A generated package gives the texts of a table's rows."""

from importlib import import_module

import pytest

from cards import CARDS, CHEAP, GERMAN, RULES


@pytest.fixture(scope="module")
def cards(build):
    game = build(CARDS, RULES, {"locale/de.po": GERMAN, "house-rules/cheap.yaml": CHEAP})
    import_module(".texts", game.__name__)
    return game


def test_by_member_or_number(cards):
    row_text, fireball = cards.texts.row_text, cards.Card.FIREBALL
    assert row_text("cards", fireball, "rules", "de") == "Zahle 3 für 5 Wunden."
    assert row_text("cards", fireball, "flavour", "de").is_fallback
    assert row_text("cards", cards.Card.WALL, "rules", "en") == ""
    found = [row_text("events", throw, "what", "en") for throw in (1, 4, 5, 6)]
    assert found == ["Nothing.", "Nothing.", "Pay 40.", ""]
    assert (cards.texts.label(fireball, "en"), cards.price(fireball)) == ("Fireball", 3)


@pytest.mark.parametrize(
    "asked", [("events", 7, "what"), ("events", 1, "rules"), ("cards", "ice", "rules")]
)
def test_what_the_table_lacks_is_an_error(cards, asked):
    with pytest.raises(KeyError):
        cards.texts.row_text(*asked, "en")


def test_it_follows_a_house_rule_chosen_while_running(cards):
    texts = cards.with_house_rules("cheap").texts
    assert texts.row_text("cards", cards.Card.FIREBALL, "rules", "en") == "Pay 2 to deal 5 wounds."

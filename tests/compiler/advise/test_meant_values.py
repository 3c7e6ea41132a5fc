"""`bare-number` warns only where the value plausibly is meant."""

import random

import pytest

from packs import pack_files

PRICES = """types:
  Card: {label: Card, choice: {anvil: Anvil, bell: Bell}}
values:
  cost: {label: Cost, by: {c: Card}, type: 0..9, rows: {anvil: 2, bell: 5}}
text:
  all: {label: Prices, text: See the table., show: [cost]}
"""
COLUMNS = """values:
  hand: {label: Hand limit, type: 1..9, value: 3}
  cards:
    label: Cards
    by: {card: Card}
    columns:
      cost: {label: Cost, type: 0..9}
      power: {label: Power, type: 0..9}
      rules: {label: Rules, type: text}
    rows:
"""
EFFECTS = ["Draw {} cards.", "Gain {} gold.", "Discard {} tiles, then pass.", "Move {} fields."]


@pytest.fixture
def remedies(warnings):
    return lambda topic: [p.remedy.render("en") for p in warnings("bare-number", pack_files(topic))]


@pytest.mark.parametrize(
    ("label", "text", "meant"),
    [
        ("Bell", "Draw 2 cards.", None),
        ("Bell", "Its cost falls by 2.", None),
        ("Turns", "Draw 2 cards.", None),
        ("Bell", "Pay 5 gold.", "cost.bell"),
        ("Smiths", "Anvils take 2 gold.", "cost.anvil"),
        ("Smiths", "The lowest cost is 2.", "cost.anvil"),
        ("Anvil", "Steps:\\n1. Strike.\\n2. Rest, see [above](#all).", None),
    ],
)
def test_a_cell_is_meant_where_its_row_or_table_is_named(remedies, label, text, meant):
    found = remedies(PRICES + f'  own: {{label: {label}, text: "{text}"}}\n')
    assert found == ([f"Write {{{meant}}} instead."] if meant else [])


def cards(count):
    chance = random.Random(1)
    for number in range(count):
        cost, power, amount = (chance.randint(1, 5) for _ in range(3))
        yield f"c{number}", cost, power, chance.choice(EFFECTS).format(amount)


def catalogue(rows):
    row = '      {}: {{cost: {}, power: {}, rules: "{}"}}\n'
    return COLUMNS + "".join(row.format(*each) for each in rows)


def test_a_rows_own_value_warns_and_anothers_does_not(remedies):
    rows = [("axe", 2, 4, "Deal 4 damage."), ("bow", 1, 5, "Draw 2 cards, or 3.")]
    assert remedies(catalogue(rows)) == ["Write {power} instead."]


def test_a_long_list_warns_only_of_the_phrase_that_follows_a_column(remedies):
    assert remedies(catalogue(cards(113))) == []
    blows = [(f"blow{n}", 9, n, f"Deal {n} damage.") for n in range(1, 6)]
    others = [("toll", 4, 0, "Its cost is 4 rubies."), ("grip", 0, 0, "Your hand limit is 3.")]
    assert sorted(remedies(catalogue([*cards(113), *blows, *others]))) == [
        "Write {cost} instead.",
        "Write {hand} instead.",
        *["Write {power} instead."] * 5,
    ]


def test_cards_written_as_passages_give_no_flood(remedies):
    rows = list(cards(113))
    topic = "types:\n  Card:\n    label: Card\n    choice:\n"
    topic += "".join(f"      {name}: {name}x\n" for name, *_ in rows)
    topic += "values:\n  hand: {label: Hand limit, type: 1..9, value: 3}\n"
    topic += "  cost:\n    label: Cost\n    by: {c: Card}\n    type: 0..9\n    rows:\n"
    topic += "".join(f"      {name}: {cost}\n" for name, cost, *_ in rows)
    topic += "text:\n" + "".join(f'  {r[0]}: {{label: {r[0]}x, text: "{r[3]}"}}\n' for r in rows)
    assert remedies(topic) == []


@pytest.mark.parametrize(("text", "count"), [("Draw 2 cards.", 0), ("Some cards cost 2.", 1)])
def test_a_passage_must_name_the_column(remedies, text, count):
    topic = catalogue([("axe", 2, 4, "Hit.")]) + f"text:\n  turn: {{label: Turn, text: {text}}}\n"
    assert remedies(topic) == ["Write {cards.axe.cost} instead."] * count

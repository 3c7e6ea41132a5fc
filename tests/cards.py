"""A small pack whose tables keep labels and texts in their rows."""

from packs import pack_files

CARDS = """\
title: Main
source: Notes
values:
  cost: {label: Entry fee, type: 0..99, value: 40}
  limit: {label: Hand limit, type: 1..9, value: 7}
  cards:
    label: All cards
    by: {card: Card}
    key_labels: {card: Card}
    columns:
      cost: {label: Price, type: 0..9}
      damage: {label: Damage, type: 0..9, default: 0}
      rules: {label: Rules, type: text}
      flavour: {label: Flavour, type: text}
    rows:
      fireball:
        label: Fireball
        cost: 3
        damage: 5
        rules: "Pay {cost} to deal {damage, plural, one {# wound} other {# wounds}}."
        flavour: It burns.
      # a reprint
      card_01001:
        label: 01001
        cost: 1
        rules: Draw up to {limit}.
      wall:
        cost: 2
  events:
    label: Events
    by: {throw: d6}
    columns:
      what: {label: What happens, type: text}
    rows:
      1-4: {what: Nothing.}
      5: {what: "Pay {cost}."}
      6: {}
"""
RULES = "rule price(card: Card) -> 0..9: give cards[card].cost\n"
CHEAP = "label: Cheap\nvalues: {cards.fireball.cost: 2}\n"
GERMAN = """
msgctxt "value.cards.row.fireball.rules"
msgid "Pay {cost} to deal {damage, plural, one {# wound} other {# wounds}}."
msgstr "Zahle {cost} für {damage, plural, one {# Wunde} other {# Wunden}}."
"""


def card_files(old="", new="", **more):
    assert old in CARDS
    return pack_files(
        CARDS.replace(old, new, 1),
        RULES,
        {
            "locale/de.po": GERMAN,
            "house-rules/cheap.yaml": CHEAP,
            **more,
        },
    )

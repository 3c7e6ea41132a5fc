title: Cards and bags
source: Common mechanics

types:
  Copies: {label: Copies, type: 0..60}
  Card: {label: Card, choice: {wanted_card: Wanted card, other_card: Other card}}
  Deck: {label: Deck, counts: Card, each: 0..60}
  Relic: {label: Relic, choice: {coin: Coin, mask: Mask, urn: Urn, scroll: Scroll}}
  Relics: {label: Relics, counts: Relic, each: 0..20}
  Chip: {label: Chip, choice: {spark: Spark, herb: Herb, bang: Bang}}
  Bag: {label: Bag, counts: Chip, each: 0..60}
  Pull:
    label: Pull
    fields:
      chip: {label: Chip drawn, type: Chip}
      rest: {label: Left in the bag, type: Bag}

values:
  modifier_deck:
    label: Modifier deck
    type: list of 2..40 (-2..2)
    value: [-2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2]
  relic_deck:
    label: Relic deck
    type: Relics
    value: {coin: 12, mask: 8, urn: 6, scroll: 4}
  dig_size: {label: Relics drawn in a dig, type: 1..7, value: 5}
  set_points:
    label: Points for relics of one kind
    by: {held: 0..7}
    type: 0..30
    rows: {0: 0, 1: 1, 2: 3, 3: 6, 4: 10, 5-7: 15}
  full_set_bonus: {label: Bonus for one relic of every kind, type: 0..20, value: 7}

rules:
  opening_hand:
    label: Wanted cards in the opening hand
    inputs: {wanted: Wanted cards, others: Other cards, size: Size of a hand}
  two_hands:
    label: Both hands hold a wanted card
    inputs: {wanted: Wanted cards, others: Other cards, size: Size of a hand}
  modified_attack:
    label: Attack with a modifier card
    inputs: {attack: Attack, advantage: Advantage}
  dig:
    label: Points for a dig
  pull_chip:
    label: Pull a chip from the bag

refusals:
  empty_bag: The bag is empty.

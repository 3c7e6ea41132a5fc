title: The journey
source: Travelling   # the section of the document, for everything that names no other

# Types say which values are allowed.
types:
  Item:
    label: Item
    choice: {bread: Bread, rope: Rope}
  Basket: {label: Basket, counts: Item, each: 0..9}

# Every number that you might want to change stands here, once.
values:
  load_limit: {label: Heaviest load, type: 1..9, value: 3}
  travel_die: {label: Travel die, type: die, value: d6}
  prices:
    label: Price in coins
    by: {item: Item}
    type: 1..10
    rows: {bread: 2, rope: 5}

# The formulas of these rules are in journey.rule.
rules:
  price:
    label: Price of a basket
  travel:
    label: Spaces travelled
    inputs: {load: Items carried}

# What a player is told when a rule does not allow something.
refusals:
  too_heavy: Nobody can carry that much.

# Rule text names a value in braces instead of repeating its number.
text:
  travelling:
    label: Travelling
    text: "You may carry {load_limit, plural, one {# item} other {# items}}. Roll {travel_die} twice and move that far, less one space for each item."
  shopping:
    label: Shopping
    text: Each item in your basket costs its price.
    show: [prices]

# “regelwerk diff” shows how a change moves the odds of these situations.
scenarios:
  laden: {label: Travelling with 2 items, rule: travel, given: {load: 2}}

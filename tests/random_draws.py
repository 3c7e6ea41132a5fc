"""Draws and `without` for the random rules. A draw is a roll of a die with a face a card."""

from collections import Counter

WORTH = {"gold": 5, "iron": 1}


def drawn(roll, amount, cards):
    left, hand = sorted(cards), []
    while left and len(hand) < amount:
        hand.append(roll(tuple(left)))
        left.remove(hand[-1])
    return hand


def coins(purse):
    return list(Counter(purse).elements())


def as_purse(metals):
    return {metal: metals.count(metal) for metal in WORTH}


def list_without(cards, removed):
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return left


def strict_forms(demand):
    def purse_without(purse, removed):
        demand(min(*purse.values(), *removed.values()) >= 0)
        return {metal: max(0, purse[metal] - removed[metal]) for metal in purse}

    return {
        "purse": [
            ("{} without {}", "purse purse", purse_without),
            ("{} without iron", "purse", lambda p: purse_without(p, {"gold": 0, "iron": 1})),
        ],
        "list": [("{} without [{}, 1]", "list whole", lambda xs, x: list_without(xs, [x, 1]))],
    }


# By result kind: the text, and its meaning.
DRAWS = {
    "purse": [
        ("(draw b from purse)", lambda v, roll: as_purse(drawn(roll, v["b"], coins(v["purse"])))),
    ],
    "whole": [
        (
            "worth[draw from purse with (iron: 1)]",
            lambda v, roll: WORTH[drawn(roll, 1, coins(v["purse"] | {"iron": 1}))[0]],
        ),
    ],
    "list": [("(draw b from [a, 1, 1])", lambda v, roll: drawn(roll, v["b"], [v["a"], 1, 1]))],
}

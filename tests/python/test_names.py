"""A new helper of the runtime renames nothing of a pack's."""

from regelwerk.python.names import HOME_OF, RESERVED

HELPERS = sorted(HOME_OF.keys() - RESERVED - {"pick"})  # that is a word of the language


def test_a_rule_an_input_and_a_local_may_be_named_like_a_helper(build):
    game = build(
        """
        types:
          Good: {label: Good, choice: {wood: Wood, iron: Iron}}
          Stock: {label: Stock, counts: Good, each: 0..9}
        """,
        """
        rule count_of(stock: Stock, good: Good) -> 0..9:
          give stock[good]

        rule half(divided_up: 0..9) -> 0..9:
          let rounded_half_up = round up (divided_up / 2)
          give round to nearest (rounded_half_up / 1)
        """,
    )
    assert game.count_of(game.Stock(iron=4), "iron") == 4
    assert game.half(divided_up=5) == 3


def test_a_field_may_be_named_like_any_helper(build):
    fields = ", ".join(f"{name}: {{label: A, type: list of 0..9}}" for name in HELPERS)
    game = build(
        f"""
        types:
          Good: {{label: Good, choice: {{{", ".join(f"{name}: A" for name in HELPERS)}}}}}
          Stock: {{label: Stock, counts: Good, each: 0..9}}
          Odd: {{label: Odd, fields: {{{fields}, stock: {{label: B, type: Stock}}}}}}
        """,
        "rule same(odd: Odd) -> Odd:\n  give odd with (stock: odd.stock - odd.stock)\n",
    )
    given = dict.fromkeys(HELPERS, (1, 2))
    odd = game.Odd(**given, stock=game.Stock(**dict.fromkeys(HELPERS, 2)))
    assert game.same(odd) == game.same(game.to_json(odd)) == game.Odd(**given, stock=game.Stock())

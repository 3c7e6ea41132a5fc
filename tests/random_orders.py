"""Ranges, positions, sorting and places for the random rules, with their plain meanings."""

from fractions import Fraction


def _nearest(number):
    whole = int(number)
    return min((whole + 1, whole, whole - 1), key=lambda near: abs(near - Fraction(number)))


def _places(keys):
    return [1 + sum(other > key for other in keys) for key in keys]


def _key(x):
    return min(x, 1), -x


def forms(demand):
    """As `STRICT` lists them. `demand` raises what `check` must rule out."""

    def position(item, items):
        demand(item in items)
        return items.index(item) + 1

    def best(items):
        return [x + 1 for x in items if all(min(x, 1) >= min(other, 1) for other in items)]

    keys = "highest each_one but at most 1, then by lowest each_one"
    return {
        "whole": [
            ("round to nearest {}", "fraction", _nearest),
            ("position of {} in {}", "whole list", position),
        ],
        "list": [
            ("{}..{}", "whole b", lambda low, high: list(range(low, high + 1))),
            ("positions of {}", "list", lambda items: [n + 1 for n in range(len(items))]),
            ("{} sorted from low to high", "list", sorted),
            ("{} sorted from high to low", "list", lambda items: sorted(items)[::-1]),
            ("places of {}", "list", _places),
            (
                f"place of each each_one in {{}} by {keys}",
                "list",
                lambda items: _places([*map(_key, items)]),
            ),
            (
                f"each_one for each each_one in {{}} sorted by {keys}",
                "list",
                lambda items: sorted(items, key=_key)[::-1],
            ),
            (
                "each_one + 1 for each each_one in {} with the highest each_one but at most 1",
                "list",
                best,
            ),
        ],
    }

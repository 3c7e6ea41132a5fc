"""A roll as a value. As data it is its plainest spelling, such as `2d6+1`, `d3` or `2`."""

import re
from typing import NamedTuple

_TYPED = re.compile(
    r"(?P<amount>[0-9]{0,9}) ?[dw] ?(?P<sides>[0-9]{1,20})(?: ?(?P<bonus>[+-] ?[0-9]{1,20}))?"
    r"|(?P<plain>-?[0-9]{1,20})",
    re.IGNORECASE,
)


class RollParts(NamedTuple):
    amount: int
    """0 for a plain number."""
    sides: int
    bonus: int

    @property
    def ends(self) -> tuple[int, int]:
        """It can give these, and every number between."""
        return self.amount + self.bonus, self.amount * self.sides + self.bonus

    def written(self, die: str = "") -> str:
        """`die` is the die's name in some language."""
        if not self.amount:
            return str(self.bonus)
        amount, bonus = self.amount if self.amount > 1 else "", f"{self.bonus:+}"
        return f"{amount}{die or f'd{self.sides}'}{bonus if self.bonus else ''}"


def typed_roll(text: str) -> RollParts | None:
    match = _TYPED.fullmatch(re.sub("[−–]", "-", " ".join(text.split())))
    if not match:
        return None
    if match["plain"]:
        return RollParts(0, 0, int(match["plain"]))
    bonus = (match["bonus"] or "0").replace(" ", "")
    return RollParts(int(match["amount"] or 1), int(match["sides"]), int(bonus))


def roll_parts(data: object) -> RollParts:
    parts = typed_roll(str(data))
    assert parts, data
    return parts

"""Stretches of numbers as people say them: `30 to 40%`, `unter 2,5`, `≥ 3`."""

import re
from collections.abc import Callable

from regelwerk.model.aims import Interval
from regelwerk.model.fraction_signs import with_slashes
from regelwerk.model.printed_forms import folded
from regelwerk.model.types import Number

_N = r"([+-]?[0-9]+(?:[.,][0-9]+|/[0-9]+)?(?: ?%)?)"
_BETWEEN = re.compile(
    rf"(?:from|von|between|zwischen)? ?{_N} ?(?:\.\.\.?|…|-|to|bis|and|und) ?{_N}"
)
_AT_LEAST = re.compile(
    rf"(?:at least|from|min\.?|mindestens|wenigstens|mind\.|ab|≥|>=) ?{_N}"
    rf"|{_N} ?(?:\+|\.\.|or more|oder mehr)"
)
_AT_MOST = re.compile(
    rf"(?:at most|up to|max\.?|höchstens|maximal|bis zu|bis|≤|<=|\.\.) ?{_N}"
    rf"|{_N} (?:or less|or fewer|oder weniger)"
)
_OVER = re.compile(rf"(?:over|above|more than|über|mehr als|>) ?{_N}")
_UNDER = re.compile(rf"(?:under|below|less than|fewer than|unter|weniger als|<) ?{_N}")
_EXACTLY = re.compile(rf"(?:exactly|genau|=)? ?{_N}")


def read_interval(text: str, number: Callable[[str], Number]) -> Interval | None:
    """None if the text is none. Its ends may be the wrong way round."""
    typed = re.sub("percent|prozent", "%", folded(with_slashes(text)))
    if ends := _BETWEEN.fullmatch(typed):
        unit = "%" * ("%" in typed)  # one sign serves both ends
        low, high = (number(end if set(end) & set("%/") else end + unit) for end in ends.groups())
        return Interval(low, high)
    if end := _AT_LEAST.fullmatch(typed):
        return Interval(number(end[1] or end[2]), None)
    if end := _AT_MOST.fullmatch(typed):
        return Interval(None, number(end[1] or end[2]))
    if end := _OVER.fullmatch(typed):
        return Interval(number(end[1]), None, is_strict=True)
    if end := _UNDER.fullmatch(typed):
        return Interval(None, number(end[1]), is_strict=True)
    if end := _EXACTLY.fullmatch(typed):
        return Interval(number(end[1]), number(end[1]))
    return None

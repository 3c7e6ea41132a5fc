"""A scenario's odds under one setting."""

from typing import NamedTuple

from regelwerk.compiler.settings import Setting as Setting
from regelwerk.play.odds.question import Odds


class NoOdds(NamedTuple):
    reason: str
    """A problem's code, the rule's refusal, or `too_much_work`."""
    text: object
    """Why, for `messages.render`."""
    is_invalid: bool = False
    """The pack's checks refuse the setting."""


class Point(NamedTuple):
    setting: Setting
    """Empty for the pack as it is."""
    scenario: str
    answer: Odds | NoOdds

"""The two ways in which a rule declines to give a result."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from ._wording import WORDING


class _Explained(Exception):
    """Its wording is loaded only when it is asked for, so that refusing is cheap."""

    house_rules: tuple[str, ...] = ()
    """Those under which its message is worded."""

    def __init__(
        self, reason: str, wording: str | None = None, /, *filling: object, **details: Any
    ) -> None:
        self.reason = reason
        """A stable name for the cause, such as `out_of_range`."""
        self.details = details
        """What the rule's `require` says it is about, by name."""
        self._wording = wording
        self._filling = filling

    @property
    def messages(self) -> dict[str, str]:
        """The cause in words, by language."""
        if self._wording is None:
            texts = import_module(".texts", __package__)
            if self.house_rules:
                games = import_module(".house_rules", __package__)
                texts = games.with_house_rules(*self.house_rules).texts
            found = (texts.refusal(self.reason, code, self.details) for code in texts.LANGUAGES)
            return {message.language: str(message) for message in found}
        return {
            language: template.format(*self._filling)
            for language, template in WORDING[self._wording].items()
        }

    def __str__(self) -> str:
        messages = self.messages
        return messages.get("en") or next(iter(messages.values()))


class Refusal(_Explained):
    """The rules do not allow this, or an input lies outside its declared range."""

    _further: "tuple[Refusal, ...]" = ()

    @property
    def broken(self) -> "tuple[Refusal, ...]":
        """Itself, and any other requirements that the rule found broken along with it."""
        return (self, *self._further)


def refusal_for_all(broken: Sequence[Refusal]) -> Refusal:
    first, *further = broken
    first._further = tuple(further)
    return first


class DiceError(_Explained):
    """The given dice are too few, left over or impossible."""

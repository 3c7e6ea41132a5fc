"""The two ways in which a rule declines to give a result."""

from __future__ import annotations


class _Explained(Exception):
    """Its wording is loaded only when it is asked for, so that refusing is cheap."""

    def __init__(self, reason: str, wording: str | None = None, *details: object) -> None:
        self.reason = reason
        """A stable name for the cause, such as `out_of_range`."""
        self._wording = wording
        self._details = details

    @property
    def messages(self) -> dict[str, str]:
        """The cause in words, by language."""
        from importlib import import_module

        if self._wording is None:
            texts = import_module(".texts", __package__)
            found = (texts.refusal(self.reason, language) for language in texts.LANGUAGES)
            return {message.language: str(message) for message in found}
        from ._wording import WORDING

        return {
            language: template.format(*self._details)
            for language, template in WORDING[self._wording].items()
        }

    def __str__(self) -> str:
        messages = self.messages
        return messages.get("en") or next(iter(messages.values()))


class Refusal(_Explained):
    """The rules do not allow this, or an input lies outside its declared range."""


class DiceError(_Explained):
    """The given dice are too few, left over or impossible."""

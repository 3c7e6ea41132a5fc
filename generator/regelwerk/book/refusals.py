"""Why a PDF cannot be made. This folder's wording is for players, so store/ words these."""


class AidTooLong(Exception):
    """It needs more than two pages, even in the smallest readable type."""


class UnprintableIcon(Exception):
    """Typst cannot draw a picture that is sound as far as `check` can tell."""


class Unprintable(Exception):
    """No font has these characters. `font` is one that would."""

    def __init__(self, characters: str, font: str | None) -> None:
        super().__init__(characters)
        self.characters = characters
        self.font = font

"""Fractions as spreadsheets and rulebooks write them: `¾`, `1½`, `1 1/2`."""

import re
from unicodedata import normalize

FRACTION_SIGN = "[¼-¾⅐-⅞]"
_MIXED = re.compile(r"(?<![0-9.,/])([0-9]{1,20}) +([0-9]{1,20})/([0-9]{1,20})(?![0-9.,/])")


def with_slashes(text: str) -> str:
    """`¾` is `3/4`, and `1½` is `3/2`."""
    if text.isascii() and " " not in text:
        return text
    spelt_out = re.sub(rf"(?<=[0-9])(?={FRACTION_SIGN})", " ", text)
    spelt_out = re.sub(
        rf"{FRACTION_SIGN}(?![0-9])", lambda sign: normalize("NFKC", sign[0]), spelt_out
    )
    return _MIXED.sub(_improper, spelt_out.replace("⁄", "/").replace("\xa0", " "))


def _improper(mixed: re.Match[str]) -> str:
    whole, above, below = map(int, mixed.groups())
    return f"{whole * below + above}/{below}" if above < below else mixed[0]

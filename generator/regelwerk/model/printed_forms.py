"""Recognises special cases, and numbers with a sign or a unit, as people type them."""

import re

from regelwerk.model.fraction_signs import with_slashes
from regelwerk.model.rolls import typed_roll
from regelwerk.model.types import Fractional, Printed, RollType, Special, Type, Whole

NO_VALUE = ("", "null", "~")
"""How YAML files say that a cell is empty."""
_ALIKE = str.maketrans("‐‑‒–—−″“”„′‘’×", '------""""\'\'\'x')
_NUMBER = re.compile(r"[+-]?[0-9]*[.,/]?[0-9]+ ?%?")


def folded(text: str) -> str:
    """The same for texts that differ only in case, spacing, or the shape of dashes and quotes."""
    return " ".join(text.casefold().translate(_ALIKE).replace("''", '"').split())


def case_typed(text: str, kind: Type) -> str | None:
    """The special case that has this name, or this label in the pack's own language."""
    if not isinstance(kind, Special):
        return None
    typed = folded(text)
    for case, label in zip(kind.cases, kind.labels, strict=True):
        if typed in (case, folded(label)):
            return case
    return kind.blank if typed in NO_VALUE else None


def printed_form(kind: Type) -> Printed | None:
    return kind.printed if isinstance(kind, Whole | Fractional) else None


def without_print(text: str, kind: Type) -> str:
    """`12"` is `12`, and `1"-6"` is `1-6`, if numbers of this type are printed so."""
    printed = printed_form(kind)
    if printed is None:
        return text
    bare = folded(with_slashes(text))
    if after := _any_of(printed.after):
        bare = re.sub(rf"(?<=[0-9]) ?(?:{after})(?![0-9]|[.,/][0-9])", "", bare)
    if before := _any_of(printed.before):
        bare = re.sub(rf"(?<![0-9])(?:{before}) ?(?=[+-]?[0-9])", "", bare)
    return text if bare == folded(text) else bare


def _any_of(words: tuple[str, ...]) -> str:
    longest_first = sorted(filter(None, map(folded, words)), key=len, reverse=True)
    return "|".join(re.escape(word).replace(r"\ ", " ?") for word in longest_first)


def reads_as_plain(text: str, plain: Whole | Fractional | RollType) -> bool:
    """Whether it could be taken for a number or a roll of this type, whatever its range."""
    bare = folded(with_slashes(without_print(text, plain)))
    return bool(_NUMBER.fullmatch(bare) or (isinstance(plain, RollType) and typed_roll(bare)))

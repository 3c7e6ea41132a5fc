"""Puts a refusal's details into its text.

A gap is `{name}`, `{name, percent}`, or `{name, plural, case {…} …}` and the same with `select`
or `selectordinal`. A backslash makes the next sign plain text.
"""

import re
from collections.abc import Callable, Iterator

_PIECE = re.compile(r"\\?.", re.DOTALL)
Fill = Callable[[str, str, dict[str, str]], str]
"""Words a gap, given its name, its form and its filled-in cases."""


def with_gaps_filled(wording: str, fill: Fill) -> str:
    return _text(iter(_PIECE.findall(wording)), fill)


def _text(signs: Iterator[str], fill: Fill) -> str:
    written = []
    for sign in signs:
        if sign == "}":
            break
        written.append(_gap(signs, fill) if sign == "{" else sign[-1])
    return "".join(written)


def _gap(signs: Iterator[str], fill: Fill) -> str:
    words, cases = "", {}
    for sign in signs:
        if sign == "}":
            break
        if sign == "{":
            cases[words.split()[-1]] = _text(signs, fill)
        else:
            words += sign
    name, form, *_ = [*words.replace(",", " ").split(), ""]
    return fill(name, form, cases)

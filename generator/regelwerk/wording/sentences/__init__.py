"""Formulas as sentences, made from the typed tree: as they stand, or with a call's numbers."""

from typing import NamedTuple

from regelwerk.messages import Domain

_ = Domain("sentences")


class Line(NamedTuple):
    depth: int
    text: str
    is_heading: bool = False

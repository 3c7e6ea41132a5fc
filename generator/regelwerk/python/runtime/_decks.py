"""Decks and bags. A deck is counts, or a list of its cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

Card = TypeVar("Card", bound=int | str)
Cards = TypeVar("Cards", bound=tuple[Any, ...])


def cards_in(deck: tuple[Any, ...], members: Iterable[Any] = ()) -> dict[Any, int]:
    """How often it holds each card. Without `members`, counts give the members' names."""
    if type(deck) is tuple:
        return dict(Counter(deck))
    counted = zip(members or _names(deck), deck, strict=True)
    return {member: count for member, count in counted if count}


def shaped_like(deck: Cards, cards: Mapping[Any, int]) -> Cards:
    """These cards as counts of the deck's type, or as a list if the deck is one."""
    if type(deck) is tuple:
        return tuple.__new__(type(deck), Counter(cards).elements())
    return tuple.__new__(type(deck), [cards.get(name, 0) for name in _names(deck)])


def deck_without(deck: Cards, cards: tuple[Any, ...]) -> Cards:
    """What is left. A card that the deck lacks is passed over; a list loses its earliest."""
    removed = Counter(cards_in(cards))
    if type(deck) is not tuple:
        return shaped_like(deck, Counter(cards_in(deck)) - removed)
    left = []
    for card in deck:
        removed[card] -= 1
        if removed[card] < 0:
            left.append(card)
    return tuple.__new__(type(deck), left)


def _names(counts: Any) -> list[str]:
    return [field.removesuffix("_") for field in counts._fields]

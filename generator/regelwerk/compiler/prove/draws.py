"""What a draw can give: a hand lies within its deck, and is as large as asked for or as that."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce

from regelwerk.compiler.prove.arithmetic import smaller
from regelwerk.compiler.prove.claims import Possible, SomeList, at_most, causes_of
from regelwerk.compiler.prove.linear import Amount, Linear, add, between, subtract
from regelwerk.compiler.prove.lists import item_type
from regelwerk.compiler.prove.path import Locals, Path
from regelwerk.compiler.prove.shapes import any_item, join, length_of, some_member
from regelwerk.model.formulas import Draw, Operation
from regelwerk.model.types import Counts


def draw(path: Path, part: Draw, local: Locals) -> Possible:
    wanted, deck = path.evaluate(part.amount, local), path.evaluate(part.deck, local)
    is_enough = path.known.proves(at_most(wanted, _size(deck)))
    amount = path.known.settle(wanted if is_enough else smaller(path, wanted, _size(deck)))
    kinds = len(deck) if isinstance(deck, dict) else path.known.span(length_of(deck))[1]
    path.work += kinds * (1 + path.known.span(amount)[1] // 10)
    is_hand = isinstance(deck, dict) and isinstance(part.type, Counts)
    drawn = _hand(path, part, amount, deck) if is_hand else _in_order(path, part, amount, deck)
    path.rolled.append(_listed(drawn))
    return drawn


def _size(cards: Possible) -> Amount:
    return reduce(add, cards.values()) if isinstance(cards, dict) else length_of(cards)


def _listed(drawn: Possible) -> Possible:
    is_exact_hand = isinstance(drawn, dict) and _is_exact(drawn)
    return list(Counter(drawn).elements()) if is_exact_hand else drawn


def _is_exact(cards: Possible) -> bool:
    if isinstance(cards, SomeList):
        return False
    parts = cards.values() if isinstance(cards, dict) else cards
    return all(isinstance(part, int | str) for part in parts)


def _part_of(count: Amount, part: Amount) -> Amount:
    """Ties a new unknown to the count that it cannot exceed."""
    if isinstance(part, Linear) and isinstance(count, Linear):
        for unknown in part.factors:
            unknown.fact = subtract(part, count)
    return part


def _hand(path: Path, part: Draw, amount: Amount, deck: Mapping[str, Amount]) -> Possible:
    """Member by member, so that any exact numbers for the earlier ones leave a hand."""
    path.groundwork.budget.spend(len(deck))
    fewest, most = path.known.span(amount)
    limits = {member: path.known.span(count)[1] for member, count in deck.items()}
    later, hand = sum(limits.values()), {}
    for member, count in deck.items():
        later -= limits[member]
        key = path.key(part.place.start, member)
        drawn = path.inputs.number(key, max(0, fewest - later), min(most, limits[member]))
        low, high = path.known.span(drawn)
        fewest, most = fewest - high, most - low
        hand[member] = _part_of(count, drawn)
        if not isinstance(drawn, Linear):
            path.assume(at_most(drawn, count))
    path.assume(at_most(_size(hand), amount))
    path.assume(at_most(amount, _size(hand)))
    return hand


def _in_order(path: Path, part: Draw, amount: Amount, deck: Possible) -> Possible:
    kind = item_type(part.type)
    if isinstance(deck, dict) and not _is_exact(deck):
        present = [member for member, count in deck.items() if path.known.span(count)[1] > 0]
        return SomeList(amount, some_member(present, causes_of(deck))) if present else []
    if isinstance(deck, SomeList):
        return SomeList(amount, deck.item)
    counted = deck.items() if isinstance(deck, dict) else ((card, 1) for card in deck)
    runs = [[card, count] for card, count in counted if count]
    if not runs:
        return []
    if isinstance(amount, Linear) or not path.is_thorough or path.trail is None:
        return SomeList(amount, any_item(path, [card for card, _count in runs], kind))
    cards, size, not_removed = [], sum(count for _card, count in runs), 0
    for index in range(int(amount)):
        path.groundwork.budget.spend(1 + len(runs) // 20)
        position = path.inputs.number(path.key(part.place.start, index), 1, size - index)
        low, high = path.known.span(position)
        reached, end = [], 0
        for run in runs:
            if run[1] and end < high + not_removed and end + run[1] >= low:
                reached.append(run)
            end += run[1]
        cases = [(path.known, card) for card, _count in reached]
        cards.append(join(path, cases, kind, causes_of(position), keep_shared=True))
        if len(reached) == 1:
            reached[0][1] -= 1
        else:
            not_removed += 1
    return cards


def without(path: Path, part: Operation, deck: Possible, cards: Possible) -> Possible:
    if not isinstance(deck, dict):
        return _list_without(path, part, deck, cards)
    taken, causes = {}, causes_of(deck, cards)
    for member, removed in _by_member(path, deck, cards).items():
        if path.known.proves(at_most(removed, deck[member]), 2):
            taken[member] = removed
        else:
            ends = map(min, path.known.span(removed), path.known.span(deck[member]))
            low, high = ends
            taken[member] = _part_of(deck[member], between(low, high, 1, causes))
    path.known.note(subtract(_size(taken), _size(cards)))
    return {member: subtract(count, taken[member]) for member, count in deck.items()}


def _by_member(path: Path, deck: Mapping[str, Amount], cards: Possible) -> Mapping[str, Amount]:
    if isinstance(cards, dict):
        return cards
    lows, highs = dict.fromkeys(deck, 0), dict.fromkeys(deck, 0)
    is_open = isinstance(cards, SomeList)
    fewest, most = map(int, path.known.span(cards.length)) if is_open else (1, 1)
    for card in [cards.item] if is_open else cards:
        options = path.known.members(card)
        for member in options & deck.keys():
            lows[member] += fewest if len(options) == 1 else 0
            highs[member] += most
    causes = causes_of(cards)
    return {member: between(lows[member], highs[member], 1, causes) for member in deck}


def _list_without(path: Path, part: Operation, deck: Possible, cards: Possible) -> Possible:
    if _is_exact(deck) and _is_exact(cards):
        left = list(deck)
        for card in cards:
            if card in left:
                left.remove(card)
        return left
    if deck == []:
        return []
    size, causes = length_of(deck), causes_of(deck, cards)
    taken = between(0, min(path.known.span(size)[1], path.known.span(_size(cards))[1]), 1, causes)
    path.known.note(subtract(taken, _size(cards)))
    card = any_item(path, deck, item_type(part.type))
    return SomeList(subtract(size, _part_of(size, taken)), card)

"""Hands that stay face down while odds are calculated.

A draw gives a `Pile`, and the dice fork only on what the rule reads from it, such as one total.
Whatever else the code does with a pile raises `TurnedUp`, and that draw is then listed in full.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import zip_longest
from math import comb, inf, lcm, prod
from operator import add, sub
from typing import Any, NoReturn, Protocol

from regelwerk.play.odds import draws
from regelwerk.play.odds.draws import Reading, Stock, Worth
from regelwerk.play.odds.effort import Effort
from regelwerk.play.odds.weights import Weights
from regelwerk.python.runtime._decks import cards_in, deck_without, shaped_like
from regelwerk.python.runtime._operations import LARGEST_DENOMINATOR
from regelwerk.python.runtime._orders import first_position_in

_COMBINES: Mapping[str, tuple[Callable[[Any, Any], Any], Any]] = {
    "sum": (add, 0),
    "highest": (max, -inf),
    "lowest": (min, inf),
}
_FEW_HANDS = 64
"""So many are listed more quickly than read face down."""
_HANDS_A_RESULT = 10
"""Once the readings tell hands apart as finely as this, it is quicker to list them."""


class TurnedUp(Exception):
    def __init__(self, site: Hashable) -> None:
        self.site = site


class Forker(Protocol):
    """The dice of one exploration."""

    @property
    def is_weighing(self) -> bool: ...
    def fork(self, weigh: Callable[[], Weights]) -> Any: ...


class Dealer:
    """What one calculation knows about its draws."""

    def __init__(self, effort: Effort, refusal: Any) -> None:
        self.effort = effort
        self.refusal = refusal
        self.face_up: set[Hashable] = set()
        self.readings: dict[Hashable, Reading] = {}
        self.tables: dict[Hashable, Mapping[tuple[Any, ...], Mapping[Any, int]]] = {}
        self.lists: dict[Hashable, Any] = {}
        """What `RolledList` has worked out."""
        self._listed: dict[Hashable, Weights] = {}

    def draw(
        self,
        dice: Forker,
        site: Hashable,
        is_list: bool,
        is_alone: bool,
        amount: int,
        deck: Any,
        members: Any = (),
    ) -> Any:
        """`is_alone` if no other hand is drawn beside it."""
        if type(deck) is Pile:
            if site in self.face_up or deck.deal_.dice is not dice or not deck.is_rest_():
                deck.turn_up_()
            return deck.deal_.hand(amount, is_list, members)
        stock = tuple(cards_in(deck, members).items())
        amount = min(amount, sum(count for _card, count in stock))
        empty = shaped_like(deck, {})
        ways = len(stock) ** amount if is_list else comb(max(len(stock) + amount - 1, 0), amount)
        if amount > 1 and site not in self.face_up and not (is_alone and ways <= _FEW_HANDS):
            return Deal(self, dice, site, stock, empty).hand(amount, is_list, members)
        if is_list:
            kinds = tuple(type(card) for card, _count in stock[:1])
            return dice.fork(lambda: self._every(draws.orders, amount, stock, kinds))
        return dice.fork(lambda: self._every(draws.hands, amount, stock, empty, type(deck)))

    def _every(self, make: Callable[..., Weights], *arguments: Any) -> Weights:
        if (weights := self._listed.get((make, arguments))) is None:
            weights = self._listed[make, arguments] = make(self.effort, *arguments)
        return weights


class Deal:
    """The hands that one run has drawn from a deck, and what it has read from them."""

    is_deck = True
    has_order_of_items = False
    """Whether its readings are combined in the order of the list."""

    def __init__(
        self, dealer: Dealer, dice: Forker, site: Hashable, stock: Stock, empty: tuple[Any, ...]
    ) -> None:
        self.dealer = dealer
        self.dice = dice
        self.site = site
        self.stock = stock
        self.empty = empty
        self.sizes: tuple[int, ...] = ()
        self.has_order = False
        self.seen: dict[Reading, Any] = {}

    def hand(self, amount: int, is_list: bool, members: Any) -> "Pile":
        left = sum(count for _card, count in self.stock) - sum(self.sizes)
        shares = (0,) * len(self.sizes) + (1,)
        self.has_order |= is_list
        self.sizes += (min(amount, left),)
        return Pile(self, () if is_list else self.empty, members, {}, shares)

    def mapped(self, change: Callable[[Any], Any]) -> "Pile":
        raise TurnedUp(self.site)

    def key(self) -> Hashable:
        return self.stock, self.sizes

    def read(self, key: Callable[[], Hashable], make: Callable[[], Reading]) -> Any:
        if self.dice.is_weighing:  # within a loop or a reading that is explored by itself
            raise TurnedUp(self.site)
        reading, result = self.dice.fork(lambda: self._weights(key(), make))
        self.seen[reading] = result
        return result

    def _weights(self, key: Hashable, make: Callable[[], Reading]) -> Weights:
        """Given what has been read so far."""
        dealer, key = self.dealer, (key, self.key())
        if (reading := dealer.readings.get(key)) is None:
            reading = dealer.readings[key] = make()
        if reading in self.seen:
            return Weights({(reading, self.seen[reading]): 1}, 1)
        readings = (*self.seen, reading)
        if (table := dealer.tables.get(readings)) is None:
            table = dealer.tables[readings] = self._table(readings)
        weights = table[tuple(self.seen.values())]
        return Weights(weights, sum(weights.values()))

    def joint(self, readings: Sequence[Reading]) -> Mapping[tuple[Any, ...], int]:
        joint = draws.joint_weights(self.dealer.effort, self.stock, self.sizes, readings)
        if len(readings) > 2 * len(self.sizes):
            deals = prod(draws.hand_count(size, self.stock) for size in self.sizes)
            if len(joint) * _HANDS_A_RESULT > deals and not self.has_order:
                raise TurnedUp(self.site)
        return joint

    def _table(self, readings: Sequence[Reading]) -> Mapping[tuple[Any, ...], Mapping[Any, int]]:
        table: defaultdict[tuple[Any, ...], dict[Any, int]] = defaultdict(dict)
        for results, weight in self.joint(readings).items():
            table[results[:-1]][readings[-1], results[-1]] = weight
        return table


class Pile:
    """Known cards, plus each hand of a deal so many times. No field has a name that ends in `_`."""

    def __init__(
        self,
        deal: Deal,
        empty: tuple[Any, ...],
        members: Any,
        base: Mapping[Any, int],
        shares: tuple[int, ...],
    ) -> None:
        self.deal_ = deal
        self.empty_ = empty
        self.members_ = members
        """The choice of a list that was drawn from counts."""
        self.base_ = base
        self.shares_ = shares

    def turn_up_(self, *_operands: object) -> NoReturn:
        raise TurnedUp(self.deal_.site)

    __iter__ = __len__ = __contains__ = __getattr__ = __mul__ = __rmul__ = turn_up_
    __eq__ = __hash__ = __add__ = __sub__ = turn_up_

    def __getitem__(self, index: object) -> Any:
        """A single card can be turned up without the hands that were drawn before it."""
        deal = self.deal_
        held = [(s, size) for s, size in zip(self.shares_, deal.sizes, strict=False) if s]
        if index != 0 or self.empty_ or self.base_ or held != [(1, 1)]:
            self.turn_up_()
        cards = tuple(self.holding_(card, 1)[0] for card, _count in deal.stock)
        return cards[read(self, "sum", lambda one: sum(map(cards.index, one)))]

    def is_rest_(self) -> bool:
        deal = self.deal_
        return self.shares_ == (-1,) * len(deal.sizes) and self.base_ == dict(deal.stock)

    def can_be_negative_(self) -> bool:
        taken = -min(0, *self.shares_)
        return min(self.base_.values(), default=0) < 0 or any(
            self.base_.get(card, 0) < taken * count for card, count in self.deal_.stock if taken
        )

    def holding_(self, card: Any, count: int) -> Any:
        if self.members_:
            card = next(member for member in self.members_ if member == card)
        return shaped_like(self.empty_, {card: count})


def combined(left: Any, sign: str, right: Any) -> Any:
    """Counts with `+` or `-`, or any deck with `without`."""
    pile = left if type(left) is Pile else right
    if type(pile) is not Pile:
        return {"+": add, "-": sub, "without": deck_without}[sign](left, right)
    deal, factor = pile.deal_, 1 if sign == "+" else -1
    first, second = (
        side if type(side) is Pile else Pile(deal, shaped_like(side, {}), (), cards_in(side), ())
        for side in (left, right)
    )
    if first.deal_ is not second.deal_ or not deal.is_deck:
        first.turn_up_()
    base = dict(first.base_)
    for card, count in second.base_.items():
        base[card] = base.get(card, 0) + factor * count
    pairs = zip_longest(first.shares_, second.shares_, fillvalue=0)
    shares = tuple(mine + factor * theirs for mine, theirs in pairs)
    held = {card: count for card, count in base.items() if count}
    result = Pile(deal, first.empty_, first.members_, held, shares)
    if sign == "without" and result.can_be_negative_():
        pile.turn_up_()
    return result


def paired(*lists: Any) -> Any:
    """Their items side by side, unless it is one list of rolls."""
    is_rolled = len(lists) == 1 and type(lists[0]) is Pile and not lists[0].deal_.is_deck
    return lists[0] if is_rolled else zip(*lists, strict=False)


def position(card: Any, pile: Any) -> Any:
    if type(pile) is not Pile:
        return first_position_in(card, pile)
    if not pile.deal_.has_order_of_items:
        pile.turn_up_()

    def joined(first: tuple[int, int], second: tuple[int, int]) -> tuple[int, int]:
        """Each is a length, and the position in it or 0."""
        return first[0] + second[0], first[1] or (second[1] and first[0] + second[1])

    def reading() -> Reading:
        worths = [Worth((), (1, int(one == card))) for one, _count in pile.deal_.stock]
        return Reading(joined, (0, 0), pile.shares_, (), worths)

    return pile.deal_.read(lambda: ("position", card), reading)[1]


def mapped(pile: Any, change: Callable[[Any], Any]) -> Any:
    """`change` makes a list from another, card by card."""
    return pile.deal_.mapped(change) if type(pile) is Pile else change(pile)


def read(pile: Any, how: str, reader: Callable[[Any], Any]) -> Any:
    """`reader` gives for a pile the sum, highest or lowest of what it gives for each card alone."""
    if type(pile) is not Pile:
        return reader(pile)

    def reading() -> Reading:
        attempt = _attempts(pile, how, reader, pile.empty_)
        combine, start = _COMBINES[how][0], attempt(pile.empty_)
        stock = dict(pile.deal_.stock)
        worths = [Worth((), attempt(pile.holding_(card, 1))) for card in stock]
        for card in pile.base_.keys() - stock.keys():
            worth = attempt(pile.holding_(card, 1))
            start = combine(start, worth * pile.base_[card] if how == "sum" else worth)
        return _reading(pile, how, start, worths)

    return pile.deal_.read(lambda: _identity(pile, reader), reading)


def read_by_kind(members: Iterable[Any], how: str, reader: Callable[..., Any], *counts: Any) -> Any:
    """`reader(members, *counts)` combines a result for each member, made from its counts alone."""
    piles = [one for one in counts if type(one) is Pile]
    if len(piles) != 1 or piles[0].can_be_negative_():
        return reader(members, *counts)
    (pile,) = piles
    known = tuple(None if one is pile else one for one in counts)

    def of_one(held: tuple[Any, int] | None) -> Any:
        cards = pile.holding_(*held) if held else pile.empty_
        return reader(held[:1] if held else (), *(cards if one is None else one for one in known))

    def reading() -> Reading:
        attempt, stock = _attempts(pile, how, of_one, None), dict(pile.deal_.stock)
        combine, start, worths = _COMBINES[how][0], attempt(None), {}
        for member in members:
            base = pile.base_.get(member, 0)
            if member not in stock:
                start = combine(start, attempt((member, base)))
                continue
            most = base + max(0, *pile.shares_) * min(stock[member], sum(pile.deal_.sizes))
            pile.deal_.dealer.effort.spend(most)
            row = tuple(attempt((member, count)) for count in range(max(most, 1) + 1))
            is_linear = how == "sum" and all(n * row[1] == worth for n, worth in enumerate(row))
            worths[member] = Worth(() if is_linear else row, row[1])
        return _reading(pile, how, start, [worths[card] for card in stock])

    return pile.deal_.read(lambda: (_identity(pile, reader), known), reading)


def _attempts(
    pile: Pile, how: str, reader: Callable[[Any], Any], nothing: Any
) -> Callable[[Any], Any]:
    def attempt(cards: Any) -> Any:
        pile.deal_.dealer.effort.spend()
        try:
            return reader(cards)
        except pile.deal_.dealer.refusal:
            pile.turn_up_()
        except (LookupError, ArithmeticError, ValueError, StopIteration):
            # No card counts, or these cannot be held here: the proof has ruled out any fault.
            return _COMBINES[how][1] if cards is nothing else attempt(nothing)

    return attempt


def _reading(pile: Pile, how: str, start: Any, worths: Sequence[Worth]) -> Reading:
    results = [start, *(result for worth in worths for result in (*worth.by_count, worth.each))]
    if lcm(*{getattr(result, "denominator", 1) for result in results}) > LARGEST_DENOMINATOR:
        pile.turn_up_()  # the code may refuse such a sum
    base = [pile.base_.get(card, 0) for card, _count in pile.deal_.stock]
    return Reading(_COMBINES[how][0], start, pile.shares_, base, worths)


def _identity(pile: Pile, reader: Callable[..., Any]) -> Hashable:
    """Equal for the same formula over the same names and the same pile."""
    return identity(reader), type(pile.empty_), tuple(pile.base_.items()), pile.shares_


def identity(function: Callable[..., Any]) -> Hashable:
    """Equal for the same formula while the names that it reads stand for the same."""
    return id(function.__code__), *names_read(function)


def names_read(function: Callable[..., Any]) -> list[Any]:
    return [cell.cell_contents for cell in function.__closure__ or ()]

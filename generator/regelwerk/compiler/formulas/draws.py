"""The forms `draw` and `without`. A deck is counts, or a list of members or whole numbers."""

from regelwerk import limits
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.kinds import countable, fitted, of_kind, wrong_kind
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.references import number_constant
from regelwerk.compiler.formulas.scope import Form, Scope, as_list
from regelwerk.model.formulas import Draw, Expression, Operation
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Choice, Counts, ListType, Type, Whole

_DRAW_SIZE = Whole(0, limits.CARDS_IN_DRAW)


def _deck(scope: Scope, phrase: Phrase) -> tuple[Expression, Type, Counts | ListType]:
    """With the type of one card, and that of any part of the deck."""
    deck = scope.check(phrase)
    match kind := deck.type:
        case Counts():
            deck = fitted(deck, kind._replace(each=Whole(0, limits.NUMBER)))
            return deck, kind.choice, kind._replace(each=Whole(0, kind.each.high))
        case ListType(item=Choice() | Whole()):
            return deck, kind.item, ListType(kind.item, 0, kind.longest)
    remedy = _("A deck is counts, or a list of members or of whole numbers.")
    raise wrong_kind(deck, _("a deck"), remedy)


def _draw(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    written, source, order = phrase.parts
    place = scope.place(phrase)
    amount = scope.check_fit(written, _DRAW_SIZE) if written else None
    deck, card, hand = _deck(scope, source)
    if amount is None:
        if order:
            cause = _("This draws only one, which makes no list.")
            remedy = _("Say how many, as in “draw 3 from deck as list”.")
            raise Mistake("list-of-one-draw", scope.place(order), cause, remedy)
        one = number_constant(place, 1)
        return Operation(place, card, "item", (Draw(place, ListType(card, 0, 1), one, deck), one))
    if order or isinstance(hand, ListType):
        assert isinstance(amount.type, Whole)
        hand = ListType(card, 0, amount.type.high)
    return Draw(place, hand, amount, deck)


def _without(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    deck, card, rest = _deck(scope, phrase.parts[0])
    card = scope.pack.loosened(card)
    is_written_list = phrase.parts[1].form == "list"
    cards = scope.check(phrase.parts[1], ListType(card) if is_written_list else card)
    if isinstance(cards.type, Counts) and isinstance(rest, Counts):
        cards = countable(of_kind(cards, rest), rest)
    elif isinstance(cards.type, Counts | ListType):
        cards = of_kind(as_list(cards)[0], ListType(card))
    else:
        cards = Operation(cards.place, ListType(card, 1, 1), "list", (of_kind(cards, card),))
    return Operation(scope.place(phrase), rest, "without", (deck, cards))


FORMS: dict[str, Form] = {"draw": _draw, "without": _without}

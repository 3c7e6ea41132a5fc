"""How types relate. Types of one kind differ only in their ranges, which the proof looks after."""

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.habits import COUNT_DICE, ROLL_IT, ROUND
from regelwerk.messages import Message
from regelwerk.model.formulas import Conditional, Each, Expression, Fit, Local, Operation, Roll
from regelwerk.model.printed_forms import printed_form
from regelwerk.model.problems import Mistake
from regelwerk.model.types import (
    Choice,
    Counts,
    DieType,
    Fractional,
    ListType,
    Record,
    RollType,
    Special,
    TableType,
    Type,
    Whole,
    YesNo,
    plain_type,
)

WHOLE, FRACTIONAL, YES_NO, DIE = Whole(), Fractional(), YesNo(), DieType()
ANY_DIE = DieType("any die")
NOT_NEGATIVE = Whole(0, None)


def same_kind(found: Type, wanted: Type) -> bool:
    match found, wanted:
        case Whole(), Fractional():
            return True
        case Special(), Special():
            return found.name == wanted.name
        case _, Special():
            return same_kind(found, wanted.plain)
        case ListType(), ListType():
            return same_kind(found.item, wanted.item)
        case Choice() | Counts() | Record(), Choice() | Counts() | Record():
            return found.name == wanted.name
        case DieType(), DieType():
            return wanted == ANY_DIE or found == wanted
    return type(found) is type(wanted)


def is_within(found: Type, wanted: Type) -> bool:
    """Whether the types alone show that a result of the wanted kind is in range."""
    match found, wanted:
        case Whole() | Fractional(), Whole() | Fractional():
            if isinstance(wanted, Fractional) and wanted.step:
                step = found.step if isinstance(found, Fractional) else 1
                if not step or step % wanted.step:
                    return False
            above = wanted.low is None or (found.low is not None and found.low >= wanted.low)
            below = wanted.high is None or (found.high is not None and found.high <= wanted.high)
            return above and below
        case RollType(), RollType():
            return wanted.low <= found.low and found.high <= wanted.high
        case Choice(), Choice():
            return found is wanted or set(found.members) <= set(wanted.members)
        case _, Special():
            return is_within(plain_type(found), wanted.plain)
        case Counts(), Counts():
            return is_within(found.each, wanted.each)
        case ListType(), ListType():
            short_enough = wanted.longest is None or (
                found.longest is not None and found.longest <= wanted.longest
            )
            long_enough = found.shortest >= wanted.shortest
            return short_enough and long_enough and is_within(found.item, wanted.item)
    return True


def common_type(first: Type, second: Type) -> Type:
    """A type that holds both, given that one is of the other's kind."""
    if isinstance(special := second if isinstance(second, Special) else first, Special):
        plain = common_type(plain_type(first), plain_type(second))
        assert isinstance(plain, Whole | Fractional | RollType)
        return special._replace(plain=plain)
    if printed_form(first) != printed_form(second):
        first, second = _printed_alike(first, second), _printed_alike(second, first)
    if is_within(first, second) and same_kind(first, second):
        return second
    if is_within(second, first) and same_kind(second, first):
        return first
    match first, second:
        case Choice(), Choice():
            return Choice(first.name, tuple(dict.fromkeys(first.members + second.members)))
        case Counts(), Counts():
            return first._replace(each=WHOLE)
        case ListType(), ListType():
            return ListType(common_type(first.item, second.item))
        case RollType(), RollType():
            return RollType(min(first.low, second.low), max(first.high, second.high))
        case Whole(), Whole():
            return WHOLE
    return FRACTIONAL


def _printed_alike(kind: Type, other: Type) -> Type:
    """Inches and points together have no unit. A mere constant takes that of the other."""
    assert isinstance(kind, Whole | Fractional) and isinstance(other, Whole | Fractional)
    is_constant = other.low is not None and other.low == other.high and not other.printed
    return kind if is_constant else kind._replace(printed=None)


def plain(expression: Expression) -> Expression:
    """As a number or a roll. The proof then demands that it is no special case."""
    kind = expression.type
    if not isinstance(kind, Special):
        return expression
    if isinstance(expression, Conditional):
        then, otherwise = plain(expression.then), plain(expression.otherwise)
        return expression._replace(type=kind.plain, then=then, otherwise=otherwise)
    return Operation(expression.place, kind.plain, "plain", (expression,))


def as_kind(expression: Expression, wanted: Type) -> Expression:
    """Like `of_kind`, but it leaves special cases to the proof."""
    kind, place = expression.type, expression.place
    if same_kind(kind, wanted):
        return expression
    if isinstance(kind, ListType) and isinstance(kind.item, Special):
        if not isinstance(expression, Each):
            item = Local(place, kind.item, "item")
            expression = Each(place, kind, (item.name,), (expression,), None, item)
        listed = kind._replace(item=kind.item.plain)
        return of_kind(expression._replace(type=listed, body=plain(expression.body)), wanted)
    return of_kind(plain(expression), wanted)


def of_kind(expression: Expression, wanted: Type) -> Expression:
    if same_kind(expression.type, wanted):
        return expression
    if isinstance(expression.type, Fractional) and isinstance(plain_type(wanted), Whole):
        raise Mistake(
            "needs-rounding",
            expression.place,
            _("This can be a fraction, but a whole number is needed."),
            ROUND,
        )
    raise wrong_kind(expression, kind_name(wanted))


def fitted(expression: Expression, wanted: Type) -> Expression:
    expression = as_kind(expression, wanted)
    if is_within(expression.type, wanted):
        return expression
    return Fit(expression.place, wanted, expression)


def countable(counts: Expression, kind: Counts) -> Expression:
    return fitted(counts, kind._replace(each=NOT_NEGATIVE))


def wrong_kind(expression: Expression, wanted: Message, remedy: Message | None = None) -> Mistake:
    cause = _(
        "This is {found}, but {wanted} is needed.", found=kind_name(expression.type), wanted=wanted
    )
    return Mistake("wrong-kind", expression.place, cause, remedy or _remedy(expression, wanted))


def _remedy(expression: Expression, wanted: Message) -> Message:
    wants_number = wanted in (kind_name(WHOLE), kind_name(FRACTIONAL))
    if isinstance(expression.type, DieType | RollType):
        return ROLL_IT
    if isinstance(expression, Roll) and wanted == _("a list"):
        return _("For the single dice, end the roll with “as list”.")
    if isinstance(expression.type, YesNo) and wants_number:
        if any(isinstance(part, Roll) for part in getattr(expression, "operands", ())):
            return COUNT_DICE
        return _("To make a number of it, write “(if … then 1 else 0)”.")
    return _("Check the names in this part of the formula, and its brackets.")


def kind_name(kind: Type) -> Message:
    match kind:
        case Whole():
            return _("a whole number")
        case Fractional():
            return _("a number")
        case YesNo():
            return _("yes or no")
        case DieType(symbols=Choice() | Counts() as symbols):
            return _("a die of {name}", name=symbols.name)
        case RollType():
            return _("a roll such as 2d6+1")
        case DieType():
            return _("a die")
        case ListType():
            return _("a list (each item {item})", item=kind_name(kind.item))
        case TableType():
            return _("a table")
    return _("something of the type {name}", name=kind.name)

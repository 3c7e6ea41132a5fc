"""Forms that calculate, compare and decide."""

from typing import cast

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.brackets import check_binding, check_deck_ends, check_joined_order
from regelwerk.compiler.formulas.kinds import (
    FRACTIONAL,
    WHOLE,
    YES_NO,
    as_kind,
    common_type,
    of_kind,
    plain,
    same_kind,
    wrong_kind,
)
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.references import number_constant, table_named
from regelwerk.compiler.formulas.scope import Form, Scope
from regelwerk.compiler.formulas.sides import side_test
from regelwerk.model.effects import first_roll
from regelwerk.model.formulas import Conditional, Constant, Expression, Operation, Operator, Within
from regelwerk.model.operators import OPERATORS, Kind
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place
from regelwerk.model.types import (
    Choice,
    Counts,
    DieType,
    ListType,
    Number,
    TableType,
    Type,
    Whole,
    YesNo,
    plain_type,
)

_SPELLINGS: dict[Operator, tuple[str, ...]] = {
    "==": ("is", "=", "=="),
    "!=": ("is not", "!=", "≠"),
    ">=": ("is at least", ">=", "≥"),
    "<=": ("is at most", "<=", "≤"),
    ">": ("is more than", ">"),
    "<": ("is less than", "<"),
}
_COMPARISONS = {word: operator for operator, words in _SPELLINGS.items() for word in words}
_TYPES: dict[Kind, Type] = {
    "whole": WHOLE,
    "number": FRACTIONAL,
    "fraction": FRACTIONAL,
    "yes/no": YES_NO,
}


def check_alike(
    scope: Scope, left: Phrase, right: Phrase, hint: Type | None
) -> tuple[Expression, Expression, Type]:
    """Two parts of one kind. Either may tell what a member's name or `[]` in the other means."""
    try:
        first = scope.check(left, hint)
    except Mistake as mistake:
        if mistake.problem.code not in ("ambiguous-member", "empty-list"):
            raise
        second = scope.check(right, hint)
        first = scope.check(left, second.type)
    else:
        second = scope.check(right, hint or first.type)
    if not (same_kind(first.type, second.type) or same_kind(second.type, first.type)):
        first, second = plain(first), plain(second)
    if not same_kind(first.type, second.type):
        of_kind(second, first.type)
    return first, second, common_type(first.type, second.type)


def _by_signature(place: Place, operator: Operator, *operands: Expression) -> Operation:
    """For an operator on numbers or conditions."""
    takes, gives = OPERATORS[operator].signatures[0]
    pairs = zip(operands, takes or (), strict=True)
    operands = tuple(as_kind(operand, _TYPES[kind]) for operand, kind in pairs)
    stays_whole = gives == "number" and all(isinstance(o.type, Whole) for o in operands)
    return Operation(place, WHOLE if stays_whole else _TYPES[gives], operator, operands)


def _operands(scope: Scope, phrase: Phrase, kind: Type) -> list[Expression]:
    return [scope.check_kind(part, kind) for part in phrase.parts]


def _arithmetic(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    operator, place = cast(Operator, phrase.keyword(1)), scope.place(phrase)
    left_phrase, right_phrase = phrase.parts
    left = plain(scope.check(left_phrase, hint and plain_type(hint)))
    right = plain(scope.check(right_phrase, left.type))
    if isinstance(left.type, Counts) and isinstance(right.type, ListType):
        check_joined_order(scope, phrase)
    if (
        isinstance(left.type, Choice | Whole)
        and isinstance(right.type, Counts | ListType)
        and operator != "*"
    ):
        check_deck_ends(scope, phrase)
    if (
        operator == "-"
        and isinstance(left.type, Counts | ListType)
        and (isinstance(right.type, Choice | ListType))
    ):
        remedy = _("For what is left of a deck, write “without” in place of “-”.")
        raise wrong_kind(
            right, _("a set of counts") if isinstance(left.type, Counts) else _("a number"), remedy
        )
    kind: Type
    match operator, left.type, right.type:
        case "+" | "-", Counts(), _:
            kind = scope.pack.loosened(of_kind(right, left.type).type)
        case "*", Counts(), _:
            of_kind(right, WHOLE)
            kind = scope.pack.loosened(left.type)
        case "*", _, Counts():
            of_kind(left, WHOLE)
            kind = scope.pack.loosened(right.type)
        case "+", ListType(), _:
            if not same_kind(left.type, right.type):
                of_kind(right, left.type)
            kind = scope.pack.loosened(common_type(left.type, right.type))
        case _:
            kind = _by_signature(place, operator, left, right).type
    check_binding(scope, phrase)
    return Operation(place, kind, operator, (left, right))


def _bound(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    operator = cast(Operator, phrase.keyword(1).removeprefix("but "))
    bounded = _by_signature(scope.place(phrase), operator, *map(scope.check, phrase.parts))
    check_binding(scope, phrase)
    return bounded


def _negate(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    operand = scope.check_kind(phrase.parts[0], FRACTIONAL)
    if isinstance(operand, Constant):
        return number_constant(scope.place(phrase), -cast(Number, operand.data))
    return _by_signature(scope.place(phrase), "negate", operand)


def _round(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    operand = scope.check_kind(phrase.parts[0], FRACTIONAL)
    if isinstance(operand.type, Whole) and phrase.parts[0].form != "brackets":
        raise Mistake(
            "nothing-to-round",
            scope.place(phrase),
            _("This rounds only “{part}”, which is whole already.", part=operand.place.text),
            _("Put all that is to be rounded in brackets, as in “round up (x / 2)”."),
        )
    operator = cast(Operator, phrase.keyword(0).replace(" the ", " "))
    return _by_signature(scope.place(phrase), operator, operand)


def _compare(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    operator = _COMPARISONS[phrase.keyword(1)]
    if operator not in ("==", "!="):
        return _by_signature(scope.place(phrase), operator, *_operands(scope, phrase, FRACTIONAL))
    if test := side_test(scope, phrase, is_denied=operator == "!="):
        return test
    first, second, kind = check_alike(scope, phrase.parts[0], phrase.parts[1], None)
    if isinstance(kind, DieType):
        raise wrong_kind(first, _("a number"))
    return Operation(scope.place(phrase), YES_NO, operator, (first, second))


def _membership(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    test = _lies_in(scope, phrase)
    return Operation(test.place, YES_NO, "not", (test,)) if "not" in phrase.keyword(1) else test


def _lies_in(scope: Scope, phrase: Phrase) -> Expression:
    subject, container = phrase.parts
    place = scope.place(phrase)
    if container.form == "range":
        return _lies_between(scope, phrase)
    if table := table_named(scope, container):
        key = cast(TableType, table.type).key
        return Within(place, YES_NO, scope.check_kind(subject, key), key, table.name)
    if container.form == "type_name":
        bounds = scope.named_type(container.parts[0])
        if isinstance(bounds, Whole | Choice | Counts | YesNo):
            return Within(place, YES_NO, scope.check_kind(subject, bounds), bounds, None)
    items: Expression
    if container.form == "list":
        item = scope.check(subject)
        items = scope.check_kind(container, ListType(scope.pack.loosened(item.type)))
    else:
        items, kind = scope.check_list(container)
        item = scope.check_kind(subject, kind.item)
    return Operation(place, YES_NO, "in", (item, items))


def _lies_between(scope: Scope, phrase: Phrase) -> Expression:
    place = scope.place(phrase)
    subject, low, high = (
        scope.check_kind(part, FRACTIONAL) for part in (phrase.parts[0], *phrase.parts[1].parts)
    )
    match subject.type, low, high:
        case Whole(), Constant(data=int(lowest)), Constant(data=int(highest)) if lowest <= highest:
            return Within(place, YES_NO, subject, Whole(lowest, highest), None)
    # The subject is written twice below, and the upper end may be skipped.
    for part in (subject, low, high):
        if roll := first_roll(part, scope.pack.rules):
            cause = _("A roll cannot stand in this kind of range test.")
            raise Mistake("roll-not-allowed", roll.place, cause, _("Name it with “let” first."))
    above = Operation(place, YES_NO, ">=", (subject, low))
    return Operation(place, YES_NO, "and", (above, Operation(place, YES_NO, "<=", (subject, high))))


def _logic(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    operator = cast(Operator, phrase.keyword(len(phrase.parts) - 1))
    return _by_signature(scope.place(phrase), operator, *_operands(scope, phrase, YES_NO))


def _conditional(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    condition = scope.check_kind(phrase.parts[0], YES_NO)
    then, otherwise, kind = check_alike(scope, phrase.parts[1], phrase.parts[2], hint)
    return Conditional(scope.place(phrase), kind, condition, then, otherwise)


def _brackets(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    return scope.check(phrase.parts[0], hint)


FORMS: dict[str, Form] = {
    "arithmetic": _arithmetic,
    "bound": _bound,
    "negate": _negate,
    "round": _round,
    "compare": _compare,
    "membership": _membership,
    "logic": _logic,
    "opposite": _logic,
    "conditional": _conditional,
    "brackets": _brackets,
}

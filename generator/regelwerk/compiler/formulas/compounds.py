"""Forms that make and sum up lists, counts and records."""

from typing import cast

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.kinds import (
    FRACTIONAL,
    NOT_NEGATIVE,
    WHOLE,
    YES_NO,
    as_kind,
    common_type,
    countable,
    of_kind,
    same_kind,
    wrong_kind,
)
from regelwerk.compiler.formulas.phrases import Phrase, Token
from regelwerk.compiler.formulas.references import field_type, members_of
from regelwerk.compiler.formulas.scope import Form, Scope, as_list
from regelwerk.model.formulas import Build, Each, Expression, Operation, Operator
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Counts, DieType, ListType, Record, Type, Whole


def check_source(scope: Scope, binding: Phrase) -> tuple[Token | None, Expression, ListType]:
    """What `item in list` or a choice's bare name goes through."""
    if len(binding.parts) == 1:
        return None, *as_list(members_of(scope, binding.parts[0]))
    return binding.parts[0], *scope.check_list(binding.parts[1])


def bind_item(scope: Scope, name: Token | None, items: ListType) -> str:
    return "_" if name is None else scope.bind(name, items.item).name


def list_item(expression: Expression) -> Type:
    if isinstance(expression.type, DieType):
        raise wrong_kind(expression, _("a number"))
    return expression.type


def _each(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    body, binding, pairing, where = phrase.parts
    walked = [check_source(scope, b) for b in (binding, *(pairing.parts if pairing else ()))]
    sources = tuple(source for _name, source, _kind in walked)
    first, kind = walked[0][1:]
    with scope.inner():
        names = tuple(bind_item(scope, name, items) for name, _source, items in walked)
        condition = scope.check_kind(where.parts[0], YES_NO) if where else None
        item = scope.check(body, hint.item if isinstance(hint, ListType) else None)
    place = scope.place(phrase)
    over_members = isinstance(first, Operation) and first.operator == "members"
    if isinstance(hint, Counts) and over_members and kind.item == hint.choice and not pairing:
        if where:
            raise Mistake(
                "counts-with-where",
                scope.place(where),
                _("Counts need a number for every member, so none can be left out."),
                _("Write “if … then … else 0” before “for each”."),
            )
        item = as_kind(item, WHOLE)
        each = cast(Whole, item.type)
        counts = hint if each == hint.each else hint._replace(each=WHOLE)
        return Each(place, counts, names, sources, None, item)
    shortest = 0 if where or pairing else kind.shortest
    listed = ListType(list_item(item), shortest, kind.longest)
    return Each(place, listed, names, sources, condition, item)


def _list(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    place = scope.place(phrase)
    expected = hint.item if isinstance(hint, ListType) else None
    kind: Type | None = None
    items = []
    for part in phrase.parts[0].parts:
        item = scope.check(part, expected or kind)
        if kind and not same_kind(kind, item.type):
            of_kind(item, kind)
        kind = common_type(kind, item.type) if kind else list_item(item)
        items.append(item)
    if (kind := kind or expected) is None:
        raise Mistake(
            "empty-list",
            place,
            _("It is not clear what this empty list is a list of."),
            _("Say so, as in “let items: list of Type = []”."),
        )
    return Operation(place, ListType(kind, len(items), len(items)), "list", tuple(items))


def _aggregate(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    word, place = phrase.keyword(0).removesuffix(" of"), scope.place(phrase)
    operand = scope.check(phrase.parts[0], ListType(hint) if hint and word == "sum" else None)
    if isinstance(operand.type, Counts) and word in ("sum", "number"):
        return Operation(place, WHOLE, "sum", (operand,))
    if isinstance(operand.type, Counts):
        raise wrong_kind(operand, _("a list"))
    items, listed = as_list(operand)
    if word == "number":
        return Operation(place, Whole(0, listed.longest), "length", (items,))
    operator = cast(Operator, word)
    if word in ("any", "all"):
        return Operation(place, YES_NO, operator, (of_kind(items, ListType(YES_NO)),))
    if word != "sum" or not isinstance(listed.item, Counts):
        items, listed = as_list(as_kind(items, ListType(FRACTIONAL)))
    kind = scope.pack.loosened(listed.item) if word == "sum" else listed.item
    return Operation(place, kind, operator, (items,))


def _first(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    amount = scope.check_fit(phrase.parts[0], NOT_NEGATIVE)
    items, kind = scope.check_list(phrase.parts[1], hint)
    return Operation(
        scope.place(phrase), ListType(kind.item, 0, kind.longest), "first", (amount, items)
    )


def _pick(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    amount = scope.check_fit(phrase.parts[0], NOT_NEGATIVE)
    counts = scope.check(phrase.parts[1])
    if not isinstance(counts.type, Counts):
        raise wrong_kind(counts, _("a set of counts"))
    order = scope.check_fit(phrase.parts[2], ListType(counts.type.choice))
    kind = counts.type if counts.type.each.low == 0 else scope.pack.loosened(counts.type)
    operands = (amount, countable(counts, counts.type), order)
    return Operation(scope.place(phrase), kind, "pick", operands)


def _build(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    kind = scope.named_type(phrase.parts[0])
    if not isinstance(kind, Record | Counts):
        raise Mistake(
            "not-a-record",
            scope.place(phrase.parts[0]),
            _("The type {name} has no fields.", name=phrase.parts[0]),
            _("Write the number or member by itself."),
        )
    built = _with_fields(scope, phrase, kind, None)
    if isinstance(kind, Record):
        missing = [f for f in kind.fields if f not in built.names and f not in kind.defaults]
        if missing:
            raise Mistake(
                "missing-field",
                built.place,
                _("This {name} lacks: {fields}.", name=kind.name, fields=missing),
                _("Add each as “name: …”."),
            )
    return built


def _update(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    base = scope.check(phrase.parts[0], hint)
    if not isinstance(base.type, Record | Counts):
        raise wrong_kind(base, _("a record with fields"))
    return _with_fields(scope, phrase, base.type, base)


def _with_fields(
    scope: Scope, phrase: Phrase, kind: Record | Counts, base: Expression | None
) -> Build:
    if isinstance(kind, Counts):
        kind = kind._replace(each=WHOLE)
    written = phrase.parts[1].parts
    values: dict[str, Expression] = {}
    for name, value in zip(written[::2], written[1::2], strict=True):
        if name in values:
            cause = _("“{name}” is given twice.", name=name)
            raise Mistake("field-twice", scope.place(name), cause, _("Remove one of the two."))
        values[str(name)] = scope.check_fit(value, field_type(scope, kind, name))
    return Build(scope.place(phrase), kind, base, tuple(values), tuple(values.values()))


FORMS: dict[str, Form] = {
    "each": _each,
    "list": _list,
    "aggregate": _aggregate,
    "first": _first,
    "pick": _pick,
    "build": _build,
    "update": _update,
}

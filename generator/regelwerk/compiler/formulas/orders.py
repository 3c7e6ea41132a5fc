"""Forms that number, sort and rank the items of a list."""

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.brackets import on_one_line
from regelwerk.compiler.formulas.compounds import bind_item, check_source, list_item
from regelwerk.compiler.formulas.habits import KEYS
from regelwerk.compiler.formulas.kinds import (
    FRACTIONAL,
    WHOLE,
    YES_NO,
    as_kind,
    of_kind,
    plain,
    wrong_kind,
)
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.references import number_constant
from regelwerk.compiler.formulas.scope import Form, Scope, as_list
from regelwerk.model.formulas import Each, Expression, Local, Operation, Operator, walk
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place
from regelwerk.model.types import Choice, Counts, ListType, Record, Type, Whole

_HIGHER_IS_BETTER = {
    "highest": True,
    "most": True,
    "lowest": False,
    "least": False,
    "fewest": False,
}


def _range(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    place, start = scope.place(phrase), phrase.parts[0]
    if start.form == "aggregate" and start.parts[0].form == "number":
        numbers = place._replace(start=scope.place(start.parts[0]).start)
        formula = f"{start.keyword(0)} ({on_one_line(numbers.text)})"
        cause = _("Here a range needs brackets.")
        raise Mistake("needs-brackets", numbers, cause, _("Write “{formula}”.", formula=formula))
    low, high = (scope.check_kind(part, WHOLE) for part in phrase.parts)
    assert isinstance(low.type, Whole) and isinstance(high.type, Whole)
    least, most = low.type.low, high.type.high
    if least is None or most is None:
        return Operation(place, ListType(Whole(least, most)), "range", (low, high))
    if least > most:
        raise Mistake(
            "empty-range",
            place,
            _("This range is always empty, because a range only counts up."),
            _("To count down, write “(1..5) sorted from high to low”."),
        )
    return Operation(place, ListType(Whole(least, most), 0, most - least + 1), "range", (low, high))


def _position_in(items: ListType) -> Whole:
    return Whole(1, None if items.longest is None else max(items.longest, 1))


def _one_for_each(items: ListType) -> ListType:
    return ListType(_position_in(items), items.shortest, items.longest)


def _numbers(scope: Scope, phrase: Phrase, for_counts: str) -> tuple[Expression, ListType]:
    operand = scope.check(phrase)
    if isinstance(operand.type, Counts):
        formula = for_counts.format(operand.type.choice.name, on_one_line(operand.place.text))
        raise wrong_kind(operand, _("a list"), _("Write “{formula}”.", formula=formula))
    items, kind = as_list(operand)
    if isinstance(kind.item, Record | Choice | Counts):
        formula = for_counts.partition(" by ")[0].format(on_one_line(operand.place.text))
        raise Mistake(
            "needs-key",
            operand.place,
            _("These items are not numbers, so it is not clear which comes first."),
            _("Write “{formula}”.", formula=f"{formula} by highest …"),
        )
    return as_list(as_kind(items, ListType(FRACTIONAL)))


def _of_list(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    place = scope.place(phrase)
    if phrase.keyword(0) == "places":
        items, kind = _numbers(scope, phrase.parts[-1], "place of each x in {} by highest {}[x]")
        return Operation(place, _one_for_each(kind), "places", (items,))
    items, kind = scope.check_list(phrase.parts[-1])
    length = Operation(place, Whole(0, kind.longest), "length", (items,))
    return Operation(place, _one_for_each(kind), "range", (number_constant(place, 1), length))


def _position(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    items, kind = scope.check_list(phrase.parts[-1])
    item = scope.check_kind(phrase.parts[-2], kind.item)
    return Operation(scope.place(phrase), _position_in(kind), "position", (item, items))


def _sorted(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    items, kind = _numbers(scope, phrase.parts[0], "x for each x in {} sorted by highest {}[x]")
    operator: Operator = "descending" if "from high" in phrase.keyword(1) else "ascending"
    return Operation(scope.place(phrase), kind, operator, (items,))


def _key(scope: Scope, phrase: Phrase) -> Expression:
    """The higher, the better."""
    word, formula = phrase.parts
    if word not in _HIGHER_IS_BETTER:
        cause = _("It is not clear whether high or low comes first.")
        raise Mistake("needs-direction", scope.place(phrase), cause, KEYS)
    if formula is None:
        cause = _("The formula is not complete here.")
        raise Mistake("incomplete-formula", scope.place(phrase), cause, KEYS)
    key = plain(scope.check(formula))
    if isinstance(key.type, Choice):
        number = f"position of {on_one_line(key.place.text)} in {key.type.name}"
        raise wrong_kind(key, _("a number"), _("Write “{formula}”.", formula=number))
    of_kind(key, FRACTIONAL)
    if _HIGHER_IS_BETTER[word]:
        return key
    return Operation(key.place, scope.pack.loosened(key.type), "negate", (key,))


def _keys_of_each(scope: Scope, place: Place, parts: list[Phrase]) -> Each:
    """Binds the items' names. Several keys are a list, and compare from its start."""
    binding, pairing, where, ranking = parts
    walked = [check_source(scope, b) for b in (binding, *(pairing.parts if pairing else ()))]
    names = tuple(bind_item(scope, name, items) for name, _source, items in walked)
    condition = scope.check_kind(where.parts[0], YES_NO) if where else None
    keys = tuple(_key(scope, key) for key in ranking.parts if isinstance(key, Phrase))
    body = keys[0]
    if keys[1:]:
        body = Operation(place, ListType(FRACTIONAL, len(keys), len(keys)), "list", keys)
    first = walked[0][2]
    kind = ListType(body.type, 0 if where or pairing else first.shortest, first.longest)
    return Each(place, kind, names, tuple(source for _n, source, _k in walked), condition, body)


def _placed(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    with scope.inner():
        keys = _keys_of_each(scope, scope.place(phrase), phrase.parts)
    assert isinstance(keys.type, ListType)
    return Operation(keys.place, _one_for_each(keys.type), "places", (keys,))


def _ranked(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    """The items are ranked first, so the part before `for each` sees only those that are left."""
    place = scope.place(phrase)
    with scope.inner():
        keys = _keys_of_each(scope, place, phrase.parts[1:])
        body = scope.check(phrase.parts[0], hint.item if isinstance(hint, ListType) else None)
    assert isinstance(keys.type, ListType)
    item = _item_read(body, keys)
    pair = Record("", {"key": keys.body.type, "item": item.type}, {})
    pairs = keys._replace(
        type=keys.type._replace(item=pair), body=Operation(place, pair, "keyed", (keys.body, item))
    )
    kind = keys.type._replace(item=item.type)
    if phrase.parts[-1].keyword(0) == "sorted":
        ranked = Operation(place, kind, "sorted", (pairs,))
    else:
        kind = kind._replace(shortest=min(kind.shortest, 1))
        ranked = Operation(place, kind, "best", (pairs,))
    if isinstance(body, Local) and body.name == item.name:
        return ranked
    return Each(place, kind._replace(item=list_item(body)), (item.name,), (ranked,), None, body)


def _item_read(body: Expression, each: Each) -> Local:
    read = {p.name: p for p in walk(body) if isinstance(p, Local) and p.name in each.names}
    if len(read) > 1:
        raise Mistake(
            "ranked-pair",
            body.place,
            _("Only one of two paired lists can be sorted or chosen from."),
            _("Go through “positions of” one list, and look up both, as in “list[position]”."),
        )
    first = each.sources[0].type
    assert isinstance(first, ListType)
    name = next(iter(read), each.names[0])
    return Local(each.place, read[name].type if read else first.item, name)


FORMS: dict[str, Form] = {
    "range": _range,
    "of_list": _of_list,
    "position": _position,
    "sorted": _sorted,
    "placed": _placed,
    "ranked": _ranked,
}

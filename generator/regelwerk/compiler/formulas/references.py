"""Forms that name something: locals, values, members, fields, table rows and rules."""

from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.habits import ROLL_IT
from regelwerk.compiler.formulas.kinds import (
    FRACTIONAL,
    WHOLE,
    YES_NO,
    as_kind,
    kind_name,
    same_kind,
    wrong_kind,
)
from regelwerk.compiler.formulas.known_forms import nearest_forms, no_such_form
from regelwerk.compiler.formulas.phrases import Phrase, Token
from regelwerk.compiler.formulas.scope import Form, Scope
from regelwerk.compiler.formulas.soft_words import LONE_DIE
from regelwerk.compiler.formulas.special_cases import case_named
from regelwerk.model.formulas import Call, Constant, Expression, Field, Operation, ValueRead
from regelwerk.model.nodes import ScalarNode
from regelwerk.model.notation import write_type
from regelwerk.model.problems import AlreadyReported, Mistake, closest
from regelwerk.model.source import Place
from regelwerk.model.types import (
    Choice,
    Counts,
    Fractional,
    ListType,
    Number,
    Record,
    Special,
    TableType,
    Type,
    Whole,
    fields_of,
)


def number_constant(place: Place, number: Number) -> Constant:
    if number.denominator == 1:
        return Constant(place, Whole(int(number), int(number)), int(number))
    return Constant(place, Fractional(number, number, abs(number)), number)


def _number(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    place = scope.place(phrase)
    kind = WHOLE if place.text.isdigit() else FRACTIONAL
    number = read_data(ScalarNode(place, place.text, ""), kind, scope.declared)
    assert isinstance(number, Number)
    return number_constant(place, number)


def _name(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    (token,) = phrase.parts
    name, place = str(token), scope.place(token)
    choices = scope.pack.choices_with.get(name, [])
    named = _local_or_value(scope, name, place)
    if case := case_named(scope, name, place, hint, named):
        return case
    if isinstance(hint, Choice) and hint.name in choices:
        if named is None or not same_kind(named.type, hint):
            return Constant(place, Choice(hint.name, (name,)), name)
    elif named is None and name in ("yes", "no"):
        return Constant(place, YES_NO, name == "yes")
    if named is not None:
        return _whole_cell(named)
    if name in scope.out_of_sight:
        cause = _("This part of a contest cannot see “{name}”.", name=name)
        remedy = _("A step sees only its own “side”; “when” and the comparison see no side at all.")
        if "mine" in scope.locals:
            remedy = _(
                "The comparison sees only what was dealt: “mine” and “theirs”. "
                "It can also ask “side is {first}”. Deal a record if it needs more.",
                first=scope.sides[0],
            )
        raise Mistake("side-out-of-sight", place, cause, remedy)
    if name in scope.declared.faulty:
        raise AlreadyReported
    if len(choices) == 1:
        return Constant(place, Choice(choices[0], (name,)), name)
    if choices:
        raise Mistake(
            "ambiguous-member",
            place,
            _("“{name}” is a member of several types: {types}.", name=name, types=choices),
            _("Say which you mean, as in “{example}”.", example=f"{choices[0]}.{name}"),
        )
    if name in scope.pack.rule_names:
        raise Mistake(
            "rule-without-brackets",
            place,
            _("“{name}” is a rule.", name=name),
            _("Put its inputs after it in brackets, as in “{name}(…)”.", name=name),
        )
    if LONE_DIE.fullmatch(name):
        raise Mistake(
            "unexpected-word", place, _("“{word}” does not fit here.", word=name), ROLL_IT
        )
    raise scope.unknown(token, _visible_labels(scope, hint))


def _local_or_value(scope: Scope, name: str, place: Place) -> Expression | None:
    if name in scope.locals:
        local = scope.locals[name]
        if local is None:
            raise AlreadyReported
        return local._replace(place=place)
    value = scope.declared.values.get(name)
    return ValueRead(place, value.type, name, ()) if value else None


def _visible_labels(scope: Scope, hint: Type | None) -> dict[str, str]:
    labels = _labels_in(scope, hint) if isinstance(hint, Choice) else {}
    if isinstance(hint, Special):
        labels = dict(zip(hint.cases, hint.labels, strict=True))
    labels |= dict.fromkeys(scope.locals, "")
    return labels | {name: v.about.label.wording for name, v in scope.declared.values.items()}


def _labels_in(scope: Scope, kind: Choice | Counts | Record) -> dict[str, str]:
    owner = kind.choice.name if isinstance(kind, Counts) else kind.name
    labels = scope.declared.types[owner].labels
    names = scope.pack.choices[owner].members if isinstance(kind, Choice) else fields_of(kind)
    return {name: labels[name].wording if name in labels else "" for name in names}


def field_type(scope: Scope, record: Record | Counts, name: Token) -> Type:
    kind = fields_of(record).get(name.lstrip("."))
    if kind is None:
        raise scope.unknown(name, _labels_in(scope, record))
    return kind


def table_named(scope: Scope, phrase: Phrase) -> ValueRead | None:
    if phrase.form == "name":
        named = _local_or_value(scope, str(phrase.parts[0]), scope.place(phrase))
        if isinstance(named, ValueRead) and isinstance(named.type, TableType):
            return named
    return None


def _whole_cell(expression: Expression) -> Expression:
    if isinstance(expression, ValueRead) and isinstance(expression.type, TableType):
        raise Mistake(
            "missing-key",
            expression.place,
            _(
                "The table “{table}” also needs its key “{key}”.",
                table=expression.name,
                key=expression.type.key_name,
            ),
            _("Give all its keys in square brackets, with commas between them."),
        )
    return expression


def _type_name(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    return members_of(scope, phrase.parts[0])


def members_of(scope: Scope, name: Token) -> Expression:
    kind = scope.named_type(name)
    if not isinstance(kind, Choice):
        raise Mistake(
            "not-a-choice",
            scope.place(name),
            _("The type {name} has no members to go through.", name=name),
            _("Name a choice, a list or a value here."),
        )
    size = len(kind.members)
    return Operation(scope.place(name), ListType(kind, size, size), "members", ())


def _field(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    owner, token = phrase.parts
    place, name = scope.place(phrase), token[1:]
    if owner.form == "type_name" and isinstance(kind := scope.named_type(*owner.parts), Choice):
        if name not in kind.members:
            raise scope.unknown(token, _labels_in(scope, kind))
        return Constant(place, Choice(kind.name, (name,)), name)
    if owner.form == "type_name" and isinstance(kind := scope.named_type(*owner.parts), Special):
        if name not in kind.cases:
            raise scope.unknown(token, dict(zip(kind.cases, kind.labels, strict=True)))
        return Constant(place, kind, name)
    record = scope.check(owner)
    if not isinstance(record.type, Record | Counts):
        raise wrong_kind(record, _("a record with fields"))
    return Field(place, field_type(scope, record.type, token), record, name)


def _lookup(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    place = scope.place(phrase)
    keys: list[Phrase] = []
    while phrase.form == "lookup":
        phrase, items = phrase.parts
        keys[:0] = items.parts
    found = table_named(scope, phrase) or scope.check(phrase)
    with scope.inner():
        for key in keys:
            scope.descend(key)
            match found, found.type:
                case ValueRead() as read, TableType() as table:
                    index = _key(scope, key, read.name, table)
                    found = ValueRead(place, table.cell, read.name, (*read.keys, index))
                case _, Counts() as counts:
                    index = scope.check_fit(key, counts.choice)
                    found = Operation(place, counts.each, "entry", (found, index))
                case _, ListType() as listed:
                    index = scope.check_kind(key, WHOLE)
                    found = Operation(place, listed.item, "item", (found, index))
                case _:
                    raise Mistake(
                        "extra-key",
                        scope.place(key),
                        _("There is nothing left to look this up in."),
                        _("Only tables, counts and lists take […]. Write a field as “.name”."),
                    )
    return _whole_cell(found)


def _key(scope: Scope, phrase: Phrase, name: str, table: TableType) -> Expression:
    key = scope.check(phrase, table.key)
    order, kind = [], scope.declared.values[name].type
    is_misplaced = False
    while isinstance(kind, TableType):
        order.append(kind.key_name)
        is_misplaced |= same_kind(key.type, kind.key)
        kind = kind.cell
    if is_misplaced and not same_kind(key.type, table.key):
        remedy = _("Give them in this order: {signature}.", signature=f"{name}[{', '.join(order)}]")
        raise wrong_kind(key, kind_name(table.key), remedy)
    return as_kind(key, table.key)


def _call(scope: Scope, phrase: Phrase, hint: Type | None) -> Expression:
    name, items = phrase.parts
    rule = scope.pack.rules.get(name)
    if rule is None:
        if name in scope.pack.rule_names:
            raise AlreadyReported
        meant = closest(name, {*scope.pack.rule_names, *scope.declared.headings}, cutoff=0.8)
        if not meant and name not in scope.declared.faulty and nearest_forms(name):
            raise no_such_form(scope.place(name), f"{name}(…)", name)
        raise scope.unknown(name, dict.fromkeys(sorted(scope.pack.rule_names), ""))
    if len(items.parts) != len(rule.parameters):
        inputs = ", ".join(f"{n}: {write_type(kind)}" for n, kind in rule.parameters.items())
        raise Mistake(
            "wrong-number-of-inputs",
            scope.place(phrase),
            _("“{name}” takes a different number of inputs.", name=name),
            _("Give them in this order: {signature}.", signature=f"{name}({inputs})"),
        )
    arguments = tuple(map(scope.check_fit, items.parts, rule.parameters.values()))
    return Call(scope.place(phrase), rule.result, rule.name, arguments)


FORMS: dict[str, Form] = {
    "number": _number,
    "name": _name,
    "type_name": _type_name,
    "field": _field,
    "lookup": _lookup,
    "call": _call,
}

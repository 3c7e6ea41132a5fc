"""Checks all `.rule` files of a pack and joins each rule to its heading in the YAML."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.compiler.declare.names import check_name
from regelwerk.compiler.formulas import (
    _,
    compounds,
    draws,
    operators,
    orders,
    references,
    rolls,
    rounds,
    special_cases,
)
from regelwerk.compiler.formulas.call_order import callees_first
from regelwerk.compiler.formulas.effects import check_refusals_come_first
from regelwerk.compiler.formulas.kinds import YES_NO
from regelwerk.compiler.formulas.parser import Declaration, parse_file
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.scope import PackScope, Scope
from regelwerk.compiler.formulas.statements import check_body
from regelwerk.model import effects
from regelwerk.model.formulas import Call, Part, ValueRead, Within, walk
from regelwerk.model.pack import Constraint, Declarations, Heading, Rule
from regelwerk.model.problems import AlreadyReported, Attempt, Mistake, Note, Problem, suggestion
from regelwerk.model.source import Source
from regelwerk.model.types import Record, Type

_FORMS = (
    references.FORMS
    | rounds.FORMS
    | operators.FORMS
    | orders.FORMS
    | compounds.FORMS
    | rolls.FORMS
    | special_cases.FORMS
    | draws.FORMS
)


class Formulas(NamedTuple):
    rules: Mapping[str, Rule]
    """Those without a problem, in them or in a rule that they call."""
    constraints: tuple[Constraint, ...]
    faulty: frozenset[str]


def check_formulas(
    sources: Mapping[str, Source], declared: Declarations, problems: list[Problem]
) -> Formulas:
    pack = PackScope(declared, _FORMS, problems)
    named: dict[str, Declaration] = {}
    known = {
        *declared.values,
        *declared.headings,
        *declared.faulty,
        *pack.choices_with,
        "yes",
        "no",
    }
    for topic in filter(sources.__contains__, declared.topics):
        for declaration in parse_file(topic, sources[topic], problems, known):
            with Attempt(problems):
                _claim_name(declaration, named, declared)
    pack.rule_names = named.keys()
    rules = {n: d for n, d in named.items() if d.phrase and d.phrase.form == "rule"}
    for name in callees_first(rules, problems):
        with Attempt(problems):
            pack.rules[name] = _rule(Scope(pack, rules[name]), rules[name])
    # A rule that calls a faulty one was checked against its signature alone.
    sound: dict[str, Rule] = {}
    for name, rule in pack.rules.items():
        if rule.body and all(callee in sound for callee in rule.calls):
            sound[name] = rule
    constraints = []
    for declaration in named.values():
        if declaration.phrase and declaration.phrase.form == "constraint":
            with Attempt(problems):
                scope = Scope(pack, declaration)
                constraints.append(_constraint(scope, declaration.phrase, sound))
    faulty = (named.keys() | declared.headings.keys()) - sound.keys()
    if not any(name.startswith("file:") and name.endswith(".rule") for name in declared.faulty):
        problems.extend(_entries_without_formula(pack, named))
    in_order = {name: sound[name] for name in named if name in sound}
    return Formulas(in_order, tuple(constraints), frozenset(faulty))


def _claim_name(new: Declaration, named: dict[str, Declaration], declared: Declarations) -> None:
    earlier = named.setdefault(new.name, new)
    if not new.phrase:
        return
    place = new.place(new.phrase.parts[0])
    if earlier is not new and earlier.phrase:
        first = earlier.place(earlier.phrase.parts[0])
    elif new.name in declared.values:
        first = declared.values[new.name].about.place
    else:
        check_name(new.name, place, "rule")
        return
    cause = _("“{name}” already names something else here.", name=new.name)
    note = Note(first, _("It is first used here."))
    raise Mistake("name-taken", place, cause, _("Choose another name."), note)


def _rule(scope: Scope, declaration: Declaration) -> Rule:
    """After a mistake in the body, a rule with an empty one."""
    assert declaration.phrase
    name, inputs, result_phrase, block = declaration.phrase.parts
    parameters: dict[str, Type] = {}
    for entry in inputs.parts:
        local = scope.bind(entry.parts[0], scope.read_type(entry.parts[1]))
        parameters[local.name] = local.type
    result = scope.read_type(result_phrase)
    place, rules = scope.place(name), scope.pack.rules
    rule = Rule(str(name), declaration.topic, place, None, parameters, result, (), (), False, ())
    heading = None
    with Attempt(scope.pack.problems):
        if declaration.phrase.keyword(0) == "rule":
            scope.require_entry(name, "rules", scope.declared.headings)
            heading = scope.declared.headings[name]
            _check_input_labels(heading, parameters)
    with Attempt(scope.pack.problems):
        body = check_body(scope, block, result)
        parts = list(walk(*body))
        reasons = tuple(dict.fromkeys(r for part in parts for r in effects.refusals(part, rules)))
        does_roll = any(effects.is_roll(part, rules) for part in parts)
        rolled: Part | None = None
        for statement in body if does_roll and reasons else ():
            rolled = check_refusals_come_first(statement, rules, rolled)
        if heading or declaration.phrase.keyword(0) == "helper":
            calls = tuple(dict.fromkeys(part.rule for part in parts if isinstance(part, Call)))
            return rule._replace(
                heading=heading, body=body, calls=calls, rolls=does_roll, refusals=reasons
            )
    return rule


def _check_input_labels(heading: Heading, parameters: Mapping[str, Type]) -> None:
    for name, label in heading.inputs.items():
        if name not in parameters:
            cause = _(
                "The rule “{rule}” has no input “{name}”.", rule=heading.about.name, name=name
            )
            remedy = suggestion(name, dict.fromkeys(parameters, ""))
            raise Mistake("unknown-input", label.place, cause, remedy)


def _constraint(scope: Scope, phrase: Phrase, sound: Mapping[str, Rule]) -> Constraint:
    name, subject, formula = phrase.parts
    scope.require_entry(name, "constraints", scope.declared.constraints)
    parameter = record = None
    if subject:
        parameter_name, type_phrase = subject.parts[0].parts
        kind = scope.read_type(type_phrase)
        if not isinstance(kind, Record):
            raise Mistake(
                "constraint-needs-record",
                scope.place(type_phrase),
                _("Only a record with fields can have a constraint of its own."),
                _("Narrow the range of this type, or write the constraint without brackets."),
            )
        parameter, record = scope.bind(parameter_name, kind).name, kind
    condition = scope.check_kind(formula, YES_NO)
    for part in walk(condition):
        if isinstance(part, Call) and part.rule not in sound:
            raise AlreadyReported
        if effects.is_roll(part, sound) or effects.refusals(part, sound):
            cause = _("A constraint can neither roll dice nor use a rule that may refuse.")
            raise Mistake(
                "constraint-not-fixed", part.place, cause, _("Compare the values directly.")
            )
        if record and (
            isinstance(part, Call | ValueRead) or (isinstance(part, Within) and part.table)
        ):
            raise Mistake(
                "constraint-reads-outside",
                part.place,
                _("A constraint on a record can read only that record."),
                _("Leave out the brackets, and go through the values with “for each”."),
            )
    return Constraint(str(name), scope.place(name), parameter, record, condition)


def _entries_without_formula(
    pack: PackScope, named: Mapping[str, Declaration]
) -> Iterator[Problem]:
    if any(declaration.phrase is None for declaration in named.values()):
        return  # the formula may be in the part that could not be read
    declared = pack.declared
    entries = [(name, "rule", heading.about.place) for name, heading in declared.headings.items()]
    entries += [(name, "constraint", text.place) for name, text in declared.constraints.items()]
    for name, keyword, place in entries:
        phrase = named[name].phrase if name in named else None
        if name not in pack.misspelt and not (phrase and phrase.keyword(0) == keyword):
            yield Problem(
                "missing-formula",
                place,
                _("No .rule file has a formula for “{name}”.", name=name),
                _("Write “{keyword} {name}” there, or remove this.", keyword=keyword, name=name),
            )

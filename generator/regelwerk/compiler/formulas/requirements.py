"""The `require` statements, and the details that they hand to the text of a refusal."""

import re
from collections.abc import Iterable, Mapping, Sequence

from regelwerk.compiler.declare.names import check_name
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.compounds import bind_item, check_source
from regelwerk.compiler.formulas.kinds import (
    WHOLE,
    YES_NO,
    common_type,
    kind_name,
    plain,
    same_kind,
    wrong_kind,
)
from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.scope import Scope
from regelwerk.model import formulas as f
from regelwerk.model import types as t
from regelwerk.model.effects import refusals
from regelwerk.model.pack import Details, Rule
from regelwerk.model.problems import Mistake, Note, Problem
from regelwerk.model.source import Source

_WITH_DETAILS = re.compile(r"\belse\s+(\w+)\s*\(\s*\w+\s*[:=]")


def gathered(scope: Scope, phrases: Sequence[Phrase]) -> list[Phrase]:
    """The statements, each `require all:` with those that are indented below it as its parts."""
    statements, pending = [], list(reversed(phrases))
    while pending:
        phrase = pending.pop()
        if phrase.form == "require_all":
            lines, column = [], scope.place(phrase).column
            while pending[-1].form != "give" and (scope.place(pending[-1]).column > column):
                lines.append(pending.pop())
            phrase = Phrase(phrase.form, [*phrase.children, *lines])
        statements.append(phrase)
    return statements


def check_requirement(scope: Scope, phrase: Phrase) -> f.Require | f.RequireAll:
    if phrase.form == "require":
        line = _line(scope, phrase)
        return line if isinstance(line, f.Require) else _together(scope, phrase, [line])
    if not phrase.parts or any(part.form != "require" for part in phrase.parts):
        raise Mistake(
            "require-all",
            scope.first_line(phrase),
            _("This “require all” needs requirements below it, and no second “require all”."),
            _("Indent each “require” further than it, and put any “let” before it."),
        )
    return _together(scope, phrase, [_line(scope, part) for part in phrase.parts])


def _together(
    scope: Scope, phrase: Phrase, lines: Sequence[f.Require | f.RequireEach]
) -> f.RequireAll:
    for part in f.walk(*lines):
        if isinstance(part, f.Call) and refusals(part, scope.pack.rules):
            raise Mistake(
                "refusal-hides-others",
                part.place,
                _("“{name}” can refuse, which would hide the other requirements.", name=part.rule),
                _("Use it in a “let” before them, or write its requirements among them."),
            )
    return f.RequireAll(scope.first_line(phrase), tuple(lines))


def _line(scope: Scope, phrase: Phrase) -> f.Require | f.RequireEach:
    each = phrase.parts[1]
    if not each:
        return _require(scope, phrase)
    binding, where = each.parts
    name, source, items = check_source(scope, binding)
    with scope.inner():
        item = bind_item(scope, name, items)
        condition = scope.check_kind(where.parts[0], YES_NO) if where else None
        return f.RequireEach(scope.place(phrase), item, source, condition, _require(scope, phrase))


def _require(scope: Scope, phrase: Phrase) -> f.Require:
    formula, _each, reason, listed = phrase.parts
    condition = scope.check_kind(formula, YES_NO)
    scope.require_entry(reason, "refusals", scope.declared.refusals)
    written = listed.parts[0].parts if listed else []
    details: dict[str, f.Expression] = {}
    for name, value in zip(written[::2], written[1::2], strict=True):
        check_name(str(name), scope.place(name), "field")
        if name in details:
            cause = _("“{name}” is given twice.", name=name)
            raise Mistake("field-twice", scope.place(name), cause, _("Remove one of the two."))
        details[str(name)] = _detail(plain(scope.check(value)))
    place = scope.place(phrase)
    return f.Require(place, condition, str(reason), tuple(details), tuple(details.values()))


def _detail(detail: f.Expression) -> f.Expression:
    match detail.type:
        case t.Whole() | t.YesNo() | t.Choice() | t.Counts() | t.ListType(t.Whole() | t.Choice()):
            return detail
    raise wrong_kind(
        detail,
        _("a whole number, a member, a list of these, counts, or yes or no"),
        _("For the text of a refusal, name one field of a record, and round a fraction."),
    )


def has_details(sources: Iterable[Source]) -> set[str]:
    """The reasons that are written with details, even in a formula that cannot be read."""
    return {name for source in sources for name in _WITH_DETAILS.findall(source.text)}


def refusal_details(
    rules: Mapping[str, Rule], unsure: Iterable[str], problems: list[Problem]
) -> Details:
    """`unsure` are the reasons that a faulty rule may give details."""
    uses: dict[str, list[f.Require]] = {}
    for rule in rules.values():
        for part in f.walk(*rule.body) if rule.refusals else ():
            if isinstance(part, f.Require):
                uses.setdefault(part.reason, []).append(part)
    details: dict[str, Mapping[str, t.Type] | None] = dict.fromkeys(unsure)
    for reason, (first, *others) in uses.items():
        kinds = _kinds(first)
        for other in others:
            if mistake := _difference(first, other):
                problems.append(mistake.problem)
                details[reason] = None
                break
            kinds = {name: common_type(kinds[name], kind) for name, kind in _kinds(other).items()}
        else:
            if kinds:
                details[reason] = kinds
    return details


def _kinds(require: f.Require) -> dict[str, t.Type]:
    """Numbers lose their range, so that no translation depends on it."""
    kinds = (WHOLE if isinstance(d.type, t.Whole) else d.type for d in require.details)
    return dict(zip(require.names, kinds, strict=True))


def _difference(first: f.Require, other: f.Require) -> Mistake | None:
    wanted = _kinds(first)
    if wanted.keys() != set(other.names):
        listed = ", ".join(f"{name}: …" for name in wanted)
        sketch = f"{first.reason}({listed})" if listed else first.reason
        return Mistake(
            "refusal-details",
            other.place,
            _("“{name}” has one text, but is given other details here.", name=first.reason),
            _("Write “{sketch}” here too, or use another refusal.", sketch=sketch),
            Note(first.place, _("It is first used here.")),
        )
    for name, detail in zip(other.names, other.details, strict=True):
        if not same_kind(detail.type, wanted[name]):
            remedy = _("Each use of a refusal gives its text the same kinds of things.")
            return wrong_kind(detail, kind_name(wanted[name]), remedy)
    return None

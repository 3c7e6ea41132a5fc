"""A whole rule as readable lines, followed by the helpers that it needs."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from regelwerk.model import formulas as f
from regelwerk.model.effects import with_callees
from regelwerk.model.pack import Rule
from regelwerk.wording.describer import Describer
from regelwerk.wording.sentences import Line, _
from regelwerk.wording.sentences.terms import Terms

_Told = f.Statement | f.Line | f.RequireEach | f.Step | f.StepsForEach


def description(words: Describer, rule: Rule) -> list[Line]:
    terms = Terms(words, rule)
    lines = list(_block(terms, rule.body, 0))
    told = [terms]
    for name in terms.helpers:  # which grows as they mention others
        inner = _helper(told, name)
        told.append(inner)
        inputs = "; ".join(inner.given.values())
        lines.append(Line(0, terms.title(name) + (f" ({inputs})" if inputs else ""), True))
        lines += _block(inner, inner.rule.body, 1)
    return lines


def _helper(told: list[Terms], name: str) -> Terms:
    """If only one place calls it, its inputs go by what they are there."""
    words = told[0].words
    reached = with_callees(words.pack.rules, [told[0].rule.name]).values()
    callers = [rule for rule in reached if not rule.heading or rule is told[0].rule]
    parts = ((rule, part) for rule in callers for part in f.walk(*rule.body))
    match [(rule, p) for rule, p in parts if isinstance(p, f.Call) and p.rule == name]:
        case [(caller, call)]:
            return next(terms for terms in told if terms.rule is caller).inside(call)
    return Terms(words, words.pack.rules[name], told[0].helpers)


def _block(terms: Terms, parts: Iterable[_Told], depth: int) -> Iterator[Line]:
    for part in parts:
        for wording, below in _sentences(terms, part):
            yield Line(depth, terms.say(wording))
            yield from _block(terms, below, depth + 1)


def _sentences(terms: Terms, part: _Told) -> Iterator[tuple[object, Iterable[_Told]]]:
    """Each with the parts that stand below it."""
    phrase = terms.phrase
    match part:
        case f.Let():
            title, needs_introducing = terms.let(part)
            if needs_introducing:
                yield _("“{a}” stands for: {b}.", a=title, b=phrase(part.value)), ()
        case f.Give():
            yield _("The result is: {a}.", a=phrase(part.value)), ()
        case f.Require():
            yield _("Requirement: {test}.", test=phrase(part.condition)), ()
        case f.RequireAll():
            yield _("All of these are checked:"), part.lines
        case f.RequireEach():
            each = terms.provided(_each(terms, part.source), part.condition)
            yield f"{terms.say(each)}:", [part.require]
        case f.Branch():
            yield _("In case {test}:", test=phrase(part.condition)), part.body
        case f.When():
            yield _("In case {test}:", test=phrase(part.condition)), part.lines
            if part.otherwise:
                yield _("Otherwise:"), part.otherwise
        case f.Change():
            yield _("{a} changes to: {b}.", a=phrase(part.target), b=phrase(part.value)), ()
        case f.Repeat():
            times = _("{n} times over", n=terms.enclosed(part.source))
            head = _each(terms, part.source) if part.item else times
            yield f"{terms.say(head)}:", [f.Change(part.place, part.target, part.value)]
        case f.RepeatUntil():
            yield _("In each round:"), part.lines
            yield _("The rounds end once {test}.", test=phrase(part.condition)), ()
            yield from _most(terms, part.most)
        case f.Contest():
            a, b = phrase(part.first), phrase(part.second)
            yield _("“{a}” and “{b}” play against each other. In each round:", a=a, b=b), part.steps
            yield _("It ends once this holds for a side: {test}.", test=phrase(part.is_out)), ()
            yield from _most(terms, part.most)
        case f.StepsForEach():
            yield f"{terms.say(_each(terms, part.source))}:", part.steps
        case f.Step(condition=condition) if condition:
            yield _("In case {test}:", test=phrase(condition)), [part._replace(condition=None)]
        case f.Step():
            if part.deals:
                yield _("Each side achieves: {a}.", a=phrase(part.deals)), ()
                taken = phrase(part.compares) if part.compares else _("the other's result")
                yield _("It receives: {a}.", a=taken), ()
            yield _("Each side changes to: {a}.", a=phrase(part.becomes)), ()
        case _:
            assert_never(part)


def _each(terms: Terms, source: f.Expression) -> object:
    return _("For everything in {items}", items=terms.enclosed(source))


def _most(terms: Terms, most: f.Expression | None) -> Iterator[tuple[object, Iterable[_Told]]]:
    if most:
        yield _("Most rounds played: {n}.", n=terms.phrase(most)), ()

"""The examples, each with what it expects, what the rules give, and what can be done about it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import urlencode

from regelwerk.editing.edits import ChangeExample, ExampleChange
from regelwerk.editing.examples import WRONG_DICE
from regelwerk.messages import Message
from regelwerk.model.bounds import is_broken_bound
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Example
from regelwerk.model.types import Counts, Data, Record, Type, fields_of
from regelwerk.play.comparison.examples import example_identity
from regelwerk.play.rules.examples import Verdict
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import expected_text, given_text
from regelwerk.wording.scripts import script_words
from regelwerk.workbench import _
from regelwerk.workbench.fields import Input
from regelwerk.workbench.variants import suffix_of
from regelwerk.workbench.views.entries import dropping, entry_text
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.whole_edits import carrying

_A_PAGE = 25


class Row(NamedTuple):
    id: str
    example: Example
    label: str
    house_rule: str
    given: str
    dice: str
    expected: str
    found: object
    """What the rules give instead; None if it holds."""
    under_house_rule: object
    """What the open house rule gives instead; None if that is the same."""
    suffix: str | None
    """Of the rules that it was written for, unless they are open."""
    trial: str
    buttons: list[tuple[Message, Input]]
    pending: list[tuple[object, Input]]


def view(page: Page) -> dict[str, Any]:
    pack = page.drafted.pack or page.pack
    words, report = Describer(pack, page.language), page.workspace.report(pack)
    now = {example_identity(each.example): each for each in report.verdicts}
    changed = {example_identity(each.example): each for each in report.changed}
    saved = page.workspace.report(page.pack).verdicts
    pairs = [(each, now.get(example_identity(each.example))) for each in saved]
    pairs.sort(key=lambda pair: (pair[1] or pair[0]).passed and pair[0].passed)
    show = page.choice("show", ["all", "failing", "quoted", "book"])

    def is_shown(was: Verdict, new: Verdict) -> bool:
        """One that an unsaved edit mends stays in its place."""
        example, fails = was.example, not (was.passed and new.passed)
        kinds = {"failing": fails, "quoted": example.quoted, "book": example.in_book}
        if not kinds.get(show, True):
            return False
        return not page.search or page.search.matches(*_searched(page.words, example))

    part = page.part([(was, new) for was, new in pairs if is_shown(was, new or was)], _A_PAGE)
    rows = [
        _row(page, words if new else page.words, was.example, new or was, changed)
        for was, new in part.items
    ]
    counts = {"total": len(report.verdicts), "failing": len(report.failed)}
    return {"rows": rows, "part": part, "show": show, **counts}


def _searched(words: Describer, example: Example) -> list[str]:
    rule = words.pack.rules[example.rule]
    topic = words.wording(words.pack.declared.topics[rule.topic].title)
    return [words.rule_label(rule), topic, given_text(words, example)]


def _row(
    page: Page, words: Describer, saved: Example, verdict: Verdict, changed: Mapping[Any, Verdict]
) -> Row:
    """`verdict` and `words` are with the unsaved edits."""
    example, declared = verdict.example, page.pack.declared
    rule, differing = words.pack.rules[example.rule], changed.get(example_identity(example))
    house_rule = declared.house_rules.get(saved.house_rule or "")
    pending = [
        (entry_text(page.words, entry), dropping(entry))
        for entry in page.draft.entries
        if isinstance(edit := entry.edit, ChangeExample)
        and (edit.file, edit.rule, edit.written) == _written(saved)
    ]
    is_open = saved.house_rule == next(iter(declared.applied), None)
    return Row(
        _id(saved),
        example,
        words.rule_label(rule),
        page.words.wording(house_rule.label) if house_rule else "",
        given_text(words, example),
        ", ".join(script_words(words, rule, example.dice)),
        expected_text(words, example),
        None if verdict.passed else _found(words, verdict),
        differing and _found(words, differing),
        None if is_open else suffix_of(saved.house_rule),
        _trial(page, saved),
        [(label, carrying(_change(page, saved, how))) for label, how in _offers(verdict)],
        pending,
    )


def _found(words: Describer, verdict: Verdict) -> object:
    outcome = verdict.outcome
    if outcome.result is not None:
        return words.phrase(outcome.result, words.pack.rules[verdict.example.rule].result)
    if outcome.refused in WRONG_DICE:
        return _("Its dice no longer fit, so it needs new ones.")
    return " ".join(words.refusal(each.messages) for each in outcome.broken or [outcome])


def _offers(verdict: Verdict) -> Iterator[tuple[Message, ExampleChange]]:
    example, outcome, passed = verdict
    if not passed and not is_broken_bound(outcome.refused):
        if not example.quoted:
            yield _("Expect the new result"), "expect"
        elif outcome.refused not in WRONG_DICE:
            yield _("The departure is intended"), "intend"
    if example.departs:
        yield _("Expect the document's result"), "quote"
    if not example.in_book and (example.refused is None or example.text):
        yield _("Print it in the rulebook"), "print"
    if example.in_book is not False and (example.refused is None or example.text):
        yield _("Keep it out of the rulebook"), "hide"
    yield _("Remove"), "remove"


def _written(example: Example) -> tuple[str, str, str]:
    return example.place.source.name, example.rule, example.place.text


def _id(example: Example) -> str:
    return sha256(repr(_written(example)).encode()).hexdigest()[:12]


def _change(page: Page, example: Example, change: ExampleChange) -> ChangeExample:
    call = given_text(page.words, example)
    return ChangeExample(*_written(example), change, example.given, example.dice, call)


def _trial(page: Page, example: Example) -> str:
    """The part of the address that fills the trial's form."""

    def fields(name: str, kind: Type, data: Data) -> Iterator[tuple[str, str]]:
        if isinstance(kind, Record | Counts) and isinstance(data, Mapping):
            for field, part in fields_of(kind).items():
                yield from fields(f"{name}.{field}", part, data[field])
        else:
            yield name, write_data(data)

    choices = {"view": "trial", "rule": example.rule, "example": _id(example)}
    for name, kind in page.pack.rules[example.rule].parameters.items():
        choices.update(fields(f"given.{name}", kind, example.given[name]))
    return urlencode(choices | {"dice": ", ".join(map(str, example.dice))})


def replacement(
    page: Page, rule: str, given: Mapping[str, Data], dice: tuple[int | str, ...]
) -> Input | None:
    """For a trial that was opened from a derived example, and has been changed since."""
    wanted = page.choices.get("example")
    for example in page.pack.examples if wanted else ():
        if example.rule == rule and not example.quoted and _id(example) == wanted:
            if (example.given, example.dice) == (given, dice):
                return None
            return carrying(replace(_change(page, example, "replace"), given=given, dice=dice))
    return None

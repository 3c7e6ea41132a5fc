"""Trying a rule: a form made from its types, then its result, its steps and its odds."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from regelwerk.editing.edits import KeepExample
from regelwerk.editing.examples import WRONG_DICE
from regelwerk.editing.json_form import encoded
from regelwerk.model.bounds import is_broken_bound
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Rule
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.types import (
    Counts,
    Data,
    Record,
    Type,
    fields_of,
    plainest_data,
)
from regelwerk.play.explanations.explanation import explain
from regelwerk.play.explanations.outline import ending, steps_told
from regelwerk.play.odds.question_reader import askable
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.inputs import BadCall, public_rules, read_dice, read_typed
from regelwerk.wording.describer import Describer
from regelwerk.wording.scripts import member_labels, script_words
from regelwerk.wording.sentences.descriptions import description
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.controls import Control, control_of
from regelwerk.workbench.views.examples import replacement
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.remedies import slip_in

_LINES_SHOWN = 1_000


class Group(NamedTuple):
    label: str
    parts: "list[Group | Control]"


class Call(NamedTuple):
    words: Describer
    rule: Rule
    given: dict[str, Data]
    mistakes: dict[str, Mistake]


def with_draft(page: Page) -> Describer:
    """A trial sees the unsaved edits, as long as they are sound."""
    page.words = Describer(page.drafted.pack or page.pack, page.language)
    return page.words


def chosen_rule(page: Page) -> Rule | None:
    rules = public_rules(with_draft(page).pack)
    showpieces = [each.rule for each in page.pack.scenarios.values() if each.rule in rules]
    return rules.get(page.choice("rule", [*showpieces, *rules]))


def view(page: Page) -> dict[str, Any]:
    rule, words = chosen_rule(page), page.words
    by_topic: dict[str, list[Rule]] = {}
    for each in public_rules(words.pack).values():
        by_topic.setdefault(each.topic, []).append(each)
    if rule is None:
        return {"rule": None}
    example = next((e for e in words.pack.examples if e.rule == rule.name and not e.refused), None)
    form = [
        _form(
            page,
            f"given.{name}",
            words.input_label(rule, name) or name,
            kind,
            example.given[name] if example else plainest_data(kind),
        )
        for name, kind in rule.parameters.items()
    ]
    fields = [
        (CellPath.of(*path), " › ".join(labels)) for path, labels in askable(words, rule.result)
    ]
    cards = list(member_labels(words, rule).values())
    return {
        "rule": rule,
        "description": description(words, rule),
        "by_topic": by_topic,
        "form": form,
        "result_fields": fields,
        "cards": cards,
    }


def _form(page: Page, name: str, label: str, kind: Type, start: Data) -> Group | Control:
    if isinstance(kind, Record | Counts):
        assert isinstance(start, Mapping)
        labels = page.words.field_labels(kind)
        parts = fields_of(kind).items()
        return Group(label, [_form(page, f"{name}.{f}", labels[f], k, start[f]) for f, k in parts])
    text = page.choices.get(name, write_data(start))
    return control_of(page, Input(name, text), kind, [label])


def call(page: Page, rule: Rule) -> Call:
    mistakes: dict[str, Mistake] = {}

    def read(name: str, kind: Type, if_empty: str = "") -> Data:
        if isinstance(kind, Record | Counts):
            empty, parts = "0" if isinstance(kind, Counts) else "", fields_of(kind).items()
            return {field: read(f"{name}.{field}", of, empty) for field, of in parts}
        try:
            return read_typed(
                page.words.pack,
                kind,
                name,
                page.choices.get(name, "").strip() or if_empty,
                in_range=True,
            )
        except Mistake as mistake:
            mistakes[name] = mistake
            return 0

    given = {name: read(f"given.{name}", kind) for name, kind in rule.parameters.items()}
    return Call(page.words, rule, given, mistakes)


def result(page: Page) -> dict[str, Any]:
    if (rule := chosen_rule(page)) is None:
        return {"outcome": None, "mistakes": {}}
    words, _rule, given, mistakes = call(page, rule)
    problems: dict[str, object] = {
        name: slip_in(page, page.choices.get(name, ""), m.problem) for name, m in mistakes.items()
    }
    typed, seed = page.choices.get("dice", "").strip(), page.choices.get("seed", "")
    try:
        dice = read_dice(words, rule, typed) if typed and rule.rolls else None
    except BadCall as slip:
        problems["dice"] = slip.message
    if problems:
        return {"outcome": None, "mistakes": problems}
    needed, number = excerpt(words.pack, [rule.name]), int(seed[:9]) if seed.isdecimal() else 1
    explanation = explain(needed, rule.name, given, dice=dice, seed=number)
    outcome = explanation.outcome
    is_known = KeepExample(rule.name, given, outcome.dice) in page.draft.edits or any(
        (e.rule, e.given, e.dice) == (rule.name, given, outcome.dice) for e in words.pack.examples
    )
    return {
        "mistakes": {},
        "rule": rule,
        "outcome": outcome,
        "faces": script_words(words, rule, outcome.dice),
        "refusals": [words.refusal(each.messages) for each in outcome.broken],
        "result": outcome.result is not None
        and list(words.lines(words.rule_label(rule), outcome.result, rule.result)),
        "lines": steps_told(explanation, words, _LINES_SHOWN) + ending(explanation, words),
        "is_known": is_known,
        "replacement": outcome.refused not in WRONG_DICE
        and replacement(page, rule.name, given, outcome.dice),
        "can_keep": outcome.refused not in WRONG_DICE
        and not is_broken_bound(outcome.refused)
        and not words.pack.declared.applied,
        "keep": lambda in_book: Input(
            f"example:{rule.name}", json.dumps(encoded([given, outcome.dice, in_book]))
        ),
    }

"""Everything that differs between two packs. The odds take longer, and are a step of their own."""

from typing import NamedTuple

from regelwerk.model.pack import Pack
from regelwerk.play.comparison.changes import Change
from regelwerk.play.comparison.details import detail_changes
from regelwerk.play.comparison.examples import ExampleChange, example_changes, example_key
from regelwerk.play.comparison.formulas import AffectedRule, affected_rules, formula_changes
from regelwerk.play.comparison.ranges import type_changes
from regelwerk.play.comparison.texts import StaleText, TextChange, stale_texts, text_changes
from regelwerk.play.comparison.values import value_changes
from regelwerk.wording.describer import Describer


class Comparison(NamedTuple):
    language: str
    """Of the labels and wording within."""
    values: list[Change]
    types: list[Change]
    texts: list[TextChange]
    stale_texts: list[StaleText]
    formulas: list[Change]
    rules: list[AffectedRule]
    examples: list[ExampleChange]
    details: list[Change]

    @property
    def differs(self) -> bool:
        return any(self[1:])


def compare(old: Pack, new: Pack, language: str | None = None) -> Comparison:
    """Labels are in `language` where the packs have it; the default is the new pack's own."""
    language = language or new.declared.language
    before, after = Describer(old, language), Describer(new, language)
    values = list(value_changes(before, after))
    rules = affected_rules(old, after, (change.name for change in values))
    examples = list(example_changes(before, after, {rule.name for rule in rules}))
    told = {example_key(change.example) for change in examples}
    return Comparison(
        language,
        values,
        list(type_changes(before, after)),
        list(text_changes(before, after)),
        list(stale_texts(before, after)),
        list(formula_changes(before, after)),
        rules,
        examples,
        list(detail_changes(before, after, told)),
    )

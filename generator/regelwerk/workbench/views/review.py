"""What saving the draft would change."""

from functools import partial
from typing import Any

from regelwerk.compare.examples import ExampleChange, example_key
from regelwerk.edit.examples import WRONG_DICE
from regelwerk.execute.describing import Describer
from regelwerk.workbench.consequences import consequences
from regelwerk.workbench.views.examples import given_text
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.status import field_label


def view(page: Page) -> dict[str, Any]:
    changes, pack, problems = page.drafted
    edited = [name for name in page.draft if name not in changes.settled]
    errors = [
        (_along_with(page, field), field_label(page, field), problem)
        for field, problem in problems
        if field and problem.severity == "error"
    ]
    if pack is None or changes.conflicts or not edited:
        return {"comparison": None, "edited": edited, "errors": errors}
    comparison, declared = page.comparison, page.pack.declared
    affected = {rule.name for rule in comparison.rules}
    known = set(map(example_key, page.pack.examples))

    words = Describer(pack, page.language)
    effects = consequences(page.pack, page.desk.proposed(page.stored.files, pack.files).report)
    examples = effects.changes(page.words, words)
    if declared.applied:  # how the pack's own examples come out under the house rule
        examples += [each for each in comparison.examples if not each.example.house_rule]
    return {
        "comparison": comparison,
        "consequences": effects,
        "examples": examples,
        "given": partial(given_text, words),
        "lacks_dice": _lacks_dice,
        "new_examples": [example for example in pack.examples if example_key(example) not in known],
        "warnings": [(field_label(page, field), p) for field, p in problems if field],
        "scenarios": [
            (name, page.words.wording(declared.scenarios[name].label))
            for name, scenario in pack.scenarios.items()
            if scenario.rule in affected
        ],
        "has_scenarios": bool(pack.scenarios),
        "can_be_house_rule": bool(changes.settings) and not declared.applied,
        "has_other_edits": bool(changes.texts or changes.examples),
        "house_rules": list(declared.house_rules),
    }


def _lacks_dice(change: ExampleChange) -> bool:
    return change.new.data in [{"refused": reason} for reason in WRONG_DICE]


def _along_with(page: Page, field: str) -> list[str]:
    """A table's rows and their keys only make sense together, so they are dropped together."""
    kind, value, *_rest = field.split(":")
    if kind not in ("rows", "key"):
        return [field]
    return [f"rows:{value}", *(name for name in page.draft if name.startswith(f"key:{value}:"))]

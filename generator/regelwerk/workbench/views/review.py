"""What saving the draft would change."""

from dataclasses import replace
from functools import partial
from typing import Any

from regelwerk.editing.edit_words import edit_label, edit_text
from regelwerk.editing.edits import (
    ChangeExample,
    Edit,
    MoveHouseRule,
    ScenarioEdit,
    SetAim,
    SetCell,
    ValueEdit,
    WidenRange,
)
from regelwerk.editing.examples import WRONG_DICE
from regelwerk.play.comparison.examples import ExampleChange, example_key
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import given_text
from regelwerk.workbench.consequences import consequences
from regelwerk.workbench.views import members
from regelwerk.workbench.views.difference import difference
from regelwerk.workbench.views.links import cell_link, text_link
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.problems import Problems


def view(page: Page) -> dict[str, Any]:
    draft, merged, pack, _problems = page.drafted
    edited, problems = draft.edits, Problems(page)
    if pack is None or merged.conflicts or not edited:
        return {"comparison": None, "edited": edited, "errors": list(problems.errors())}
    comparison, declared = page.comparison, page.pack.declared
    affected = {rule.name for rule in comparison.rules}
    known = set(map(example_key, page.pack.examples))

    words = Describer(pack, page.language)
    effects = consequences(page.pack, page.workspace.proposed(page.stored.files, pack.files).report)
    examples = effects.changes(page.words, words)
    if declared.applied:  # how the pack's own examples come out under the house rule
        examples += [each for each in comparison.examples if not each.example.house_rule]
    scenario_edits = [edit for edit in merged.applied if isinstance(edit, ScenarioEdit)]
    ranges = [edit for edit in merged.applied if isinstance(edit, WidenRange)]
    aimed = {edit.scenario for edit in scenario_edits if isinstance(edit, SetAim)}
    return {
        "comparison": comparison,
        "consequences": effects,
        "examples": examples,
        "given": partial(given_text, words),
        "cell_link": partial(cell_link, page),
        "text_link": partial(text_link, page),
        "difference": difference,
        "lacks_dice": _lacks_dice,
        "new_examples": [example for example in pack.examples if example_key(example) not in known],
        "warnings": list(problems.warnings()),
        "range_changes": [
            (edit_label(words, e), edit_text(words, replace(e, new=e.base)), edit_text(words, e))
            for e in ranges
        ],
        "member_changes": list(members.changes(page, pack)),
        "scenario_changes": [
            (
                edit_label(words, e),
                e.base if isinstance(e, SetAim) else "",
                edit_text(words, e),
                e.subject.scenario if isinstance(e, SetAim) else e.name,
            )
            for e in scenario_edits
        ],
        "other_changes": [
            (edit_label(page.words, e), edit_text(page.words, e))
            for e in merged.applied
            if _is_in_no_comparison(e)
        ],
        "scenarios": [
            (name, words.wording(scenario.label))
            for name, scenario in pack.scenarios.items()
            if scenario.rule in affected or name in aimed or name not in declared.scenarios
        ],
        "has_scenarios": bool(pack.scenarios),
        "can_be_house_rule": not ranges
        and any(isinstance(e, ValueEdit) for e in edited)
        and not declared.applied,
        "has_other_edits": not all(isinstance(edit, ValueEdit) for edit in edited),
        "house_rules": list(declared.house_rules),
    }


def _is_in_no_comparison(edit: Edit) -> bool:
    is_taken_out = isinstance(edit, SetCell) and edit.follows_game
    return is_taken_out or isinstance(edit, ChangeExample | MoveHouseRule)


def _lacks_dice(change: ExampleChange) -> bool:
    return change.new.data in [{"refused": reason} for reason in WRONG_DICE]

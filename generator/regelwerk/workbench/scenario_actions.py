"""The forms that keep a scenario or set its aim. Each adds an unsaved edit, if that is sound."""

from regelwerk.editing.edits import Edit, KeepScenario, SetAim
from regelwerk.editing.scenarios import kept_scenario
from regelwerk.model.paths import CellPath
from regelwerk.play.odds.question_reader import askable
from regelwerk.workbench import _
from regelwerk.workbench.actions import Answer, message
from regelwerk.workbench.form_edits import take
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.trial import call, chosen_rule, with_draft


def keep_scenario(page: Page) -> Answer:
    rule = chosen_rule(page)
    if rule is None or (trial := call(page, rule)).mistakes:
        return message(page.language, _("Correct the marked inputs first."))
    fields = [CellPath.of(*path) for path, _labels in askable(page.words, rule.result)]
    of = tuple(CellPath(page.choice("of", fields)).steps)
    taken = [edit.name for edit in page.draft.edits if isinstance(edit, KeepScenario)]
    label = page.choices.get("label", "")
    edit = kept_scenario(page.words, label, rule.name, trial.given, of, taken=taken)
    refusal = _take(page, edit)
    return refusal or {"choices": {"view": "balance", "scenario": edit.name}}


def set_aim(page: Page) -> Answer:
    """Without anything wanted, it removes the aim."""
    choices = page.choices
    name = page.choice("scenario", list(with_draft(page).pack.scenarios))
    about = choices.get("numbers", "").strip() or choices.get("about", "")
    stored = page.pack.scenarios[name].aims if name in page.pack.scenarios else ()
    base = next((aim.text for aim in stored if aim.key == about), "")
    edit = SetAim(name, about, base, choices.get("wanted", "").strip())
    return _take(page, edit) or {"choices": {"measure": ""}}


def _take(page: Page, edit: Edit) -> Answer | None:
    return take(page, [edit], [e for e in page.draft.edits if e.subject == edit.subject])

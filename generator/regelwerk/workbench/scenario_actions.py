"""The forms that keep a scenario or set its aim. Each adds an unsaved edit, if that is sound."""

from regelwerk.editing.edits import Edit, KeepScenario, SetAim
from regelwerk.editing.scenarios import kept_scenario
from regelwerk.messages import Message
from regelwerk.model.paths import CellPath
from regelwerk.play.odds.question_reader import askable
from regelwerk.workbench import _
from regelwerk.workbench.actions import Answer, message
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.remedies import plainly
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
    """In place of earlier edits of the same thing. Gives the refusal, if there is one."""
    if obstacle := _obstacle(page):
        return message(page.language, obstacle)
    tabs, earlier = page.workspace.tabs, [e for e in page.draft.edits if e.subject == edit.subject]
    _merged, pack, problems = tabs.tried(page.pack, [*page.draft.without(earlier).edits, edit])
    if pack is None:
        errors = [
            plainly(page, problem) for _edit, problem in problems if problem.severity == "error"
        ]
        return {"message": html("slips", page.language, problems=errors)}
    tabs.forget(page.tab, earlier)
    tabs.add(page.tab, [Entry(edit)])
    return None


def _obstacle(page: Page) -> Message | None:
    if page.choices.get("revision") != page.revision:
        return _("The pack's files have just changed. Look again, then try once more.")
    if page.drafted.pack is None or page.drafted.merged.conflicts:
        return _("Your unsaved changes have a mistake or a conflict. Settle that first.")
    return None

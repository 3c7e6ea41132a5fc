"""Takes the edits of a form into the draft, but only if the pack stays sound."""

from collections.abc import Sequence

from regelwerk.editing.edits import Edit
from regelwerk.messages import Message
from regelwerk.workbench import _
from regelwerk.workbench.actions import Answer, message
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.remedies import plainly


def take(page: Page, edits: Sequence[Edit], earlier: Sequence[Edit]) -> Answer | None:
    """In place of the earlier ones. Gives the refusal, if there is one."""
    if found := obstacle(page):
        return message(page.language, found)
    tabs = page.workspace.tabs
    _merged, pack, problems = tabs.tried(page.pack, [*page.draft.without(earlier).edits, *edits])
    if pack is None:
        errors = [
            plainly(page, problem) for _edit, problem in problems if problem.severity == "error"
        ]
        return {"message": html("slips", page.language, problems=errors)}
    tabs.forget(page.tab, earlier)
    tabs.add(page.tab, map(Entry, edits))
    return None


def obstacle(page: Page) -> Message | None:
    if page.choices.get("revision") != page.revision:
        return _("The pack's files have just changed. Look again, then try once more.")
    if page.drafted.pack is None or page.drafted.merged.conflicts:
        return _("Your unsaved changes have a mistake or a conflict. Settle that first.")
    return None

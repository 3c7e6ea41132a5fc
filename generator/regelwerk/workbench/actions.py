"""The requests that write, or bring in edits from outside. Each gives what the page then does."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.edits import Edit, ValueEdit
from regelwerk.editing.texts import add_language as with_language
from regelwerk.messages import Message
from regelwerk.model.problems import Problem
from regelwerk.workbench import _
from regelwerk.workbench.history import Direction
from regelwerk.workbench.markup import html
from regelwerk.workbench.views import house_rule, step
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.workspace import Saved

Answer = dict[str, Any]
NOTHING_SAVED = _("Nothing was saved.")


def message(
    language: str, text: Message, problems: Sequence[Problem] = (), *, is_done: bool = False
) -> Answer:
    return {"message": html("message", language, text=text, problems=problems, is_done=is_done)}


def save(page: Page) -> Answer:
    if refusal := _obstacle(page):
        return refusal
    assert page.drafted.pack
    saved = page.workspace.save(
        page.stored, page.drafted.pack, accepts_examples="accept" in page.choices
    )
    return _report(page, saved, _("Saved, and the code is rebuilt."), page.draft.edits)


def save_house_rule(page: Page) -> Answer:
    if refusal := _obstacle(page):
        return refusal
    label = page.choices.get("name", "").strip()
    name = house_rule.name_for(page.pack, label)
    values = [edit for edit in page.draft.edits if isinstance(edit, ValueEdit)]
    proposal = page.workspace.proposed_house_rule(page.stored, values, name, label)
    if question := house_rule.question(page, name, proposal):
        return {"question": question}
    saved = page.workspace.write(proposal)
    done = _("Saved as the house rule “{name}”. The pack itself is unchanged.", name=name)
    return _report(page, saved, done, values)


def _retrace(direction: Direction, done: Message, page: Page) -> Answer:
    if (next_step := page.workspace.history.next(direction)) is None:
        return message(page.language, _("Another tab has already done that."))
    if page.choices.get("confirmed") != next_step.identity:
        return {"question": step.question(page, direction, next_step)}
    base = page.workspace.under(None)  # the step may take the open house rule away
    return _report(page, base.retrace(direction, next_step), done, [])


undo = partial(_retrace, "undo", _("The save is undone."))
redo = partial(_retrace, "redo", _("The save is redone."))


def add_language(page: Page) -> Answer:
    base = check_pack(page.pack.files).pack or page.pack
    files = with_language(base.files, base.declared, page.choices.get("code", ""))
    pack, problems = check_pack(files, page.workspace.house_rules)
    if pack is None:
        return message(page.language, NOTHING_SAVED, problems)
    saved = page.workspace.save(page.stored, pack, accepts_examples=False)
    (code,) = pack.translations.keys() - page.pack.translations.keys()
    return _report(page, saved, _("The language is added."), []) | {"choices": {"language": code}}


def rebuild(page: Page) -> Answer:
    return _after_build(page, _("The code is rebuilt."), page.workspace.rebuild(page.pack))


def _after_build(page: Page, done: Message, problems: Sequence[Problem]) -> Answer:
    if problems:
        return {"message": html("unbuilt", page.language, problems=problems)}
    return message(page.language, done, is_done=True)


def _obstacle(page: Page) -> Answer | None:
    if page.choices.get("revision") != page.revision:
        text = _("The pack's files have just changed, so nothing was saved. Look again, then save.")
        return message(page.language, text)
    if page.drafted.pack is None or page.drafted.merged.conflicts:
        return message(page.language, NOTHING_SAVED)
    return None


def _report(page: Page, saved: Saved, done: Message, edits: Iterable[Edit]) -> Answer:
    if not saved.is_saved:
        return message(page.language, NOTHING_SAVED, saved.problems)
    page.workspace.tabs.forget(page.tab, edits)
    answer = _after_build(page, done, saved.problems)
    leaves_review = page.choices.get("view") == "review"
    choices = {"view": page.choices.get("from", "")} if leaves_review else {}
    return answer | {"saved": True, "choices": choices}

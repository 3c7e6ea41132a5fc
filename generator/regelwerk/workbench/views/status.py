"""What the page shows about the draft whichever view is open."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from regelwerk.editing.edit_words import edit_label, present_text
from regelwerk.editing.edits import Edit, SetCell, SetText
from regelwerk.model.notation import write_data
from regelwerk.workbench import _
from regelwerk.workbench.fields import Input, field_of
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.entries import dropping, entry_text
from regelwerk.workbench.views.house_rules import marks
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.problems import Problems, slot
from regelwerk.workbench.views.text_previews import preview
from regelwerk.workbench.views.translation_job import state
from regelwerk.workbench.views.translations import live_parts

_CONFLICTS_SHOWN = 50
_OFFERED_SHOWN = 20


class Conflict(NamedTuple):
    label: object
    present: str | None
    rival_origin: str | None
    """Of the unsaved edit that put it there; None if it is saved."""
    text: object
    origin: str
    keep: Input | None
    drop: Input


class Offer(NamedTuple):
    changes: list[tuple[object, object]]
    total: int
    adopt: Input
    dismiss: Input


def status(page: Page) -> dict[str, Any]:
    draft, merged, pack, _problems = page.drafted
    language, declared, problems = page.language, page.pack.declared, Problems(page)
    by_field = problems.by_field()
    for field, mark in marks(page):
        by_field.setdefault(field, []).append(mark)
    beside = {field: slot(field, shown, language) for field, shown in by_field.items()}
    notices = html(
        "notices",
        language,
        conflicts=list(_conflicts(page)),
        more_conflicts=max(len(merged.conflicts) - _CONFLICTS_SHOWN, 0),
        offers=list(_offers(page)),
        is_on_disk=page.workspace.tabs.drafts.are_on_disk,
        problems=list(problems.without_field()),
    )
    # A new row is one change, whatever is typed into it.
    count = len({edit.subject for edit in draft.edits if not _is_in_new_row(edit)})
    if is_blocked := pack is None or bool(merged.conflicts):
        summary = _("Unsaved changes: {count}. They cannot be saved as they are.", count=count)
    else:
        summary = _("Unsaved changes: {count}", count=count) if count else _("Everything is saved.")
    asked = [name.split(":", 2) for name in page.choices.get("previews", "").splitlines()]
    texts = {":".join(name): name[1:] for name in asked if name[2:]}
    return {
        "revision": page.revision,
        "can_undo": bool(page.workspace.history.next("undo")),
        "can_redo": bool(page.workspace.history.next("redo")),
        "problems": beside,
        "notices": notices.strip(),
        "edited": [field_of(declared, edit) for edit in draft.edits]
        + [f"typo:{e.key}" for e in draft.edits if isinstance(e, SetText) and e.is_typo],
        "previews": {name: preview(page, *text) for name, text in texts.items()},
        "states": {name: state(page.sound_pack, *text) for name, text in texts.items()},
        "live": live_parts(page) if page.choices.get("view") == "translating" else {},
        "summary": summary.render(language),
        "is_blocked": is_blocked,
    }


def _is_in_new_row(edit: Edit) -> bool:
    if isinstance(edit, SetText):
        return ".+" in edit.key
    return isinstance(edit, SetCell) and ".+" in edit.path


def _conflicts(page: Page) -> Iterator[Conflict]:
    entries = {id(entry.edit): entry for entry in page.draft.entries}
    for conflict in page.drafted.merged.conflicts[:_CONFLICTS_SHOWN]:
        (edit, present, rival), entry = conflict, entries[id(conflict.edit)]
        seen = "" if present is None else write_data(present)
        yield Conflict(
            edit_label(page.words, edit),
            present_text(page.words, conflict),
            rival.origin if rival else None,
            entry_text(page.words, entry),
            edit.origin,
            Input(f"keep:{entry.id}", "", seen) if conflict.overriding else None,
            dropping(entry),
        )


def _offers(page: Page) -> Iterator[Offer]:
    for tab, draft, entries in page.workspace.tabs.offers(page.pack, page.tab):
        changes = [
            (edit_label(page.words, entry.edit, draft.edits), entry_text(page.words, entry))
            for entry in entries[:_OFFERED_SHOWN]
        ]
        dismiss = Input(f"dismiss:{tab}", "", draft.digest)
        yield Offer(changes, len(entries), Input(f"adopt:{tab}", ""), dismiss)

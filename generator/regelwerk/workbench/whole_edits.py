"""Edits that a button carries whole, since nothing about them is typed."""

import json

from regelwerk.editing.edits import ChangeExample, MoveHouseRule, SetCell
from regelwerk.editing.json_form import decoded, encoded
from regelwerk.model.subjects import ValueSubject
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.fields import Input

WholeEdit = ChangeExample | MoveHouseRule | SetCell


def carrying(edit: WholeEdit) -> Input:
    return Input("edit:", json.dumps(encoded(edit)))


def with_whole_edit(entries: list[Entry], text: str) -> list[Entry]:
    """In place of earlier edits of the same thing, or of its parts. Raises TypeError."""
    edit = decoded(json.loads(text))
    if not isinstance(edit, WholeEdit):
        raise TypeError(text)

    def is_replaced(earlier: Entry) -> bool:
        subject = earlier.edit.subject
        if isinstance(edit, SetCell) and isinstance(subject, ValueSubject):
            return subject.path.is_inside(edit.path)
        return subject == edit.subject

    return [*(entry for entry in entries if not is_replaced(entry)), Entry(edit)]

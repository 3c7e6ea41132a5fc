"""An unsaved edit in the reader's words."""

from typing import assert_never

from regelwerk.compiler.text.numbers import language_name
from regelwerk.editing.edits import (
    AcceptWarning,
    AddRow,
    Edit,
    KeepExample,
    RemoveRow,
    SetCell,
    SetKey,
    SetText,
    Translate,
)
from regelwerk.editing.values import type_at
from regelwerk.model.notation import write_data
from regelwerk.model.paths import CellPath
from regelwerk.model.subjects import TextSubject
from regelwerk.model.types import Data, fits
from regelwerk.play.comparison.texts import text_label
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.fields import Input


def edit_label(words: Describer, edit: Edit) -> object:
    declared = words.pack.declared
    match edit:
        case SetCell() | AddRow() | RemoveRow():
            return cell_label(words, edit.subject.path)
        case SetKey(table, row):
            return cell_label(words, CellPath(table).child(row))
        case SetText(language, key) | Translate(language, key) | AcceptWarning(language, key):
            return label_of_text(words, TextSubject(language, key))
        case KeepExample(rule):
            heading = declared.headings.get(rule)
            return _(
                "Example: {call}", call=words.wording(heading.about.label) if heading else rule
            )
        case _:
            assert_never(edit)


def label_of_text(words: Describer, text: TextSubject) -> str:
    language = text.language
    name = language_name(language, language) if language in words.pack.wording else language
    return f"{text_label(words, text.key)} ({name})"


def dropping(entry: Entry) -> Input:
    return Input(f"drop:{entry.id}", "")


def entry_text(words: Describer, entry: Entry) -> object:
    """What it puts in its place."""
    match edit := entry.edit:
        case SetCell() if entry.is_unread:
            return entry.typed
        case RemoveRow():
            return _("removed")
        case AcceptWarning(number=number):
            if number:
                return _("“{number}” stays as it is.", number=number)
            return _("This wording stays as it is.")
        case KeepExample():
            return _("new")
        case AddRow(row=row, key=key) if row != key:
            return f"{key}: {content_text(words, edit, edit.new)}"
    return content_text(words, edit, edit.new)


def content_text(words: Describer, edit: Edit, data: Data) -> str:
    """Of something that stands, or could stand, in an edit's place."""
    if isinstance(edit, SetCell | AddRow | RemoveRow):
        kind = type_at(words.pack.declared, edit.subject.path)
        if kind and fits(data, kind):
            return words.phrase(data, kind)
    return data if isinstance(data, str) else write_data(data)

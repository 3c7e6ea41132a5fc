"""The things that can be edited, each with a name that the browser and the server share.

| Name | Holds |
|---|---|
| `cell:VALUE:ROW:REST` | One cell. `ROW` is empty outside tables; `REST` is the rest of its path |
| `key:VALUE:ROW` | A row's numbers, or the label from which a new row gets its name |
| `rows:VALUE` | The table itself, where a removed row is marked |
| `text:LANGUAGE:KEY` | A source text or a translation |
| `typo:KEY` | Whether the change of a source text leaves its translations current |
| `accept:LANGUAGE:KEY` | A number that a text keeps; if empty, a translation's choice of terms |
| `member:CHOICE:MEMBER` | A new or removed member |
| `example:RULE` | A new or changed example |
| `house-rule:NAME` | A house rule that is renamed or deleted |
| `scenario:NAME`, `aim:SCENARIO` | A new scenario, and the aim of one |
"""

import json
from typing import NamedTuple, assert_never

from regelwerk.editing.edits import (
    AcceptWarning,
    AddMember,
    AddRow,
    ChangeExample,
    Edit,
    KeepExample,
    KeepScenario,
    MoveHouseRule,
    RemoveMember,
    RemoveRow,
    SetAim,
    SetCell,
    SetKey,
    SetText,
    Translate,
    WidenRange,
)
from regelwerk.editing.merge import Merged, StoredTexts
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.subjects import Subject, TextSubject, ValueSubject
from regelwerk.model.types import TableType
from regelwerk.wording.spelling import stored_spelling
from regelwerk.workbench.drafts import Draft, Entry


class Input(NamedTuple):
    name: str
    text: str
    base: str = ""
    """What its user sees there before editing. It comes back with whatever is typed."""

    @property
    def is_about_tabs(self) -> bool:
        return self.name.partition(":")[0] in ("resume", "adopt", "dismiss")


def _cell_name(declared: Declarations, path: CellPath) -> str:
    value = declared.values.get(path.value)
    if value and isinstance(value.type, TableType):
        return f"cell:{path.value}:{path.row}:{path.below_row}"
    return f"cell:{path.value}::{CellPath.of(*path.steps[1:])}"


def field_of(declared: Declarations, edit: Edit) -> str:
    match edit:
        case SetCell(path) | WidenRange(path):
            return _cell_name(declared, path)
        case AddRow(table, row) | SetKey(table, row):
            return f"key:{table}:{row}"
        case RemoveRow(table):
            return f"rows:{table}"
        case SetText(language, key) | Translate(language, key):
            return f"text:{language}:{key}"
        case AcceptWarning(language, key):
            return f"accept:{language}:{key}"
        case MoveHouseRule(name):
            return f"house-rule:{name}"
        case KeepExample(rule) | ChangeExample(rule=rule):
            return f"example:{rule}"
        case KeepScenario(name):
            return f"scenario:{name}"
        case AddMember(choice, member) | RemoveMember(choice, member):
            return f"member:{choice}:{member}"
        case SetAim(scenario):
            return f"aim:{scenario}"
        case _:
            assert_never(edit)


class Fields:
    """What each shows: the pack on disk, with a draft laid over it."""

    def __init__(self, pack: Pack, texts: StoredTexts, draft: Draft, merged: Merged) -> None:
        self._declared, self._texts, self.values = pack.declared, texts, merged.values
        # Of two edits in conflict with each other, the field goes on showing the first.
        later = {id(conflict.edit) for conflict in merged.conflicts if conflict.rival}
        self._entries: dict[Subject, list[Entry]] = {}
        for entry in draft.entries:
            if id(entry.edit) not in later:
                self._entries.setdefault(entry.edit.subject, []).append(entry)

    def cell(self, path: CellPath) -> Input:
        name = _cell_name(self._declared, path)
        match self._entries.get(ValueSubject(path)):
            case [*_earlier, Entry(SetCell() as edit, typed)] as entries:
                text = typed if typed is not None else edit.spelling or write_data(edit.new)
                first = entries[0].edit
                return Input(
                    name, text, write_data((first if type(first) is SetCell else edit).base)
                )
        data, stored = self.values.get(path), self._declared.cells.get(path)
        written = "" if data is None else write_data(data)
        return Input(name, stored_spelling(stored, data) or written, written)

    def key(self, value: str, row: str) -> Input:
        own = self.values.rows(value)[row]
        return Input(f"key:{value}:{row}", own.label or own.key)

    def text(self, language: str, key: str) -> Input:
        stored, edit = self._texts.wording(language, key) or "", self.text_edit(language, key)
        source = self._texts.sources.get(language, {}).get(key)
        base = json.dumps([stored, source.wording if source else ""], ensure_ascii=False)
        return Input(f"text:{language}:{key}", edit.new if edit else stored, base)

    def typo(self, key: str) -> Input:
        edit = self.text_edit(self._declared.language, key)
        return Input(f"typo:{key}", "yes" if isinstance(edit, SetText) and edit.is_typo else "no")

    def text_edit(self, language: str, key: str) -> SetText | Translate | None:
        match self._entries.get(TextSubject(language, key)):
            case [*_earlier, Entry(SetText() | Translate() as edit)]:
                return edit
        return None

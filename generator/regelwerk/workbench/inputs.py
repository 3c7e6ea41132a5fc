"""Takes what is typed and pressed in a tab into its draft.

Besides the names of fields, an input can have these:

| Name | Does |
|---|---|
| `add:VALUE:ROW`, `remove:VALUE:ROW` | Adds a row with the text as its key, or removes one |
| `widen:PATH` | Widens a cell's range so that the text fits |
| `confirm:LANGUAGE:KEY` | Takes the translation as one of the present source |
| `reword:LANGUAGE:KEY` | Changes a translation that stays to review |
| `drops:KEY` | Confirms that a source text is to lose the placeholder with this path |
| `drop:ENTRY`, `keep:ENTRY` | Gives up an edit, or settles its conflict in its favour |
| `edit` | Makes the edit that its text holds; see `whole_edits` |
| `discard` | Gives up all |
| `adopt:TAB`, `dismiss:TAB`, `resume` | Takes over or discards another tab's draft; see `tabs` |
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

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
    WidenRange,
)
from regelwerk.editing.json_form import decoded
from regelwerk.editing.merge import Merged, merge
from regelwerk.editing.ranges import widened, widening
from regelwerk.editing.row_texts import slot_of
from regelwerk.editing.rows import choice_of_rows
from regelwerk.editing.values import read_edit, type_at
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.problems import Mistake
from regelwerk.model.subjects import KeySubject, Subject, TextSubject, ValueSubject
from regelwerk.model.types import Data, fits
from regelwerk.play.rules.inputs import read_typed
from regelwerk.wording.spelling import case_named
from regelwerk.workbench.drafts import Draft, Entry
from regelwerk.workbench.fields import Input
from regelwerk.workbench.whole_edits import with_whole_edit


def with_input(pack: Pack, draft: Draft, sent: Input) -> Draft:
    """Raises ValueError or TypeError for an input that no page sends."""
    taker = _Taker(pack, list(draft.entries), sent)
    kind, _colon, rest = sent.name.partition(":")
    match kind, *rest.split(":", 1 if kind in ("text", "confirm", "reword", "accept") else 2):
        case "cell", value, row, inner:
            taker.set_cell(CellPath.of(value, row, inner))
        case "key", table, row:
            taker.name_row(table, row)
        case "add", table, row:
            taker.add_row(table, row)
        case "remove", table, row:
            taker.remove_row(table, row)
        case "text" | "confirm" | "reword", language, key:
            taker.set_text(language, key, confirms=kind == "confirm", doubts=kind == "reword")
        case "widen", path:
            taker.widen(CellPath(path))
        case "typo", *_key:
            taker.mark_typo(rest)
        case "drops", *_key:
            taker.confirm_drop(rest)
        case "accept", language, key:
            taker.accept(AcceptWarning(language, key, sent.text))
        case "example", rule:
            given, dice, in_book = decoded(json.loads(sent.text))
            kept = KeepExample(
                rule,
                dict(given),
                tuple(face if isinstance(face, str) else int(face) for face in dice),
                bool(in_book),
            )
            taker.entries.append(Entry(kept))
        case "edit", _:
            taker.entries = with_whole_edit(taker.entries, sent.text)
        case "drop" | "keep", entry:
            taker.settle(entry, keeps=kind == "keep")
        case "discard", _:
            taker.entries.clear()
        case _:
            raise ValueError(sent.name)
    return draft._replace(entries=tuple(taker.entries))


def read_entry(
    pack: Pack, path: CellPath, base: Data, typed: str, edits: Sequence[Edit] = ()
) -> tuple[Entry, Mistake | None]:
    """`edits` may widen the range."""
    kind = type_at(pack.declared, path)
    if kind is None:  # the merge will say that it is gone
        return Entry(SetCell(path, base, typed), typed), None
    kind = widened(pack.declared, edits, path, kind)
    if isinstance(base, str) and not fits(base, kind):  # as an outdated page showed it
        with suppress(Mistake):
            base = read_typed(pack, kind, path, base, in_range=False)
    try:
        text = case_named(pack, kind, typed) or typed
        edit = read_edit(pack.files, pack.declared, Found(path, kind, base), text)
        return Entry(edit, typed), None
    except Mistake as mistake:
        return Entry(SetCell(path, base, base), typed, is_unread=True), mistake


class _Taker:
    def __init__(self, pack: Pack, entries: list[Entry], sent: Input) -> None:
        self._pack, self.entries = pack, entries
        self._text, self._base = sent.text, sent.base

    def _merged(self) -> Merged:
        return merge(self._pack.files, self._pack.declared, [e.edit for e in self.entries])

    def _take_out(self, subject: Subject, kind: type[Edit]) -> list[Any]:
        """The edits that are typed over. An older one in conflict with the pack still waits."""
        own = [e.edit for e in self.entries if e.edit.subject == subject and type(e.edit) is kind]
        if len(own) > 1:
            rivals = {id(each.edit): each.rival for each in self._merged().conflicts}
            shown = [edit for edit in own if not rivals.get(id(edit))][-1:]
            own = [edit for edit in own if rivals.get(id(edit), True) or edit in shown]
        self.entries = [e for e in self.entries if not any(e.edit is edit for edit in own)]
        return own

    def _seen(self, present: "Data | None") -> Data:
        """What the page showed. If that is outdated, it need only differ from the present."""
        return present if present is not None and write_data(present) == self._base else self._base

    def set_cell(self, path: CellPath) -> None:
        earlier = self._take_out(ValueSubject(path), SetCell)
        present = self._merged().values.get(path)
        base = earlier[0].base if earlier else self._seen(present)
        entry, mistake = read_entry(self._pack, path, base, self._text)
        assert isinstance(entry.edit, SetCell)
        if mistake or not entry.edit.new == base == present:
            self.entries.append(entry)

    def widen(self, path: CellPath) -> None:
        merged, stored = self._merged(), self._pack.declared.cells.get(path)
        base = stored.data if stored else merged.values.get(path)
        if base is None:
            return
        if edit := widening(self._pack, merged.applied, path, base, self._text):
            self._take_out(edit.subject, WidenRange)
            self.entries.append(Entry(edit))

    def name_row(self, table: str, row: str) -> None:
        value = self._pack.declared.values.get(table)
        is_member = value and choice_of_rows(self._pack.declared, value)
        key, label = ("", self._text) if is_member else (self._text, "")
        for position, (edit, *_typed) in enumerate(self.entries):
            if isinstance(edit, AddRow) and (edit.table, edit.row) == (table, row):
                self.entries[position] = Entry(replace(edit, key=key, label=label))
                return
        self._take_out(KeySubject(table, row), SetKey)
        stored = self._merged().values.rows(table).get(row)
        base = stored.key if stored else row
        if self._text != base:
            self.entries.append(Entry(SetKey(table, row, base, self._text)))

    def add_row(self, table: str, row: str) -> None:
        """It starts as a copy of the last."""
        for last in list(self._merged().values.rows(table).values())[-1:]:
            self.entries.append(Entry(AddRow(table, row, self._text, last.data)))

    def remove_row(self, table: str, row: str) -> None:
        self._forget_row(table, row)
        if (stored := self._merged().values.get(CellPath(table).child(row))) is not None:
            self.entries.append(Entry(RemoveRow(table, row, self._seen(stored))))

    def _forget_row(self, table: str, row: str) -> None:
        def is_inside(subject: Subject) -> bool:
            if isinstance(subject, ValueSubject):
                return subject.path.is_inside(CellPath(table).child(row))
            if isinstance(subject, TextSubject):
                slot = slot_of(self._pack.declared, subject.key)
                return slot is not None and (slot.table, slot.row) == (table, row)
            return subject == KeySubject(table, row)

        self.entries = [entry for entry in self.entries if not is_inside(entry.edit.subject)]

    def set_text(self, language: str, key: str, *, confirms: bool, doubts: bool) -> None:
        base, source = map(str, json.loads(self._base))
        subject = TextSubject(language, key)
        if language == self._pack.declared.language:
            earlier = self._take_out(subject, SetText)
            edit = earlier[0] if earlier else SetText(language, key, base, base)
            if self._text != base:
                self.entries.append(Entry(replace(edit, new=self._text, origin="")))
            return
        applied = self._merged().applied
        source = next((e.new for e in applied[::-1] if type(e) is SetText and e.key == key), source)
        earlier = self._take_out(subject, Translate)
        # What was written for another source stays as it is if a keystroke is taken back.
        stale = [e for e in earlier if e.source != source or e.needs_review]
        kept = [] if confirms else [e for e in stale if e in applied]
        self.entries += map(Entry, kept)
        seen = kept[-1].new if kept else earlier[0].base if earlier else base
        text = (earlier[-1].new if earlier else base) if confirms else self._text
        if confirms or text != (kept[-1].new if kept else base):
            self.entries.append(Entry(Translate(language, key, seen, text, source, doubts)))

    def mark_typo(self, key: str) -> None:
        self.entries = [
            Entry(replace(entry.edit, is_typo=self._text == "yes"))
            if isinstance(entry.edit, SetText) and entry.edit.key == key
            else entry
            for entry in self.entries
        ]

    def confirm_drop(self, key: str) -> None:
        self.entries = [
            Entry(replace(entry.edit, drops=(*entry.edit.drops, self._text)))
            if isinstance(entry.edit, SetText) and entry.edit.key == key
            else entry
            for entry in self.entries
        ]

    def accept(self, edit: AcceptWarning) -> None:
        self._take_out(edit.subject, AcceptWarning)
        self.entries.append(Entry(edit))

    def settle(self, entry_id: str, *, keeps: bool) -> None:
        for position, entry in enumerate(self.entries):
            if entry.id != entry_id:
                continue
            if not keeps:
                del self.entries[position]
                if isinstance(entry.edit, AddRow) and entry.edit.row.startswith("+"):
                    self._forget_row(entry.edit.table, entry.edit.row)
                return
            for conflict in self._merged().conflicts:
                is_seen = self._seen(conflict.present) == conflict.present
                if conflict.edit is entry.edit and is_seen and (edit := conflict.overriding):
                    self.entries[position] = entry._replace(edit=edit)

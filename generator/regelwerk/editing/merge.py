"""The one merge: which edits apply to a pack as it is now, and which are in conflict.

Edits count in their order, so each meets the pack as the earlier ones leave it. That makes a
second spreadsheet no different from a file that changed on disk.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, assert_never

from regelwerk.compiler.declare.shapes import entries, scalar, text_at
from regelwerk.compiler.translations.catalogues import catalogues, state_of
from regelwerk.compiler.translations.po import Entry
from regelwerk.compiler.translations.sources import source_texts
from regelwerk.editing.edits import (
    AcceptWarning,
    Addition,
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
from regelwerk.editing.example_spots import spot_of
from regelwerk.editing.member_sites import whole_choices
from regelwerk.editing.ranges import declared_range
from regelwerk.editing.row_texts import key_afterwards, slot_of, stored_slots
from regelwerk.editing.rows import name_for_row
from regelwerk.editing.values import type_at
from regelwerk.editing.working_values import Row, WorkingValues
from regelwerk.model.notation import write_data, write_type
from regelwerk.model.pack import Declarations, State, Text
from regelwerk.model.paths import CellPath
from regelwerk.model.printed_forms import folded
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles
from regelwerk.model.subjects import AimSubject, ScenarioSubject, Subject, TextSubject
from regelwerk.model.types import Data, fits


class Conflict(NamedTuple):
    edit: Edit
    present: "Data | None"
    """What stands where its author saw something else; None if the place itself is gone."""
    rival: Edit | None
    """The earlier edit that put it there; None if it is in the pack."""

    @property
    def overriding(self) -> Edit | None:
        """The edit once its author has seen the present and insists, if that is possible."""
        if self.present is None or isinstance(self.edit, Addition):
            return None
        present: Any = self.present
        return replace(self.edit, base=present)


class Merged(NamedTuple):
    applied: list[Edit]
    conflicts: list[Conflict]
    settled: list[Edit]
    """Those that say what is so already."""
    values: WorkingValues
    """With the applied edits."""


@lru_cache(maxsize=8)
def _entries(
    root: Path, contents: tuple[tuple[str, bytes], ...]
) -> dict[str, dict[str | None, Entry]]:
    """Each keystroke is merged with the same files."""
    return {
        catalogue.language: {key: written.entry for key, written in catalogue.by_key().items()}
        for catalogue in catalogues(PackFiles(root, dict(contents)), [])
    }


class StoredTexts:
    """A pack's source texts and translations, including those that are not current."""

    def __init__(self, files: PackFiles, declared: Declarations) -> None:
        self._files, self._declared = files, declared
        self._has_slot = stored_slots(declared)

    @cached_property
    def entries(self) -> dict[str, dict[str | None, Entry]]:
        """By language and key."""
        return _entries(self._files.root, tuple(self._files.contents.items()))

    @cached_property
    def sources(self) -> dict[str, Mapping[str, Text]]:
        """By language: what is to be translated."""
        return {language: source_texts(self._declared, language) for language in self.entries}

    def wording(self, language: str, key: str) -> str | None:
        """Empty for a missing translation or text of a row; None if there is no such text."""
        if language == self._declared.language and key in self._declared.texts:
            return self._declared.texts[key].wording
        if language == self._declared.language and self._has_slot(key):
            return ""
        if key not in self.sources.get(language, {}):
            return None
        entry = self.entries[language].get(key)
        return entry.translation if entry else ""

    def state(self, language: str, key: str) -> State:
        return state_of(self.entries[language].get(key), self.sources[language][key])


def merge(files: PackFiles, declared: Declarations, edits: Sequence[Edit]) -> Merged:
    merger = _Merger(files, declared, edits)
    for edit in edits:
        merger.take(edit)
    return merger.merged


class _Merger:
    def __init__(self, files: PackFiles, declared: Declarations, edits: Sequence[Edit]) -> None:
        self.merged = Merged([], [], [], WorkingValues(declared))
        self._declared, self._values = declared, self.merged.values
        self._texts = StoredTexts(files, declared)
        self._files = files
        self._latest: dict[Subject, Edit] = {}
        self._reworded = {edit.key for edit in edits if isinstance(edit, SetText)}

    def take(self, edit: Edit) -> None:
        if not self._has_its_place(edit):
            is_gone_too = isinstance(edit, RemoveRow) and self._values.can_grow(edit.table)
            if is_gone_too:
                self.merged.settled.append(edit)
            else:
                self.merged.conflicts.append(Conflict(edit, None, None))
            return
        if isinstance(edit, KeepScenario) and self._is_stored(edit):
            self.merged.settled.append(edit)
            return
        if not isinstance(edit, Addition):
            present = self._present(edit)
            if present == edit.new and not self._still_matters(edit):
                self.merged.settled.append(edit)
                return
            # A row that was to be replaced may as well be gone.
            if present not in (edit.base, edit.new, None):
                self.merged.conflicts.append(Conflict(edit, present, self._rival(edit)))
                return
        self._apply(edit)

    def _has_its_place(self, edit: Edit) -> bool:
        match edit:
            case SetCell(path, _base, new):
                return self._values.get(path) is not None and self._fits(path, new)
            case AddRow(table):
                return self._values.can_grow(table) and self._fits(edit.subject.path, edit.new)
            case RemoveRow(table, row) | SetKey(table, row):
                return self._values.can_grow(table) and row in self._values.rows(table)
            case WidenRange(path, owner):
                found = declared_range(self._declared, path)
                return found is not None and found.owner == owner
            case SetText(language, key):
                is_known = self._is_in_a_row(key, otherwise=key in self._declared.texts)
                return is_known and language == self._declared.language
            case Translate(language, key):
                sources = self._texts.sources.get(language)
                return sources is not None and self._is_in_a_row(key, otherwise=key in sources)
            case AcceptWarning(language, key):
                return self._texts.wording(language, key) is not None or self._is_coming(key)
            case KeepExample(rule) | KeepScenario(rule=rule):
                return rule in self._declared.headings
            case ChangeExample(rule=rule):
                return rule in self._declared.headings and spot_of(self._files, edit) is not None
            case MoveHouseRule(name, written):
                house_rule = self._declared.house_rules.get(name)
                return house_rule is not None and house_rule.label.place.source.text == written
            case AddMember(choice) | RemoveMember(choice):
                return choice in whole_choices(self._declared)
            case SetAim(name):
                return name in self._declared.scenarios or ScenarioSubject(name) in self._latest
            case _:
                assert_never(edit)

    def _is_stored(self, kept: KeepScenario) -> bool:
        """As after another tab has saved the same."""
        if (stored := self._declared.scenarios.get(kept.name)) is None:
            return False
        label, node = stored
        given = node.entries["given"].place.text if "given" in node.entries else "{}"
        said = label.wording, text_at(node, "rule"), given, text_at(node, "of")
        return said == (kept.label, kept.rule, write_data(kept.given), CellPath.of(*kept.of))

    def _aim(self, subject: AimSubject) -> str:
        if isinstance(earlier := self._latest.get(subject), SetAim):
            return earlier.new
        if ScenarioSubject(subject.scenario) in self._latest:
            return ""
        lines = entries(self._declared.scenarios[subject.scenario].node.entries.get("aim"))
        texts = {folded(key): scalar(node).text.strip() for key, _place, node in lines}
        return texts.get(subject.about, "")

    def _is_in_a_row(self, key: str, *, otherwise: bool) -> bool:
        """A row's own text has its place as long as the row has, even if that is new."""
        slot = slot_of(self._declared, key)
        return self._values.get(slot.row_path) is not None if slot else otherwise

    def _is_coming(self, key: str) -> bool:
        """A warning names a text by what its row will be called."""
        with suppress(Mistake):
            return any(
                key_afterwards(self._declared, self._values, k) == key for k in self._reworded
            )
        return False

    def _fits(self, path: CellPath, data: Data) -> bool:
        """An edit may be older than a change of its type."""
        kind = type_at(self._declared, path)
        return kind is not None and fits(data, kind)

    def _present(self, edit: Edit) -> "Data | None":
        match edit:
            case SetCell() | AddRow() | RemoveRow():
                return self._values.get(edit.subject.path)
            case SetKey(table, row):
                return self._values.rows(table)[row].key
            case SetText(language, key) | Translate(language, key):
                earlier = self._latest.get(TextSubject(language, key))
                if isinstance(earlier, SetText | Translate):
                    return earlier.new
                return self._texts.wording(language, key) or ""
            case WidenRange(path):
                if isinstance(wider := self._latest.get(edit.subject), WidenRange):
                    return wider.new
                found = declared_range(self._declared, path)
                return write_type(found.range) if found else None
            case RemoveMember(choice, member):
                label = self._declared.types[choice].labels.get(member)
                return label.wording if label else None
            case SetAim():
                return self._aim(edit.subject)
        return None

    def _still_matters(self, edit: Edit) -> bool:
        """Whether an edit changes something although its content is there already."""
        if isinstance(edit, SetCell):  # in a house rule, it stays when the pack changes
            return edit.base == edit.new
        if not (isinstance(edit, Translate) and edit.new):
            return False
        if edit.key in self._reworded or edit.subject in self._latest:
            return edit.base == edit.new
        is_done = self._texts.state(edit.language, edit.key) == "done"
        saw_the_source = edit.source == self._texts.sources[edit.language][edit.key].wording
        return saw_the_source and is_done == edit.needs_review

    def _rival(self, edit: Edit) -> Edit | None:
        if not isinstance(edit, SetCell | AddRow | RemoveRow):
            return self._latest.get(edit.subject)
        return self._latest.get(edit.subject) or next(
            (each for each in reversed(self.merged.applied) if _overlap(each, edit)), None
        )

    def _apply(self, edit: Edit) -> None:
        self.merged.applied.append(edit)
        self._latest[edit.subject] = edit
        match edit:
            case SetCell(path, _base, new):
                self._values.put(path, new)
            case AddRow(table, row, key, new, label):
                rows = self._values.rows(table)
                if label.strip() and not key.strip():
                    taken = (each.key for each in rows.values())
                    key = name_for_row(self._declared.values[table], label, taken)
                rows[row] = Row(key, new, label)
            case RemoveRow(table, row):
                del self._values.rows(table)[row]
            case SetKey(table, row, _base, key):
                rows = self._values.rows(table)
                rows[row] = rows[row]._replace(key=key)


def _overlap(one: Edit, other: SetCell | AddRow | RemoveRow) -> bool:
    if not isinstance(one, SetCell | AddRow | RemoveRow):
        return False
    first, second = one.subject.path, other.subject.path
    return first.is_inside(second) or second.is_inside(first)

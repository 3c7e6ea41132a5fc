"""Writes merged edits of values and texts into a snapshot of the pack's files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.translations.sources import source_texts
from regelwerk.compiler.upgrade.migration import in_format_of_edit
from regelwerk.editing import _
from regelwerk.editing.edits import (
    AcceptWarning,
    AddRow,
    Edit,
    RemoveRow,
    SetCell,
    SetKey,
    SetText,
    Translate,
)
from regelwerk.editing.house_rules import set_in_house_rule
from regelwerk.editing.merge import Merged
from regelwerk.editing.remarks import with_remarks
from regelwerk.editing.rows import table_of
from regelwerk.editing.texts import TextEdit, edit_texts
from regelwerk.editing.values import Setting, set_values
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles, typed_place
from regelwerk.model.subjects import ValueSubject


def with_edits(files: PackFiles, declared: Declarations, merged: Merged) -> PackFiles:
    """Values go into the house rule, if one is applied. Raises Mistake."""
    settings = list(settings_of(declared, merged))
    edited = _with_settings_and_texts(files, declared, settings, _texts(declared, merged.applied))
    accepted = [edit for edit in merged.applied if isinstance(edit, AcceptWarning)]
    return in_format_of_edit(files, with_remarks(edited, accepted))


def settings_of(declared: Declarations, merged: Merged) -> Iterator[Setting]:
    reshaped = {e.table: None for e in merged.applied if isinstance(e, AddRow | RemoveRow | SetKey)}
    for edit in merged.applied:
        if isinstance(edit, SetCell) and edit.path.partition(".")[0] not in reshaped:
            yield Setting(edit.path, edit.base, edit.new, edit.spelling, words=edit.words)
    for name in reshaped:
        value, rows = declared.values[name], merged.values.rows(name)
        if not rows:
            cause = _("A table needs at least one row.")
            mistake = Mistake("no-rows", value.about.place, cause, _("Keep a row, or add one."))
            raise mistake.about(ValueSubject(name))
        keyed = [(typed_place(f"{name}.{row}", key), data) for row, (key, data, _l) in rows.items()]
        labels = [(row.key.strip().lower(), row.label.strip()) for row in rows.values()]
        yield Setting(name, value.data, table_of(declared, value, keyed), row_labels=(*labels,))


def _with_settings_and_texts(
    files: PackFiles, declared: Declarations, settings: list[Setting], texts: Sequence[TextEdit]
) -> PackFiles:
    if settings:
        files = (set_in_house_rule if declared.applied else set_values)(files, declared, settings)
    if texts or any(setting.row_labels for setting in settings):
        plain = declarations_of(files, (), []) if settings or declared.applied else declared
        if plain and not plain.faulty:  # else the check will say why
            files = edit_texts(files, plain, texts)
    return files


def _texts(declared: Declarations, edits: Sequence[Edit]) -> list[TextEdit]:
    rewordings = defaultdict[str, list[SetText]](list)
    for edit in edits:
        if isinstance(edit, SetText):
            rewordings[edit.key].append(edit)
    texts = [
        TextEdit(key, own[-1].language, own[-1].new, is_typo=all(e.is_typo for e in own))
        for key, own in rewordings.items()
    ]
    for edit in {e.subject: e for e in edits if isinstance(e, Translate)}.values():
        source = declared.texts.get(edit.key) or source_texts(declared, edit.language)[edit.key]
        current = {source.wording}
        for rewording in rewordings.get(edit.key, ()):
            current = {rewording.new} | (current if rewording.is_typo else set())
        is_outdated = edit.source not in current
        doubted = bool(edit.new.strip()) and (edit.needs_review or is_outdated)
        previous = edit.source if doubted and is_outdated else None
        texts.append(TextEdit(edit.key, edit.language, edit.new, False, doubted, previous))
    return texts

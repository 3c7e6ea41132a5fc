"""Someone's own file as a new pack, or as tables of a pack. Nothing is written here."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.documents import FORMAT
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import Checked, check_pack
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.compiler.upgrade.migration import in_format_of_edit
from regelwerk.disk.modelines import modeline, with_own_schemas
from regelwerk.editing.edits import Translate
from regelwerk.editing.imports import _
from regelwerk.editing.imports.columns import cell_place
from regelwerk.editing.imports.file_columns import file_columns
from regelwerk.editing.imports.files import read_tables
from regelwerk.editing.imports.languages import language_of
from regelwerk.editing.imports.layout import Column, Layout, wording
from regelwerk.editing.imports.literal_numbers import literal_numbers
from regelwerk.editing.imports.matches import earlier_columns, likeness
from regelwerk.editing.imports.memory import memory_name, memory_text, remembered
from regelwerk.editing.imports.newer_table import record_of, to_remember, versions_of
from regelwerk.editing.imports.plain_tables import LeftOut, PlainFile, PlainTable
from regelwerk.editing.imports.plan import PackNames, new_layout
from regelwerk.editing.imports.report import Report, table_report
from regelwerk.editing.imports.topic_text import scalar, topic_text
from regelwerk.editing.imports.update import Changes, sound_declarations, updated
from regelwerk.editing.new_pack import name_for
from regelwerk.editing.remarks import with_remarks
from regelwerk.editing.splices import add_to_section, spliced, with_file
from regelwerk.editing.texts import edit_texts
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Mistake, Note
from regelwerk.model.source import PackFiles


class Imported(NamedTuple):
    checked: Checked
    """The pack afterwards. After a conflict or an error there is none."""
    report: Report


def new_pack_from(folder: Path, file: str, content: bytes, language: str) -> Imported:
    """`language` is the pack's if the file does not show one. Raises Mistake."""
    plain, names = _read(file, content), PackNames(None)
    language, layouts = language_of(plain.tables, language), []
    for table in plain.tables:
        if columns := _filled(table, file_columns(table, language), plain.left_out):
            layouts.append(new_layout(file, table, columns, names, language))
    _require_tables(file, layouts, plain)
    title = folder.resolve().name or PurePath(file).stem
    head = (
        f"format: {FORMAT}\nname: {name_for(folder)}\n"
        f"title: {scalar(wording(title[:1].upper() + title[1:]))}\nlanguage: {language}\n"
        f"document: {scalar(PurePath(file).name)}\n"
        f"topics: [{', '.join(layout.name for layout in layouts)}]\n"
    )
    files = PackFiles(folder, with_own_schemas({"pack.yaml": head.encode()}))
    checked = check_pack(_with_new_tables(files, layouts, layouts, language))
    return _imported(checked, layouts, {}, plain.left_out, language)


def add_tables(pack: Pack, file: str, content: bytes, language: str) -> Imported:
    """`pack` has no house rule applied, and `language` is the reader's. Raises Mistake."""
    plain, names, declared = _read(file, content), PackNames(pack), pack.declared
    found = [(table, file_columns(table, declared.language)) for table in plain.tables]
    earlier, layouts, new, newer = _earlier_tables(pack, file, found), [], [], []
    for at, (table, columns) in enumerate(found):
        if old := earlier.get(at):
            columns = _filled(table, columns, plain.left_out, old)
            newer.append(versions_of(old, file, table, columns, declared, names))
            layouts.append(newer[-1].new)
        elif columns := _filled(table, columns, plain.left_out):
            new.append(new_layout(file, table, columns, names, declared.language))
            layouts.append(new[-1])
    _require_tables(file, layouts, plain)
    head = mapping(parse_yaml(declared.title.place.source))
    files = spliced(pack.files, add_to_section(head, "topics", [each.name for each in new]))
    files = in_format_of_edit(pack.files, _with_new_tables(files, new, layouts, declared.language))
    checked, changes = updated(files, newer, file, names, language)
    if checked.pack:
        files = checked.pack.files
        for layout in map(to_remember, newer):
            files = with_file(files, memory_name(layout), memory_text(layout))
        checked = checked._replace(pack=checked.pack._replace(files=files))
    return _imported(checked, layouts, changes, plain.left_out, declared.language)


def _read(file: str, content: bytes) -> PlainFile:
    tables, left_out = read_tables(file, content)
    return PlainFile(tables, list(left_out))


def _filled(
    table: PlainTable, columns: list[Column], left_out: list[LeftOut], old: Layout | None = None
) -> list[Column]:
    """A column that was imported before stays, even if it has been emptied."""
    known = earlier_columns(old, columns) if old else {}
    empty = [column for column in columns if not any(column.values) and column not in known]
    for column in empty:
        why = _("The column “{name}” holds nothing, or only errors.", name=column.heading)
        where = f"{column.cells[0].address}:{column.cells[-1].address}"
        left_out.append(LeftOut(table.sheet, where, why))
    return [column for column in columns if column not in empty]


def _require_tables(file: str, layouts: Sequence[Layout], plain: PlainFile) -> None:
    if not layouts:
        place = cell_place(file, "")
        notes = (Note(cell_place(file, sheet, where), why) for sheet, where, why in plain.left_out)
        remedy = _("A table needs a row of headings, and rows below it.")
        raise Mistake("no-table", place, _("This file holds no table."), remedy, *notes)


def _earlier_tables(
    pack: Pack, file: str, found: Sequence[tuple[PlainTable, list[Column]]]
) -> dict[int, Layout]:
    values = pack.declared.values
    olds = [o for o in remembered(pack.files) if o.name in values and record_of(values[o.name])]
    scores = [
        (likeness(old, PurePath(file).name, table.sheet, columns), at, old)
        for old in olds
        for at, (table, columns) in enumerate(found)
    ]
    earlier: dict[int, Layout] = {}
    for score, at, old in sorted(scores, key=lambda each: -each[0]):
        if score and at not in earlier and old not in earlier.values():
            earlier[at] = old
    return earlier


def _with_new_tables(
    files: PackFiles, new: Sequence[Layout], layouts: Sequence[Layout], language: str
) -> PackFiles:
    """And with a translation file for each language of any table."""
    for layout in new:
        name = f"{layout.name}.yaml"
        files = with_file(files, name, modeline(files, name) + topic_text(layout, language))
        files = with_file(files, memory_name(layout), memory_text(layout))
    present = {catalogue.language for catalogue in catalogues(files, [])}
    added = {each for t in layouts for c in t.columns for each in c.translations} - present
    for each in sorted(added):
        files = with_file(files, f"locale/{each}.po", "")
    if not (added or (new and present) or any(map(_has_digits_in_texts, new))):
        return files
    declared = sound_declarations(files)
    edits = [
        Translate(tongue, key, "", text, source)
        for layout in new
        for tongue, key, text, source in layout.translations()
    ]
    files = edit_texts(files, declared, edits)
    return with_remarks(files, literal_numbers(declared, new), declared)


def _has_digits_in_texts(layout: Layout) -> bool:
    texts = (column for column in layout.columns if column.kind in ("text", "label"))
    return any(re.search("[0-9]", text) for column in texts for text in column.values)


def _imported(
    checked: Checked,
    layouts: Sequence[Layout],
    changes: Changes,
    left_out: list[LeftOut],
    language: str,
) -> Imported:
    pack = checked.pack
    tables = [table_report(t, pack.declared, changes.get(t.name)) for t in layouts] if pack else []
    return Imported(checked, Report(language, tables, left_out))

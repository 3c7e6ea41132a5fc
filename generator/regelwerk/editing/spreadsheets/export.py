"""A pack as a workbook: a guide, a sheet a topic, and the texts."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import uuid4

from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import ASIDES, HEADS, Baseline, as_pieces
from regelwerk.editing.spreadsheets.notation import shown_members
from regelwerk.editing.spreadsheets.seal import sealed
from regelwerk.editing.spreadsheets.text_sheet import text_table
from regelwerk.editing.spreadsheets.topic_sheet import TopicTable
from regelwerk.editing.spreadsheets.writer import Column, Entry, Writer
from regelwerk.messages import Message
from regelwerk.model.pack import Pack
from regelwerk.wording.describer import Describer


def export_sheet(pack: Pack, language: str) -> bytes:
    declared, words = pack.declared, Describer(pack, language)
    guide = [words.wording(declared.title), *(line.render(language) for line in _guide(words))]
    asides: dict[str, dict[str, str]] = {}
    baseline = Baseline(
        pack=declared.name,
        house_rules=list(declared.applied),
        source_language=declared.language,
        headers={},
        lines={},
        captions={},
        texts={},
        members=shown_members(words),
        states={},
        prose=guide,
        asides=asides,
        stamp=uuid4().hex,
    )
    writer = Writer()

    def add(name: str, columns: list[Column], rows: list[dict[str, Entry]]) -> None:
        baseline.headers.update({column.role: column.header for column in columns})
        for row in rows:
            key = str(row["key"].content)
            roles = ASIDES + HEADS if key in baseline.captions else ASIDES
            asides[key] = {role: str(row[role].content) for role in roles if role in row}
        writer.add_table(name, columns, rows)

    entries = [Entry(guide[0], "title"), *(Entry(line, "prose") for line in guide[1:])]
    writer.add_prose(_("Read me").render(language), entries)
    tables = defaultdict[str, TopicTable](lambda: TopicTable(words, baseline))
    for value in declared.values.values():
        tables[value.about.topic].add(value)
    for name, topic in declared.topics.items():
        if table := tables.get(name):
            add(words.wording(topic.title), table.columns(), table.rows)
    add(_("Texts").render(language), *text_table(words, baseline))
    return sealed(writer.finish(as_pieces(baseline)))


def _guide(words: Describer) -> Iterator[Message]:
    if applied := words.pack.declared.applied:
        yield _("The values are those with the house rule: {names}.", names=list(applied))
    yield _("Change the yellow cells. Each topic has a sheet; the last sheet holds all texts.")
    yield _(
        "Select a cell to see what it allows. Type the new value itself: a spreadsheet takes +2 "
        "for 2, not for “2 more”."
    )
    yield _(
        "Formulas work only in cells for whole numbers, where their result counts. All other "
        "cells hold text, so nothing is calculated there."
    )
    yield _(
        "You can sort, filter, move whole columns and add columns for notes. Keep the header row "
        "and the column “Key”: they say what each cell means. Deleting a row changes nothing."
    )
    yield _(
        "A table that can grow ends in an empty row with + in its key. Type a name or a number "
        "under “Row” and fill in its values. For more rows, copy it."
    )
    yield _(
        "In a new row, a value that has a default may stay empty. To remove a row of such a "
        "table, choose “remove” in its column “Remove”."
    )
    yield _(
        "Orange translations are missing or need review. If one is right as it is, set its state "
        "to “done”. Keep the names in braces as they are."
    )
    yield _(
        "Save as .xlsx. Then upload the file in the workbench, or run “regelwerk sheet import”. "
        "Everything is checked first, and nobody else's change is overwritten."
    )
    yield _("After an import, make further changes in a new export.")

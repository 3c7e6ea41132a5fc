"""The appendix of what the game's document does not state, with reasons and sections."""

from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.book import _
from regelwerk.book.document import (
    Chapter,
    Head,
    Line,
    Paragraph,
    Section,
    Span,
    Table,
    line,
)
from regelwerk.book.marked_words import Wording
from regelwerk.book.values import FOR_PRACTICE
from regelwerk.model import types
from regelwerk.model.notation import write_key
from regelwerk.model.pack import About, Basis

_TITLES = {
    "ruling": _("Rulings"),
    "outside": _("From other sources"),
    "practice": _("Practice values"),
}


class _Entry(NamedTuple):
    basis: Basis
    about: About
    label: str
    reason: Line


def origins(words: Wording) -> Chapter | None:
    entries = list(_entries(words))
    sections = tuple(
        Section(f"origins-{basis}", words.phrase(title), tuple(_tables(own, words)))
        for basis, title in _TITLES.items()
        if (own := [entry for entry in entries if entry.basis == basis])
    )
    if not sections:
        return None
    introduction = _(
        "This book follows “{document}”. Where that is unclear or silent, the following applies.",
        document=words.declared.document,
    )
    blocks = (Paragraph(line(words.phrase(introduction))),)
    return Chapter("origins", words.phrase(_("Rulings and sources")), blocks, sections, True)


def _entries(words: Wording) -> Iterator[_Entry]:
    declared = words.declared
    for items in (declared.passages, declared.headings, declared.values, declared.types):
        for about in (item.about for item in items.values()):
            if about.basis != "stated" and about.reason:
                yield _Entry(about.basis, about, words.label(about.label), words.text(about.reason))
    for about, type, data, practice_rows, *_labels in declared.values.values():
        if practice_rows and isinstance(type, types.TableType) and isinstance(data, types.Table):
            invented = set(practice_rows)
            keys = (key for key in data.rows if write_key(key) in invented)
            rows = ", ".join(words.filler.describe_key(key, type.key) for key in keys)
            label = f"{words.label(about.label)}: {rows}"
            yield _Entry("practice", about, label, line(words.phrase(FOR_PRACTICE)))


def _tables(entries: list[_Entry], words: Wording) -> Iterator[Table]:
    """One for each topic. Entries with one reason share a row, in the topic of the first."""
    overruled = {
        value.about.label.key
        for name, value in words.declared.values.items()
        if value.data != words.original.values[name].data
    }
    groups: dict[Line, list[_Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.reason, []).append(entry)
    rows: dict[str, list[tuple[Line, ...]]] = {}
    for reason, group in groups.items():
        labels = " · ".join(dict.fromkeys(entry.label for entry in group))
        subject = (Span(labels, any(entry.about.label.key in overruled for entry in group)),)
        sources = "; ".join(dict.fromkeys(words.section(entry.about.source) for entry in group))
        rows.setdefault(group[0].about.topic, []).append((subject, reason, line(sources)))
    head = tuple(Head(words.phrase(name)) for name in (_("Subject"), _("Reason"), _("Section")))
    for name, topic in words.declared.topics.items():
        if name in rows:
            yield Table(words.label(topic.title), (head,), tuple(rows[name]), ("left",) * 3)

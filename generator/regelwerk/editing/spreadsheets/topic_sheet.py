"""The rows of a topic's sheet. All its tables share one header, so it can be sorted as a whole."""

from functools import partial
from itertools import pairwise

from regelwerk.editing.row_texts import key_of
from regelwerk.editing.rows import has_free_rows
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import BLANK_ROW, Baseline, Line, Slot
from regelwerk.editing.spreadsheets.notation import Members, allowed, show, truth_words
from regelwerk.editing.spreadsheets.removal import MARK
from regelwerk.editing.spreadsheets.writer import Check, Column, Entry, Look
from regelwerk.model.notation import typed_key, write_data
from regelwerk.model.pack import Value
from regelwerk.model.paths import CellPath
from regelwerk.model.row_texts import LABEL, RowText
from regelwerk.model.types import Choice, Key, Record, Table, TableType, Type, Whole, YesNo
from regelwerk.wording.cells import EditorLabels, Part, is_cell
from regelwerk.wording.describer import Describer
from regelwerk.wording.layout import Layout, is_narrow, row_texts

_BASES = {
    "stated": _("stated"),
    "ruling": _("ruling"),
    "outside": _("outside source"),
    "practice": _("for practice"),
}


class _SheetLabels(EditorLabels):
    """A key is shown as it is typed into a cell."""

    def __init__(self, words: Describer, members: Members) -> None:
        super().__init__(words)
        self._members = members

    def key(self, key: Key, table: TableType) -> str:
        if isinstance(key, bool):
            return truth_words(self._words.language)[not key]
        if isinstance(key, str) and isinstance(table.key, Choice):
            return self._members[table.key.name][key]
        return typed_key(key)


def _fits_a_line(value: Value, kind: Type) -> bool:
    """A row of a catalogue is one line, however many columns it has."""
    if isinstance(kind, Record) and (value.has_labels or value.text_columns):
        return all(map(is_cell, kind.fields.values()))
    return is_narrow(kind)


class TopicTable:
    """Records in the baseline what it lays out."""

    def __init__(self, words: Describer, baseline: Baseline) -> None:
        self._words, self._language, self._baseline = words, words.language, baseline
        self._labels = _SheetLabels(words, baseline.members)
        self.rows: list[dict[str, Entry]] = []
        self._of_text: set[str] = set()

    def columns(self) -> list[Column]:
        filled = {role for row in self.rows for role, entry in row.items() if entry.content != ""}
        filled |= {"remove" for row in self.rows if "remove" in row}
        count = sum(role.startswith("value") for role in filled)
        further = [(f"value {n}", _("Value {n}", n=n + 1), 24) for n in range(1, count)]
        columns = [
            ("name", _("Name"), 38),
            ("row", _("Row"), 24),
            ("part", _("Part"), 24),
            ("value 0", _("Value"), 28),
            *further,
            ("allowed", _("Allowed"), 38),
            ("source", _("Source"), 24),
            ("basis", _("Basis"), 14),
            ("remove", _("Remove"), 14),
            ("key", _("Key"), 30),
        ]
        return [
            Column(role, header.render(self._language), 55 if role in self._of_text else width)
            for role, header, width in columns
            if role in filled
        ]

    def add(self, value: Value) -> None:
        layout = Layout(value, self._labels, partial(_fits_a_line, value))
        lines = list(layout.lines())
        if isinstance(value.data, Table) and has_free_rows(self._words.pack.declared, value):
            *_others, last = value.data.rows.values()
            lines += layout.lines_of(BLANK_ROW, "", last)
        captions: list[str] | None = None
        key = ""
        headings = [self._words.wording(text) for text in value.text_columns.values()]
        for line, following in pairwise([*lines, None]):
            assert line
            cells = layout.cells(line)
            has_texts = following is None or following.path.row != line.path.row
            own = ["".join(cell.labels) for cell in cells] + headings * has_texts
            if own != captions and (line.labels or any(own)):
                key = f"{value.about.name}.*" + (str(len(self.rows)) if key else "")
                self._add_captions(value, key, captions := own, layout.key_heads())
            self._add_line(value, line, cells, key)
            if headings and has_texts:
                self._add_texts(value, line.path, len(cells))

    def _add_texts(self, value: Value, line: CellPath, first: int) -> None:
        """To the last line of a row, in the source language."""
        texts, slots = row_texts(self._words.pack.declared, value, line.row), []
        for number, column in enumerate(value.text_columns, first):
            wording = texts[column].wording if column in texts else ""
            slots.append(Slot(CellPath.of(line.value, line.row, column), wording, ""))
            self.rows[-1][f"value {number}"] = Entry(wording, "text")
            self._of_text.add(f"value {number}")
        self._baseline.lines[line] = self._baseline.lines[line]._replace(texts=slots)

    def _add_captions(
        self, value: Value, key: str, captions: list[str], headings: list[str]
    ) -> None:
        self._baseline.captions[key] = captions
        texts = {"name": self._words.wording(value.about.label)}
        texts |= {"row": "".join(headings[:1]), "part": " › ".join(headings[1:])}
        texts |= {f"value {n}": caption for n, caption in enumerate(captions)}
        row = {role: Entry(text, "caption") for role, text in texts.items()}
        self.rows.append(row | {"key": Entry(key, "aside")})

    def _add_line(self, value: Value, line: Part, cells: list[Part], captions: str) -> None:
        declared, about = self._words.pack.declared, value.about
        row_name = line.path.row
        is_blank = row_name == BLANK_ROW
        heads = [self._words.wording(about.label), "".join(line.labels[:1])]
        heads.append(" › ".join(line.labels[1:]))
        if value.has_labels and not is_blank:  # the key tells rows of one label apart
            label = key_of(declared, RowText(about.name, row_name, LABEL))
            heads[1] = self._words.wording(declared.texts[label])
        basis = "practice" if row_name in value.practice_rows else about.basis
        row = {
            "name": Entry(heads[0], "aside" if line.labels else "label"),
            "row": self._row_entry(value, heads[1], is_blank),
            "part": Entry(heads[2], "label"),
            "allowed": Entry(self._allowed(cells), "aside"),
            "source": Entry(self._words.section(about.source), "aside"),
            "basis": Entry("" if is_blank else _BASES[basis].render(self._language), "aside"),
            "key": Entry(line.path, "aside"),
        }
        if has_free_rows(declared, value) and not is_blank:
            mark = MARK.render(self._language)
            prompt = _("Type “{mark}” to remove it, or empty the cell to keep it.", mark=mark)
            row["remove"] = Entry("", "text", Check(prompt.render(self._language), choices=(mark,)))
        slots = []
        for number, (path, _labels, kind, data) in enumerate(cells):
            members = self._baseline.members
            shown = "" if is_blank else show(declared.cells[path], members, self._language)
            slots.append(Slot(path, shown, "" if is_blank else write_data(data)))
            is_number = isinstance(kind, Whole) and not kind.printed
            content = int(shown) if is_number and shown else shown
            look: Look = "number" if is_number else "text"
            row[f"value {number}"] = Entry(content, look, self._check(kind))
        self._baseline.lines[line.path] = Line(heads, slots, captions)
        self.rows.append(row)

    def _row_entry(self, value: Value, head: str, is_blank: bool) -> Entry:
        if isinstance(value.type, TableType) and isinstance(value.type.key, Whole):
            prompt = _("A number, or a range such as 1-4. The rows must leave no gap.")
        elif is_blank:
            prompt = _("The name of the new row.")
        else:
            return Entry(head, "label")
        return Entry(head, "text", Check(prompt.render(self._language)))

    def _allowed(self, cells: list[Part]) -> str:
        """Names the cells too, since sorting parts a line from its captions."""
        groups: list[tuple[list[str], str]] = []
        for cell in cells:
            hint = allowed(cell.type, self._baseline.members).render(self._language)
            if not groups or groups[-1][1] != hint:
                groups.append(([], hint))
            groups[-1][0].extend(cell.labels)
        return "; ".join(f"{', '.join(names)}: {hint}" if names else hint for names, hint in groups)

    def _check(self, kind: Type) -> Check:
        members = self._baseline.members
        prompt = _("Allowed: {what}", what=allowed(kind, members)).render(self._language)
        match kind:
            case Whole(int(low), int(high), None):
                return Check(prompt, bounds=(low, high))
            case YesNo():
                return Check(prompt, choices=tuple(truth_words(self._language)))
            case Choice(name, own):
                return Check(prompt, choices=tuple(members[name][member] for member in own))
        return Check(prompt)

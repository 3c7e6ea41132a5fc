"""Any order of edits, uploads, saves, undos and changes on disk, from two tabs.

Every edit writes a number that no other does. Such a number may vanish only once somebody who had
it before their eyes has replaced or dropped it, and reaches the pack only through a save.
"""

import re
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule
from openpyxl import load_workbook

from packs import pack_files, write_pack
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.workbench import actions, sheets
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.workspace import Workspace

TOPIC = """
values:
  toll: {label: Toll, type: 0..9999, value: 1001}
  fee: {label: Fee, by: {size: 1..1}, type: 0..9999, rows: {1: 1002}}
text:
  night: {label: Night, text: Inn 1003}
"""
PLACES = {
    "toll": (r"(?<=value: )\d+", lambda fields: fields.cell(CellPath("toll"))),
    "fee": (r"(?<=rows: \{1: )\d+", lambda fields: fields.cell(CellPath("fee.1"))),
    "night": (r"(?<=Inn )\d+", lambda fields: fields.text("en", "passage.night.text")),
}
TABS, PLACE = st.sampled_from(["a", "b"]), st.sampled_from(sorted(PLACES))


def number_in(thing):
    return int(re.search(r"\d{4}", str(thing))[0])


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.root = write_pack(Path(self.folder.name, "tiny"), pack_files(TOPIC))
        self.numbers, self.inputs = count(2000), count(1)
        self.owed = {1001, 1002, 1003}
        self.may_be_saved = set(self.owed)
        self.screens, self.exports = {}, []
        self.restart()
        self.export()

    def teardown(self):
        self.folder.cleanup()

    def page(self, tab, **choices):
        return Page(self.workspace, self.workspace.stored(), tab, choices, "en")

    def send(self, tab, sent):
        self.workspace.tabs.receive(self.workspace.stored().pack, tab, [(next(self.inputs), sent)])

    def on_disk(self):
        text = (self.root / "main.yaml").read_text()
        return {place: int(re.search(found, text)[0]) for place, (found, _f) in PLACES.items()}

    def new_number(self):
        self.owed.add(number := next(self.numbers))
        return number

    @rule()
    def restart(self):
        self.workspace = Workspace(self.root, [], Path(self.folder.name, "generated"))
        for tab in "ab":
            self.look(tab)

    @rule(tab=TABS)
    def look(self, tab):
        page = self.page(tab)
        fields = {place: field(page.fields) for place, (_found, field) in PLACES.items()}
        self.screens[tab] = fields, page.revision, page.drafted

    @rule(tab=TABS, place=PLACE)
    def type(self, tab, place):
        fields, _revision, drafted = self.screens[tab]
        field, number = fields[place], self.new_number()
        self.owed.discard(number_in(field.text))
        for conflict in drafted.merged.conflicts:
            if conflict.rival and place in repr(conflict.edit.subject):
                self.owed.discard(number_in(conflict.edit.new))
        fields[place] = field._replace(text=re.sub(r"\d+", str(number), field.text))
        self.send(tab, fields[place])

    @rule(place=PLACE)
    def change_on_disk(self, place):
        file, number = self.root / "main.yaml", self.new_number()
        self.owed.discard(self.on_disk()[place])
        self.may_be_saved.add(number)
        file.write_text(re.sub(PLACES[place][0], str(number), file.read_text()))

    @rule()
    def export(self):
        self.exports.append((sheets.download(self.page("a"))[1], self.on_disk()))

    @rule(tab=TABS, place=PLACE, is_old=st.booleans())
    def upload(self, tab, place, is_old):
        content, exported = self.exports[0 if is_old else -1]
        workbook, old, number = load_workbook(BytesIO(content)), exported[place], self.new_number()
        cells = (cell for sheet in workbook for row in sheet.iter_rows() for cell in row)
        (cell,) = (cell for cell in cells if str(cell.value) in (str(old), f"Inn {old}"))
        cell.value = f"Inn {number}" if place == "night" else number
        workbook.save(changed := BytesIO())
        self.owed.discard(old)
        sheets.upload(self.page(tab), f"{number}.xlsx", changed.getvalue())
        self.look(tab)

    @rule(tab=TABS, keeps=st.booleans())
    def settle(self, tab, keeps):
        draft, merged, *_rest = self.screens[tab][2]
        for edit, present, _rival in merged.conflicts[:1]:
            (entry,) = (entry for entry in draft.entries if entry.edit is edit)
            self.owed.discard(number_in(present if keeps else edit.new))
            self.send(tab, Input(f"{'keep' if keeps else 'drop'}:{entry.id}", "", str(present)))
        self.look(tab)

    @rule(tab=TABS)
    def adopt(self, tab):
        self.send(tab, Input(f"adopt:{'b' if tab == 'a' else 'a'}", ""))
        for each in "ab":
            self.look(each)

    @rule(tab=TABS, looks_first=st.booleans())
    def save(self, tab, looks_first):
        if looks_first:
            self.look(tab)
        fields, revision, _drafted = self.screens[tab]
        if actions.save(self.page(tab, revision=revision)).get("saved"):
            shown = {place: number_in(field.text) for place, field in fields.items()}
            assert self.on_disk() == shown
            self.may_be_saved |= set(shown.values())
        self.look(tab)

    @rule(tab=TABS, direction=st.sampled_from(["undo", "redo"]))
    def retrace(self, tab, direction):
        act, before = getattr(actions, direction), self.on_disk()
        try:
            question = act(self.page(tab)).get("question")
        except Mistake:  # the file has changed since
            return
        assert self.on_disk() == before
        if question:
            act(self.page(tab, confirmed=re.search(r'"confirmed" value="(\w+)', question)[1]))
            self.owed -= {n for n in before.values() if str(n) in question.replace(",", "")}

    @invariant()
    def nothing_has_vanished_or_slipped_in(self):
        saved = set(self.on_disk().values())
        unsaved = {
            number_in(e.new) for tab in "ab" for e in self.workspace.tabs.drafts.get(tab).edits
        }
        assert self.owed <= saved | unsaved
        assert saved <= self.may_be_saved


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(
    max_examples=25,
    stateful_step_count=30,
    derandomize=True,
    phases=[Phase.generate],
    deadline=None,
    database=None,
)

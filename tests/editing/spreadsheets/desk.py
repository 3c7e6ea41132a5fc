"""A small pack on disk with its export, and ways to edit that as a person would."""

from pathlib import Path

from openpyxl import load_workbook

from packs import pack_files, write_pack
from regelwerk.compiler.pipeline import open_pack
from regelwerk.editing.spreadsheets.edits import sheet_edits

TOPIC = r"""
title: "Gear: [a/b]?"
source: Notes
types:
  Good: {label: Good, choice: {wood: Timber, iron: Iron}}
  Price: {label: Price, counts: Good, each: 0..99}
  Unit: {label: Unit, choice: {scout: Scout, guard: Guard}}
  Card: {label: Card, rows_of: cards, choice: {plain: Plain card}}
  Strength:
    label: Strength
    fields:
      rout: {label: Rout, type: 1..20}
      kill: {label: Kill, type: 1..20}
values:
  limit: {label: Limit, type: 1..20, value: 7}  # stays
  least: {label: Least, type: 0..20, value: 2}
  share: {label: Share, type: fraction 0..2, value: 1/2}
  is_open: {label: Open, type: yes/no, value: yes}
  wanted: {label: Wanted, type: Good, value: wood}
  turns: {label: Turns, type: order of Unit, value: [scout, guard]}
  steps: {label: Steps, type: list of 0..9, value: [1, 2]}
  fate: {label: Fate, type: die, value: d6}
  cost:
    label: Cost
    by: {unit: Unit}
    type: Price
    rows:
      scout: {wood: 1}
      guard: {wood: 2, iron: 3}
  bonus:
    label: Bonus
    by: {rolled: 1..6}
    type: 0..9
    rows: {1-4: 0, 5-6: 1}
  cards:
    label: Cards
    by: {card: Card, unit: Unit}
    type: Strength
    rows:
      plain:
        scout: {rout: 6, kill: 9}
        guard: {rout: 5, kill: 8}
constraints:
  kill_above_rout: Killing is harder than routing.
  least_below_limit: The least is below the limit.
text:
  hand: {label: Hand, text: "Hold {limit} cards."}
  sum: {label: "=1+1", text: "+a _x000D_ x005F_ _x005F_x0041_ <b>\u0007\nb"}
  at: {label: "@b", text: "#N/A"}
"""
RULES = """
constraint kill_above_rout(strength: Strength): strength.kill >= strength.rout
constraint least_below_limit: least < limit
"""
GERMAN = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgctxt "value.limit.label"
msgid "Limit"
msgstr "Grenze"

#, fuzzy
msgctxt "value.share.label"
msgid "Share"
msgstr "Anteil"
"""
PACK = pack_files(TOPIC, RULES, {"locale/de.po": GERMAN})
GEAR = "Gear a b"


class Desk:
    def __init__(self, regelwerk, language="en"):
        self.regelwerk, self.path = regelwerk, Path("tiny.xlsx")
        self.root = write_pack(Path("tiny"), PACK)
        answer = self.export("--lang", language)
        assert answer.status == 0, answer.out
        self.reload()

    def reload(self):
        self.book = load_workbook(self.path)
        self.gear, self.texts = self.book.worksheets[1:3]

    def export(self, *options):
        return self.regelwerk("sheet", "export", "tiny", self.path, "--json", *options)

    def cell(self, key, header="Value"):
        for sheet in (self.gear, self.texts):
            headers = [cell.value for cell in sheet[1]]
            for row in sheet.iter_rows():
                if row[headers.index("Key")].value == key:
                    return row[headers.index(header)]
        raise KeyError(key)

    def type(self, key, content, header="Value"):
        cell = self.cell(key, header)
        cell.value = content
        return cell

    def copy_row(self, key, **contents):
        row = self.gear[self.cell(key).row]
        headers = [cell.value.replace(" ", "") for cell in self.gear[1]]
        self.gear.append([contents.get(h, c.value) for h, c in zip(headers, row, strict=True)])

    def bring_in(self, *options, save=True):
        if save:
            self.book.save(self.path)
        return self.regelwerk("sheet", "import", "tiny", self.path, "--json", *options)

    def upload(self):
        """Its edits and problems, as the workbench gets them."""
        self.book.save(self.path)
        return sheet_edits(open_pack(self.root).pack, self.path.name, self.path.read_bytes())

    def warnings(self):
        """Those about the file, not those that the pack has anyway."""
        answer = self.bring_in()
        assert answer.status == 0, answer.out
        own = [p for p in answer.json["problems"] if not p["file"].endswith(".yaml")]
        return {p["code"]: p["cause"] for p in own if p["code"] != "unused-value"}

    def changes(self, *options, save=True):
        answer = self.bring_in(*options, save=save)
        assert answer.status == 0, answer.out
        return {change["name"]: change["new"] for change in answer.json["values"]}

    def problem(self, *options, save=True):
        """The only one. It must leave the pack alone."""
        before = self.files()
        answer = self.bring_in(*options, save=save)
        assert (answer.status, self.files()) == (1, before), answer.out
        (problem,) = answer.json["problems"]
        return problem

    def refuses(self, cell, code):
        problem = self.problem()
        assert problem["code"] == code, problem
        assert f"Sheet “{cell.parent.title}”, cell {cell.coordinate}:" in problem["message"]
        assert (problem["line"], problem["column"]) == (cell.row, cell.column)

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    def yaml(self):
        return self.files()["main.yaml"].decode()

"""Model-made files in the shape of those that people keep, from the import to every output."""

from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook

from regelwerk.compiler.pipeline import open_pack
from regelwerk.model.notation import parts_of

SYLLABLES = ("ka", "mor", "lin", "thu", "bel", "dra", "os", "vi")


def name(random):
    return "".join(random.choices(SYLLABLES, k=3)).title()


def card_workbook(random):
    book = Workbook()
    sheet = book.active
    sheet.title = "Cards"
    sheet.append(["Base game"])
    sheet.append([])
    sheet.append(["No.", "Card name", "Suit", "Cost", "Copies", "Points", "Effect"])
    for number in range(1, 58):
        cost = random.choice([0, 1, 2, "3", "X", None])
        effect = f"Gain {random.randint(1, 4)} coins."
        suit = random.choice(["Sun", "Moon ", "Star"])
        sheet.append(
            [
                number,
                f"{name(random)} {number}",
                suit,
                cost,
                random.randint(1, 4),
                number / 2,
                effect,
            ]
        )
    sheet.cell(3, 300).number_format = "0.00"
    book.create_sheet("Notes").append(["Print on thick paper."])
    totals = book.create_sheet("Totals")
    totals.append(["All cards", "=SUM(Cards!E4:E60)"])
    totals.append(["Mean cost", "#VALUE!"])
    book.save("cards.xlsx")
    return "cards.xlsx", 57, ["Card name"]


def cards_with_text(random):
    lines = ["code,name,type,cost,attack,health,is_unique,text,flavor"]
    for number in range(113):
        figures = ",".join(random.choice(["0", "1", "2", "3", "3", "X", "-", ""]) for _ in range(3))
        text = random.choice(
            [
                f"Deal {random.randint(1, 3)} damage to an enemy. Draw 1 card.",
                f"<b>Action</b>: Spend {{E}}, then heal {random.randint(1, 3)} [per_hero].",
                "Allies get +1 attack.\nDiscard 2 cards.",
            ]
        )
        kind, unique = random.choice(["ally", "event"]), random.choice(["TRUE", "FALSE"])
        lines.append(f'0{1001 + number},{name(random)},{kind},{figures},{unique},"{text}",')
    Path("cards.csv").write_text("\n".join(lines), "utf-8")
    return "cards.csv", 113, ["code"]


def weapon_profiles(random, count=300):
    lines = ["datasheet_id|line|name|description|range|type|A|BS_WS|S|AP|D|"]
    for number in range(count):
        cells = [
            ["", "rapid fire 1", "pistol", "anti-infantry 4+, devastating wounds"],
            ["Melee", "Melee", "12", "24", "N/A"],
            ["Melee", "Ranged"],
            ["1", "2", "D6", "2D6", "D3+3"],
            ["2", "3", "4", "N/A"],
            ["4", "5", "12", "D6+6"],
            ["0", "-1", "-0", "-3"],
            ["1", "2", "D3", "D6+1"],
        ]
        row = [
            f"{number // 4:09}",
            str(number % 4 + 1),
            name(random)[:4],
            *map(random.choice, cells),
        ]
        lines.append("|".join(row) + "|")
    Path("weapons.csv").write_text("\r\n".join(lines), "utf-8-sig")
    return "weapons.csv", count, ["name", "datasheet_id", "line"]


def monster(_random):
    lines = ["Level\tRank\tHealth\tMove\tAttack\tRange\tAttributes"]
    for level in range(8):
        for rank, bonus in (("normal", 0), ("elite", 2)):
            shield = f"Shield {level // 3}" if level > 2 else ""
            lines.append(f"{level}\t{rank}\t{8 + level + bonus}xC\t2\t{2 + bonus}\t-\t{shield}")
    Path("guard.csv").write_text("\n".join(lines), "utf-8")
    return "guard.csv", 16, ["Level", "Rank"]


@pytest.mark.parametrize("write", [card_workbook, cards_with_text, weapon_profiles, monster])
def test_it_is_ready_for_every_command(regelwerk, write):
    file, rows, key = write(Random(1))
    report = regelwerk("init", "game", "--from", file, "--json").json
    assert [(table["rows"], table["key"]) for table in report["tables"]] == [(rows, key)]
    pack, problems = open_pack(Path("game"))
    assert [len(parts_of(value.data)) for value in pack.declared.values.values()] == [rows]
    assert problems == []
    for command in (
        ["build", "game"],
        ["book", "game", "--out", "book.html"],
        ["text", "add", "game", "de"],
        ["sheet", "export", "game", "out.xlsx"],
    ):
        assert regelwerk(*command).status == 0, command
    assert regelwerk("sheet", "add", "game", file, "--json").json["differs"] is False

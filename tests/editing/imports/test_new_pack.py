"""`init --from FILE`: what each column and key becomes."""

from fractions import Fraction
from pathlib import Path

import pytest

from regelwerk.compiler.pipeline import open_pack
from regelwerk.editing.names import Names
from regelwerk.model.notation import parts_of


@pytest.fixture
def start(regelwerk):
    def run(*lines):
        Path("things.csv").write_text("\n".join(lines) + "\n", "utf-8")
        answer = regelwerk("init", "game", "--from", "things.csv", "--json")
        assert answer.status == 0, answer
        pack, problems = open_pack(Path("game"))
        assert problems == []
        return pack, parts_of(pack.declared.values["things"].data), answer.json["tables"][0]

    return run


def one_column(cells):
    quoted = ('"' + cell.replace('"', '""') + '"' for cell in cells)
    return ["Name;Stat", *(f"Thing {chr(65 + at)};{cell}" for at, cell in enumerate(quoted))]


@pytest.mark.parametrize(
    ("cells", "made", "data"),
    [
        (["3", " 12 ", "0"], "whole numbers from 0 to 99", [3, 12, 0]),
        (["−2", "9"], "whole numbers from -9 to 99", [-2, 9]),
        (["1.5E+00", "2,5e-01", "１．５"], "fractions from 0 to 9", [1.5, 0.25, 1.5]),
        (["２", "1"], "whole numbers from 0 to 9", [2, 1]),
        (["1,5", "¾", "2"], "fractions from 0 to 9", [1.5, 0.75, 2]),
        (["1.000", "2,5"], "fractions from 0 to 9999", [1000, 2.5]),
        (["1.125", "2.5", "1200"], "fractions from 0 to 9999", [1.125, 2.5, 1200]),
        (["1 000", "1,200,000"], "whole numbers from 0 to 9999999", [1000, 1200000]),
        (["50%", "12,5 %"], "fractions from 0 to 1", [0.5, 0.125]),
        (["0.3333333333333333", "1½"], "fractions from 0 to 9", [Fraction(1, 3), 1.5]),
        (["Ja", "nein"], "yes or no", [True, False]),
        (["x", "", "x"], "yes or no", [True, False, True]),
        (["yes", "", "no", "no"], "a choice of yes, no, –", ["yes", "blank", "no", "no"]),
        (["Orc", "orc", "Elf", "Elf"], "a choice of Orc, Elf", ["orc", "orc", "elf", "elf"]),
        (["2W6 + 1", "D3", "2"], "rolls that give 0 to 99", ["2d6+1", "d3", "2"]),
        (
            ["1", "X", "–", ""],
            "whole numbers from 0 to 9, or X, –, a blank",
            [1, "x", "dash", "blank"],
        ),
        (["2", "8xC", "4"], "whole numbers from 0 to 9, or 8xC", [2, "stat_8x_c", 4]),
        (["3+", "5+"], "whole numbers from 0 to 9, printed as “{n}+”", [3, 5]),
        (["+1", "-1"], "whole numbers from -9 to 9, printed as “+{n}”", [1, -1]),
        (
            ['12"', "Melee"],
            'whole numbers from 0 to 99, printed as “{n}"”, or Melee',
            [12, "melee"],
        ),
        (["5 km", "7km"], "whole numbers from 0 to 9, printed as “{n} km”", [5, 7]),
    ],
)
def test_what_a_column_becomes(start, cells, made, data):
    _pack, rows, report = start(*one_column(cells))
    assert report["columns"][1]["made"] == made
    assert [row["stat"] for row in rows.values()] == data


@pytest.mark.parametrize(
    "cells",
    [
        ["01001", "01002"],
        ["2/2", "1/2", "3/1"],
        ["d6", "1,5"],
        ["15", "30 ft.", "Goblin", "7 (2d6)"],
        ["Pay {R}{G}: it's {cost}.", "{ open", "'{'", "a}"],
        ["**Bold** and *not*", "![coin](coin.png) [x](#y)", "a \\* b"],
        ["null", "~", "a: b # c", "- x", 'say "hi"', "[1, 2]", "&a", "two\nlines"],
    ],
)
def test_text_prints_as_it_was_typed(start, cells):
    pack, rows, _report = start(*one_column(cells))
    printed = [pack.wording["en"][f"value.things.row.{row}.stat"] for row in rows]
    assert [text.split() for text in printed] == [cell.split() for cell in cells]


def test_a_number_that_could_mean_two_things_stops_the_import(regelwerk):
    Path("things.csv").write_text("Name;Price\nAxe;12\nShip;1.000\n")
    answer = regelwerk("init", "game", "--from", "things.csv")
    assert answer.status == 1
    assert "B3" in answer.out and "“1.000” could mean 1000 or 1." in answer.out
    assert not Path("game").exists()


@pytest.mark.parametrize(
    ("lines", "key", "names"),
    [
        (
            ["Name,Cost", "Große Axt,1", "Дракон,2", "7 Seas,3"],
            ["Name"],
            ["grosse_axt", "drakon", "thing_7_seas"],
        ),
        (["Code,Cost", "01001,1", "01002,2"], ["Code"], ["thing_01001", "thing_01002"]),
        (["Name,Cost", "Axe,1", "Axe,1"], ["Name"], ["axe", "axe_2"]),
        (["No.,Name,Cost", "1,Axe,1", "2,Bow,1"], ["Name"], ["axe", "bow"]),
        (
            ["Level,Rank,Health", "0,normal,4", "0,elite,7", "1,normal,5", "1,elite,9"],
            ["Level", "Rank"],
            ["level_0_normal", "level_0_elite", "level_1_normal", "level_1_elite"],
        ),
        (["d6,Gold", "1-2,0", "3,1", "4+,2"], ["d6"], ["1-2", "3", "4-6"]),
        (["Roll,Event", "01–50,Rain", "51-00,Sun"], ["Roll"], ["1-50", "51-100"]),
        (["W66,Gold", "11-36,0", "41-66,1"], ["W66"], ["11-36", "41-66"]),
    ],
)
def test_what_tells_the_rows_apart(start, lines, key, names):
    _pack, rows, report = start(*lines)
    assert (report["key"], list(rows)) == (key, names)


def test_headings_that_are_reserved_repeated_or_missing(start):
    _pack, rows, _report = start(
        "Name,Class,Label,Cost,Cost,,D6", "Axe,1,2,3,4,5,6", "Bow,2,2,2,2,2,2"
    )
    fields = ["class_value", "label_2", "cost", "cost_2", "column_f", "d6_value"]
    assert rows["axe"] == dict(zip(fields, range(1, 7), strict=True))


def test_columns_in_two_languages_are_source_and_translation(start):
    pack, _rows, _report = start(
        "Name (de);Name (en);Art (de);Art (en);text_de;text_en;Weg (km)",
        "Axt;Axe;Waffe;Weapon;Sie hackt.;It chops.;1",
        "Bogen;Bow;Waffe;Weapon;Er schießt.;;2",
    )
    assert (pack.declared.language, list(pack.translations)) == ("de", ["en"])
    assert pack.wording["en"]["type.Thing.member.axt.label"] == "Axe"
    assert pack.wording["en"]["type.Art.member.waffe.label"] == "Weapon"
    assert pack.wording["en"]["value.things.row.axt.text"] == "It chops."
    assert pack.translations["en"].states["value.things.row.bogen.text"] == "missing"


@pytest.mark.parametrize(
    ("lines", "language"),
    [
        (["Name,Kosten", "Axt,1"], "de"),
        (["Name,Cost", "Axe,1"], "en"),
        (["Имя,Цена", "Топор,1"], "ru"),
    ],
)
def test_the_language_is_guessed_from_the_words(start, lines, language):
    assert start(*lines)[0].declared.language == language


def test_the_report_names_changed_cells_in_german(regelwerk):
    Path("karten.csv").write_text("Name;Kosten;Leer\nAxt ;1;\nBogen;#VALUE!;\nKeule;2;\n")
    out = regelwerk("init", "game", "--from", "karten.csv", "--lang", "de").out
    assert "Leerzeichen am Rand wurden entfernt: A2" in out
    assert "weil dort ein Fehler oder eine Formel ohne Ergebnis steht: B3" in out
    assert "Die Spalte „Leer“ enthält nichts" in out


def test_wrong_origins(regelwerk):
    assert regelwerk("init", "game", "--from", "battlemis").status == 2
    assert regelwerk("init", "game", "--from", "gone.csv").status == 1
    assert not Path("game").exists()


def test_names_are_valid_and_handed_out_once():
    names = Names("member")
    labels = ["火球", "Łódź", "Hero's Axe", "???", "null", "x" * 99, "x" * 99, "", "Con"]
    assert [names.new(label, "card") for label in labels] == [
        *("huo_qiu", "lodz", "heros_axe", "unknown", "null_card"),
        *("x" * 48, "x" * 48 + "_2", "card", "con_card"),
    ]

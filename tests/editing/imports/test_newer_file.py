"""`sheet add`: a newer file meets a pack that was changed by hand."""

from pathlib import Path

import pytest

from regelwerk.compiler.pipeline import open_pack
from regelwerk.model.notation import parts_of

CARDS = """\
Name,Cost,Kind,Text (en),Text (de)
Axe,1,Weapon,It chops.,Sie hackt.
Bow,2,Weapon,It shoots.,Er schießt.
Cap,3,Armour,It fits.,Sie passt.
Hat,4,Armour,,
"""


class Game:
    def __init__(self, regelwerk, text=CARDS):
        self.run = regelwerk
        Path("cards.csv").write_text(text, "utf-8")
        assert regelwerk("init", "game", "--from", "cards.csv").status == 0

    def add(self, text, *options, file="cards.csv", status=0):
        Path(file).write_text(text, "utf-8")
        answer = self.run("sheet", "add", "game", file, *options)
        assert answer.status == status, answer.out
        return answer

    def by_hand(self, old, new):
        text = Path("game/cards.yaml").read_text("utf-8")
        assert old in text, text
        Path("game/cards.yaml").write_text(text.replace(old, new, 1), "utf-8")

    @property
    def pack(self):
        return open_pack(Path("game")).pack

    def column(self, name):
        return {
            k: row[name] for k, row in parts_of(self.pack.declared.values["cards"].data).items()
        }


@pytest.fixture
def game(regelwerk):
    return Game(regelwerk)


def stored():
    return {path: path.read_bytes() for path in Path("game").rglob("*") if path.is_file()}


def with_column(text, *cells):
    return "".join(f"{line},{cell}\n" for line, cell in zip(text.splitlines(), cells, strict=True))


def test_the_same_file_and_a_dry_run_change_nothing(game):
    before = stored()
    assert game.add(CARDS, "--json").json["differs"] is False
    assert "is now “7”" in game.add(CARDS.replace("Axe,1", "Axe,7"), "--dry-run").out
    assert stored() == before


def test_changes_of_both_sides_meet(game):
    game.by_hand("cost: 2", "cost: 8")
    game.by_hand("      cap:", "      # ask the smith\n      cap:")
    newer = CARDS.replace("Axe,1", "Axe,120").replace("It fits.,Sie passt.", "It sits.,Sie sitzt.")
    newer = newer.replace("Hat,4,Armour,,\n", "Orb,X,Magic,It glows.,Sie glüht.\n")
    game.add(newer, file="cards v2.csv")
    assert game.column("cost") == {"axe": 120, "bow": 8, "cap": 3, "orb": "x"}
    assert game.column("kind")["orb"] == "magic"
    assert "# ask the smith" in Path("game/cards.yaml").read_text("utf-8")
    german = game.pack.wording["de"]
    assert german["value.cards.row.cap.text"] == "Sie sitzt."
    assert german["value.cards.row.orb.text"] == "Sie glüht."
    assert game.add(newer, "--json", file="cards v2.csv").json["differs"] is False


@pytest.mark.parametrize(
    ("old", "by_hand", "newer", "said"),
    [
        (
            "cost: 2",
            "cost: 8",
            CARDS.replace("Bow,2", "Bow,5"),
            "“5” in the file, but has become “8”",
        ),
        ("It chops.", "It cuts.", CARDS.replace("chops", "hews"), "has become “It cuts.”"),
        ("cost: 4", "cost: 5", CARDS.replace("Hat,4,Armour,,\n", ""), "no longer in the file"),
        ("It fits.", "It sits.", CARDS.replace("Cap,", "Mail,"), "no longer in the file"),
    ],
)
def test_a_change_on_both_sides_is_a_conflict(game, old, by_hand, newer, said):
    game.by_hand(old, by_hand)
    before = stored()
    assert said in game.add(newer, status=1).out
    assert stored() == before


def test_a_conflict_ends_when_both_agree(game):
    game.by_hand("cost: 2", "cost: 8")
    game.add(CARDS.replace("Bow,2", "Bow,8"))
    game.add(CARDS.replace("Bow,2", "Bow,6"))
    assert game.column("cost")["bow"] == 6


@pytest.mark.parametrize(
    ("cell", "data"), [("1.5", 1.5), ("2d6", "2d6"), ("", "blank"), ("-3", -3)]
)
def test_a_type_widens(game, cell, data):
    game.add(CARDS.replace("Axe,1", f"Axe,{cell}"))
    assert game.column("cost")["axe"] == data


def test_new_columns_arrive_beside_a_row_made_by_hand(game):
    game.by_hand("      hat:", "      own: {label: Own, cost: 5, kind: weapon}\n      hat:")
    newer = with_column(CARDS, "Save", "3+", "4+", "5+", "6+")
    game.add(with_column(newer, "Notes", "Old.", "", "", "New."))
    assert game.column("save") == {"axe": 3, "bow": 4, "cap": 5, "own": "blank", "hat": 6}
    assert game.pack.wording["en"]["value.cards.row.hat.notes"] == "New."


def test_a_column_that_the_file_lacks_stays_and_may_come_back(game):
    game.add("Name,Kind\nAxe,Weapon\nBow,Weapon\nCap,Armour\nHat,Armour\nOrb,Armour\n")
    assert game.column("cost") == {"axe": 1, "bow": 2, "cap": 3, "hat": 4, "orb": "blank"}
    game.add(CARDS + "Orb,5,Armour,,\n")
    assert game.column("cost")["orb"] == 5


def test_a_renamed_column_and_an_error_keep_their_cells(game):
    game.add(CARDS.replace("Cost", "Price").replace("Hat,4", "Hat,#REF!"))
    assert game.column("cost") == {"axe": 1, "bow": 2, "cap": 3, "hat": 4}
    assert "price" not in Path("game/cards.yaml").read_text("utf-8")


def test_a_row_removed_by_hand_stays_away(game):
    game.by_hand("      hat: {label: Hat, cost: 4, kind: armour}\n", "")
    game.add(CARDS.replace("Axe,1", "Axe,2"))
    assert "hat" not in game.column("cost")
    assert "no longer has it" in game.add(CARDS.replace("Hat,4", "Hat,5"), status=1).out


def test_other_rows_under_the_same_headings_are_another_table(game):
    game.add("Name,Cost,Kind\nOrc,1,Foe\nImp,2,Foe\n", file="foes.csv")
    assert list(game.pack.declared.values) == ["cards", "foes"]
    assert len(game.column("cost")) == 4


def test_namesakes_are_followed_when_the_file_is_sorted(regelwerk):
    game = Game(regelwerk, "Name,Text,Cost,Gold\nAxe,,1,5\nAxe,,2,6\nBow,It shoots.,1,1\n")
    game.add("Name,Text,Cost,Gold\nBow,It shoots.,1,1\nAxe,,2,7\nAxe,,1,5\n")
    assert game.column("gold") == {"axe": 5, "axe_2": 7, "bow": 1}


def test_an_id_outlasts_a_new_name(regelwerk):
    game = Game(regelwerk, "ID,Name,Cost\n01,Axe,1\n02,Bow,2\n")
    game.add("ID,Name,Cost\n01,Hatchet,1\n02,Bow,2\n")
    assert game.pack.wording["en"]["type.Card.member.axe.label"] == "Hatchet"


def test_rows_cover_other_numbers(regelwerk):
    game = Game(regelwerk, "Roll,Gold,Event\n1-3,0,Rain falls.\n4-6,1,Sun shines.\n")
    game.add("Roll,Gold,Event\n1-3,2,Rain falls.\n4-5,1,Sun shines.\n6-8,9,Snow falls.\n")
    assert game.column("gold") == {"1-3": 2, "4-5": 1, "6-8": 9}
    assert game.pack.wording["en"]["value.cards.row.6-8.event"] == "Snow falls."


def test_a_table_joins_a_pack_that_has_its_name(regelwerk):
    assert regelwerk("init", "game").status == 0
    Path("prices.csv").write_text("Item,Price\nAxe,1\nBow,2\n")
    assert (
        regelwerk("sheet", "add", "game", "prices.csv", "--json").json["tables"][0]["name"]
        == "prices_2"
    )
    assert regelwerk("check", "game", "--json").json == {"problems": []}


@pytest.mark.parametrize("content", ["", "[]", "<<<<<<< HEAD", '{"rows": [[]], "columns": 1}'])
def test_a_damaged_record_is_named(game, content):
    Path("game/imports/cards.json").write_text(content)
    assert "unreadable-import" in game.add(CARDS, status=1).out


def test_an_open_ended_row_is_followed_with_its_translation(regelwerk):
    head = "d6,Gold,Event (en),Event (de)\n"
    game = Game(regelwerk, head + "1–3,0,Rain falls.,Es regnet.\n4+,1,Sun shines.,Es ist hell.\n")
    assert game.pack.wording["de"]["value.cards.row.4-6.event"] == "Es ist hell."
    game.by_hand("gold: 0", "gold: 7")
    game.add(
        head + "1–3,0,Rain falls.,Es regnet.\n4,1,Sun shines.,Es ist hell.\n5+,2,Hail.,Hagel.\n"
    )
    assert game.column("gold") == {"1-3": 7, "4": 1, "5-6": 2}
    assert game.pack.wording["de"]["value.cards.row.5-6.event"] == "Hagel."


def test_a_dash_is_not_taken_for_a_blank(regelwerk):
    game = Game(regelwerk, "Name,Kind\nAxe,Weapon\nBow,Weapon\nCap,\n")
    game.add("Name,Kind\nAxe,-\nBow,Weapon\nCap,\n")
    assert game.column("kind") == {"axe": "dash", "bow": "weapon", "cap": "blank"}


def test_only_a_rows_own_text_goes_stale(regelwerk):
    head = "Name,Cost,Text\n"
    game = Game(regelwerk, head + "Axe,3,Pay 3.\nBow,2,Draw 3 cards.\nCap,4,\nHat 4,1,Gain 4.\n")
    answer = game.add(head + "Axe,5,Pay 3.\nBow,2,Draw 3 cards.\nHat 4,1,Gain 4.\n", "--json")
    stale = [each for each in answer.json["problems"] if each["code"] == "stale-number"]
    assert [each["subjects"][0]["key"] for each in stale] == ["value.cards.row.axe.text"]


def test_a_new_row_keeps_its_spelling(regelwerk):
    cards = "Name,Chance\nAxe,50%\nBow,25%\n"
    Game(regelwerk, cards).add(cards + "Cap,30%\n")
    assert "chance: 30%" in Path("game/cards.yaml").read_text("utf-8")

"""Edits of the labels and texts in a table's rows."""

import pytest

from cards import CARDS, card_files
from packs import checked
from regelwerk.editing.edits import (
    AcceptWarning,
    AddRow,
    RemoveRow,
    SetCell,
    SetKey,
    SetText,
    Translate,
)
from regelwerk.editing.preview import preview
from regelwerk.model.paths import CellPath

FIREBALL = {"cost": 3, "damage": 5}


def text(row, column, base, new, table="cards"):
    return SetText("en", f"value.{table}.row.{row}.{column}", base, new)


def after(*edits):
    merged, pack, problems = preview(checked(card_files()), edits)
    assert pack and not merged.conflicts, [p.cause.render("en") for _edit, p in problems]
    return pack


def written(pack):
    return pack.files.contents["main.yaml"].decode().partition("\nrules:")[0] + "\n"


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (text("fireball", "flavour", "It burns.", "Hot, #1"), "It burns.", '"Hot, #1"'),
        (text("fireball", "flavour", "It burns.", ""), "        flavour: It burns.\n", ""),
        (text("wall", "rules", "", "Block."), "cost: 2\n", "cost: 2\n        rules: Block.\n"),
        (text("1-4", "what", "Nothing.", "", "events"), "{what: Nothing.}", "{}"),
        (text("6", "what", "", "Rain.", "events"), "6: {}", "6: {what: Rain.}"),
        (
            SetText("en", "type.Card.member.wall.label", "Wall", "Стена"),
            "cost: 2\n",
            "cost: 2\n        label: Стена\n",
        ),
        (SetCell(CellPath("cards.fireball.cost"), 3, 4), "cost: 3", "cost: 4"),
    ],
)
def test_only_its_own_line_changes(edit, old, new):
    assert written(after(edit)) == CARDS.replace(old, new)


def test_a_new_row_is_written_like_the_others_and_translated():
    pack = after(
        AddRow("cards", "+a", "ice", {"cost": 4, "damage": 1}, "Ice"),
        text("+a", "rules", "", "Pay {cost}."),
        Translate("de", "value.cards.row.+a.rules", "", "Zahle {cost}.", "Pay {cost}."),
        Translate("de", "type.Card.member.+a.label", "", "Eis", "Ice"),
    )
    lines = ["label: Ice", "cost: 4", "damage: 1", 'rules: "Pay {cost}."']
    assert "\n        ".join(["      ice:", *lines]) in written(pack)
    assert pack.wording["de"]["value.cards.row.ice.rules"] == "Zahle 4."
    assert pack.wording["de"]["type.Card.member.ice.label"] == "Eis"


def test_a_new_row_inherits_no_wording_from_a_removed_one_with_its_numbers():
    first = {"cost": 1, "damage": 0}
    pack = after(RemoveRow("cards", "card_01001", first), AddRow("cards", "ice", "ice", first))
    assert pack.wording["en"]["type.Card.member.ice.label"] == "Ice"
    assert "Draw up" not in written(pack)


def test_a_number_can_be_kept_in_a_row_that_is_not_yet_saved():
    pack = after(
        AddRow("cards", "+a", "ice", FIREBALL),
        text("+a", "rules", "", "Deal 5 damage."),
        AcceptWarning("en", "value.cards.row.ice.rules", "5"),
    )
    assert "rules: Deal 5 damage.  # literal: 5" in written(pack)


def test_a_new_row_without_a_name_gets_one_from_its_label():
    labels = {"+a": "Fireball", "+b": "Fireball", "+c": "Стена", "+d": "7 Seas"}
    pack = after(*(AddRow("cards", row, "", FIREBALL, label) for row, label in labels.items()))
    new = pack.declared.types["Card"].type.members[3:]
    assert new == ("fireball_2", "fireball_3", "stena", "card_7_seas")


def test_texts_move_with_renumbered_rows():
    pack = after(
        SetKey("events", "1-4", "1-4", "2-5"),
        SetKey("events", "5", "5", "1"),
        text("1-4", "what", "Nothing.", "Calm.", "events"),
    )
    events = {k: v for k, v in pack.wording["en"].items() if k.startswith("value.events.row")}
    assert events == {"value.events.row.1.what": "Pay 40.", "value.events.row.2-5.what": "Calm."}


def test_a_text_that_someone_else_wrote_or_whose_row_is_gone_is_a_conflict():
    edits = [text("fireball", "flavour", "", "New."), text("gone", "rules", "", "New.")]
    conflicts = preview(checked(card_files()), edits).merged.conflicts
    assert [conflict.present for conflict in conflicts] == ["It burns.", None]


def test_a_mistake_in_a_new_row_is_put_down_to_its_text():
    edits = [AddRow("cards", "+a", "ice", FIREBALL), text("+a", "rules", "", "Pay {cots}.")]
    ((edit, _problem),) = preview(checked(card_files()), edits).problems
    assert edit is edits[1]


def test_a_lost_placeholder_is_named_by_its_column():
    pack = checked(card_files())
    old = pack.declared.texts["value.cards.row.fireball.rules"].wording
    edit = text("fireball", "rules", old, old.replace("{cost}", "nothing"))
    ((_edit, problem),) = preview(pack, [edit]).problems
    assert "“Price”" in problem.cause.render("en")

from pathlib import Path

import pytest

from regelwerk.editing.new_pack import name_for, shipped_packs


@pytest.mark.parametrize(("language", "label"), [("de", "Brot"), ("en", "Bread")])
def test_the_starter_is_sound_and_in_the_users_language(regelwerk, language, label):
    assert regelwerk("init", "rules/Mein Spiel", "--lang", language).status == 0
    assert label in Path("rules/Mein Spiel/journey.yaml").read_text("utf-8")
    assert regelwerk("check", "--json").json == {"problems": []}
    assert regelwerk("test").status == regelwerk("build").status == 0
    assert Path("generated/mein_spiel/__init__.py").is_file()


@pytest.mark.parametrize("game", shipped_packs())
def test_a_copy_of_a_game_takes_the_folders_name(regelwerk, game):
    assert regelwerk("init", "rules/mine", "--from", game).status == 0
    assert regelwerk("build").status == 0
    assert Path("generated/mine/__init__.py").is_file()


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        ("Große Ko\u0308nige", "grosse_koenige"),
        ("café-noir", "cafe_noir"),
        ("random", "random_game"),
        ("class", "class_game"),
        ("7 Wonders", "game_7_wonders"),
        ("囲碁", "my_game"),
        ("x" * 99, "x" * 55),
    ],
)
def test_any_folder_gives_a_valid_name(folder, name):
    assert name_for(Path(folder)) == name


def test_nothing_is_overwritten(regelwerk):
    Path("pack.yaml").write_text("mine")
    assert regelwerk("init", ".").status == regelwerk("init", "pack.yaml").status == 1
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]

"""A language is the same however it is spelt, in every command and file name."""

import pytest

from packs import pack_files, write_pack
from regelwerk.compiler.declare.languages import find_language
from regelwerk.compiler.text.direction import is_right_to_left
from regelwerk.compiler.text.numbers import language_name
from regelwerk.model.source import typed_place


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("zh_Hans_CN", ["zh_CN", "zh-cn", "zh_Hans_CN"]),
        ("sr_Latn", ["sr@latin", "sr-latn", "Serbian (Latin)"]),
        ("be_Latn", ["be_Latn", "be@latin", "BE-LATN"]),
    ],
)
def test_every_command_takes_every_spelling(regelwerk, tmp_path, code, spellings):
    pack = write_pack(tmp_path / "tiny", pack_files())
    assert regelwerk("text", "add", pack, spellings[0]).status == 0
    (pack / "locale" / f"{code}.po").rename(pack / "locale" / f"{spellings[1]}.po")
    for number, typed in enumerate(spellings):
        assert "already has" in "".join(regelwerk("text", "add", pack, typed)[1:])
        assert regelwerk("text", "set", pack, typed, "pack.title", f"Title {number}").status == 0
        assert regelwerk("book", pack, "--lang", typed).status == 0
        page = (tmp_path / f"tiny-rulebook-{code}.html").read_text("utf-8")
        assert f'lang="{code.replace("_", "-")}"' in page and f"Title {number}" in page
    assert [file.stem for file in (pack / "locale").glob("*.po")] == [spellings[1]]


@pytest.mark.parametrize(
    ("typed", "meant"), [("ua", "uk (Ukrainian)"), ("jp", "ja (Japanese)"), ("Polnish", "pl (")]
)
def test_a_near_miss_suggests_the_language(regelwerk, tmp_path, typed, meant):
    pack = write_pack(tmp_path / "tiny", pack_files())
    for command in (("text", "add", pack), ("book", pack, "--lang")):
        answer = regelwerk(*command, typed)
        assert answer.status != 0 and f"Did you mean {meant}" in answer.out + answer.err


def test_a_language_is_found_by_its_name():
    codes = {
        "polish": "pl",
        "Polnisch": "pl",
        "polski": "pl",
        "日本語": "ja",
        "Brazilian Portuguese": "pt_BR",
        "Chinesisch (Traditionell)": "zh_Hant",
        "Portuguese (Portugal)": "pt_PT",
    }
    assert {name: find_language(name, typed_place("", name)) for name in codes} == codes


def test_the_script_shows_in_the_name_and_decides_the_direction():
    assert language_name("be_Latn", "en") == "Belarusian (Latin)"
    assert [*map(is_right_to_left, ("ar", "ar_Latn", "ms", "ms_Arab"))] == [
        True,
        False,
        False,
        True,
    ]

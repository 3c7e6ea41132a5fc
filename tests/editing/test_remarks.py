"""Warnings about texts are accepted by comments, which never become part of a text."""

import pytest

from packs import checked, pack_files, write_pack
from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.edits import AcceptWarning, SetText, Translate
from regelwerk.editing.preview import preview
from regelwerk.model.subjects import WordsSubject

VALUES = """\
types:
  Clan: {label: Clan, choice: {elf: Elf}}
values:
  limit: {label: Limit, type: 0..9, value: 7}
  share: {label: Share, type: 0..9, value: 3}
text:
  other: {label: Other, text: "{limit} {share}"}
"""
KEY = "passage.intro.text"
PLAIN = "  intro:\n    label: Intro\n    text: Take 7 or 3.\n"


def numbers(problems):
    return [p.subjects[0] for p in problems if p.code == "bare-number"]


def after(pack, *edits):
    seen = preview(pack, edits)
    return seen.pack, [problem for _edit, problem in seen.problems]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "passage",
    [
        PLAIN,
        PLAIN.replace("3.", "3.  # see page 3"),
        PLAIN.replace("7 or", "7\n      or"),
        PLAIN.replace("Take 7 or 3.", '"Take 7 # or\n      3."'),
        PLAIN.replace("Take", ">-\n      Take"),
        PLAIN.replace("Take", "|  # a note\n      Take"),
        "  intro: {label: Intro, text: Take 7 or 3.}\n",
        '  intro: {text: Take 7 or 3., label: "In\n    two lines"}\n',
    ],
)
def test_numbers_are_kept_one_by_one_and_the_wording_stays(passage, line_end):
    files = pack_files(VALUES + passage)
    written = files.contents["main.yaml"].replace(b"\n", line_end.encode())
    pack = checked(files._replace(contents={**files.contents, "main.yaml": written}))
    one, problems = after(pack, AcceptWarning("en", KEY, "7"))
    assert numbers(problems) == [WordsSubject("en", KEY, "3")]
    for both, problems in (
        after(one, AcceptWarning("en", KEY, "3")),
        after(pack, AcceptWarning("en", KEY, "7"), AcceptWarning("en", KEY, "3")),
    ):
        assert (problems, both.wording) == ([], pack.wording)


def test_a_number_is_kept_along_with_the_edit_that_writes_it():
    pack = checked(pack_files(VALUES + PLAIN.replace("7 or 3", "some")))
    edits = AcceptWarning("en", KEY, "7"), SetText("en", KEY, "Take some.", "Take 7.")
    kept, problems = after(pack, *edits)
    assert (problems, kept.wording["en"][KEY]) == ([], "Take 7.")
    reworded, problems = after(kept, SetText("en", KEY, "Take 7.", "Draw 7: now."))
    assert (problems, reworded.wording["en"][KEY]) == ([], "Draw 7: now.")
    assert after(pack, edits[0])[0].files.contents == pack.files.contents


def test_a_translation_keeps_its_number_and_its_wording():
    german = """
        msgctxt "type.Clan.member.elf.label"
        msgid "Elf"
        msgstr "Elb"
    """
    topic = VALUES + PLAIN.replace("Take 7 or 3", "Ask the Elf")
    pack = checked(pack_files(topic, more={"locale/de.po": german}))
    translated = Translate("de", KEY, "", "Frag 5 Feen.", "Ask the Elf.")
    assert {p.code for p in after(pack, translated)[1]} == {"bare-number", "glossary"}
    kept, problems = after(pack, translated, AcceptWarning("de", KEY, "5"))
    assert [p.code for p in problems] == ["glossary"]
    kept, problems = after(kept, AcceptWarning("de", KEY))
    assert (problems, kept.wording["de"][KEY]) == ([], "Frag 5 Feen.")


@pytest.mark.parametrize(
    "remark", ["  # literal: 7", " #Literal:7", " literal: 7", " glossary: ok"]
)
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_comment_typed_into_a_text_is_refused(regelwerk, tmp_path, language, remark):
    files = pack_files(VALUES + PLAIN, more={"locale/de.po": ""})
    write_pack(tmp_path / "tiny", files)
    answer = regelwerk("text", "set", "tiny", language, KEY, "Take 7." + remark, "--json")
    assert [(p["code"], p["severity"]) for p in answer.json["problems"]] == [
        ("comment-in-text", "error")
    ]
    assert all((tmp_path / "tiny" / n).read_bytes() == c for n, c in files.contents.items())


def test_a_comment_that_a_file_holds_inside_a_text_is_pointed_out():
    passage = PLAIN.replace("Take 7 or 3.", ">-\n      Take 7.  # literal: 7")
    problems = check_pack(pack_files(VALUES + passage)).problems
    assert {problem.code for problem in problems} == {"comment-in-text", "bare-number"}


def test_ordinary_words_are_no_comment():
    passage = PLAIN.replace("Take 7 or 3.", '"Be literal: see the glossary: okapis, #1."')
    assert check_pack(pack_files(VALUES + passage)).problems == []

"""Named rulings, and the sections of the document."""

import polib
import pytest

from packs import PACK_YAML, pack_files, write_pack
from regelwerk.cli.dispatch import dispatch
from regelwerk.compiler.pipeline import check_pack

TOPIC = """
title: Main
source: Fighting {1}
rulings:
  ties: {reason: "A tie at {limit} goes to the defender."}
values:
  limit: {label: Limit, type: 1..9, value: 4, ruling: ties}
  spare: {label: Spare, type: 1..9, value: 7, source: "3.2", basis: outside, reason: Hearsay.}
text:
  fight: {label: Fight, ruling: ties, text: "Up to {limit}, or {spare}."}
"""


def po(*entries):
    return "\n".join(
        f'msgctxt "{key}"\nmsgid "{source}"\nmsgstr "{text}"\n' for key, source, text in entries
    )


def problems(topic):
    return check_pack(pack_files(topic)).problems


def test_items_share_one_text_and_an_inline_reason_stays():
    pack, found = check_pack(pack_files(TOPIC))
    assert not found
    assert {k: text for k, text in pack.wording["en"].items() if k.endswith(".reason")} == {
        "ruling.ties.reason": "A tie at 4 goes to the defender.",
        "value.spare.reason": "Hearsay.",
    }
    assert pack.declared.passages["fight"].about.basis == "ruling"


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("4, ruling: ties", "4, ruling: tie", "unknown-ruling", "“ties”"),
        ("4, ruling: ties", "4, ruling: It is so.", "unknown-ruling", "under “rulings:”"),
        ("4, ruling: ties", "4, ruling: ties, reason: Too.", "ruling-and-reason", "“reason”"),
        ("4, ruling: ties", "4, ruling: ties, basis: outside", "ruling-and-reason", "“basis”"),
        ("4, ruling: ties", "4, basis: ruling, reason: ties", "ruling-as-reason", "ruling: ties"),
        ("rulings:", "rulings:\n  idle: {reason: Why.}", "unused-ruling", "ruling: idle"),
        ("ties: {reason", "ties: {basis: guess, reason", "unknown-basis", "outside"),
    ],
)
def test_a_slip_is_one_problem_with_its_remedy(old, new, code, said):
    (problem,) = problems(TOPIC.replace(old, new))
    assert problem.code == code
    assert said in problem.remedy.render("en")


@pytest.mark.parametrize("new", ["  tied: {reason: So.}", "  ties: {basis: ruling}", "  ties: So."])
def test_a_renamed_or_faulty_ruling_is_not_reported_for_each_use(new):
    lines = TOPIC.splitlines()
    assert len(problems("\n".join(new if "  ties:" in line else line for line in lines))) == 1


def test_the_book_prints_a_ruling_once_under_its_translated_section(tmp_path):
    german = po(("source.Fighting {1}", "Fighting {1}", "Kampf {1}"))
    write_pack(tmp_path / "tiny", pack_files(TOPIC, more={"locale/de.po": german}))
    book = tmp_path / "book.md"
    assert dispatch(["book", str(tmp_path / "tiny"), "--lang", "de", "--out", str(book)]) == 0
    (row,) = [line for line in book.read_text("utf-8").splitlines() if "defender" in line]
    assert "Fight · Limit" in row and "Kampf" in row and "Fighting" not in row


def test_translators_get_each_ruling_and_section_once(tmp_path):
    examples = (
        "one:\n" + "  - {expect: 1, quoted: Appendix}\n  - {expect: 1, quoted: 'Fighting {1}'}\n"
    )
    more = {"examples/main.yaml": examples}
    write_pack(tmp_path, pack_files(TOPIC, "rule one() -> 1..1:\n  give 1\n", more))
    assert dispatch(["text", "add", str(tmp_path), "de"]) == 0
    entries = {entry.msgctxt: entry for entry in polib.pofile(str(tmp_path / "locale/de.po"))}
    assert [e.msgid for key, e in entries.items() if key.startswith("source.")] == [
        "Fighting {1}",
        "Appendix",
    ]
    assert "Concerns: Fight; Limit" in entries["ruling.ties.reason"].comment


@pytest.mark.parametrize(("format", "status"), [(1, 0), (2, 1)])
def test_a_finished_translation_of_format_1_stays_finished(tmp_path, format, status):
    german = po(
        ("pack.title", "Tiny", "Klein"),
        ("topic.main.title", "Main", "Haupt"),
        ("passage.hello.label", "Hello", "Hallo"),
        ("passage.hello.text", "Play.", "Spiel."),
    )
    more = {"locale/de.po": german, "pack.yaml": PACK_YAML.replace("2", str(format))}
    write_pack(tmp_path, pack_files("text:\n  hello: {label: Hello, text: Play.}\n", more=more))
    assert dispatch(["text", "status", "--strict", str(tmp_path)]) == status

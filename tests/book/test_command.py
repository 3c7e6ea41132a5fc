import io

import polib
import pytest
from pypdf import PdfReader

from packs import pack_files, write_pack
from regelwerk.book import pdf

TOPIC = """
values:
  limit: {label: Hand limit, type: 0..99, value: 7}
text:
  hand: {label: Your hand, text: "Hold {limit, plural, one {# card} other {# cards}}."}
"""
HOUSE_RULE = "label: Tight\nvalues: {limit: 1}\n"


@pytest.fixture
def pack(tmp_path):
    files = pack_files(TOPIC, more={"house-rules/tight.yaml": HOUSE_RULE})
    return write_pack(tmp_path / "tiny", files)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def codes(answer):
    assert answer.status == 1
    return [problem["code"] for problem in answer.json["problems"]]


@pytest.mark.parametrize(
    ("arguments", "file", "opening"),
    [
        ("", "tiny-rulebook-en.html", b"<!DOCTYPE"),
        ("--format pdf --aid", "tiny-aid-en.pdf", b"%PDF"),
        ("--format md --with tight", "tiny-rulebook-tight-en.md", b"<!-- "),
        ("--out new/Rules.PDF", "new/Rules.PDF", b"%PDF"),
        ("--out rules.txt --format md", "rules.txt", b"<!-- "),
        ("--out new/", "new/tiny-rulebook-en.html", b"<!DOCTYPE"),
        ("--out tiny --format md", "tiny/tiny-rulebook-en.md", b"<!-- "),
    ],
)
def test_name_and_format(regelwerk, pack, tmp_path, arguments, file, opening):
    answer = regelwerk("book", "tiny", *arguments.split(), "--json")
    assert (answer.status, answer.json["file"]) == (0, file)
    assert (tmp_path / file).read_bytes().startswith(opening)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("--out rules.docx", "unknown-format"),
        ("--out rules.html --format pdf", "format-mismatch"),
        ("--lang pl", "unknown-language"),
        ("--lang=", "unknown-language"),
    ],
)
def test_wrong_usage_writes_nothing(regelwerk, pack, tmp_path, arguments, code):
    answer = regelwerk("book", pack, *arguments.split(), "--json")
    assert (answer.status, answer.json["usage"]) == (2, code)
    assert names(tmp_path) == ["tiny"]


def test_a_book_replaces_an_earlier_one(regelwerk, pack, tmp_path):
    def written(*arguments):
        assert regelwerk("book", pack, "--out", "a.pdf", *arguments).status == 0
        return PdfReader(io.BytesIO((tmp_path / "a.pdf").read_bytes())).pages[1].extract_text()

    assert "Hold 7 cards." in written()
    changed = written("--with", "tight")
    assert "Hold 1 card" in changed and "cards" not in changed and "◆" in changed
    assert names(tmp_path) == ["a.pdf", "tiny"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.md", b"# Notes"), ("a.html", b"<!DOCTYPE html>"), ("a.pdf", b"%PDF-1.7 Regelwerk")],
)
def test_other_files_are_never_overwritten(regelwerk, pack, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert codes(regelwerk("book", pack, "--out", name, "--json")) == ["not-a-book"]
    assert (tmp_path / name).read_bytes() == content


@pytest.mark.parametrize("name", ["main.yaml", "new.rule", "locale/fr.po", "../tiny/pack.yaml"])
def test_a_book_never_becomes_a_file_of_the_pack(regelwerk, pack, name):
    answer = regelwerk("book", pack, "--format", "md", "--out", pack / name, "--json")
    assert codes(answer) == ["file-of-pack"]
    assert names(pack) == ["house-rules", "main.yaml", "pack.yaml"]
    assert regelwerk("check", pack).status == 0


def test_a_refused_aid_keeps_the_earlier_file(regelwerk, pack, tmp_path, monkeypatch):
    regelwerk("book", pack, "--aid", "--out", "a.pdf")
    before = (tmp_path / "a.pdf").read_bytes()
    monkeypatch.setattr(pdf, "_AID_POINTS", [400.0])
    assert codes(regelwerk("book", pack, "--aid", "--out", "a.pdf", "--json")) == ["aid-too-long"]
    assert (tmp_path / "a.pdf").read_bytes() == before


def test_a_missing_language_falls_back_and_says_so(regelwerk, pack, tmp_path):
    answer = regelwerk("book", pack, "--lang", "de")
    assert "keine Übersetzung in „de“" in answer.out
    assert '<html lang="en"' in (tmp_path / "tiny-rulebook-en.html").read_text("utf-8")


def test_any_language_of_the_pack(regelwerk, pack, tmp_path):
    assert regelwerk("text", "add", pack, "pt_BR").status == 0
    catalogue = polib.pofile(str(pack / "locale" / "pt_BR.po"))
    catalogue.find("Your hand").msgstr = "Sua mão"
    catalogue.save()
    answer = regelwerk("book", pack, "--lang", "pt-br")
    printable = [e for e in catalogue if not e.msgctxt.startswith("house_rule.")]
    assert len(printable) < len(catalogue)
    assert f"without a current translation: {len(printable) - 1}." in answer.out
    page = (tmp_path / "tiny-rulebook-pt_BR.html").read_text("utf-8")
    assert '<html lang="pt-BR"' in page and "Sua mão" in page and "Hold 7 cards." in page

"""Each script is set in a font made for it, or the missing one is named."""

import io
import os

import pytest
from pypdf import PdfReader

from packs import PACK_YAML, pack_files, write_pack
from regelwerk.book import pdf

# The language, a word, the font that is named if none fits, and part of a fitting font's name.
SCRIPTS = [
    ("hi", "क्षत्रिय", "Noto Serif Devanagari", ("Devanagari", "Nirmala")),
    ("ar", "مدينة", "Noto Naskh Arabic", ("Arabic", "Amiri", "Geeza", "Times")),
    ("ja", "城とまち", "Noto Serif CJK JP", ("JP", "jp", "Mincho", "Hira", "Yu")),
]


@pytest.fixture
def book(regelwerk, tmp_path):
    def write(language, word):
        settings = PACK_YAML.replace("language: en", f"language: {language}")
        topic = f"text:\n  a: {{label: {word}, text: {word} 12 → ★}}"
        folder = write_pack(tmp_path / "tiny", pack_files(topic, more={"pack.yaml": settings}))
        return regelwerk("book", folder, "--out", "book.pdf")

    return write


@pytest.fixture
def without_system_fonts(monkeypatch):
    bundled = pdf._fonts(of_system=False)
    monkeypatch.setattr(pdf, "_fonts", lambda of_system: bundled)


def fonts_of_letters(path):
    fonts = set()

    def note(text, _position, _offset, font, _size):
        if any(sign.isalpha() and not sign.isascii() for sign in text):
            fonts.add(font["/BaseFont"])

    for page in PdfReader(io.BytesIO(path.read_bytes())).pages:
        page.extract_text(visitor_text=note)
    return fonts


@pytest.mark.parametrize(("language", "word", "_named", "fitting"), SCRIPTS)
def test_a_script_gets_its_own_font(book, tmp_path, language, word, _named, fitting):
    if book(language, word).status and not os.environ.get("REGELWERK_NEEDS_BROWSER"):
        pytest.skip("no font for this script")
    fonts = fonts_of_letters(tmp_path / "book.pdf")
    assert fonts and all(any(part in font for part in fitting) for font in fonts), fonts


@pytest.mark.usefixtures("without_system_fonts")
@pytest.mark.parametrize(("language", "word", "named", "_fitting"), SCRIPTS)
def test_the_missing_font_is_named(book, tmp_path, language, word, named, _fitting):
    answer = book(language, word)
    assert named in " ".join((answer.out + answer.err).split())
    assert not (tmp_path / "book.pdf").exists()


@pytest.mark.usefixtures("without_system_fonts")
def test_hebrew_and_signs_need_no_font_of_the_computer(book, tmp_path):
    assert book("he", "גשם").status == 0
    assert all("LibertinusSerif" in font for font in fonts_of_letters(tmp_path / "book.pdf"))

from pathlib import Path

from cards import card_files
from packs import write_pack


def test_tables_with_texts_are_printed_even_without_numbers(regelwerk):
    write_pack(Path("tiny"), card_files())
    assert regelwerk("book", "tiny", "--out", "book.md").status == 0
    book = Path("book.md").read_text("utf-8")
    assert all(text in book for text in ("Pay 3 to deal 5 wounds.", "Nothing.", "Pay 40."))

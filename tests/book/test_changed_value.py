"""One changed value reaches the code and every book, and costs the translators nothing."""

import shutil
import subprocess
import sys

from regelwerk.resources import SHIPPED_PACKS

SINGULARS = {"de": "weniger als 1 Karte,", "en": "fewer than 1 card,"}


def test_a_hand_limit_of_one_is_in_the_code_and_in_both_books(regelwerk, tmp_path):
    pack = shutil.copytree(SHIPPED_PACKS / "battlemist", tmp_path / "rules" / "battlemist")
    before = regelwerk("text", "status", pack, "--json").json

    assert regelwerk("set", pack, "hand_limit", "1").status == 0

    assert regelwerk("text", "status", pack, "--json").json == before
    for language, singular in SINGULARS.items():
        book = tmp_path / f"{language}.md"
        assert regelwerk("book", pack, "--lang", language, "--out", book).status == 0
        assert singular in book.read_text(encoding="utf-8")
    assert regelwerk("build", pack).status == 0
    script = "import battlemist as b; print(b.cards_to_draw(hand=0), b.cards_to_draw(hand=1))"
    drawn = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path / "generated")
    assert drawn.split() == [b"1", b"0"]

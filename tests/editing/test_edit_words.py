from fractions import Fraction

import pytest

from packs import checked, pack_files
from regelwerk.editing.edit_words import edit_label, edit_text, present_text
from regelwerk.editing.edits import SetCell
from regelwerk.editing.merge import merge
from regelwerk.model.paths import CellPath
from regelwerk.wording.describer import Describer


@pytest.mark.parametrize(
    ("stored", "typed", "shown"), [("20%", "15%", ("20%", "15%")), ("0.2", "0.15", ("0,2", "0,15"))]
)
def test_a_conflict_keeps_percentages_and_gives_plain_digits_in_german(stored, typed, shown):
    topic = f"values:\n  share: {{label: Anteil, type: fraction 0..1, value: {stored}}}\n"
    pack = checked(pack_files(topic))
    edit = SetCell(CellPath("share"), Fraction(1, 2), Fraction(3, 20), typed)
    (conflict,) = merge(pack.files, pack.declared, [edit]).conflicts
    words = Describer(pack, "de")
    assert edit_label(words, edit) == "Anteil"
    assert (present_text(words, conflict), edit_text(words, edit)) == shown

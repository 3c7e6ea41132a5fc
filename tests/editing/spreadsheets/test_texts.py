import pytest

from regelwerk.compiler.pipeline import open_pack

SOURCE, GERMAN, STATE = "English (en)", "German (de)", "State (de)"
LIMIT, SHARE, HAND = "value.limit.label", "value.share.label", "passage.hand.text"


def imported(desk):
    desk.changes()
    files = desk.files()
    assert desk.bring_in().json["written"] == [] and desk.files() == files
    return open_pack(desk.root).pack


def test_source_and_translation_change_together(desk):
    desk.type(LIMIT, "Cap", SOURCE)
    desk.type(LIMIT, "Deckel", GERMAN)
    wording = imported(desk).wording
    assert (wording["en"][LIMIT], wording["de"][LIMIT]) == ("Cap", "Deckel")


def test_a_changed_source_sends_its_translation_to_review(desk):
    desk.type(LIMIT, "Cap", SOURCE)
    assert imported(desk).translations["de"].states[LIMIT] == "review"


def test_the_state_confirms_or_doubts_a_translation(desk):
    assert (desk.cell(SHARE, GERMAN).value, desk.cell(SHARE, STATE).value) == (
        "Anteil",
        "to review",
    )
    desk.type(SHARE, "done", STATE)
    desk.type(LIMIT, "to review", STATE)
    states = imported(desk).translations["de"].states
    assert (states[SHARE], states[LIMIT]) == ("done", "review")


def test_a_translation_of_an_earlier_source_is_not_current(desk):
    desk.type(LIMIT, "Deckel", GERMAN)
    desk.type(SHARE, "done", STATE)
    for key in (LIMIT, SHARE):
        desk.regelwerk("text", "set", "tiny", "en", key, "Another")
    edits, _problems = desk.upload()
    assert [(edit.new, edit.source) for edit in edits] == [("Deckel", "Limit"), ("Anteil", "Share")]
    states = imported(desk).translations["de"].states
    assert (states[SHARE], states[LIMIT]) == ("review", "review")
    assert b"Deckel" in desk.files()["locale/de.po"]


def test_a_text_changed_on_both_sides(desk):
    desk.regelwerk("text", "set", "tiny", "de", LIMIT, "Schranke")
    desk.refuses(desk.type(LIMIT, "Deckel", GERMAN), "sheet-conflict")
    assert "“Deckel” here, but has become “Schranke”" in desk.problem()["cause"]


def test_faulty_texts_name_their_cell(desk):
    desk.type(LIMIT, "Deckel", GERMAN)
    assert desk.cell(HAND, "Placeholders").value == "{limit}: Limit = 7"
    desk.refuses(desk.type(HAND, "Halte {grenze} Karten.", GERMAN), "placeholder-renamed")
    desk.type(HAND, None, GERMAN)
    desk.refuses(desk.type(HAND, "Hold {limmit} cards.", SOURCE), "unknown-value")
    desk.refuses(desk.type(HAND, None, SOURCE), "missing-value")


def test_odd_characters_survive_an_edit(desk):
    cell = desk.cell("passage.sum.text", SOURCE)
    cell.value += "!"
    expected = "+a _x000D_ x005F_ _x005F_x0041_ <b>\a\nb!"
    assert imported(desk).declared.texts["passage.sum.text"].wording == expected


def type_as_text(desk, *where):
    """As a spreadsheet program stores what is typed into a cell that is formatted as text."""
    cell = desk.type(*where)
    cell.data_type = "s"
    return cell


@pytest.mark.parametrize(
    "typed", ["=B3", "=b3", "= $B$3", "=Texts.B3", '="a"&B3', "=GROSS(B3)", "=TODAY()"]
)
@pytest.mark.parametrize(
    ("key", "header"),
    [(LIMIT, SOURCE), (LIMIT, GERMAN), ("share", "Value"), ("cards.+.scout", "Row")],
)
def test_a_formula_that_stayed_text(desk, key, header, typed):
    desk.refuses(type_as_text(desk, key, typed, header), "formula-as-text")


@pytest.mark.parametrize("typed", ["=1+2", "= 3 points", "=> next round"])
def test_a_text_may_start_with_an_equals_sign(desk, typed):
    type_as_text(desk, "passage.sum.label", typed, SOURCE)
    assert imported(desk).wording["en"]["passage.sum.label"] == typed


def test_an_exported_text_that_looks_like_a_formula_stays_text(desk):
    desk.regelwerk("text", "set", "tiny", "en", LIMIT, "=B3")
    desk.export()
    desk.reload()
    type_as_text(desk, LIMIT, "=B3 (de)", GERMAN)
    wording = imported(desk).wording
    assert (wording["en"][LIMIT], wording["de"][LIMIT]) == ("=B3", "=B3 (de)")


def test_a_comment_typed_into_a_text_names_its_cell(desk):
    desk.type(LIMIT, "Deckel", GERMAN)
    desk.refuses(desk.type(HAND, "Hold {limit}, 7.  # literal: 7", SOURCE), "comment-in-text")


def test_a_removed_placeholder_must_be_confirmed(desk):
    desk.refuses(desk.type(HAND, "Hold some cards.", SOURCE), "placeholder-removed")
    assert "--drop-placeholders" in desk.problem()["remedy"]
    assert desk.bring_in("--drop-placeholders").status == 0
    assert "Hold some cards." in desk.yaml()

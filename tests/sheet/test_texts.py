from regelwerk.pipeline import open_pack
from regelwerk.sheet.importing import read_sheet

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
    desk.book.save(desk.path)
    _settings, texts, (warning,) = read_sheet(
        open_pack(desk.root).pack, "a", desk.path.read_bytes()
    )
    assert (texts, warning.code) == ([], "needs-review")
    states = imported(desk).translations["de"].states
    assert (states[SHARE], states[LIMIT]) == ("review", "review")
    assert b"Deckel" in desk.files()["locale/de.po"]


def test_a_text_changed_on_both_sides(desk):
    desk.regelwerk("text", "set", "tiny", "de", LIMIT, "Schranke")
    desk.refuses(desk.type(LIMIT, "Deckel", GERMAN), "sheet-conflict")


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
    assert imported(desk).wording["en"]["passage.sum.text"] == expected

"""Drafts where a browser seldom gets: a disk that refuses, and a page that is out of date."""

from packs import checked, pack_files
from regelwerk.compiler.pipeline import check_pack
from regelwerk.workbench.drafts import Drafts
from regelwerk.workbench.fields import Input
from regelwerk.workbench.tabs import Tabs

PACK = checked(pack_files("values: {toll: {label: Toll, type: 0..9, value: 6}}"))


def test_a_draft_that_was_not_written_is_owned_up_to_and_written_later(tmp_path):
    tabs = Tabs(Drafts(tmp_path), check_pack)
    tabs.receive(PACK, "a", [(1, Input("cell:toll::", "4", "6"))])
    (tmp_path / "b.new").mkdir()  # so that only b's draft cannot be written
    tabs.receive(PACK, "b", [(1, Input("cell:toll::", "5", "6"))])
    tabs.receive(PACK, "a", [(2, Input("discard", ""))])
    assert not tabs.drafts.are_on_disk
    (tmp_path / "b.new").rmdir()
    tabs.drafted(PACK, "b")
    assert tabs.drafts.are_on_disk
    assert [edit.new for edit in Drafts(tmp_path).get("b").edits] == [5]


def test_words_typed_on_an_outdated_page_start_from_what_it_showed(tmp_path):
    tabs = Tabs(Drafts(tmp_path), check_pack)
    tabs.receive(PACK, "a", [(1, Input("cell:toll::", "2 more", "3"))])
    (conflict,) = tabs.drafted(PACK, "a").merged.conflicts
    assert (conflict.edit.new, conflict.present) == (5, 6)

"""Language codes and pack names become the names of modules and folders."""

import pytest

from packs import PACK_YAML, checked, errors, pack_files


@pytest.mark.parametrize(
    ("stem", "language"),
    [("sr@latin", "sr_Latn"), ("sr_RS@latin", "sr_Latn_RS"), ("ca@valencia", "ca")],
)
def test_a_modifier_of_gettext_counts_if_it_names_a_script(stem, language):
    assert list(checked(pack_files(more={f"locale/{stem}.po": ""})).translations) == [language]


@pytest.mark.parametrize("stem", ["root", "und", "de@x y"])
def test_a_code_for_no_language(stem):
    (problem,) = errors(pack_files(more={f"locale/{stem}.po": ""}))
    assert problem.code == "unknown-language"


def test_a_pack_name_that_windows_cannot_store():
    (problem,) = errors(pack_files(more={"pack.yaml": PACK_YAML.replace("tiny", "con")}))
    assert problem.code == "reserved-name"

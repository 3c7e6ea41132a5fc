import pytest

from packs import errors, pack_files

TOPIC = """
values:
  limit: {label: Limit, type: 1..9, value: 3}
text:
  hand: {label: Hand, text: "Keep {limit, plural, one {# card} other {# cards}}."}
"""
POLISH = """
msgctxt "passage.hand.text"
msgid "Keep {limit, plural, one {# card} other {# cards}}."
msgstr "Zatrzymaj {limit, plural, %s {# kartę} few {# karty} many {# kart} %s {# karty}}."
"""


def found(one, other):
    return errors(pack_files(TOPIC, more={"locale/pl.po": POLISH % (one, other)}))


@pytest.mark.parametrize(
    ("one", "other", "named"),
    [("jeden", "inne", "jeden"), ("one", "inne", "inne"), ("один", "other", "один")],
)
def test_a_translated_name_of_a_plural_form_is_told_so(one, other, named):
    [problem] = found(one, other)
    assert problem.cause.render("en") == (
        f"“{named}” is no plural form. Their names, such as “one” and “other”, are not translated."
    )
    assert "nicht übersetzt" in problem.cause.render("de")
    assert "one {# …} few {# …} many {# …} other {# …}" in problem.remedy.render("en")


@pytest.mark.parametrize("one", ["one", "One", "=1"])
def test_the_real_names_pass(one):
    assert found(one, "other") == []

"""Where a word can be replaced."""

import pytest

from packs import checked, pack_files
from regelwerk.compiler.advise.inflection import occurrences
from regelwerk.compiler.advise.text_words import prose_spans


@pytest.mark.parametrize(
    ("language", "phrase", "text", "found"),
    [
        ("en", "footman", "Footmen, a footman's foot", ["Footmen", "footman"]),
        ("en_GB", "great city", "Great cities, a great town", ["Great cities"]),
        ("de", "Großstadt", "Zwei Großstädte, eine Stadt", ["Großstädte"]),
        ("pl", "karta", "Odrzuć kartę lub 5 kart", ["kartę", "kart"]),
        ("hi", "सैनिक", "दो सैनिकों को", ["सैनिकों"]),
        ("ja", "歩兵", "各歩兵は動く", ["歩兵"]),
        ("en", "…", "Wait…", []),
    ],
)
def test_a_word_is_found_in_its_forms(language, phrase, text, found):
    assert [text[start:end] for start, end in occurrences([phrase], text, language)] == found


def test_names_of_placeholders_cases_and_links_are_no_prose():
    wording = "See [one](#one): {one, plural, one {# one} other {# ones}}."
    topic = f"""
    values:
      one: {{label: Limit, type: 1..9, value: 3}}
    text:
      one: {{label: Hand, text: "{wording}"}}
    """
    declared = checked(pack_files(topic)).declared
    spans = prose_spans(declared.texts["passage.one.text"], declared)
    assert [wording[start:end] for start, end in spans] == ["See [one", ": ", " one", " ones", "."]

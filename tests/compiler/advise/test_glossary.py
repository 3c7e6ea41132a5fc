import pytest

from packs import checked
from regelwerk.compiler.advise.glossary import Glossary

TYPES = """types:
  Place:
    label: Siedlung
    choice:
      town: {label: Stadt, amount: "{n, plural, one {# Stadt} other {# Städte}}"}
      city: {label: Großstadt, amount: "{n, plural, one {# Großstadt} other {# Großstädte}}"}
      free: Freie Stadt
      palace: Schloss
      moat: Graben
      wood: Wald
  Gear: {label: Gerät, choice: {lock: Schloss}}
values:
  city: {label: Zahl, type: 1..9, value: 3}
"""
KEY = "passage.intro.text"
TOWNS = "{city, plural, one {# Stadt} other {# Städte}}"
ENGLISH = {
    "type.Place.label": "Settlement",
    "type.Place.member.town.label": "town",
    "type.Place.member.city.label": "city",
    "type.Place.member.free.label": "free port",
    "type.Place.member.palace.label": "palace",
    "type.Place.member.moat.label": "moat",
    "type.Gear.member.lock.label": "lock",
}


def topic(text):
    return f'{TYPES}text:\n  intro: {{label: Anfang, text: "{text}"}}\n'


@pytest.mark.parametrize(
    ("source", "entry", "lacking"),
    [
        ("Eine Großstadt.", "A City.", []),
        ("Eine Großstadt.", "A town.", ["city"]),
        ("In Großstädten.", "In cities.", []),
        ("In Großstädten.", "In a velocity.", ["city"]),
        ("Großstädte: {city}", "Towns: {city}", ["city"]),
        (TOWNS, "{city, plural, one {# hut} other {# huts}}", ["town"]),
        ("Siedlungen der Stadt, der Stadt.", "Villages.", ["Settlement", "town"]),
        ("Die Hauptstadt, das Stadttor.", "The capital, the gate.", []),
        ("In der freien Stadt.", "In free ports.", []),
        ("Wir graben.", "We dig.", []),
        ("Das Schloss.", "The lock.", []),
        ("Das Schloss.", "The castle.", ["palace / lock"]),
        ("Der Wald.", "Anything, while the term has no translation.", []),
        ("Eine Großstadt.", ("A town.", "# glossary: ok"), []),
        ("Eine Großstadt.", ("A town.", "#, ignore-check-glossary"), []),
        ("Eine Großstadt.", ("A town.", "#, fuzzy"), []),
    ],
)
def test_english(translated, warnings, source, entry, lacking):
    found = warnings("glossary", translated(topic(source), ENGLISH | {KEY: entry}))
    assert [problem.cause.arguments["translation"] for problem in found] == lacking
    assert all(problem.place.source.name == "locale/en.po" for problem in found)


@pytest.mark.parametrize(
    ("language", "term", "good", "bad"),
    [
        ("pl", "miasto", "W mieście.", "W wiosce musi."),
        ("pl", "miasto", "Dla miast.", "Dla wsi."),
        ("ru", "город", "В городах.", "В деревне."),
        ("ja", "都市", "この都市で。", "この村で。"),
    ],
)
def test_other_languages(translated, warnings, language, term, good, bad):
    for wording, count in ((good, 0), (bad, 1)):
        entries = {"type.Place.member.town.label": term, KEY: wording}
        files = translated(topic("In der Stadt."), entries, language)
        assert len(warnings("glossary", files)) == count


def test_the_glossary_can_be_read(translated):
    pack = checked(translated(topic("Großstädte im Wald."), ENGLISH))
    glossary = Glossary(pack, "en")
    assert [(t.source, t.translation) for t in glossary.terms[:2]] == [
        ("Siedlung", "Settlement"),
        ("Stadt", "town"),
    ]
    uses = glossary.uses_in(pack.declared.texts[KEY])
    assert [(use.written, use.meanings[0].translation) for use in uses] == [
        ("Großstädte", "city"),
        ("Wald", None),
    ]


def test_a_word_that_numbers_many_members_is_no_term(translated):
    cards = ", ".join(f"card{n}: Karte {n}" for n in range(20))
    written = topic("Eine Karte.").replace("lock: Schloss", cards)
    pack = checked(translated(written))
    assert Glossary(pack, "en").uses_in(pack.declared.texts[KEY]) == []

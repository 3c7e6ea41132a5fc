import subprocess
import sys
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model.nodes import ListNode, ScalarNode
from regelwerk.model.notation import write_text
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Source


def parse(text):
    return parse_yaml(Source("a.yaml", "tiny/a.yaml", text))


def plain(node):
    if isinstance(node, ScalarNode):
        return node.text
    if isinstance(node, ListNode):
        return [plain(item) for item in node.items]
    return {key: plain(value) for key, value in node.entries.items()}


def problem_of(text):
    with pytest.raises(Mistake) as caught:
        parse(text)
    return caught.value.problem


CLEAN = (
    "größe:\n  a: [1, x]\n\n  b: >\n    eins\n    zwei\n\n    drei\n  c: |\n    vier\n    fünf\n"
)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "      \n"),
        CLEAN.replace("\n", "\t\r\n"),
        CLEAN.replace("\n", "\xa0\n"),
        CLEAN.rstrip(),
        "---\n" + CLEAN,
        CLEAN + "---\n",
        CLEAN + "\t# a comment\n",
        CLEAN.replace("ö", "o\u0308").replace("ü", "u\u0308"),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(text):
    expected = {"a": ["1", "x"], "b": "eins zwei\ndrei", "c": "vier\nfünf"}
    assert plain(parse(text)) == {"größe": expected}


@pytest.mark.parametrize("word", ["no", "3:1", "2027-01-02", "null", "010", "~", "50%", "=1+1"])
def test_scalars_stay_text(word):
    assert plain(parse(f"{word}: {word}")) == {word: word}
    assert plain(parse(f"{{{word}: {word}}}")) == {word: word}
    assert plain(parse(word)) == word


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", {}),
        ("# nothing\n", {}),
        ("{wood: 1,5}", {"wood": "1,5"}),
        ("{a: 1,5, b: 2,5, c: 0,5%}", {"a": "1,5", "b": "2,5", "c": "0,5%"}),
        ("{type: fraction 0,5..1,5}", {"type": "fraction 0,5..1,5"}),
        ("{1: 10,2: 15}", {"1": "10", "2": "15"}),
        ("[1,5]", ["1", "5"]),
        ('{"a":1,"b":[2]}', {"a": "1", "b": ["2"]}),
        ("{a: , b: 1,}", {"a": "", "b": "1"}),
        ("text:\n  Spieler:innen ziehen", {"text": "Spieler:innen ziehen"}),
        ("source:\n  https://example.org", {"source": "https://example.org"}),
    ],
)
def test_reads(text, expected):
    assert plain(parse(text)) == expected


def test_places_are_exact():
    root = parse('🎲: "ü🎲"\r\nb: {u\u0308: 1,5}\r\nc: |\r\n  x\r\n\r\nd:\r\n  - 7 # n\r\n\r\ne: 1')
    assert [node.place.text for node in root.entries.values()] == [
        '"ü🎲"',
        "{u\u0308: 1,5}",
        "|\r\n  x",
        "- 7",
        "1",
    ]
    assert root.entries["b"].entries["ü"].place.text == "1,5"
    assert str(root.key_places["e"]) == "tiny/a.yaml:9:1"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("a:\n\tb: 1", "tab-indentation", 2),
        ("a:\n  b: 1\n\tc: 1", "tab-indentation", 3),
        ("a:\n  b: 1\n  \tc: 1", "tab-indentation", 3),
        ("a:\n\xa0\xa0b: 1", "no-break-space", 2),
        ("a:\n  wood:2", "missing-space", 2),
        ("a:\n  wood:\xa02", "missing-space", 2),
        ("a:\n  1:10\n  2:15", "missing-space", 2),
        ("a:\n  wood:2\n  iron: 1", "missing-space", 2),
        ("a:\n  iron: 1\n  wood:2\nb: 1", "missing-space", 3),
        ("a: 1\nCount:{label: x}\n", "missing-space", 2),
        ("a: {wood:2}", "missing-space", 1),
        ("a: {iron: 1, wood:2}", "missing-space", 1),
        ("a: {given:{b: 1}}", "missing-space", 1),
        ("a:\n  wood 2\n  iron: 1", "missing-colon", 2),
        ("a:\n  iron: 1\n  wood 2\nb: 1", "missing-colon", 3),
        ("a: 1\nvalues\n  b: 1", "missing-colon", 2),
        ("a:\n  b: 1\n   c: 2", "wrong-indentation", 3),
        ("a:\n    b: 1\n  c: 2", "wrong-indentation", 3),
        ("a:\n  b: {x: 1}\n   c: 2", "wrong-indentation", 3),
        ("a: {wood: 1 iron: 2}", "second-colon", 1),
        ("a: {label: Merke: nie}", "second-colon", 1),
        ("a: {wood: 1, iron}", "missing-value", 1),
        ("a: {wood, iron}", "missing-value", 1),
        ("a: {wood: 1\nb: 2\n", "unclosed-bracket", 1),
        ("a: {wood: 1\nb: {c: 2}\n", "unclosed-bracket", 1),
        ("z: 1\na: [1, 2\n", "unclosed-bracket", 2),
        ("a: {wood: 1}}", "unexpected-sign", 1),
        ('a: "Holz\nb: 2\n', "unclosed-quote", 1),
        ('a: "Holz\nb: "Eisen"\n', "unclosed-quote", 1),
        ('a: "C:\\Spiele"', "backslash-in-quotes", 1),
        ("a: !!int 3", "unsupported-yaml", 1),
        ("a: &x 3", "unsupported-yaml", 1),
        ("a: 1\nb: *x", "unsupported-yaml", 2),
        ("a:\n  <<: {b: 1}", "unsupported-yaml", 2),
        ("a: 1\n---\nb: 2", "second-document", 2),
        ("ä: 1\nb: x\x0by", "invisible-character", 2),
        ("a: x\u2028y", "invisible-character", 1),
        pytest.param("[" * 1_000_000, "nested-too-deeply", 1, id="deep-flow"),
        pytest.param("- " * 1_000_000, "nested-too-deeply", 1, id="deep-block"),
    ],
)
def test_names_the_slip(text, code, line):
    problem = problem_of(text)
    assert (problem.code, problem.place.line) == (code, line)
    for message in (problem.cause, problem.remedy):
        assert message.render("de") != message.render("en")


@pytest.mark.parametrize(
    ("layout", "text"),
    [
        *[
            ("a: 1\ntext: TEXT\nb: 2\n", text)
            for text in [
                "{limit}",
                "{limit} Karten",
                "{n, plural, one {# Karte} other {# Karten}} ziehen",
                "{share, number, percent}",
                "Merke: nie",
                "Kosten:",
                "[wood] zählt",
                '"Holz" ist\'s',
                "- so",
                "> 3 Karten",
                "@alle",
            ]
        ],
        *[
            ("a: {text: TEXT, b: 2}\nc: 3\n", text)
            for text in ["Holz, Eisen, Korn", "Zieh {n} Karten", "{n} Karten", "Regel #3", "2, 3"]
        ],
    ],
)
def test_the_remedy_for_unquoted_text_gives_the_text_as_meant(layout, text):
    mended = problem_of(layout.replace("TEXT", text)).remedy.arguments["text"]
    assert plain(parse(mended)) == text


def test_a_key_twice_names_both_lines():
    problem = problem_of("ü: 1\nb: 2\nu\u0308: 3\n")
    assert (problem.code, problem.place.line) == ("duplicate-key", 3)
    assert problem.notes[0].place.line == 1


PIECES = [*"{}[],:#\"'\\|>-?&*!%\t\n a1ü", ": ", "\n  ", "- ", "\r\n", "a: ", "---", "...", "|2"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_tree_or_a_problem_within_it(text):
    try:
        place = parse(text).place
    except Mistake as mistake:
        place = mistake.problem.place
    assert 0 <= place.start <= place.end <= len(text)


@settings(derandomize=True, max_examples=300, database=None)
@given(st.text(st.characters(codec="utf-8") | st.sampled_from("\x85\u2028\ufeff\x7f\r\t \\\"'#:-")))
def test_a_written_text_reads_back(text):
    written, same = write_text(text), normalize("NFC", text)
    tree = parse(f"a: {written}\nb: [{written}]\nc: {{d: {written}}}\n")
    assert plain(tree) == {"a": same, "b": [same], "c": {"d": same}}


def test_pyyaml_without_libyaml_will_do():
    script = """
import sys
sys.modules["yaml._yaml"] = None
import yaml
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model.source import Source
node = parse_yaml(Source("a", "a", "\\xe4: 1\\nb: >\\n  c\\n  d\\n")).entries["b"]
print(yaml.__with_libyaml__, node.text, node.place.start)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False c d 8\n"

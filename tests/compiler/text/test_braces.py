"""A brace that is hardly meant as text is a problem; a format-1 pack goes on printing it."""

import json
import random

import pytest

from packs import PACK_YAML, checked, errors, pack_files, write_pack
from regelwerk.compiler.text.braces import quoted
from regelwerk.compiler.text.parser import parse
from regelwerk.compiler.upgrade.migration import upgrade
from regelwerk.model.source import typed_place

KEY = "passage.t.text"
CASES = "one {# card} other {# cards}"
PO = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
PO += "msgctxt {}\nmsgid {}\nmsgstr {}\n"


def files_with(wording, translation=None, format=2, scalar=None):
    topic = (
        "values:\n  hand_limit: {label: Most cards, type: 1..9, value: 7}\n"
        f"text:\n  t:\n    label: T\n    text: {scalar or json.dumps(wording)}\n"
    )
    more = {"pack.yaml": PACK_YAML.replace("format: 2", f"format: {format}")}
    if translation:
        more["locale/de.po"] = PO.format(*map(json.dumps, (KEY, wording, translation)))
    return pack_files(topic, more=more)


@pytest.mark.parametrize(
    ("wording", "said"),
    [
        (f"Hold {{hand limit, plural, {CASES}}}.", "Did you mean “hand_limit”?"),
        ("Hold {hand-limit}.", "Did you mean “hand_limit”?"),
        ("Hold {Most cards}.", "Did you mean “hand_limit”?"),
        ("Hold hand_limit}.", "closes nothing"),
        ("Hold {hand_limit}}.", "closes nothing"),
        (f"Hold {{hand_limit, plural, {CASES}}}}}.", "closes nothing"),
        ("Hold {{hand_limit}.", "never closed"),
        ("Hold {hand_limt cards.", "never closed"),
        ("Hold { {hand_limit}.", "never closed"),
        (f"Hold hand_limit, plural, {CASES}}}.", "outside a placeholder"),
        (f"Hold {{{{hand_limit, plural, {CASES}}}}}.", "outside a placeholder"),
    ],
)
def test_a_stray_brace_is_a_problem_in_a_source_and_in_a_translation(wording, said):
    for files in (files_with(wording), files_with("Hold {hand_limit}.", wording)):
        (problem,) = errors(files)
        message = f"{problem.cause.render('en')} {problem.remedy.render('en')}"
        assert problem.code == "stray-brace"
        assert problem.place.text[0] in "{}"
        assert said in message
        assert "write '{'" in message or "write '}'" in message


@pytest.mark.parametrize(("wording", "printed"), [("a '}' b", "a } b"), ("a'{' b", "a{ b")])
def test_the_advice_works(wording, printed):
    assert checked(files_with(wording)).wording["en"][KEY] == printed


@pytest.mark.parametrize("format", [1, 2])
def test_the_command_saves_no_such_text(regelwerk, tmp_path, format):
    pack = write_pack(tmp_path / "p", files_with("Hold {hand_limit}.", format=format))
    before = (pack / "main.yaml").read_bytes()
    run = regelwerk("text", "set", pack, "en", KEY, "Hold {hand_limit}}.")
    assert (run.status, (pack / "main.yaml").read_bytes()) == (1, before)
    assert "This “}” closes nothing." in run.out


@pytest.mark.parametrize(
    ("wording", "printed"),
    [
        ("Smile :-} it''s", "Smile :-} it''s"),
        ("The sign '}'", "The sign '}'"),
        ("{a b} it''s l'{hand_limit}}", "{a b} it's l'7}"),
        ("'{hand_limit}' {", "{hand_limit} {"),
        ("{hand_limit, plural, one {} other {'#'# {a b}}}", "#7 {a b}"),
        (f"{{hand limit, plural, {CASES}}}", f"{{hand limit, plural, {CASES}}}"),
    ],
)
def test_an_upgrade_keeps_what_is_printed_and_the_translation(wording, printed):
    old = files_with(wording, "De " + wording, format=1)
    assert [problem.code for problem in errors(old)] == ["changed-meaning"] * 2
    pack = checked(upgrade(old).files)
    assert (pack.wording["en"][KEY], pack.wording["de"][KEY]) == (printed, "De " + printed)


def test_an_upgrade_keeps_a_blocks_lines_and_comment():
    files = upgrade(files_with("", format=1, scalar=">  # why\n      One }\n      two")).files
    assert b">  # why\n      One '}'\n      two\n" in files.contents["main.yaml"]


def test_a_format_1_pack_with_braces_that_stay_text_needs_no_upgrade():
    wording = "{{ {a: 1} {2}"
    assert checked(files_with(wording, format=1)).wording["en"][KEY] == wording


def test_any_text_can_be_quoted():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices("{}'#a ", k=chance.randint(1, 8)))
        inner = quoted(text, in_plural=True)
        wording = f"{quoted(text)}{{n, plural, other {{{inner}}}}}"
        before, plural = parse(wording, typed_place("TEXT", wording), {})
        assert (before, plural.branches["other"]) == (text, [text]), wording

"""A pack from a stranger runs no Python, and touches nothing outside its folder and the output."""

import ast
import json
from hashlib import sha256

import pytest

from packs import PACK_YAML, checked, pack_files, write_pack
from regelwerk.play.rules.game import Game
from regelwerk.python.package import MARK, generate

CALL = "open('planted', 'w')"
CODE = [
    f'" + str({CALL}) + "',
    f'"""\n{CALL}\n"""',
    f"'''\n{CALL}\n'''",
    f'\\"; {CALL} #\\',
    f"x\r{CALL}\x0c\u2028{CALL}\x85{CALL}",
    "coding: utf-7 +AAo-" + CALL,
    "\x1b[2J\u202e %s %(planted)s \\N \\x",
]
TOPIC = """
title: TEXT
source: TEXT
types:
  Gem: {label: TEXT, source: TEXT, choice: {ruby: TEXT, opal: {label: TEXT, amount: TEXT}}}
  Bag: {label: TEXT, counts: Gem, each: 0..9}
  Box: {label: TEXT, fields: {size: {label: TEXT, type: 0..9}}}
values:
  limit: {label: TEXT, basis: ruling, reason: TEXT, type: 0..9, value: 3}
rules:
  fits: {label: TEXT, source: TEXT, basis: outside, reason: TEXT, inputs: {box: TEXT}}
refusals: {too_big: TEXT}
constraints: {small: TEXT}
text:
  note: {label: TEXT, text: TEXT}
"""
RULES = """
constraint small(box: Box): box.size is at most 8
rule fits(box: Box) -> Bag:  # COMMENT
  require box.size is at most limit else too_big
  give Bag(ruby: 1)
"""
PLAIN = pack_files(rules="rule one() -> 0..9: give 1")


def pack_saying(text):
    more = {
        "pack.yaml": PACK_YAML.replace("Tiny", "TEXT").replace("Notes", "TEXT"),
        "examples/main.yaml": "fits: [{given: {box: {size: 1}}, expect: {ruby: 2}, quoted: TEXT}]",
        "house-rules/more.yaml": "label: TEXT\ntext: TEXT\nvalues: {limit: 4}",
    }
    files = pack_files(TOPIC, RULES.replace("COMMENT", CALL), more)
    quoted = json.dumps(text).encode()
    return files._replace(
        contents={n: c.replace(b"TEXT", quoted) for n, c in files.contents.items()}
    )


def code_without_text(files):
    return {
        name: [(type(node), getattr(node, "id", None)) for node in ast.walk(ast.parse(source))]
        for name, source in generate(checked(files, "more")).items()
    }


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def outside(tmp_path):
    """A folder beside the pack, which must be the same after the test."""
    folder = tmp_path / "outside"
    folder.mkdir()
    (folder / "main.yaml").write_text("SECRET: [")
    (folder / "rules.py").write_text(f"{MARK}\n")
    before = snapshot(folder)
    yield folder
    assert snapshot(folder) == before


@pytest.mark.parametrize("text", CODE)
def test_text_changes_nothing_but_strings_in_the_generated_code(text):
    assert code_without_text(pack_saying(text)) == code_without_text(pack_saying("Harmless"))
    outcome = Game(checked(pack_saying(text))).apply("fits", {"box": {"size": 5}})
    assert outcome.messages["en"].split() == text.split()


@pytest.mark.parametrize("text", CODE)
def test_text_neither_runs_nor_steers_the_terminal(regelwerk, tmp_path, text):
    write_pack(tmp_path / "pack", pack_saying(text))
    assert regelwerk("build", "pack").status == 0
    for command in (
        ["test", "pack"],
        ["run", "pack", "fits", "box={size: 5}"],
        ["run", "pack", "fits"],
    ):
        answer = regelwerk(*command)
        assert answer.status != 0
        assert "\x1b" not in answer.out + answer.err
    assert not list(tmp_path.rglob("planted"))


@pytest.mark.parametrize(
    "name", ["../outside", "a/b", "a\\b", "a.b", f"x={CALL}", "__class__", "x\ny", "ｏpen"]
)
@pytest.mark.parametrize(
    "word", ["tiny", "main", "Gem", "ruby", "size", "limit", "too_big", "small", "note"]
)
def test_a_name_is_never_code_or_a_path(regelwerk, tmp_path, outside, word, name):
    files = pack_saying("Harmless")
    for file in ("pack.yaml", "main.yaml"):
        files.contents[file] = files.contents[file].replace(
            word.encode(), json.dumps(name).encode()
        )
    write_pack(tmp_path / "pack", files)
    answer = regelwerk("build", "pack")
    assert answer.status == 1
    assert "SECRET" not in answer.out + answer.err
    assert not (tmp_path / "generated").exists()


def test_a_yaml_tag_is_refused(regelwerk, tmp_path):
    write_pack(tmp_path / "pack", pack_files("title: !!python/object/apply:open [planted, w]"))
    assert "[unsupported-yaml]" in regelwerk("check", "pack").out
    assert not (tmp_path / "planted").exists()


def test_a_house_rule_is_not_a_path(regelwerk, tmp_path, outside):
    write_pack(tmp_path / "pack", pack_saying("Harmless"))
    for name in ("../../outside/main", outside / "main"):
        assert "[unknown-house-rule]" in regelwerk("check", "pack", "--with", name).out
        assert regelwerk("set", "pack", "limit", "2", "--with", name).status != 0


@pytest.mark.parametrize("link", ["extra.yaml", "house-rules/extra.yaml", "examples", "locale"])
def test_a_link_out_of_the_pack_is_not_followed(regelwerk, tmp_path, outside, link):
    path = write_pack(tmp_path / "pack", PLAIN) / link
    path.parent.mkdir(exist_ok=True)
    path.symlink_to(outside / "main.yaml" if path.suffix else outside)
    answer = regelwerk("check", "pack")
    assert "[link-out-of-pack]" in answer.out
    assert "SECRET" not in answer.out


@pytest.mark.parametrize("folder", ["pack", "generated"])
@pytest.mark.parametrize(
    ("target", "staged"),
    [
        ("../outside/new.py", ".regelwerk-pending/new-0"),
        ("OUTSIDE/new.py", ".regelwerk-pending/new-0"),
        ("link/new.py", ".regelwerk-pending/new-0"),
        (".git/hooks/pre-commit", ".regelwerk-pending/new-0"),
        ("stolen.txt", "../outside/main.yaml"),
        ("stolen.txt", ".git/config"),
    ],
)
def test_a_planted_journal_is_refused(regelwerk, tmp_path, outside, folder, target, staged):
    write_pack(tmp_path / "pack", PLAIN)
    home = tmp_path / folder
    entry = [target.replace("OUTSIDE", str(outside)), staged, "", sha256(b"x").hexdigest()]
    planted = {
        ".regelwerk-pending/journal.json": json.dumps([entry]).encode(),
        ".regelwerk-pending/new-0": b"x",
        ".git/config": b"x",
    }
    write_pack(home, PLAIN._replace(contents=planted))
    (home / "link").symlink_to(outside)
    before = snapshot(tmp_path)
    assert regelwerk("build", "pack").status == 1
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    "record",
    ['{"../outside": "../rules/gone"}', '{"link": "../rules/gone"}', "[" * 100_000],
    ids=["path", "link", "deep"],
)
def test_planted_origins_remove_nothing_outside(regelwerk, tmp_path, outside, record):
    write_pack(tmp_path / "rules" / "pack", PLAIN)
    (tmp_path / "generated").mkdir()
    (tmp_path / "generated" / "link").symlink_to(outside)
    (tmp_path / "generated" / ".regelwerk-origins").write_text(f"{MARK}\n{record}")
    assert regelwerk("build").status == (1 if "link" in record else 0)

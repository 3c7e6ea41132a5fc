import json

import pytest
import yaml
from jsonschema import Draft7Validator

from packs import PACK_YAML, pack_files
from regelwerk.compiler.load.documents import load_documents
from regelwerk.resources import SCHEMAS

GOOD = "{label: Gut, type: 1..9, value: 7}"


def load(topic="", rules="", more=None, raw=None, without=()):
    files = pack_files(topic, rules, more)
    contents = {name: data for name, data in files.contents.items() if name not in without}
    problems = []
    documents = load_documents(files._replace(contents=contents | (raw or {})), problems)
    return documents, problems


def only(problems):
    assert len(problems) == 1, [problem.cause.render("en") for problem in problems]
    problem = problems[0]
    for message in (problem.cause, problem.remedy):
        assert message.render("de") != message.render("en")
    return problem


@pytest.mark.parametrize(
    ("section", "entry", "code", "words"),
    [
        ("values", "{lable: A, type: T, value: 1}", "unknown-key", "“label”?"),
        ("values", "{label: A, type: T, vaule: 1}", "unknown-key", "“value”?"),
        ("values", "{label: A, type: T, wert: 1}", "unknown-key", "“value”?"),
        ("values", "{xyz: A, type: T, value: 1}", "unknown-key", "label"),
        ("values", "{type: T, value: 1}", "missing-key", "label"),
        ("values", "{label: A, type: T}", "missing-key", "value, rows"),
        ("values", "{label: A, type: T, rows: {1: 1}}", "missing-key", "“by”"),
        ("values", "{label: A, type: T, value: 1, rows: {1: 1}}", "conflicting-keys", "“rows”"),
        ("values", "{label: , type: T, value: 1}", "empty-entry", "“label”"),
        ("values", "{label: [A], type: T, value: 1}", "wrong-structure", '"[A]"'),
        ("values", "{label: A, B, type: T, value: 1}", "text-cut-short", '"A, B"'),
        ("values", "{label: A, type: T, value: 1, value: 2}", "duplicate-key", "“value”"),
        ("values", "7", "wrong-structure", "{label: …, type: …}"),
        ("values", "", "empty-entry", "“bad”"),
        ("types", "{label: A}", "missing-key", "choice"),
        ("types", "{label: A, type: T, choice: {a: A}}", "conflicting-keys", "“choice”"),
        ("types", "{label: A, counts: T}", "missing-key", "“each”"),
        ("types", "{label: A, only: [a]}", "missing-key", "“part_of”"),
        ("types", "{label: A, choice: [a, b]}", "wrong-structure", "name: value"),
        ("types", "{label: A, choice: {}}", "empty-entry", "“choice”"),
        ("types", "{label: A, choice: {a: {amount: B}}}", "missing-key", "label"),
        ("types", "{label: A, fields: {a: {label: B, typ: T}}}", "unknown-key", "“type”?"),
        ("types", "\n    label: A\n    choice:\n      a: Nr #1", "text-cut-short", '"Nr #1"'),
        ("rules", "\n    label: A\n    inputs:\n      a: Nr # 1", "text-cut-short", '"Nr # 1"'),
        ("rules", "\n    label: #1 der Liste", "text-cut-short", '"#1 der Liste"'),
        ("rules", "\n    label: Regel  #3", "text-cut-short", "#3"),
        ("text", "{label: A}", "missing-key", "text"),
        ("text", "{label: A, text: B, show: table}", "wrong-structure", "[a, b]"),
        ("text", "\n    label: A\n    text:\n      Merke: nie", "wrong-structure", '"Merke: nie"'),
        ("refusals", "Siehe #3", "text-cut-short", '"Siehe #3"'),
        ("constraints", "{limit}", "needs-quotes", '"{limit}"'),
    ],
)
def test_a_faulty_entry_gives_one_problem_and_is_dropped(section, entry, code, words):
    others = "" if section == "values" else "values:\n"
    documents, problems = load(f"{section}:\n  bad: {entry}\n{others}  good: {GOOD}\n")
    problem = only(problems)
    assert problem.code == code
    assert words in problem.cause.render("en") + problem.remedy.render("en")
    topic = documents.topics["main"].entries
    assert "bad" in documents.faulty
    assert "bad" not in topic[section].entries
    assert "good" in topic["values"].entries


def test_entries_of_one_shape_each_get_their_own_place():
    _, problems = load("rules:\n  a: {lable: A}\n  bb: {lable: B}\n  c: {label: C, label: D}\n")
    assert [(p.place.line, p.place.column) for p in problems] == [(2, 7), (3, 8), (4, 17)]


def test_comments_and_empty_sections_are_fine():
    documents, problems = load(
        """
        title: "A #1" # quoted
        source: 2 Economy      # set well apart
        values:
        types:
          Card: {label: A, rows_of: cards, choice: {a: A}}
          Count:
            label: A
            basis: Ruling # a word
            type: 0..9 # a type
        rules:
          r:
            label: A
            inputs:
        """,
        more={"examples/a.yaml": "q:\nr:\n- given:\n  expect: 1 # a number\n  note: A\n"},
    )
    assert problems == []
    topic = documents.topics["main"].entries
    assert list(topic) == ["title", "source", "types", "rules"]
    assert list(topic["rules"].entries["r"].entries) == ["label"]
    assert list(documents.examples["a"].entries) == ["r"]
    assert list(documents.examples["a"].entries["r"].items[0].entries) == ["expect", "note"]


@pytest.mark.parametrize("head", ["titel: A", "title:", "title: {a}", "title: A #1", "source: A"])
def test_a_faulty_title_does_not_hide_the_rest(head):
    documents, problems = load(raw={"main.yaml": f"{head}\nvalues:\n  a: {GOOD}\n".encode()})
    only(problems)
    assert {"title", "values"} <= documents.topics["main"].entries.keys()


@pytest.mark.parametrize(
    "topic",
    [
        f"valeus:\n  limit: {GOOD}\n",
        f"values:\n  a: {GOOD}\nvalues:\n  limit: {GOOD}\n",
        f"values:\n- limit: {GOOD}\n",
        f"values:\n\tlimit: {GOOD}\n",
        f"values:\nlimit: {GOOD}\n",
        "values:\n  limit:{label: A}\n",
    ],
)
def test_names_that_a_mistake_hides_are_faulty(topic):
    documents, problems = load(topic)
    only(problems)
    assert "limit" in documents.faulty


@pytest.mark.parametrize(
    ("example", "code"),
    [("{}", "missing-key"), ("{expect: 1, refused: a}", "conflicting-keys"), ("", "empty-entry")],
)
def test_only_the_faulty_example_is_dropped(example, code):
    documents, problems = load(more={"examples/a.yaml": f"r:\n- {example}\n- {{expect: 2}}\n"})
    assert only(problems).code == code
    assert len(documents.examples["a"].entries["r"].items) == 1


def test_house_rules():
    good = "label: A\nvalues: {a.b: [1]}\nexamples:\n  r:\n  - {expect: 1}\n"
    documents, problems = load(more={"house-rules/a.yaml": good, "house-rules/b.yaml": "label: ["})
    assert only(problems).place.source.name == "house-rules/b.yaml"
    assert list(documents.house_rules) == ["a"]
    assert list(documents.house_rules["a"].entries["values"].entries) == ["a.b"]
    assert {"b", "file:house-rules/b.yaml"} <= documents.faulty


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_are_refused(encoding):
    text = "values:\n  a: 1\ntitle: Größe\n"
    documents, problems = load(raw={"main.yaml": text.encode(encoding)})
    assert only(problems).code == "not-utf8"
    assert {"a", "file:main.yaml"} <= documents.faulty


def test_a_byte_order_mark_shifts_no_place():
    documents, problems = load(raw={"main.yaml": "title: Größe\r\n".encode("utf-8-sig")})
    assert problems == []
    place = documents.topics["main"].entries["title"].place
    assert (place.text, place.column) == ("Größe", 8)


@pytest.mark.parametrize("name", ["main.yaml", "main.rule"])
def test_conflict_markers(name):
    _, problems = load(more={name: "# a\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n"})
    assert (only(problems).code, problems[0].place.line) == ("merge-conflict", 2)


@pytest.mark.parametrize("name", ["main.yml", "main.YAML"])
def test_other_endings_are_read_but_not_beside_each_other(name):
    documents, problems = load(more={name: "title: A"}, without=["main.yaml"])
    assert (problems, documents.topics["main"].entries["title"].text) == ([], "A")
    assert only(load(more={name: "title: A"})[1]).code == "duplicate-file"


@pytest.mark.parametrize(
    ("more", "code", "words"),
    [
        ({"x.yaml": "title: A", "x.rule": "rule r():"}, "unlisted-file", "Add “x”"),
        ({"mian.rule": "rule r():"}, "unlisted-file", "“main.rule”"),
        ({"pack.yaml": PACK_YAML.replace("main", "mian")}, "missing-topic", "“main”"),
        ({"pack.yaml": PACK_YAML.replace("main", "main, x")}, "missing-topic", "Create"),
        ({"pack.yaml": PACK_YAML.replace("main", "main, main")}, "duplicate-topic", "Keep"),
    ],
)
def test_the_topics_and_the_folder_must_agree(more, code, words):
    problem = only(load(more=more)[1])
    assert problem.code == code
    assert words in problem.remedy.render("en")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("format: 3\nanything: new\n", "newer-format"),
        (PACK_YAML.replace("format: 2", "format: eins"), "unknown-format"),
        (PACK_YAML.replace("topics", "topcis"), "unknown-key"),
        (PACK_YAML.replace("[main]", "main"), "wrong-structure"),
        (PACK_YAML.replace("[main]", "[]"), "empty-entry"),
        (PACK_YAML.replace("[main]", "[[main]]"), "wrong-structure"),
        ("", "missing-key"),
        ("words", "wrong-structure"),
    ],
)
def test_an_unusable_pack_yaml(text, code):
    documents, problems = load(more={"pack.yaml": text})
    assert (documents, only(problems).code) == (None, code)


def test_a_folder_without_pack_yaml():
    documents, problems = load(without=["pack.yaml"])
    assert (documents, only(problems).code) == (None, "no-pack")


@pytest.mark.parametrize("kind", ["pack", "topic", "examples", "house-rule"])
def test_the_schemas_are_draft_7(kind):
    Draft7Validator.check_schema(json.loads((SCHEMAS / f"{kind}.schema.json").read_bytes()))


def test_the_schema_accepts_scalars_as_an_editor_types_them():
    topic = "title: 1914\nsource: 2.1\ntypes:\n  A: {label: yes, choice: {a: 1, b: no}}\nvalues:\n"
    schema = json.loads((SCHEMAS / "topic.schema.json").read_bytes())
    assert Draft7Validator(schema).is_valid(yaml.safe_load(topic))


def test_mac_line_ends_are_line_ends():
    documents, problems = load(raw={"main.yaml": b"# a\rsource: B\rtitle: C\r"})
    assert problems == []
    place = documents.topics["main"].entries["title"].place
    assert (place.text, place.line) == ("C", 3)


@pytest.mark.parametrize("stem", ["con", "AUX", "nul.old", "com1"])
def test_a_file_name_that_windows_cannot_store(stem):
    assert only(load(more={f"examples/{stem}.yaml": ""})[1]).code == "reserved-name"
    assert load(more={f"examples/my_{stem}.yaml": "", "examples/contest.yaml": ""})[1] == []


def test_a_topic_that_windows_cannot_store_is_one_problem():
    more = {"pack.yaml": PACK_YAML.replace("main", "main, con"), "con.yaml": "title: A"}
    assert only(load(more=more | {"con.rule": ""})[1]).code == "reserved-name"

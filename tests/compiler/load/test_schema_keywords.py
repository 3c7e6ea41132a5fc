"""A schema's keywords mean to Regelwerk what they mean to an editor's tools."""

import json

import pytest

from regelwerk.compiler.load.schemas import Schema, check
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model.source import Source
from regelwerk.resources import SCHEMAS

CARD = Schema(
    {
        "type": "object",
        "properties": {
            "name": {"type": "string", "maxLength": 5},
            "code": {"type": "string", "pattern": "^[A-Z][0-9]$", "examples": ["A1", "B2"]},
            "tags": {"type": "array", "maxItems": 2, "uniqueItems": True},
            "costs": {"type": "object", "propertyNames": {"pattern": "^[a-z]+$"}},
        },
    }
)


def problems_of(text):
    root = parse_yaml(Source("card.yaml", "card.yaml", text))
    return check(root, CARD, "card", root.place)


def test_values_that_fit_pass():
    assert problems_of("name: Größe\ncode: C3\ntags: [a, b]\ncosts: {wood: 1}") == []


@pytest.mark.parametrize(
    ("entry", "english", "german"),
    [
        ("name: Ritter", "longer than 5 characters. Shorten", "länger als 5 Zeichen"),
        ("code: 3C", "“3C” is not allowed here. Write it like this: A1, B2", "A1, B2"),
        ("tags: [a, b, c]", "These entries are not allowed", "nicht erlaubt"),
        ("tags: [a, a]", "These entries are not allowed", "nicht erlaubt"),
        ("costs: {Wood: 1}", "“Wood” is not allowed", "nicht erlaubt"),
    ],
)
def test_a_keyword_about_content_sees_the_real_value(entry, english, german):
    (problem,) = problems_of(f"other: 1\n{entry}")
    assert (problem.code, problem.place.line) == ("wrong-content", 2)
    for language, expected in (("en", english), ("de", german)):
        assert expected in f"{problem.cause.render(language)} {problem.remedy.render(language)}"


def test_only_descriptions_stand_beside_a_reference():
    """Draft 7 ignores what stands there, while Regelwerk and yaml-language-server merge it."""
    beside = set()
    for path in SCHEMAS.glob("*.json"):
        json.loads(path.read_bytes(), object_hook=lambda of: "$ref" in of and beside.update(of))
    assert beside == {"$ref", "title", "description"}

"""Regelwerk validates with shortcuts, so the schemas must not use what those would get wrong."""

import json
import re

from regelwerk.resources import SCHEMAS

COUNTING_OR_NAMING = re.compile(
    r'"(?:max(?:Items|Properties)|propertyNames|patternProperties|uniqueItems)":'
    r'|"min(?:Items|Properties)": (?![01]\b)|"items": \['
)


def test_no_schema_counts_entries_or_looks_at_their_names():
    """Validation drops repeats and the user's own names first."""
    schemas = list(SCHEMAS.glob("*.json"))
    assert schemas
    assert [
        path.name for path in schemas if COUNTING_OR_NAMING.search(path.read_text("utf-8"))
    ] == []


def test_only_descriptions_stand_beside_a_reference():
    """Draft 7 ignores what stands there, while Regelwerk and yaml-language-server merge it."""
    beside = set()
    for path in SCHEMAS.glob("*.json"):
        json.loads(path.read_bytes(), object_hook=lambda of: "$ref" in of and beside.update(of))
    assert beside == {"$ref", "title", "description"}

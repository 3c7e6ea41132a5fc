"""Validation drops repeats and the user's own names first, so no schema may depend on them."""

import re

from regelwerk.resources import SCHEMAS

COUNTING_OR_NAMING = re.compile(
    r'"(?:max(?:Items|Properties)|propertyNames|patternProperties|uniqueItems)":'
    r'|"min(?:Items|Properties)": (?![01]\b)|"items": \['
)


def test_no_schema_counts_entries_or_looks_at_their_names():
    schemas = list(SCHEMAS.glob("*.json"))
    assert schemas
    assert [
        path.name for path in schemas if COUNTING_OR_NAMING.search(path.read_text("utf-8"))
    ] == []

"""Which values a pack's texts name."""

from collections.abc import Iterator

from regelwerk.compiler.text.own_row import own_path
from regelwerk.compiler.text.parser import parse, placeholders
from regelwerk.model.pack import Declarations, Passage, Text
from regelwerk.model.paths import CellPath


def values_in_texts(declared: Declarations) -> Iterator[str]:
    """A value's own label and reason do not count. A table with texts is there to be read."""
    yield from (name for name, value in declared.values.items() if value.text_columns)
    for passage in declared.passages.values():
        yield from map(_value_of, passage.show)
    for key, text in declared.texts.items():
        names = _values_named(declared, text)
        yield from (name for name in names if not key.startswith(f"value.{name}."))


def values_in_passage(declared: Declarations, passage: Passage) -> Iterator[str]:
    yield from map(_value_of, passage.show)
    yield from _values_named(declared, passage.text)


def _values_named(declared: Declarations, text: Text) -> Iterator[str]:
    if "{" in text.wording:
        for each in placeholders(parse(text.wording, text.place, declared.values)):
            yield _value_of(own_path(text.key, each.path, declared.values))


def _value_of(path: str) -> str:
    return CellPath(path.lower()).value

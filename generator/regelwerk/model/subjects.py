"""What an edit changes and a problem is about, so that each interface can word and place it."""

from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.model.paths import CellPath


@dataclass(frozen=True)
class ValueSubject:
    """A value or any part of it, down to a cell."""

    path: CellPath


@dataclass(frozen=True)
class KeySubject:
    """What a row of a table is called, apart from what it holds."""

    table: str
    row: str


@dataclass(frozen=True)
class RangeSubject:
    """The numbers that a value or a type allows, or a field of one: `limit`, `Card.cost`."""

    owner: CellPath


@dataclass(frozen=True)
class TextSubject:
    language: str
    key: str


@dataclass(frozen=True)
class WordsSubject:
    """A number that a text writes out, or a term of the game that its source uses."""

    language: str
    key: str
    words: str


@dataclass(frozen=True)
class NameSubject:
    """A name that is used but unknown, or a member that something does not provide for."""

    name: str


@dataclass(frozen=True)
class RuleSubject:
    """Also a helper or a constraint."""

    name: str


@dataclass(frozen=True)
class ExampleSubject:
    rule: str
    call: str
    """Its inputs and dice, as a pack writes them."""


@dataclass(frozen=True)
class ScenarioSubject:
    name: str


@dataclass(frozen=True)
class AimSubject:
    scenario: str
    about: str
    """The key of its line, `folded`."""


@dataclass(frozen=True)
class HouseRuleSubject:
    name: str


Subject: TypeAlias = (
    ValueSubject
    | KeySubject
    | RangeSubject
    | TextSubject
    | WordsSubject
    | NameSubject
    | RuleSubject
    | ExampleSubject
    | ScenarioSubject
    | AimSubject
    | HouseRuleSubject
)


def text_subjects(language: str, key: str, source_language: str) -> tuple[TextSubject, ...]:
    """What is wrong with a translation may be due to its source."""
    return tuple(TextSubject(each, key) for each in dict.fromkeys((language, source_language)))

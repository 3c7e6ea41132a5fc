"""A pack: what its YAML declares, and the rules that its formulas add."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from regelwerk.model.aims import Aim
from regelwerk.model.formulas import Expression, Statement
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.sections import section_key
from regelwerk.model.source import PackFiles, Place
from regelwerk.model.types import Data, Record, Type


class Text(NamedTuple):
    """Wording of the game in its source language, with ICU-style placeholders."""

    key: str
    """Stable and unique, such as `value.hand_limit.label`."""
    wording: str
    topic: str
    """Empty for texts of pack.yaml and of house rules."""
    place: Place
    is_implied: bool = False
    """Not written in the pack but made from a name or a label; `place` is then theirs."""


Basis = Literal["stated", "ruling", "outside", "practice"]


class Ruling(NamedTuple):
    """A basis and reason that items share by name."""

    name: str
    place: Place
    basis: Basis
    reason: Text


class About(NamedTuple):
    """What every item of a topic records."""

    name: str
    topic: str
    place: Place
    """Of its name in the YAML."""
    label: Text
    source: str
    basis: Basis
    reason: Text | None
    ruling: str | None = None
    """The one that its basis and reason come from."""


class NamedType(NamedTuple):
    about: About
    type: Type
    labels: Mapping[str, Text]
    """Of its members or fields."""
    amounts: Mapping[str, Text]
    """For a choice that is counted: how `{n}` of each member read."""
    rows_of: str | None
    """For a choice whose members are the rows of this table."""


class Value(NamedTuple):
    about: About
    type: Type
    data: Data
    practice_rows: tuple[str, ...]
    key_labels: Mapping[str, Text]
    """Of those keys of a table that have a heading of their own."""
    text_columns: Mapping[str, Text] = MappingProxyType({})
    """Their headings. The texts themselves are among the pack's, by the key of a `RowText`."""
    has_labels: bool = False
    """Whether each row holds the label of the member that it is."""

    @property
    def whole(self) -> Found:
        return Found(CellPath(self.about.name), self.type, self.data)


class Cell(NamedTuple):
    """The smallest thing that an editor changes: a number, yes/no, member, die or whole list."""

    path: CellPath
    type: Type
    data: Data
    node: Node
    """Where it is written; for a field that is left out, the mapping that lacks it."""
    is_written: bool
    house_rule: str | None
    """The house rule that set it, in whose file `node` then is."""


class Passage(NamedTuple):
    """A section of the rulebook. Its label is its heading."""

    about: About
    text: Text
    show: tuple[str, ...]
    """Values to print after the text."""


class Topic(NamedTuple):
    name: str
    title: Text


class Heading(NamedTuple):
    """The YAML half of a rule."""

    about: About
    inputs: Mapping[str, Text]


class ScenarioHeading(NamedTuple):
    """A scenario as written; the rest of it can be read once the rules are known."""

    label: Text
    node: MapNode


class HouseRule(NamedTuple):
    name: str
    label: Text
    text: Text | None
    changes: Mapping[CellPath, Node]
    values: Mapping[str, Value]
    """Those that it changes, as they are under this house rule alone."""
    cells: Mapping[str, Cell]


Paper = Literal["a4", "letter"]

Facts = Mapping[str, Found]
"""By path: what an example's text can name besides the pack's values."""

Details = Mapping[str, Mapping[str, Type] | None]
"""By reason: what formulas hand to a refusal's text. None where a faulty formula hides that."""


class Broken(NamedTuple):
    """A requirement that a call does not meet."""

    reason: str
    details: Mapping[str, Data]
    messages: Mapping[str, str] = MappingProxyType({})
    """By language."""


class Declarations(NamedTuple):
    """Everything that the YAML says, examples aside. Mappings keep the pack's order."""

    name: str
    title: Text
    language: str
    document: str
    topics: Mapping[str, Topic]
    types: Mapping[str, NamedType]
    values: Mapping[str, Value]
    cells: Mapping[str, Cell]
    headings: Mapping[str, Heading]
    passages: Mapping[str, Passage]
    refusals: Mapping[str, Text]
    constraints: Mapping[str, Text]
    scenarios: Mapping[str, ScenarioHeading]
    house_rules: Mapping[str, HouseRule]
    """All that the pack has."""
    applied: tuple[str, ...]
    """The house rules that `values` and `cells` reflect."""
    texts: Mapping[str, Text]
    """Every text above, by key."""
    faulty: frozenset[str]
    """Names of items left out above because of a reported problem."""
    details: Details = MappingProxyType({})
    """Added once the formulas are read."""
    paper: Paper | None = None
    not_in_book: frozenset[str] = frozenset()
    """Names of the values that say `in_book: no`."""
    example_texts: Mapping[Place, Text] = MappingProxyType({})
    example_facts: Mapping[str, Facts] = MappingProxyType({})
    """By the key of the text. Added once the examples are read."""
    rulings: Mapping[str, Ruling] = MappingProxyType({})
    sections: Mapping[str, Text] = MappingProxyType({})
    """Of the document, by key. They are translated, but have no placeholders."""

    def concerned_by_rulings(self) -> dict[str, list[About]]:
        """By the key of each ruling's reason: the items that refer to it."""
        concerned: dict[str, list[About]] = {r.reason.key: [] for r in self.rulings.values()}
        for items in (self.passages, self.headings, self.values, self.types):
            for about in (item.about for item in items.values()):
                if about.ruling and about.reason:
                    concerned[about.reason.key].append(about)
        return concerned

    def details_of(self, key: str) -> Mapping[str, Type] | None:
        """For the text with this key."""
        if is_example_text(key):
            return {} if key in self.example_facts else None
        kind, _dot, name = key.partition(".")
        return self.details.get(name, {}) if kind == "refusal" else {}


def is_example_text(key: str) -> bool:
    """Only the book prints these."""
    return key.startswith("rule.") and key.split(".")[2:3] == ["example"]


class Rule(NamedTuple):
    name: str
    topic: str
    place: Place
    heading: Heading | None
    """None for a helper, which only other rules can call."""
    parameters: Mapping[str, Type]
    result: Type
    body: tuple[Statement, ...]
    calls: tuple[str, ...]
    """The rules that it calls directly."""
    rolls: bool
    refusals: tuple[str, ...]
    """Like `rolls`, this includes what the rules that it calls do."""


class Constraint(NamedTuple):
    """A condition on the pack's values, or on every record of one type."""

    name: str
    place: Place
    parameter: str | None
    record: Record | None
    condition: Expression
    """With a record, it reads nothing but that record."""


class Example(NamedTuple):
    rule: str
    place: Place
    node: Node
    given: Mapping[str, Data]
    dice: tuple[int | str, ...]
    expect: "Data | None"
    refused: str | None
    quoted: str | None
    """The section of the document that prints it; None for a derived example."""
    house_rule: str | None
    in_book: bool | None
    """Whether the rulebook prints it; None leaves that to the book."""
    broken: tuple[Broken, ...] = ()
    """If it lists them: all that it expects, each with some or all of its details."""
    under: str | None = None
    """The passage that it belongs to."""
    text: Text | None = None

    @property
    def departs(self) -> bool:
        """Whether it expects what the pack intends, rather than what the document prints."""
        return isinstance(self.node, MapNode) and "intended" in self.node.entries


class Scenario(NamedTuple):
    """A situation whose odds show what a change does to the game."""

    label: Text
    rule: str
    given: Mapping[str, Data]
    of: tuple[str, ...]
    """The way to a field of the result."""
    aims: tuple[Aim, ...] = ()


State = Literal["missing", "review", "done"]


class Translation(NamedTuple):
    """What `locale/LANGUAGE.po` holds, judged against the source texts as they are now."""

    language: str
    texts: Mapping[str, Text]
    """Only those that are done. Their places are in the PO file."""
    states: Mapping[str, State]
    """Of everything that is to be translated."""
    remarks: Mapping[str, tuple[str, ...]]
    """The translator's comments and the flags of each entry that has some."""


class Pack(NamedTuple):
    """A pack without errors."""

    files: PackFiles
    declared: Declarations
    rules: Mapping[str, Rule]
    """With the helpers, in the order of topics and then of their files."""
    constraints: tuple[Constraint, ...]
    examples: tuple[Example, ...]
    """Of the pack, and of the applied house rules."""
    scenarios: Mapping[str, Scenario]
    wording: Mapping[str, Mapping[str, str]]
    """By language and key: each text, or current translation, with its placeholders filled in."""
    translations: Mapping[str, Translation]

    def section(self, cited: str, language: str) -> str:
        """A `source` or `quoted` in the language, if the pack has it in that."""
        translation = self.translations.get(language)
        text = translation.texts.get(section_key(cited)) if translation else None
        return text.wording if text else cited

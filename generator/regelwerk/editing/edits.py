"""The changes that people make to a pack, wherever they make them.

Each has a `base`: what its author saw in its place. That is all `merge` needs to tell a change
from a conflict, however old the edit is.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from regelwerk.model.notation import write_data
from regelwerk.model.paths import CellPath
from regelwerk.model.printed_forms import folded
from regelwerk.model.subjects import (
    AimSubject,
    ExampleSubject,
    HouseRuleSubject,
    KeySubject,
    NameSubject,
    RangeSubject,
    ScenarioSubject,
    TextSubject,
    ValueSubject,
    WordsSubject,
)
from regelwerk.model.types import Data


@dataclass(frozen=True)
class _Edit:
    origin: str = field(default="", kw_only=True, compare=False)
    """The name of the file that it came from; empty if it was typed."""


@dataclass(frozen=True)
class SetCell(_Edit):
    """Also of a larger part of a value. A row is named as in the pack, or as in its `AddRow`."""

    path: CellPath
    base: Data
    new: Data
    spelling: str | None = None
    """How it was typed, where that is worth keeping: `50%`, `W6`."""
    words: str | None = None
    """How it follows from the game's own value, for a house rule to keep: `2 more`."""
    follows_game: bool = False
    """It takes the entry out of the open house rule. `new` is the game's own value."""
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Those of the cells inside it, by their paths."""

    @property
    def subject(self) -> ValueSubject:
        return ValueSubject(self.path)


@dataclass(frozen=True)
class AddRow(_Edit):
    table: str
    row: str
    """Its name in later edits: its key, or one that starts with `+` if the key may change."""
    key: str
    new: Data
    label: str = ""
    """For a row that is the member of a choice."""
    base: "Data | None" = None
    """The row that it replaces, once a conflict has been settled so."""
    spellings: Mapping[str, str] = field(default_factory=dict, compare=False)
    """How its cells were typed, by their paths."""

    @property
    def subject(self) -> ValueSubject:
        return ValueSubject(CellPath(self.table).child(self.row))


@dataclass(frozen=True)
class RemoveRow(_Edit):
    table: str
    row: str
    base: Data
    new: None = None

    @property
    def subject(self) -> ValueSubject:
        return ValueSubject(CellPath(self.table).child(self.row))


@dataclass(frozen=True)
class SetKey(_Edit):
    """Lets a row cover other numbers."""

    table: str
    row: str
    base: str
    new: str

    @property
    def subject(self) -> KeySubject:
        return KeySubject(self.table, self.row)


@dataclass(frozen=True)
class WidenRange(_Edit):
    """Lets a cell hold more numbers, and with it all that share its range. Written as a type."""

    path: CellPath
    owner: CellPath
    """The value, type or field that declares the range."""
    base: str
    new: str

    @property
    def subject(self) -> RangeSubject:
        return RangeSubject(self.owner)


@dataclass(frozen=True)
class SetText(_Edit):
    """Of the source language."""

    language: str
    key: str
    base: str
    new: str
    is_typo: bool = False
    """Its translations stay current."""
    drops: tuple[str, ...] = ()
    """The paths of the placeholders that its author has confirmed are to go."""

    @property
    def subject(self) -> TextSubject:
        return TextSubject(self.language, self.key)


@dataclass(frozen=True)
class Translate(_Edit):
    """With `new` the same as `base`, it confirms a translation or doubts it."""

    language: str
    key: str
    base: str
    new: str
    """An empty translation is a missing one."""
    source: str
    """What its author saw. If the source ends up as anything else, it stays to review."""
    needs_review: bool = False

    @property
    def subject(self) -> TextSubject:
        return TextSubject(self.language, self.key)


@dataclass(frozen=True)
class AcceptWarning(_Edit):
    """Keeps a number as a text writes it; without a number, a translation's choice of terms."""

    language: str
    key: str
    number: str = ""

    @property
    def subject(self) -> WordsSubject:
        return WordsSubject(self.language, self.key, self.number)


@dataclass(frozen=True)
class KeepExample(_Edit):
    """Its result is calculated with the other edits in place, so it cannot be out of date."""

    rule: str
    given: Mapping[str, Data]
    dice: tuple[int | str, ...]
    in_book: bool = field(default=False, compare=False)
    """Whether the rulebook is to print it."""

    @property
    def subject(self) -> ExampleSubject:
        return ExampleSubject(self.rule, write_data([self.given, list(self.dice)]))


@dataclass(frozen=True)
class KeepScenario(_Edit):
    name: str
    """Its name in later edits, and in the pack unless that is taken by then."""
    label: str
    rule: str
    given: Mapping[str, Data]
    of: tuple[str, ...]

    @property
    def subject(self) -> ScenarioSubject:
        return ScenarioSubject(self.name)


@dataclass(frozen=True)
class SetAim(_Edit):
    """One line of a scenario's aim, as typed. An empty text stands for no such line."""

    scenario: str
    about: str
    base: str
    new: str

    @property
    def subject(self) -> AimSubject:
        return AimSubject(self.scenario, folded(self.about))


ExampleChange: TypeAlias = Literal[
    "expect", "intend", "quote", "replace", "print", "hide", "remove"
]


@dataclass(frozen=True)
class ChangeExample(_Edit):
    """Like that of a new example, its result is calculated with the other edits in place."""

    file: str
    rule: str
    written: str
    """The example as its author saw it."""
    change: ExampleChange
    given: Mapping[str, Data]
    dice: tuple[int | str, ...]
    call: str
    """Its inputs, in its author's words."""

    @property
    def subject(self) -> ExampleSubject:
        part = "book" if self.change in ("print", "hide") else "result"
        return ExampleSubject(self.rule, f"{part} of {self.written} in {self.file}")


@dataclass(frozen=True)
class MoveHouseRule(_Edit):
    name: str
    written: str
    """Its file as its author saw it."""
    new: str | None
    """None deletes it."""

    @property
    def subject(self) -> HouseRuleSubject:
        return HouseRuleSubject(self.name)


@dataclass(frozen=True)
class AddMember(_Edit):
    choice: str
    member: str
    label: str
    model: str
    """The member whose cells it gets where `answers` has none."""
    amount: str = ""
    parts: tuple[str, ...] = ()
    """Those of the choice that it joins."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """By the key of each `Need`."""

    @property
    def subject(self) -> NameSubject:
        return NameSubject(f"{self.choice}.{self.member}")


@dataclass(frozen=True)
class RemoveMember(_Edit):
    choice: str
    member: str
    base: str
    """Its label."""
    new: None = None

    @property
    def subject(self) -> NameSubject:
        return NameSubject(f"{self.choice}.{self.member}")


MemberEdit: TypeAlias = AddMember | RemoveMember
ValueEdit: TypeAlias = SetCell | AddRow | RemoveRow | SetKey
TextEdit: TypeAlias = SetText | Translate
ScenarioEdit: TypeAlias = KeepScenario | SetAim
Addition: TypeAlias = (
    AddMember | ChangeExample | MoveHouseRule | AcceptWarning | KeepExample | KeepScenario
)
"""It has no `base`: it applies as long as its place is there."""
Edit: TypeAlias = RemoveMember | ValueEdit | WidenRange | TextEdit | SetAim | Addition

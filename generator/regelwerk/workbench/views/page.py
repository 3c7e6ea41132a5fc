"""What every view works from."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from regelwerk.compare.comparison import Comparison
from regelwerk.execute.describing import Describer
from regelwerk.model.pack import Pack
from regelwerk.workbench.desk import Desk, Drafted, Stored
from regelwerk.workbench.fields import Draft, Field, Fields

Item = TypeVar("Item")


class Input(NamedTuple):
    field: Field
    text: str
    """With the unsaved edit, if there is one."""


class Page:
    """One request about a pack that is sound on disk."""

    def __init__(
        self, desk: Desk, stored: Stored, draft: Draft, choices: Mapping[str, str], language: str
    ) -> None:
        assert stored.pack and stored.fields
        self.desk = desk
        self.stored = stored
        self.pack: Pack = stored.pack
        self.fields: Fields = stored.fields
        self.draft = draft
        self.choices = choices
        """What the user has selected or typed apart from edits: a topic, a search, a trial."""
        self.language = language
        self.words = Describer(self.pack, language)

    @cached_property
    def drafted(self) -> Drafted:
        return self.desk.drafted(self.stored, self.draft)

    @property
    def comparison(self) -> Comparison:
        assert self.drafted.pack
        return self.desk.compared(self.pack, self.drafted.pack, self.language)

    def input(self, name: str) -> Input:
        field = self.fields.get(name) or Field(name, "", "")
        return Input(field, self.draft[name].text if name in self.draft else field.stored)

    def choice(self, name: str, options: Sequence[str]) -> str:
        """The chosen option, else the first."""
        chosen = self.choices.get(name)
        return chosen if chosen and chosen in options else next(iter(options), "")

    def matches(self, *texts: str) -> bool:
        searched = " ".join(texts).casefold()
        return all(word in searched for word in self.choices.get("search", "").casefold().split())

    def part(self, items: Sequence[Item], size: int, name: str = "page") -> "Part[Item]":
        count, typed = max(1, -(-len(items) // size)), self.choices.get(name, "")
        number = min(max(int(typed[:9]), 1), count) if typed.isdecimal() else 1
        return Part(items[(number - 1) * size : number * size], number, count, name)


class Part(NamedTuple, Generic[Item]):
    """One page of a long list."""

    items: Sequence[Item]
    number: int
    pages: int
    choice: str

"""What every view works from."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from regelwerk.editing.edits import Edit
from regelwerk.editing.merge import StoredTexts
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import TextSubject
from regelwerk.play.comparison.comparison import Comparison
from regelwerk.wording.describer import Describer
from regelwerk.workbench.drafts import Draft
from regelwerk.workbench.fields import Fields
from regelwerk.workbench.search import Search
from regelwerk.workbench.tabs import Drafted, faulty_subjects
from regelwerk.workbench.workspace import Stored, Workspace

Item = TypeVar("Item")


class Page:
    """One request about a pack that is sound on disk."""

    def __init__(
        self,
        workspace: Workspace,
        stored: Stored,
        tab: str,
        choices: Mapping[str, str],
        language: str,
        *,
        is_feedback: bool = False,
        open_packs: Sequence[Workspace] = (),
    ) -> None:
        assert stored.pack and stored.texts
        self.workspace = workspace
        self.open_packs = open_packs
        self.stored = stored
        self.pack: Pack = stored.pack
        self.texts: StoredTexts = stored.texts
        self.tab = tab
        self.choices = choices
        """What the user has selected or typed apart from edits: a topic, a search, a trial."""
        self.language = language
        self._recheck = stored.recheck if is_feedback else None
        self.words = Describer(self.pack, language)

    @cached_property
    def drafted(self) -> Drafted:
        return self.workspace.tabs.drafted(self.pack, self.tab, self._recheck)

    @cached_property
    def sound_pack(self) -> Pack:
        """With the edits that have no error, so that one mistake does not hide all the others."""
        return self.workspace.tabs.sound_pack(self.pack, self.tab, self.drafted, self._recheck)

    @cached_property
    def faulty_texts(self) -> set[tuple[str, str]]:
        """The language and key of each text whose edit has an error."""
        faulty = faulty_subjects(self.drafted.problems)
        return {(each.language, each.key) for each in faulty if isinstance(each, TextSubject)}

    @property
    def draft(self) -> Draft:
        return self.drafted.draft

    @cached_property
    def fields(self) -> Fields:
        return Fields(self.pack, self.texts, self.draft, self.drafted.merged)

    @property
    def revision(self) -> str:
        """Changes with anything that this tab has not done itself."""
        return f"{self.stored.revision}-{self.draft.turn}"

    @cached_property
    def new_problems(self) -> list[tuple[Edit | None, Problem]]:
        """Without the warnings that the stored pack has as well."""
        known = {problem.identity for problem in self.stored.problems}
        return [each for each in self.drafted.problems if each[1].identity not in known]

    @property
    def comparison(self) -> Comparison:
        assert self.drafted.pack
        return self.workspace.compared(self.pack, self.drafted.pack, self.language)

    def choice(self, name: str, options: Sequence[str]) -> str:
        """The chosen option, else the first."""
        chosen = self.choices.get(name)
        return chosen if chosen and chosen in options else next(iter(options), "")

    @cached_property
    def search(self) -> Search:
        return Search(self.choices.get("search", ""), {self.language, *self.pack.wording})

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

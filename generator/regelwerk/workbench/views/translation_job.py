"""What there is to translate into the chosen language, and how far that has come."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from regelwerk.compiler.translations.due import due_states
from regelwerk.model.pack import Pack, State, Text
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.text_order import in_book_order


class Progress(NamedTuple):
    language: str
    done: int
    review: int
    missing: int


class Job:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.language = page.choice("language", list(page.pack.translations))
        """Empty while the pack has no translation."""
        self.entries = page.texts.entries.get(self.language, {})
        self.saved_states = due_states(page.pack, self.language)
        self.states = {**self.saved_states, **due_states(page.sound_pack, self.language)}
        """With the unsaved work."""

    @cached_property
    def sources(self) -> dict[str, Text]:
        """By key, in the order of the book."""
        declared = self.page.pack.declared
        texts = list(declared.texts.values())
        if self.language:
            texts = [self.page.texts.sources[self.language][key] for key in self.saved_states]
        return {text.key: text for text in in_book_order(declared, texts)}

    def is_open(self, key: str) -> bool:
        is_faulty = (self.language, key) in self.page.faulty_texts
        return is_faulty or self.states.get(key, "done") != "done"


def state(pack: Pack, language: str, key: str) -> State | None:
    translation = pack.translations.get(language)
    return translation.states.get(key) if translation else None


def progress(pack: Pack) -> list[Progress]:
    counts = {code: Counter(due_states(pack, code).values()) for code in pack.translations}
    return [Progress(code, of["done"], of["review"], of["missing"]) for code, of in counts.items()]

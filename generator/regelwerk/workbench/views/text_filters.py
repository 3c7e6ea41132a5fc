"""Which texts the Translate view lists."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from regelwerk.messages import Message
from regelwerk.model.pack import State, Text
from regelwerk.model.problems import Problem
from regelwerk.workbench import _
from regelwerk.workbench.views.problems import Problems
from regelwerk.workbench.views.text_order import chapter_of
from regelwerk.workbench.views.text_search import search_of
from regelwerk.workbench.views.translation_job import Job
from regelwerk.workbench.views.warned_texts import text_warned_of


class Filter(NamedTuple):
    name: str
    label: Message
    keys: Set[str]
    """With the unsaved work."""
    saved: Set[str] = frozenset()
    """Without it. These stay listed, so that no page shifts under the translator."""

    @property
    def option(self) -> str:
        return f"filter:{self.name}"


def filters(job: Job) -> list[Filter]:
    def by_state(name: str, label: Message, *states: State) -> Filter:
        now, saved = (
            {key for key, state in each.items() if state in states}
            for each in (job.states, job.saved_states)
        )
        return Filter(name, label, now, saved)

    standing = (problem for _edit, problem in Problems(job.page).standing())
    of_translations = [
        by_state("open", _("Missing or to review"), "missing", "review"),
        by_state("missing", _("Missing"), "missing"),
        by_state("review", _("To review"), "review"),
    ]
    return [
        Filter("all", _("All texts"), (job.saved_states or job.page.pack.declared.texts).keys()),
        *(of_translations if job.language else ()),
        Filter(
            "warning",
            _("With a warning"),
            _warned(job, standing),
            _warned(job, job.page.stored.problems),
        ),
    ]


def chosen_texts(job: Job, chosen: Filter, chapter: str) -> list[Text]:
    return [
        text
        for key, text in job.sources.items()
        if (key in chosen.keys or key in chosen.saved)
        and chapter in ("", chapter_of(text))
        and (not job.page.search or search_of(job).finds(text))
    ]


def _warned(job: Job, problems: Iterable[Problem]) -> set[str]:
    languages = (job.language, job.page.pack.declared.language)
    texts = map(text_warned_of, problems)
    return {text.key for text in texts if text and text.language in languages}

"""Finished translations of the same or a similar source text, from every open pack."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from rapidfuzz import fuzz, process

from regelwerk.model.pack import Pack, Text
from regelwerk.wording.describer import Describer
from regelwerk.workbench.views.translation_job import Job

_LEAST_LIKENESS = 75  # in percent of the letters
_MOST_OFFERS = 3


class Offer(NamedTuple):
    source: str
    translation: str
    game: str
    """The title of the pack that has it. Empty for this one."""


class Memory:
    def __init__(self, job: Job) -> None:
        self._job = job

    def offers(self, text: Text) -> list[Offer]:
        """The likest first, each translation once."""
        known = self._by_source
        near = process.extract(
            text.wording,
            list(known),
            scorer=fuzz.ratio,
            processor=str.casefold,
            score_cutoff=_LEAST_LIKENESS,
        )
        sources = [text.wording, *(source for source, _likeness, _index in near)]
        found: dict[str, Offer] = {}
        for offer in (offer for source in sources for offer in known.get(source, ())):
            found.setdefault(offer.translation, offer)
        found.pop(self._job.page.fields.text(self._job.language, text.key).text.strip(), None)
        return list(found.values())[:_MOST_OFFERS]

    @cached_property
    def _by_source(self) -> dict[str, list[Offer]]:
        known: dict[str, list[Offer]] = {}
        page = self._job.page
        for pack, game in self._packs():
            sources = _texts(pack, page.pack.declared.language)
            for key, translation in _texts(pack, self._job.language).items():
                # The key of a section or of a rulebook's phrase is made from its wording.
                if source := (sources if key in pack.declared.texts else self._job.sources).get(
                    key
                ):
                    offer = Offer(source.wording, translation.wording, game)
                    known.setdefault(source.wording, []).append(offer)
        return known

    def _packs(self) -> Iterator[tuple[Pack, str]]:
        page = self._job.page
        yield page.sound_pack, ""
        for workspace in page.open_packs:
            if workspace.root != page.workspace.root and (pack := workspace.stored().pack):
                yield pack, Describer(pack, page.language).wording(pack.declared.title)


def _texts(pack: Pack, language: str) -> Mapping[str, Text]:
    """Another pack may have been written in the language that this one is translated into."""
    translated = pack.translations[language].texts if language in pack.translations else {}
    return (
        {**translated, **pack.declared.texts} if language == pack.declared.language else translated
    )

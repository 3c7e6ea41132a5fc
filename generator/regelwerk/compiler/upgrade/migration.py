"""Brings a pack's files to the present format, in memory."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.compiler.declare.declarations import declare
from regelwerk.compiler.formulas.rules import check_formulas
from regelwerk.compiler.load.documents import FORMAT, Documents, load_documents
from regelwerk.compiler.load.splices import Splice, spliced
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.compiler.upgrade.meanings import changed_places
from regelwerk.compiler.upgrade.places import ChangedPlace, Reading
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles, Place

_MSGID = re.compile(r'^[ \t]*msgid\s*+("(?:[^"\\]|\\.)*+"(?:\s*+"(?:[^"\\]|\\.)*+")*+)', re.M)


class Upgrade(NamedTuple):
    files: PackFiles
    """Not yet checked. The very same files if there is nothing to do, or pack.yaml is unusable."""
    places: list[ChangedPlace]
    """Those that were rewritten, in the files as they were."""


def upgrade(files: PackFiles) -> Upgrade:
    reading = _read_older(files)
    if reading is None:
        return Upgrade(files, [])
    places = changed_places(reading)
    splices = [splice for changed in places for splice in changed.rewrite]
    rewritten = spliced(files, splices)
    if places and (after := _read_older(rewritten)):
        rewritten = spliced(rewritten, _sources_of_translations(rewritten, reading, after))
    documents = load_documents(rewritten, [])
    assert documents, "a rewrite leaves pack.yaml readable"
    return Upgrade(_with_present_format(rewritten, documents), places)


def in_format_of_edit(before: PackFiles, after: PackFiles) -> PackFiles:
    """An edit speaks the present format. Where that matters, it takes an older pack along.

    A pack that held a changed place before the edit, or an error that could hide one, stays
    in its format.
    """
    edited = _read_older(after)
    if edited is None or not changed_places(edited):
        return after
    original = _read_older(before)
    if original is None or original.problems or changed_places(original):
        return after
    return _with_present_format(after, edited.documents)


def _read_older(files: PackFiles) -> Reading | None:
    problems: list[Problem] = []
    documents = load_documents(files, problems)
    if documents is None or documents.format == FORMAT:
        return None
    declared = declare(documents, (), problems)
    check_formulas(documents.formulas, declared, problems)
    return Reading(files, documents, declared, problems)


def _with_present_format(files: PackFiles, documents: Documents) -> PackFiles:
    return spliced(files, [Splice(documents.pack.entries["format"].place, str(FORMAT))])


def _sources_of_translations(files: PackFiles, old: Reading, new: Reading) -> Iterator[Splice]:
    """A text that is only spelt anew keeps its translations as current as they were."""
    import polib

    for catalogue in catalogues(files, []):
        for key, (entry, place, _translation) in catalogue.by_key().items():
            was, now = (reading.declared.texts.get(key or "") for reading in (old, new))
            if was and now and entry.source == was.wording != now.wording:
                msgid = _MSGID.search(place.source.text, place.start, place.end)
                assert msgid, "every entry has one"
                yield Splice(Place(place.source, *msgid.span(1)), f'"{polib.escape(now.wording)}"')

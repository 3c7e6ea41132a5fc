"""Lets translations follow texts that get another key, or go."""

import re
from collections.abc import Mapping

from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.editing.splices import Splice, spliced
from regelwerk.editing.texts import edit_texts
from regelwerk.model.source import PackFiles

_CONTEXT = re.compile(r'^[ \t]*msgctxt(?:\s*"(?:[^"\\]|\\.)*")+', re.MULTILINE)


def with_moved_keys(files: PackFiles, moved: Mapping[str, str | None]) -> PackFiles:
    """`files` have the texts under their new keys already. None stands for one that is gone."""
    splices = []
    for catalogue in catalogues(files, []) if moved else ():
        for entry, place, _translation in catalogue.entries:
            if entry.key and entry.key in moved and not entry.is_obsolete:
                written = place.text.replace("\r\n", "\n")
                context, key = _CONTEXT.search(written), moved[entry.key]
                text = written.replace(context[0], f'msgctxt "{key}"') if context and key else ""
                splices.append(Splice(place, text))
    if not splices:
        return files
    files = spliced(files, splices)
    declared = declarations_of(files, (), [])
    return edit_texts(files, declared, []) if declared and not declared.faulty else files

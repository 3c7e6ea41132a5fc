"""The PO template, from which Weblate and Poedit start a language. Only a sync reads it."""

from pathlib import Path

from regelwerk.compiler.load.file_text import decode
from regelwerk.compiler.translations.catalogues import Catalogue
from regelwerk.compiler.translations.po import read_po
from regelwerk.compiler.translations.sync import ANY_LANGUAGE, synced
from regelwerk.disk.disk import content_of, disk_errors_as_mistakes
from regelwerk.editing.proposal import snapshot
from regelwerk.editing.splices import Splice, spliced, with_file
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import PackFiles, Place

TEMPLATE = "locale/template.pot"


def snapshot_with_template(root: Path, problems: list[Problem]) -> PackFiles:
    files = snapshot(root, problems)
    with disk_errors_as_mistakes(root):
        content = content_of(root, TEMPLATE)
    if content is None:
        return files
    return files._replace(contents={**files.contents, TEMPLATE: content})


def with_synced_template(files: PackFiles, declared: Declarations) -> PackFiles:
    if TEMPLATE not in files.contents:
        files = with_file(files, TEMPLATE, "")
    source = decode(files, TEMPLATE)
    entries, problems = read_po(source)
    for problem in problems:
        raise Mistake.of(problem)
    if text := synced(Catalogue(ANY_LANGUAGE, source, entries), declared):
        return spliced(files, [Splice(Place(source, 0, len(source.text)), text)])
    return files

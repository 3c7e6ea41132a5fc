"""The texts and translations that format 2 would read otherwise, each with one rewrite."""

from collections.abc import Iterator, Mapping

from regelwerk.compiler.load.splices import Splice
from regelwerk.compiler.text.markup import is_prose
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.compiler.upgrade import _
from regelwerk.compiler.upgrade.braces import brace_readings, requoted
from regelwerk.compiler.upgrade.markup import reads_as_markup, with_escapes
from regelwerk.compiler.upgrade.places import ChangedPlace, Reading
from regelwerk.model.notation import write_text
from regelwerk.model.pack import Value
from regelwerk.model.source import Place


def changed_wordings(reading: Reading) -> Iterator[ChangedPlace]:
    declared = reading.declared
    for key, text in declared.texts.items():
        if not text.is_implied:
            yield from _changed(key, text.wording, text.place, declared.values, in_yaml=True)
    for catalogue in catalogues(reading.files, []):
        for name, (entry, _place, place) in catalogue.by_key().items():
            if name and name in declared.texts:
                yield from _changed(name, entry.translation, place, declared.values, in_yaml=False)


def _changed(
    key: str, wording: str, place: Place, values: Mapping[str, Value], *, in_yaml: bool
) -> Iterator[ChangedPlace]:
    braces = requoted(wording, place, values)
    is_marked = is_prose(key) and reads_as_markup(braces[0] if braces else wording, place, values)
    if not braces and not is_marked:
        return

    def rewritten(old: str) -> str:
        new = (requoted(old, place, values) or (old,))[0]
        return with_escapes(new, place, values) if is_marked else new

    header, line_end, lines = place.text.replace("\r\n", "\n").partition("\n")
    if not in_yaml:
        import polib

        written = f'"{polib.escape(rewritten(wording))}"'
    elif header[0] in "|>":  # a block keeps its lines and its comment: they differ only in blanks
        written = header + line_end + rewritten(lines)
    else:
        written = write_text(rewritten(wording))
    if braces:
        readings, for_the_new = brace_readings(braces[1])
    else:
        readings = _(
            "Format 1 prints this text's stars, dashes, brackets and backslashes as they stand. "
            "In format 2 they make emphasis, lists, links and icons."
        )
        for_the_new = _("For the new meaning, write “format: 2” in pack.yaml.")
    yield ChangedPlace(place, readings, for_the_new, (Splice(place, written),))

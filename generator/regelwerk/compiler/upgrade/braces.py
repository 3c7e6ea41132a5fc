"""Format 2: a brace without its partner, or a misspelt placeholder, is no longer printed."""

from collections.abc import Iterator, Mapping

from regelwerk.compiler.load.splices import Splice
from regelwerk.compiler.text.braces import Slip, has_braces, quoted
from regelwerk.compiler.text.parser import Parser
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.compiler.upgrade import _
from regelwerk.compiler.upgrade.places import ChangedPlace, Reading
from regelwerk.model.notation import write_text
from regelwerk.model.pack import Value
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place


def stray_braces(reading: Reading) -> Iterator[ChangedPlace]:
    declared = reading.declared
    for text in declared.texts.values():
        if not text.is_implied and (found := _requoted(text.wording, text.place, declared.values)):
            written = _as_scalar(found[0], text.place, declared.values)
            yield _changed(text.place, written, found[1])
    for catalogue in catalogues(reading.files, []):
        for key, (entry, _place, place) in catalogue.by_key().items():
            if key in declared.texts and (
                found := _requoted(entry.translation, place, declared.values)
            ):
                import polib

                yield _changed(place, f'"{polib.escape(found[0])}"', found[1])


def _requoted(
    wording: str, place: Place, values: Mapping[str, Value]
) -> tuple[str, Slip | None] | None:
    """The wording that reads today as this one did, if that is another."""
    if not has_braces(wording):
        return None
    parser = Parser(wording, place, values)
    try:
        parts = parser.parts()
    except Mistake:
        return None  # it was a problem in format 1 too
    if "{" not in wording:  # printed as it stood, apostrophes and all
        return (quoted(wording), parser.slip) if parser.slip or parts != [wording] else None
    if not parser.slip:
        return None
    for start, end, text, in_plural in sorted(parser.literals, reverse=True):
        if has_braces(text) or "'" in text:
            wording = wording[:start] + quoted(text, in_plural=in_plural) + wording[end:]
    return wording, parser.slip


def _as_scalar(wording: str, place: Place, values: Mapping[str, Value]) -> str:
    """A block keeps its lines and its comment: they differ from its wording only in blanks."""
    header, line_end, lines = place.text.replace("\r\n", "\n").partition("\n")
    if header[0] in "|>" and (found := _requoted(lines, place, values)):
        return header + line_end + found[0]
    return write_text(wording)


def _changed(place: Place, written: str, slip: Slip | None) -> ChangedPlace:
    if slip:
        readings = _("{cause} Format 1 prints it as it stands.", cause=slip.cause)
        for_the_new = _("Or correct it: {remedy}", remedy=slip.remedy)
    else:
        readings = _("Format 1 prints the apostrophes around this brace; now they quote it.")
        for_the_new = _("You can then take out the doubled apostrophes.")
    return ChangedPlace(place, readings, for_the_new, (Splice(place, written),))

"""Format 2: a brace without its partner, or a misspelt placeholder, is no longer printed."""

from collections.abc import Mapping

from regelwerk.compiler.text.braces import Slip, has_braces, quoted
from regelwerk.compiler.text.parser import Parser
from regelwerk.compiler.upgrade import _
from regelwerk.messages import Message
from regelwerk.model.pack import Value
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place


def requoted(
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


def brace_readings(slip: Slip | None) -> tuple[Message, Message]:
    """What has changed, and how to get the new meaning."""
    if slip:
        readings = _("{cause} Format 1 prints it as it stands.", cause=slip.cause)
        return readings, _("Or correct it: {remedy}", remedy=slip.remedy)
    readings = _("Format 1 prints the apostrophes around this brace; now they quote it.")
    return readings, _("You can then take out the doubled apostrophes.")

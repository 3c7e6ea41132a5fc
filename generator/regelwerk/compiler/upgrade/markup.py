"""Format 2: in prose, Markdown's signs are no longer printed as they stand."""

from collections.abc import Mapping

from regelwerk.compiler.text.braces import has_braces
from regelwerk.compiler.text.markup import escaped, has_markup, may_have_markup
from regelwerk.compiler.text.parser import Parser
from regelwerk.compiler.text.prose import readings
from regelwerk.model.pack import Value
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place


def reads_as_markup(wording: str, place: Place, values: Mapping[str, Value]) -> bool:
    if not may_have_markup(wording) or not has_braces(wording):
        return has_markup(wording)
    try:
        return any(map(has_markup, readings(Parser(wording, place, values).parts())))
    except Mistake:
        return False  # it was a problem in format 1 too


def with_escapes(wording: str, place: Place, values: Mapping[str, Value]) -> str:
    """Placeholders keep their names."""
    if not has_braces(wording):
        return escaped(wording)
    parser = Parser(wording, place, values)
    parser.parts()
    for start, end, _text, _in_plural in sorted(parser.literals, reverse=True):
        wording = wording[:start] + escaped(wording[start:end]) + wording[end:]
    return wording

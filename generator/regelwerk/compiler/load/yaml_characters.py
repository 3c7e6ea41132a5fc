"""Deals with the characters that an editor does not show, before the parser sees them."""

import re

from regelwerk.compiler.load import _
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place, Source

_ODD_SPACES = "\xa0\u2000-\u200b\u202f\u3000"
_BLANK = f"[ \t{_ODD_SPACES}]"
_UNUSUAL = re.compile("[^\n -~¡-\u1fff\u2010-\u2027]")
# Includes what YAML takes for a line end although editors do not.
_INVISIBLE = re.compile(
    "[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]|\r(?!\n)"
)
_IDLE_BLANKS = re.compile(f"(?<!{_BLANK}){_BLANK}++(?=\r?$)|^{_BLANK}++(?=#)", re.M)
_ODD_INDENT = re.compile(f"^ *+([{_ODD_SPACES}])", re.M)
_ODD_BLANK = re.compile(f"[\t{_ODD_SPACES}]")


def parsable_text(source: Source) -> str:
    """The text with plain spaces wherever blanks mean nothing. Every offset stays the same."""
    text = source.text
    if not _UNUSUAL.search(text):
        return text
    if found := _INVISIBLE.search(text):
        raise Mistake(
            "invisible-character",
            Place(source, *found.span()),
            _("An invisible character (U+{code}) stands here.", code=f"{ord(found[0]):04X}"),
            _("Delete it, or type this line anew. Such characters come from copying and pasting."),
        )
    if _ODD_BLANK.search(text):
        text = _IDLE_BLANKS.sub(lambda blanks: " " * len(blanks[0]), text)
        if found := _ODD_INDENT.search(text):
            raise Mistake(
                "no-break-space",
                Place(source, *found.span(1)),
                _("This line is indented with no-break spaces, which only look like spaces."),
                _("Delete the indentation and type it again with the space bar."),
            )
    return text

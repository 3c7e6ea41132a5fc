"""Language codes."""

from regelwerk.declare import _
from regelwerk.load.slips import shortened
from regelwerk.messages import LANGUAGES
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place


def read_language(typed: str, place: Place) -> str:
    """The code as gettext spells it: `pt-br` is `pt_BR`."""
    typed = typed.strip()
    if typed.lower() in LANGUAGES:
        return typed.lower()
    from babel import Locale, UnknownLocaleError

    try:
        return str(Locale.parse(typed.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        cause = _("“{name}” is not the code of a language.", name=shortened(typed))
        remedy = _("Write a code such as de for German or en for English.")
        raise Mistake("unknown-language", place, cause, remedy) from None

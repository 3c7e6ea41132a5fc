"""Language codes."""

from contextlib import suppress

from babel import Locale, UnknownLocaleError

from regelwerk.compiler.declare import _
from regelwerk.compiler.load.slips import shortened
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place

_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl"}


def read_language(typed: str, place: Place) -> str:
    """One spelling, fit to name a module: `pt-br` is `pt_BR`, and `sr@latin` is `sr_Latn`."""
    typed = typed.strip()
    code, _at, modifier = typed.replace("-", "_").partition("@")
    language, *rest = code.split("_")
    script = _SCRIPTS.get(modifier.lower())
    parts = [language, script, *rest] if script else [language, *rest, modifier]
    if language.lower() not in ("root", "und"):  # Babel's names for no language
        with suppress(ValueError, UnknownLocaleError):
            return str(Locale.parse("_".join(filter(None, parts))))
    cause = _("“{name}” is not the code of a language.", name=shortened(typed))
    remedy = _("Write a code such as de for German or en for English.")
    raise Mistake("unknown-language", place, cause, remedy)

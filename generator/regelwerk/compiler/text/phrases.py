"""Regelwerk's own words for players. A pack translates them into languages that Regelwerk lacks."""

import re

from regelwerk.compiler.text import _
from regelwerk.messages import Message, templates_of

YES, NO, NOTHING, BLANK_FACE = _("yes"), _("no"), _("nothing"), _("blank")
PHRASE_ARGUMENT = re.compile(r"\{(\w+)\}")


def die_name(faces: int) -> Message:
    return _("d{faces}", faces=faces)


def phrase_key(template: str) -> str:
    return f"regelwerk.{template}"


def all_phrases() -> list[str]:
    return [
        *(word.template for word in (YES, NO, NOTHING, BLANK_FACE, die_name(6))),
        *templates_of("book"),
    ]

"""Slips in typing YAML that more than one stage can come upon."""

from regelwerk import limits
from regelwerk.compiler.load import _
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place


def shortened(text: str) -> str:
    """The user's text on one line, short enough for a message."""
    text = " ".join(text[:1000].split())
    return text if len(text) <= 100 else f"{text[:60]} … {text[-30:]}"


def quoted(text: str) -> str:
    """How to write the text so that YAML takes it literally."""
    text = shortened(text)
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def missing_space(place: Place) -> Mistake:
    """The place holds a key, its colon and what follows."""
    key, _colon, rest = shortened(place.text.partition("\n")[0]).partition(":")
    return Mistake(
        "missing-space",
        place,
        _("An ordinary space is missing after “{key}:”.", key=key),
        _("Write: {key}: {rest}", key=key, rest=rest.strip()),
    )


def nested_too_deeply(place: Place) -> Mistake:
    return Mistake(
        "nested-too-deeply",
        place,
        _("This is nested more than {limit} levels deep.", limit=limits.YAML_NESTING),
        _("Check the brackets and the indentation."),
    )


def needs_quotes(place: Place, sign: str) -> Mistake:
    """The place holds the whole text as it was meant."""
    return Mistake(
        "needs-quotes",
        place,
        _("This text has no quotes around it, so its “{sign}” is not read as text.", sign=sign),
        _("Put the whole text in quotes: {text}", text=quoted(place.text)),
    )


def cut_by_comment(place: Place) -> Mistake:
    """The place holds the whole text as it was meant."""
    return Mistake(
        "text-cut-short",
        place,
        _("The “#” starts a comment, so the rest of this text would be lost."),
        _(
            "Put the whole text in quotes: {text}. If it is a comment, move it to its own line.",
            text=quoted(place.text),
        ),
    )


def device_name(name: str, place: Place) -> Mistake:
    return Mistake(
        "reserved-name",
        place,
        _("Windows cannot store a file or folder named “{name}”.", name=name),
        _("Choose another name, for example by adding a word to it."),
    )

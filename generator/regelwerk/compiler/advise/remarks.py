"""Finds a comment that accepts a warning inside a text, where players would read it."""

import re
from collections.abc import Iterator

from regelwerk.compiler.advise import _
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import TextSubject

_REMARK = re.compile(
    r"#[ \t]*+literal[ \t]*+:[ \t]*+[^\s}]*+|\bliteral[ \t]*+:[ \t]*+[dw]?[0-9]++"
    r"|(?:#[ \t]*+|\b)glossary[ \t]*+:[ \t]*+ok\b",
    re.IGNORECASE,
)


def find_misplaced_remarks(pack: Pack) -> Iterator[Problem]:
    declared = pack.declared
    translated = ((each.language, each.texts) for each in pack.translations.values())
    for language, texts in ((declared.language, declared.texts), *translated):
        for key, text in texts.items():
            if not text.is_implied and ":" in text.wording:
                yield from misplaced_remarks(text.wording, text.place, TextSubject(language, key))


def misplaced_remarks(wording: str, place: Place, subject: TextSubject) -> Iterator[Problem]:
    if remark := _REMARK.search(wording):
        yield Problem(
            "comment-in-text",
            place,
            _("“{remark}” is part of the text, so players would read it.", remark=remark[0]),
            _("Take it out. In the workbench, the warning that it answers has a button for this."),
            severity="warning",
            waiver=_(
                "In a YAML file, the comment follows the text's closing quotation mark, or the "
                "“>” or “|” that opens it. In a PO file, it stands above the entry."
            ),
        ).about(subject)

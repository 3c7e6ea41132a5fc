"""Writes added and removed members. They come last, so other edits name things as stored."""

import re
from collections.abc import Sequence

from regelwerk.compiler.pipeline import check_pack, declarations_of
from regelwerk.editing.edits import AddMember, MemberEdit
from regelwerk.editing.member_removal import removal
from regelwerk.editing.new_member import addition
from regelwerk.editing.splices import spliced
from regelwerk.editing.texts import edit_texts
from regelwerk.model.pack import Declarations
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles

_WORDS = r"([^{}#']+)"
_PLURAL = re.compile(rf"\{{n, plural, one \{{# {_WORDS}\}} other \{{# {_WORDS}\}}\}}")


def with_members(files: PackFiles, edits: Sequence[MemberEdit]) -> PackFiles:
    """Raises Mistake. It stops at files with an error, which the check then reports."""
    for edit in edits:
        if isinstance(edit, AddMember) and (declared := _sound(files)):
            files = spliced(files, addition(declared, edit))
        elif not isinstance(edit, AddMember) and (pack := check_pack(files).pack):
            files = spliced(files, removal(pack, edit))
        else:
            return files
    declared = _sound(files) if edits else None
    return edit_texts(files, declared, []) if declared else files


def amount_of(one: str, several: str) -> str:
    """How `{n}` of a member read."""
    one, several = (re.sub("[{}#]+", r"'\g<0>'", w.replace("'", "''")) for w in (one, several))
    if one == several:
        return f"{{n}} {one}".replace("'#'", "#")
    return f"{{n, plural, one {{# {one}}} other {{# {several}}}}}"


def forms_of(amount: str) -> tuple[str, str] | None:
    """The reverse of `amount_of`; None for an amount that says more."""
    if plural := _PLURAL.fullmatch(amount):
        return plural[1], plural[2]
    plain = re.fullmatch(rf"\{{n\}} {_WORDS}", amount)
    return (plain[1], plain[1]) if plain else None


def _sound(files: PackFiles) -> Declarations | None:
    problems: list[Problem] = []
    declared = declarations_of(files, (), problems)
    return None if any(problem.severity == "error" for problem in problems) else declared

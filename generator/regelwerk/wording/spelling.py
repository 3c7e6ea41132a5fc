"""Keeps `50%` and `W6` as someone wrote them."""

import re
from typing import assert_never

from regelwerk.model import types as t
from regelwerk.model.fraction_signs import with_slashes
from regelwerk.model.nodes import ScalarNode
from regelwerk.model.notation import write_text
from regelwerk.model.pack import Cell, Pack
from regelwerk.model.printed_forms import case_typed, folded, reads_as_plain


def typed_spelling(text: str, kind: t.Type) -> str | None:
    """What to write into the pack for a text that was read as one value of this type."""
    if isinstance(kind, t.Special):
        if case := case_typed(text, kind):
            return write_text("" if case == kind.blank else kind.labels[kind.cases.index(case)])
        return typed_spelling(text, kind.plain) if reads_as_plain(text, kind.plain) else None
    if isinstance(kind, t.Whole | t.Fractional) and kind.printed:
        typed = " ".join(text.split())
        return typed if re.fullmatch(r"[+-]?[0-9]+\+?", typed) else write_text(typed)
    is_kept = _has_spellings(kind) and "[" not in text
    return "".join(with_slashes(text).split()).replace(",", ".") if is_kept else None


def case_named(pack: Pack, kind: t.Type, text: str) -> str | None:
    """The special case with this name, or with this label in any of the pack's languages."""
    if not isinstance(kind, t.Special) or reads_as_plain(text, kind.plain):
        return None
    labelled = {
        case
        for case in kind.cases
        for wording in pack.wording.values()
        if folded(wording.get(f"type.{kind.name}.member.{case}.label", case)) == folded(text)
    }
    return case_typed(text, kind) or (labelled.pop() if len(labelled) == 1 else None)


def stored_spelling(cell: Cell | None, data: "t.Data | None") -> str | None:
    """How the pack writes this data, if the cell holds it."""
    if cell and cell.data == data and _has_spellings(cell.type):
        return cell.node.text if cell.is_written and isinstance(cell.node, ScalarNode) else None
    return None


def says_more(spelling: str) -> bool:
    """Plain digits do not: a reader gets those as their language writes them."""
    return bool(spelling.strip("+-.,0123456789"))


def _has_spellings(kind: t.Type) -> bool:
    match kind:
        case t.DieType(symbols=t.Choice() | t.Counts()):
            return False
        case t.Fractional() | t.DieType() | t.RollType():
            return True
        case t.Special():
            return _has_spellings(kind.plain)
        case t.Whole():
            return kind.printed is not None
        case t.YesNo() | t.Choice():
            return False
        case t.Counts() | t.Record() | t.ListType() | t.TableType():
            return False
        case _:
            assert_never(kind)

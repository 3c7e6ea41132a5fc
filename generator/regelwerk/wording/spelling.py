"""Keeps `50%` and `W6` as someone wrote them."""

from typing import assert_never

from regelwerk.model import types as t
from regelwerk.model.nodes import ScalarNode
from regelwerk.model.pack import Cell


def typed_spelling(text: str, kind: t.Type) -> str | None:
    """What to write into the pack for a text that was read as one value of this type."""
    is_kept = _has_spellings(kind) and "[" not in text
    return "".join(text.split()).replace(",", ".") if is_kept else None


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
        case t.Whole() | t.YesNo() | t.Choice():
            return False
        case t.Counts() | t.Record() | t.ListType() | t.TableType():
            return False
        case _:
            assert_never(kind)

"""The faces of a die with symbols: `[blank, hit, hit+surge]`."""

from collections.abc import Mapping

from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.keys import read_member
from regelwerk.compiler.declare.scalars import check_faces
from regelwerk.model.dice import choice_of
from regelwerk.model.nodes import ListNode, Node, ScalarNode
from regelwerk.model.pack import NamedType
from regelwerk.model.problems import Mistake
from regelwerk.model.types import BLANK, Choice, Counts, SymbolDie


def read_symbol_die(
    node: Node, symbols: Choice | Counts, types: Mapping[str, NamedType]
) -> SymbolDie:
    if not isinstance(node, ListNode):
        raise _not_faces(node, symbols)
    check_faces(len(node.items), node.place)
    return SymbolDie(tuple(_face(item, symbols, types) for item in node.items))


def _face(node: Node, symbols: Choice | Counts, types: Mapping[str, NamedType]) -> str:
    names = [name.strip() for name in node.text.split("+")] if isinstance(node, ScalarNode) else []
    if not (names and all(names)):
        raise _not_faces(node, symbols)
    choice, is_blank = choice_of(symbols), [name.lower() for name in names] == [BLANK]
    if isinstance(symbols, Choice) and (
        len(names) > 1 or (is_blank and BLANK not in choice.members)
    ):
        raise Mistake(
            "not-one-symbol",
            node.place,
            _("Each face of this die shows exactly one symbol."),
            _("For several or none, the die's type must name counts, as in “die of Symbols”."),
        )
    if is_blank:
        return BLANK
    members = [read_member(name, node.place, choice, types) for name in names]
    return "+".join(sorted(members, key=choice.members.index))


def _not_faces(node: Node, symbols: Choice | Counts) -> Mistake:
    first, last = choice_of(symbols).members[0], choice_of(symbols).members[-1]
    faces = [first, last] if isinstance(symbols, Choice) else [BLANK, first, f"{first}+{last}"]
    return Mistake(
        "not-a-die",
        node.place,
        _("The faces of this die show symbols."),
        _("List all its faces, like this: [{faces}].", faces=", ".join(faces)),
    )

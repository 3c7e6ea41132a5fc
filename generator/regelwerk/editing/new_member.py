"""What a new member of a choice needs in tables, lists and house rules, and how that is written."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from regelwerk.compiler.declare.relative import words_of
from regelwerk.compiler.declare.shapes import entries
from regelwerk.editing import _
from regelwerk.editing.edits import AddMember
from regelwerk.editing.member_sites import (
    Site,
    named_by,
    own_table,
    parts_of_choice,
    sites,
)
from regelwerk.editing.node_changes import rewrite
from regelwerk.editing.rows import entry_of, label_splices
from regelwerk.editing.splices import Splice, append
from regelwerk.model.nodes import ListNode, MapNode
from regelwerk.model.notation import key_in_file, parts_of, write_data, write_key, write_text
from regelwerk.model.pack import Declarations
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Choice, Counts, Data, ListType, Table, TableType, Type, part_type

NEW = "+"
"""Stands for the new member in a path."""


class Need(NamedTuple):
    """One thing to be said about the new member."""

    kind: Literal["cell", "order", "list"]
    """Its answer is a cell as written; the member that it comes before; or `yes` to join."""
    house_rule: str
    path: CellPath
    type: Type
    data: Data
    """The model's cell, or the list as it is."""
    members: Choice
    """It is needed only if the new member joins these."""

    @property
    def key(self) -> str:
        return f"{self.house_rule}:{self.path}"


def needs(declared: Declarations, choice: str, model: str) -> list[Need]:
    """Also those that it has only as a member of a part."""
    edit = AddMember(choice, NEW, "", model, parts=tuple(parts_of_choice(declared, choice)))
    writer = _Writer(declared, edit)
    for site in sites(declared, choice):
        writer.splices(site)
    return writer.needs


def addition(declared: Declarations, edit: AddMember) -> list[Splice]:
    """Raises Mistake. What the edit leaves open is as for its model."""
    named = declared.types[edit.choice]
    if edit.member in named.labels:
        cause = _("“{label}” is there already.", label=named.labels[edit.member].wording)
        remedy = _("Give the new one another name.")
        raise Mistake("member-exists", named.about.place, cause, remedy).about(edit.subject)
    writer = _Writer(declared, edit)
    # Where a table and its last row end together, the row's new line comes first.
    splices = [s for site in [*sites(declared, edit.choice)][::-1] for s in writer.splices(site)]
    for name, node in parts_of_choice(declared, edit.choice).items():
        if name in edit.parts and isinstance(only := node.entries["only"], ListNode):
            splices += append(only, [edit.member])
    if not own_table(declared, edit.choice):
        said = write_text(edit.label)
        if edit.amount:
            said = f"{{label: {said}, amount: {write_text(edit.amount)}}}"
        declaration = entry_of(named.about, "types")
        splices += label_splices(declaration, set(named.labels), [f"{edit.member}: {said}"])
    return splices


class _Writer:
    def __init__(self, declared: Declarations, edit: AddMember) -> None:
        self._declared, self._edit = declared, edit
        names = (name for name in (edit.choice, *edit.parts) if name in declared.types)
        self._joined = [declared.types[name].type for name in names]
        self.needs: list[Need] = []

    def splices(self, site: Site) -> list[Splice]:
        house_rule, path, kind, data, node = site
        edit = self._edit
        if isinstance(kind, ListType) and isinstance(data, list):
            return [*rewrite(node, data, self._list(house_rule, path, kind, data))]
        members = named_by(kind, edit.choice)
        if not (members and members in self._joined and isinstance(node, MapNode)):
            return []
        # With words such as “2 more”, a house rule names only the parts that it changes.
        if house_rule and words_of(node, kind) and self._is_partial(kind, members, node):
            return []
        written = self._new_part(house_rule, path, kind, data, members)
        if isinstance(kind, Counts) and written == "0":
            return []
        table = own_table(self._declared, edit.choice)
        if table and not house_rule and path == table.about.name:
            cells = written[1:-1]
            written = f"{{label: {write_text(edit.label)}{cells and ', '}{cells}}}"
        return append(node, [f"{edit.member}: {written}"])

    def _is_partial(self, kind: Type, members: Choice, node: MapNode) -> bool:
        return isinstance(kind, Counts) or len([*entries(node)]) < len(members.members)

    def _new_part(self, rule: str, path: CellPath, kind: Type, data: Data, members: Choice) -> str:
        if isinstance(kind, Counts):
            nearest_to_none = min(max(0, kind.each.low or 0), kind.each.high or 0)
            return self._written(rule, path.child(NEW), kind.each, nearest_to_none, members)
        assert isinstance(kind, TableType)
        rows = parts_of(data)
        model = rows.get(self._edit.model, rows[members.members[-1]])
        return self._written(rule, path.child(NEW), kind.cell, model, members)

    def _written(self, rule: str, path: CellPath, kind: Type, data: Data, members: Choice) -> str:
        if not isinstance(data, Table | Mapping):
            if isinstance(kind, ListType) and kind.is_order and kind.item in self._joined:
                assert isinstance(data, list)
                return write_data(self._list(rule, path, kind, data))
            need = Need("cell", rule, path, kind, data, members)
            return self._answer(need, write_data(data))
        keys = data.rows if isinstance(data, Table) else data
        written = []
        for key, part in keys.items():
            inner = part_type(kind, step := write_key(key))
            assert inner
            said = self._written(rule, path.child(step), inner, part, members)
            written.append(f"{key_in_file(key)}: {said}")
        if (again := named_by(kind, self._edit.choice)) and again in self._joined:
            written.append(f"{self._edit.member}: {self._new_part(rule, path, kind, data, again)}")
        return "{" + ", ".join(written) + "}"

    def _list(self, rule: str, path: CellPath, kind: ListType, data: list[Data]) -> list[Data]:
        if not (isinstance(kind.item, Choice) and kind.item in self._joined):
            return data
        member = self._edit.member
        if kind.is_order:
            before = self._answer(Need("order", rule, path, kind, data, kind.item), "")
            at = data.index(before) if before in data else len(data)
            return [*data[:at], member, *data[at:]]
        joins = self._answer(Need("list", rule, path, kind, data, kind.item), "no") == "yes"
        return [*data, member] if joins else data

    def _answer(self, need: Need, otherwise: str) -> str:
        self.needs.append(need)
        return self._edit.answers.get(need.key, otherwise)

"""The form for a new member of a choice: its questions, and the edit that their answers make."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.edits import AddMember, Edit
from regelwerk.editing.member_sites import mentions, own_table, parts_of_choice
from regelwerk.editing.members import amount_of, forms_of
from regelwerk.editing.names import Names
from regelwerk.editing.new_member import NEW, Need, needs
from regelwerk.editing.values import read_edit
from regelwerk.messages import Message
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath, Found
from regelwerk.model.printed_forms import folded
from regelwerk.model.problems import Mistake
from regelwerk.model.types import Choice, Data, ListType, Special, YesNo, levels_of
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.wording.spelling import case_named
from regelwerk.workbench import _
from regelwerk.workbench.views.controls import hint_of
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.remedies import slip_in

_MOST_CELLS = 300


class Question(NamedTuple):
    name: str
    widget: Literal["text", "select", "tick"]
    label: object
    text: str
    hint: object = ""
    options: Sequence[tuple[str, object]] = ()


def game_after(page: Page, edits: Sequence[Edit]) -> Pack | None:
    """Without any house rule; None if the edits have an error."""
    pack = page.workspace.tabs.tried(page.pack, edits).pack if edits else page.pack
    return check_pack(pack.files).pack if pack and pack.declared.applied else pack


def one_line(typed: str) -> str:
    return " ".join(typed.split())


def taken_label(pack: Pack, choice: str, label: str, but: str = "") -> Message | None:
    """The rows of a catalogue may share a label."""
    if not label:
        return _("Type a name.")
    others = (t for member, t in pack.declared.types[choice].labels.items() if member != but)
    is_taken = folded(label) in (folded(text.wording) for text in others)
    if is_taken and not own_table(pack.declared, choice):
        return _("“{label}” is there already. Choose another name.", label=label)
    return None


class MemberForm:
    """`pack` has the other unsaved edits. `earlier` is the unsaved member that it changes."""

    def __init__(self, page: Page, pack: Pack, choice: str, earlier: AddMember | None) -> None:
        self._page, self._pack, self._earlier = page, pack, earlier
        self.words, self.choice = Describer(pack, page.language), choice
        self._named = pack.declared.types[choice]
        chosen = earlier.model if earlier else page.choices.get("model", "")
        self.model = chosen if chosen in self._named.labels else next(iter(self._named.labels))
        self.parts = {n: pack.declared.types[n] for n in parts_of_choice(pack.declared, choice)}
        every = needs(pack.declared, choice, self.model)
        # However large a table is, the orders and lists are asked for.
        beyond = {need.key for need in [n for n in every if n.kind == "cell"][_MOST_CELLS:]}
        self._needs = {need.key: need for need in every if need.key not in beyond}
        self.unasked = len(beyond)
        self.is_counted = bool(self._named.amounts) and not own_table(pack.declared, choice)

    def naming(self) -> list[Question]:
        earlier = self._earlier
        questions = [Question("label", "text", _("Name"), earlier.label if earlier else "")]
        if self.is_counted:
            several = (forms_of(earlier.amount) if earlier else None) or ("", "")
            hint = _("As in “2 …”. Leave it empty if it is the same.")
            questions.append(Question("several", "text", _("Plural"), several[1], hint))
        return questions

    def joining(self, part: str) -> Question:
        named = self.parts[part]
        joins = part in self._earlier.parts if self._earlier else self.model in named.labels
        label = _("Belongs to “{part}”", part=self.words.wording(named.about.label))
        return Question(f"part:{part}", "tick", label, "yes" if joins else "")

    def groups(self, part: str = "") -> dict[str, list[Question]]:
        """By heading: those for the whole choice, or those that only this part brings."""
        groups: dict[str, list[Question]] = {}
        for need in self._needs.values():
            if self._part_of(need) == part:
                heading, *steps = cell_label(self.words, self._shown_path(need)).split(" › ")
                if rule := self._pack.declared.house_rules.get(need.house_rule):
                    said = _(
                        "{value}, in the house rule “{name}”",
                        value=heading,
                        name=self.words.wording(rule.label),
                    )
                    heading = said.render(self.words.language)
                groups.setdefault(heading, []).append(self._question(need, " › ".join(steps)))
        return groups

    def read(self, typed: Mapping[str, str]) -> tuple[AddMember, dict[str, Message]]:
        """With what is wrong, by question."""
        label, several = one_line(typed.get("label", "")), one_line(typed.get("several", ""))
        slip = taken_label(self._pack, self.choice, label)
        slips, answers = {"label": slip} if slip else {}, {}
        parts = tuple(part for part in self.parts if typed.get(f"part:{part}"))
        for key, need in self._needs.items():
            if self._part_of(need) in ("", *parts):
                try:
                    answers[key] = self._answer(need, typed.get(key, ""))
                except Mistake as mistake:
                    slips[key] = slip_in(self._page, typed.get(key, ""), mistake.problem)
        stored = self._page.pack.declared.types[self.choice].labels  # one may be about to go
        name = Names("member", [*stored, *self._named.labels]).new(label, self.choice)
        amount = amount_of(label, several) if several and self.is_counted else ""
        return AddMember(self.choice, name, label, self.model, amount, parts, answers), slips

    def _part_of(self, need: Need) -> str:
        if need.members == self._named.type:
            return ""
        return next(name for name, part in self.parts.items() if part.type == need.members)

    def _shown_path(self, need: Need) -> CellPath:
        """Where a table has the choice at two keys, it matters at which the new member stands."""
        levels = levels_of(self._pack.declared.values[need.path.value].type)
        if sum(mentions(level.key, self.choice) for level in levels) < 2:
            return need.path
        return CellPath(need.path.replace(NEW, _("(new)").render(self.words.language)))

    def _question(self, need: Need, label: str) -> Question:
        key, kind, data = need.key, need.type, need.data
        given = self._earlier.answers.get(key) if self._earlier else None
        if need.kind != "cell":
            assert isinstance(data, list)
            if need.kind == "list":
                joins = given == "yes" if given else self.model in data
                said = _("Add to “{list}”", list=label) if label else _("Add to this list")
                return Question(key, "tick", said, "yes" * joins, self.words.phrase(data, kind))
            places = [(str(m), _("before {name}", name=self._label(m, need.members))) for m in data]
            return Question(key, "select", label, given or "", "", [*places, ("", _("last"))])
        if given is not None:
            data = self._data(need, given)
        if isinstance(kind, YesNo):
            options: list[tuple[str, object]] = [("yes", _("yes")), ("no", _("no"))]
            return Question(key, "select", label, write_data(data), "", options)
        if isinstance(kind, Choice):
            options = [(member, self._label(member, kind)) for member in kind.members]
            return Question(key, "select", label, str(data), "", options)
        if isinstance(kind, ListType) and isinstance(kind.item, Choice) and isinstance(data, list):
            labels = [self._label(member, kind.item) for member in kind.item.members[:20]]
            text = ", ".join(self._label(member, kind.item) for member in data)
            return Question(
                key, "text", label, text, _("With commas between: {names}", names=labels)
            )
        is_case = isinstance(kind, Special) and data in kind.cases
        text = self.words.phrase(data, kind) if is_case else given or write_data(data)
        return Question(
            key, "text", label, text.strip('"') if given else text, hint_of(self._page, kind)
        )

    def _label(self, member: Data, choice: Choice) -> str:
        return self.words.phrase(member, choice)

    def _data(self, need: Need, written: str) -> Data:
        found = Found(need.path, need.type, need.data)
        try:
            return read_edit(self._pack.files, self._pack.declared, found, written).new
        except Mistake:  # its type has changed since
            return need.data

    def _answer(self, need: Need, typed: str) -> str:
        """Raises Mistake."""
        kind, pack = need.type, self._pack
        if need.kind != "cell":
            return typed if need.kind == "order" else "yes" if typed else "no"
        if isinstance(kind, ListType) and isinstance(kind.item, Choice):
            names = {self._label(m, kind.item).lower(): m for m in kind.item.members}
            labels = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
            typed = re.sub(
                rf"(?<!\w)(?:{labels})(?!\w)", lambda m: names[m[0]], f"[{typed.lower()}]"
            )
        text = case_named(pack, kind, typed) or typed
        edit = read_edit(pack.files, pack.declared, Found(need.path, kind, need.data), text)
        return edit.spelling or write_data(edit.new)

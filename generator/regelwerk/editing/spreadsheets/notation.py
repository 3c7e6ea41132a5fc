"""Data as a cell shows it, and what is typed there as data."""

import re
from collections.abc import Mapping
from fractions import Fraction
from math import isfinite

from regelwerk import limits
from regelwerk.compiler.declare.change_words import looks_like_change
from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.declare.relative import worked_out
from regelwerk.compiler.load.slips import shortened
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.text.phrases import BLANK_FACE, NO, YES
from regelwerk.compiler.text.ranges import typing_hint
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.cells import SheetCell, folded
from regelwerk.editing.spreadsheets.slips import formula_as_text
from regelwerk.messages import LANGUAGES, Message
from regelwerk.model.dice import choice_of
from regelwerk.model.nodes import ListNode, Node, ScalarNode
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Cell, Declarations
from regelwerk.model.printed_forms import reads_as_plain
from regelwerk.model.problems import Mistake, Problem, suggestion
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import (
    BLANK,
    Choice,
    Counts,
    Data,
    DieType,
    Fractional,
    ListType,
    Number,
    Special,
    SymbolDie,
    Type,
    plain_type,
)
from regelwerk.wording.describer import Describer
from regelwerk.wording.spelling import stored_spelling, typed_spelling

Members = Mapping[str, Mapping[str, str]]
"""By choice and member: how it is shown."""

_SEPARATOR = re.compile(r"[,;\n]")
_BLANKS = {BLANK_FACE.render(language) for language in LANGUAGES}
_MEMBERS_LISTED = 12
_LONGEST_LABEL = 200


def shown_members(words: Describer) -> dict[str, dict[str, str]]:
    """Labels, unless one of a choice's labels could be taken for something else."""
    kinds = [cell.type for cell in words.pack.declared.cells.values()]
    on_dice = {choice_of(k.symbols).name for k in kinds if isinstance(k, DieType) and k.symbols}
    listed = {k.item.name for k in kinds if isinstance(k, ListType) and isinstance(k.item, Choice)}
    shown = {}
    for name, named in words.pack.declared.types.items():
        if isinstance(named.type, Choice | Special) and named.type.name == name:
            labels = {member: words.wording(text) for member, text in named.labels.items()}
            is_clear = len(set(map(folded, labels.values()))) == len(labels) and all(
                0 < len(label) <= _LONGEST_LABEL
                and not (name in listed and re.search(r"[,;\[\]]", label))
                and not (name in on_dice and re.search(r"[,;+\[\]]", label))
                and not (name in on_dice and member != BLANK and folded(label) in _BLANKS)
                and label.isprintable()
                and not (
                    isinstance(named.type, Special) and reads_as_plain(label, named.type.plain)
                )
                and (folded(label) == member or folded(label) not in labels)
                for member, label in labels.items()
            )
            shown[name] = labels if is_clear else {member: member for member in labels}
    return shown


def truth_words(language: str) -> list[str]:
    return [YES.render(language), NO.render(language)]


def show(cell: Cell, members: Members, language: str) -> str:
    match cell.data, cell.type:
        case bool(truth), _:
            return truth_words(language)[not truth]
        case str(member), Choice(name):
            return members[name][member]
        case str(case), Special(name, cases=cases, blank=blank) if case in cases:
            return "" if case == blank else members[name][case]
        case list(items), ListType(Choice(name)) if items:
            return ", ".join(members[name][str(item)] for item in items)
        case SymbolDie(faces), DieType(symbols=Choice() | Counts() as symbols):
            labels = {BLANK: BLANK_FACE.render(language), **members[choice_of(symbols).name]}
            return ", ".join(" + ".join(map(labels.__getitem__, f.split("+"))) for f in faces)
    return stored_spelling(cell, cell.data) or write_data(cell.data)


def allowed(kind: Type, members: Members) -> Message:
    """A cell takes a list of members without brackets."""
    match kind:
        case ListType(Choice() as choice, is_order=True):
            return _("each once, with commas: {members}", members=_listed(choice, members))
        case ListType(Choice() as choice, shortest, longest):
            return _(
                "{low} to {high} of these, with commas: {members}",
                low=shortest,
                high=longest,
                members=_listed(choice, members) + ["[]"] * (not shortest),
            )
    return typing_hint(kind, lambda choice: _listed(choice, members))


def _listed(choice: Choice, members: Members) -> list[str]:
    labels = [members[choice.name][member] for member in choice.members[:_MEMBERS_LISTED]]
    return labels + ["…"] * (len(choice.members) > len(labels))


class CellReader:
    def __init__(self, declared: Declarations, members: Members) -> None:
        self._declared = declared
        self._shown = members
        self._named = {
            choice: {folded(label): member for member, label in labels.items()}
            for choice, labels in members.items()
        }

    def read(self, cell: SheetCell, kind: Type, base: "Data | None" = None) -> Data:
        """Raises Mistake at the cell. `base` is what “2 more” starts from."""
        text = cell.text()
        if isinstance(kind, Special):
            case = self._named.get(kind.name, {}).get(folded(text)) if text else kind.blank
            if case:
                return case
        if not text:
            remedy = _("Type a value. For none of something, type 0; for an empty list, [].")
            raise cell.mistake("missing-value", _("The cell is empty."), remedy)
        if text.startswith("=") and not any(folded(text) in n for n in self._named.values()):
            raise formula_as_text(cell)
        if isinstance(plain_type(kind), Fractional) and isinstance(cell.content, float):
            text = _exact(cell.content)
        try:
            node = self._node(text, kind)
            if isinstance(base, Number) or (base and isinstance(kind, Special)):
                problems: list[Problem] = []
                node = worked_out(node, kind, base, self._declared.types, problems)
                for problem in problems:
                    raise Mistake.of(problem)
            return read_data(node, kind, self._declared)
        except Mistake as mistake:
            raise cell.adopt(mistake.problem) from None

    def exported(self, written: str, kind: Type) -> Data:
        """The data of a slot. What its type no longer takes stays text, and so equals no data."""
        try:
            node = parse_yaml(typed_place("", written).source)
            return read_data(node, kind, self._declared, in_range=False)
        except Mistake:
            return written

    def _node(self, text: str, kind: Type) -> Node:
        place = typed_place("", text)
        match kind:
            case Choice():
                return ScalarNode(place, self._member(text, kind, place), "")
            case ListType(Choice() as choice):
                items = filter(None, map(str.strip, _SEPARATOR.split(text.strip("[]"))))
                return ListNode(place, [self._node(item, choice) for item in items], True)
            case DieType(symbols=Choice() | Counts() as symbols):
                faces = filter(None, map(str.strip, _SEPARATOR.split(text.strip("[]"))))
                names = (self._face(face, choice_of(symbols), place) for face in faces)
                return ListNode(place, [ScalarNode(place, name, "") for name in names], True)
            case ListType() | DieType() if text.startswith("["):
                return parse_yaml(place.source)
            case ListType():
                return parse_yaml(typed_place("", f"[{text}]").source)
        return ScalarNode(place, text, "")

    def _face(self, text: str, symbols: Choice, place: Place) -> str:
        is_label = folded(text) in self._named.get(symbols.name, {})
        if folded(text) in _BLANKS and not is_label:
            return BLANK
        return "+".join(self._member(name.strip(), symbols, place) for name in text.split("+"))

    def _member(self, text: str, choice: Choice, place: Place) -> str:
        member = self._named.get(choice.name, {}).get(folded(text), text.lower())
        if member in self._declared.types[choice.name].labels:
            return member
        shown = self._shown.get(choice.name, {})
        cause = _("“{text}” is not one of the choices.", text=shortened(text))
        remedy = suggestion(text, {shown.get(member, member): member for member in choice.members})
        raise Mistake("unknown-member", place, cause, remedy)


def spelling(cell: SheetCell, kind: Type) -> str | None:
    is_typed = isinstance(cell.content, str) and not looks_like_change(cell.text())
    return typed_spelling(cell.text(), kind) if is_typed else None


def _exact(number: float) -> str:
    """A spreadsheet keeps 15 digits, so 0.333333333333333 is a third."""
    if not isfinite(number) or abs(number) > limits.NUMBER:
        return f"{number:.0f}"
    simple = Fraction(number).limit_denominator(10_000)
    is_simple = abs(simple - number) < 1e-12
    return str(simple if is_simple else Fraction(f"{number:.15g}"))

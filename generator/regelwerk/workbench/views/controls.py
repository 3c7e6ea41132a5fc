"""The input that fits a type."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from regelwerk.compiler.text.ranges import typing_hint
from regelwerk.editing.ranges import widened
from regelwerk.messages import Message
from regelwerk.model.dice import choice_of
from regelwerk.model.notation import write_data
from regelwerk.model.paths import CellPath
from regelwerk.model.types import (
    BLANK,
    Choice,
    Counts,
    DieType,
    ListType,
    Special,
    SymbolDie,
    Type,
    Whole,
    YesNo,
)
from regelwerk.wording.spelling import case_named
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.page import Page

_SHORT_CASE = 5


class Item(NamedTuple):
    """Of a list of members, with the list's text after each thing that can be done to it."""

    member: str
    label: str
    earlier: str | None
    later: str | None
    without: str | None


class Control(NamedTuple):
    widget: Literal["number", "printed", "text", "switch", "select", "order", "members"]
    input: Input
    labels: Sequence[str]
    """From the value's label down to the cell's own."""
    hint: Message | str = ""
    options: Sequence[tuple[str, str]] = ()
    """The text that each stands for, and its label."""
    items: Sequence[Item] = ()


def control_of(page: Page, input: Input, kind: Type, labels: Sequence[str]) -> Control:
    match kind:
        case YesNo():
            return Control("switch", input, labels)
        case Choice():
            options = [(member, page.words.phrase(member, kind)) for member in kind.members]
            return Control("select", input, labels, options=options)
        case ListType(item=Choice() as choice) if input.name.startswith("cell:"):
            return _members(page, input, choice, labels, is_order=kind.is_order)
        case DieType(symbols=Choice() | Counts() as symbols):
            return _faces(page, input, symbols, labels)
        case Special() if case := case_named(page.pack, kind, input.text.strip('"')):
            label = "" if case == kind.blank else page.words.phrase(case, kind)
            if case_named(page.pack, kind, label) == case:
                input = input._replace(text=label)
    return Control(_typed_into(kind), input, labels, hint_of(page, kind))


def _typed_into(kind: Type) -> Literal["number", "printed", "text"]:
    """`printed` is as narrow as a number, but takes signs and letters: `-2`, `3+`, `X`."""
    if isinstance(kind, Whole):
        return "number" if not kind.printed and (kind.low or 0) >= 0 else "printed"
    if isinstance(kind, Special) and isinstance(kind.plain, Whole):
        named = (
            label for case, label in zip(kind.cases, kind.labels, strict=True) if case != kind.blank
        )
        return "printed" if all(len(label) <= _SHORT_CASE for label in named) else "text"
    return "text"


def drafted_type(page: Page, path: CellPath, kind: Type) -> Type:
    return widened(page.pack.declared, page.drafted.merged.applied, path, kind)


def hint_of(page: Page, kind: Type) -> Message:
    if not isinstance(kind, Special):
        return typing_hint(kind)
    return typing_hint(kind, lambda cases: [page.words.phrase(c, kind) for c in cases.members])


def _faces(page: Page, input: Input, symbols: Choice | Counts, labels: Sequence[str]) -> Control:
    """A face with several symbols is made by adding to the last one."""
    members = choice_of(symbols).members
    typed = (face.strip() for face in input.text.strip("[]").split(","))
    faces = [face for face in typed if set(face.split("+")) <= {*members, BLANK}]

    def label(face: str) -> str:
        return page.words.phrase(SymbolDie((face,)), DieType(symbols=symbols))

    def written(listed: list[str]) -> str:
        return write_data(SymbolDie(tuple(listed)))

    items = [
        Item(face, label(face), None, None, written(faces[:at] + faces[at + 1 :]))
        for at, face in enumerate(faces)
    ]
    new = dict.fromkeys(members if isinstance(symbols, Choice) else (*members, BLANK))
    options = [(written([*faces, face]), label(face)) for face in new]
    if isinstance(symbols, Counts) and faces and faces[-1] != BLANK:
        longer = (f"{faces[-1]}+{member}" for member in members if member != BLANK)
        options += [
            (written([*faces[:-1], face]), f"{label(faces[-1])} → {label(face)}") for face in longer
        ]
    return Control("members", input, labels, options=options, items=items)


def _members(
    page: Page, input: Input, choice: Choice, labels: Sequence[str], *, is_order: bool
) -> Control:
    typed = (member.strip() for member in input.text.strip("[]").split(","))
    members = [member for member in typed if member in choice.members]

    def written(listed: Sequence[str]) -> str:
        return f"[{', '.join(listed)}]"

    def swapped(at: int) -> str | None:
        if not 0 < at < len(members):
            return None
        return written([*members[: at - 1], members[at], members[at - 1], *members[at + 1 :]])

    items = [
        Item(
            member,
            page.words.phrase(member, choice),
            swapped(at),
            swapped(at + 1),
            None if is_order else written(members[:at] + members[at + 1 :]),
        )
        for at, member in enumerate(members)
    ]
    options = [(written([*members, new]), page.words.phrase(new, choice)) for new in choice.members]
    return Control("order" if is_order else "members", input, labels, options=options, items=items)

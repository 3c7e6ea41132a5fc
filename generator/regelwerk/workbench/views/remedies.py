"""A problem in the words of someone who has the workbench and no files, and what they can press."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from regelwerk.compiler.load.slips import shortened
from regelwerk.editing.edit_words import edit_label, edit_text, label_of_text
from regelwerk.editing.edits import Edit, RemoveRow, SetCell, SetText
from regelwerk.editing.ranges import widening
from regelwerk.editing.rows import key_of_row
from regelwerk.editing.values import type_at
from regelwerk.messages import Message
from regelwerk.model.notation import parts_of, write_data, write_key
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import typed_place
from regelwerk.model.subjects import (
    ExampleSubject,
    KeySubject,
    RuleSubject,
    ScenarioSubject,
    TextSubject,
    ValueSubject,
)
from regelwerk.model.types import Choice, Key, ListType, Numbers, overlap
from regelwerk.wording.cells import cell_label
from regelwerk.wording.examples import example_title
from regelwerk.workbench import _
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.fields import Input
from regelwerk.workbench.views.controls import drafted_type, hint_of
from regelwerk.workbench.views.entries import dropping
from regelwerk.workbench.views.links import cell_link
from regelwerk.workbench.views.page import Page

_MOST_LINKS = 5
_OF_A_RULE = frozenset({
    "division-by-zero", "missing-item", "not-in-list", "number-too-large", "special-case",
    "result-out-of-range", "result-breaks-constraint", "too-much-work", "broken-constraint",
})  # fmt: skip
_OUTSIDE_ITS_TYPE = frozenset({
    "missing-value", "out-of-range", "not-a-whole-number", "not-a-number", "not-a-die",
    "not-a-roll", "not-yes-or-no", "list-length", "unknown-member", "member-not-allowed",
    "wrong-shape", "number-too-large",
})  # fmt: skip
_ADVICE = {
    "incomplete-order": _("Each must stand in the order exactly once."),
    "table-in-text": _("Add a dot and the row."),
    "unused-value": _("Name it in a text again, unless that is intended."),
    "text-not-written": _("Change the label that it is made from."),
    "broken-link": _("Correct the link, or remove it."),
    "bad-name": _("Choose another name."),
    "reserved-name": _("Choose another name."),
}


class Button(NamedTuple):
    label: Message
    inputs: list[Input]


class Link(NamedTuple):
    label: Message
    address: str


class Worded(NamedTuple):
    cause: object
    advice: Sequence[Message] = ()
    buttons: Sequence[Button] = ()
    links: Sequence[Link] = ()


def plainly(page: Page, problem: Problem, entry: Entry | None = None) -> Worded:
    """`entry` holds the edit behind it."""
    found = _chosen(page, problem, entry)
    for_forms = page.words.labeller.for_forms
    return found._replace(cause=for_forms(found.cause), advice=[*map(for_forms, found.advice)])


def slip_in(page: Page, typed: str, problem: Problem) -> Message:
    """Why the text in a field is no value."""
    if not typed.strip():
        return _("This field is empty.")
    if _is_about_yaml(problem):
        return _("“{text}” does not fit here.", text=shortened(typed))
    return page.words.labeller.for_forms(problem.cause)


def _is_about_yaml(problem: Problem) -> bool:
    return problem.cause.domain == "load" or problem.code == "wrong-shape"


def cells_of(page: Page, problem: Problem) -> list[CellPath]:
    """The first few that it is about, or the rows or tables if it is about no single cells."""
    paths = [each.path for each in problem.subjects if isinstance(each, ValueSubject)]
    return [path for path in paths if path.value in page.pack.declared.values][:_MOST_LINKS]


def _chosen(page: Page, problem: Problem, entry: Entry | None) -> Worded:
    code, edit = problem.code, entry and entry.edit
    is_proved = any(isinstance(subject, RuleSubject) for subject in problem.subjects)
    back = [Button(_("Drop this change"), [dropping(entry)])] if entry else []
    if code == "missing-row" and (gap := _gap(page, problem)):
        return _for_a_gap(page, problem, edit, *gap)
    if code == "missing-row" and not is_proved:
        return Worded(problem.cause, [_("Each needs its row.")], back, _links(page, problem, edit))
    if is_proved and code in {*_OF_A_RULE, "missing-row"}:
        links, cause = _links(page, problem, edit), problem.cause
        if code not in ("broken-constraint", "missing-row"):
            cause = _("A calculation of the game no longer works out. {cause}", cause=cause)
        advice = _("Change this or another value.") if links else _("Choose another value.")
        return Worded(cause, [advice], back, links)
    if entry and isinstance(edit, SetCell) and (typed := _for_a_cell(page, problem, entry, edit)):
        return typed
    if isinstance(edit, RemoveRow) and problem.severity == "error" and code != "no-rows":
        users = list(_users(page, problem))
        cause = _("The game still uses “{label}”.", label=edit_label(page.words, edit))
        return Worded(cause, [_("It is used by: {users}.", users=users)] if users else [], back)
    if code == "missing-value" and isinstance(edit, SetText):
        return Worded(_("This field is empty."), [problem.remedy])
    if code in ("unknown-value", "placeholder-renamed"):
        return Worded(problem.cause, [_for_a_placeholder(problem)])
    return Worded(problem.cause, [_ADVICE.get(code, problem.remedy)])


def _for_a_cell(page: Page, problem: Problem, entry: Entry, edit: SetCell) -> Worded | None:
    """If it is about what was typed. A remedy that tells two readings apart is good as it is."""
    kind = type_at(page.pack.declared, edit.path)
    is_own = entry.is_unread or problem.subjects[:1] == (edit.subject,)
    if not (kind and is_own and (_is_about_yaml(problem) or problem.code in _OUTSIDE_ITS_TYPE)):
        return None
    typed = write_data(edit.new) if entry.typed is None else entry.typed
    hint = hint_of(page, drafted_type(page, edit.path, kind))
    buttons = []
    if wider := widening(page.pack, page.drafted.merged.applied, edit.path, edit.base, typed):
        label = _("Widen the range: {range}", range=edit_text(page.words, wider))
        buttons.append(Button(label, [Input(f"widen:{edit.path}", typed)]))
    is_picked = isinstance(kind, ListType) and isinstance(kind.item, Choice)
    advice = [_("Add or remove entries.") if is_picked else _("Allowed: {ranges}", ranges=hint)]
    if wider and wider.owner != edit.path:
        shared = edit_label(page.words, wider)
        advice.append(_("{range}: widening it counts wherever it is used.", range=shared))
    return Worded(slip_in(page, typed, problem), advice, buttons)


def _for_a_placeholder(problem: Problem) -> Message:
    """A name is shown only as the placeholder that is to be typed."""
    remedy = problem.remedy.arguments.get("suggestion", problem.remedy)
    if isinstance(remedy, Message) and (name := remedy.arguments.get("name")):
        return _("Did you mean {placeholder}?", placeholder=f"{{{name}}}")
    if problem.code == "placeholder-renamed":
        return _("Copy each placeholder from the source text as it is.")
    return _("In braces goes the name that stands under a value's label in “Values”.")


def _gap(page: Page, problem: Problem) -> tuple[str, str] | None:
    """A table that can get rows, and the key that closes its gap or joins on to its end."""
    declared, values = page.pack.declared, page.drafted.merged.values

    def keys(table: str, typed: Sequence[str]) -> Iterator[Key]:
        for text in typed:
            with suppress(Mistake):
                yield key_of_row(declared, declared.values[table], typed_place("", text))

    for subject in problem.subjects:
        if not (isinstance(subject, KeySubject) and values.can_grow(subject.table)):
            continue
        table = subject.table
        present = list(keys(table, [row.key for row in values.rows(table).values()]))
        spans = [key for key in present if isinstance(key, Numbers)]
        for key in keys(table, [subject.row]):
            if spans and isinstance(key, Numbers) and not any(overlap(key, s) for s in spans):
                first, end = min(s.start for s in spans), max(s.stop for s in spans)
                return table, write_key(range(min(key.start, end), max(key.stop, first)))
    return None


def _for_a_gap(page: Page, problem: Problem, edit: Edit | None, table: str, key: str) -> Worded:
    # The same as long as the draft is, so that the button is not replaced under the pointer.
    row = "+" + sha256(f"{page.draft.digest}{key}".encode()).hexdigest()[:6]
    button = Button(_("Add the row {key}", key=key), [Input(f"add:{table}:{row}", key)])
    is_there = getattr(edit, "table", None) == table
    advice = _("A new row starts with the values of the last, so check them.")
    return Worded(
        problem.cause, [advice], [button], [] if is_there else [_link(page, CellPath(table))]
    )


def _links(page: Page, problem: Problem, edit: Edit | None) -> list[Link]:
    return [
        _link(page, path)
        for path in cells_of(page, problem)
        if not (edit and edit.subject == ValueSubject(path))
    ]


def _link(page: Page, path: CellPath) -> Link:
    """A row or a table is reached at its first cell."""
    cell = path
    while parts := parts_of(page.fields.values.get(cell)):
        cell = cell.child(next(iter(parts)))
    return Link(_("Go to “{label}”", label=cell_label(page.words, path)), cell_link(page, cell))


def _users(page: Page, problem: Problem) -> Iterator[object]:
    words, declared = page.words, page.pack.declared
    for subject in problem.subjects[: _MOST_LINKS + 1]:
        match subject:
            case RuleSubject(name) if name in declared.headings:
                yield words.wording(declared.headings[name].about.label)
            case ExampleSubject(rule):
                yield example_title(words, rule)
            case ScenarioSubject(name) if name in declared.scenarios:
                yield words.wording(declared.scenarios[name].label)
            case TextSubject():
                yield label_of_text(words, subject)
            case ValueSubject(path):
                yield cell_label(words, CellPath(path.value))

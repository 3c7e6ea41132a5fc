"""A draft's problems, each with the fields where it shows and the buttons that answer it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from regelwerk.compiler.advise.stale_numbers import StaleNumber, find_stale_numbers
from regelwerk.editing.edit_words import edit_label, label_of_text
from regelwerk.editing.edits import AcceptWarning, Edit
from regelwerk.editing.lost_placeholders import PLACEHOLDER_REMOVED
from regelwerk.messages import Message
from regelwerk.model.problems import Problem
from regelwerk.model.subjects import ValueSubject, WordsSubject
from regelwerk.workbench import _
from regelwerk.workbench.fields import Input, field_of
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.entries import dropping, entry_text
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.remedies import Button, Link, cells_of, plainly
from regelwerk.workbench.views.warned_texts import text_of, text_warned_of


class Shown(NamedTuple):
    label: object
    """Of the text that it is about, or else of the edit behind it."""
    severity: str
    cause: object
    advice: Sequence[Message] = ()
    buttons: Sequence[Button] = ()
    links: Sequence[Link] = ()


class Problems:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._new = {id(problem) for _edit, problem in page.new_problems}
        self._entries = {id(entry.edit): entry for entry in page.draft.entries}

    def by_field(self) -> dict[str, list[Shown]]:
        """A warning about a text shows there, however old it is."""
        found: dict[str, list[Shown]] = {}
        for edit, problem in self.standing():
            text = text_warned_of(problem)
            own = text and f"text:{text.language}:{text.key}"
            if own:
                found.setdefault(own, []).append(self._shown(None, problem)._replace(label=""))
            if edit and id(problem) in self._new:
                field, shown = field_of(self._page.pack.declared, edit), self._shown(edit, problem)
                edited = text_of(edit.subject)
                if not (text and edited and text.key == edited.key):  # they stand side by side
                    found.setdefault(field, []).append(shown if own else shown._replace(label=""))
                for other, mark in self._partners(edit, problem):
                    found.setdefault(other, []).append(mark)
        for edit, shown in self._accepted():
            field = f"text:{edit.language}:{edit.key}"
            found.setdefault(field, []).append(shown._replace(label=""))
        return found

    def errors(self) -> Iterator[Shown]:
        """Those that an edit is behind. Each can be dropped."""
        for edit, problem in self._page.new_problems:
            if edit and problem.severity == "error":
                shown, drop = self._shown(edit, problem), dropping(self._entries[id(edit)])
                others = [button for button in shown.buttons if button.inputs != [drop]]
                yield shown._replace(buttons=[*others, Button(_("Drop this change"), [drop])])

    def without_field(self) -> Iterator[Shown]:
        for edit, problem in self._page.new_problems:
            if not (edit or text_warned_of(problem)):
                yield self._shown(None, problem)

    def warnings(self) -> Iterator[Shown]:
        """The new ones, those about an edited text, and those that the draft accepts."""
        edited = {edit.subject for edit in self._page.draft.edits}
        for edit, problem in self._page.drafted.problems:
            text, is_new = text_warned_of(problem), id(problem) in self._new
            if problem.severity == "warning" and ((is_new and (edit or text)) or text in edited):
                yield self._shown(edit, problem)
        yield from (shown for _edit, shown in self._accepted())

    def _partners(self, edit: Edit, problem: Problem) -> Iterator[tuple[str, Shown]]:
        """A constraint is broken by all the cells that it compares."""
        page = self._page
        for path in cells_of(page, problem) if problem.code == "broken-constraint" else ():
            if ValueSubject(path) != edit.subject:
                cause = _("This does not go with “{label}”.", label=edit_label(page.words, edit))
                yield page.fields.cell(path).name, Shown("", "error", cause)

    def standing(self) -> Iterator[tuple[Edit | None, Problem]]:
        """A draft with an error gets no warnings, so those of the texts that it leaves stay."""
        page = self._page
        yield from page.drafted.problems
        has_warnings = any(p.severity == "warning" for _edit, p in page.drafted.problems)
        if page.drafted.pack is None and not has_warnings:
            touched = {edit.subject for edit in page.draft.edits}
            for problem in page.stored.problems:
                keep = _acceptance(problem)
                if touched.isdisjoint([text_warned_of(problem), keep and keep.subject]):
                    yield None, problem

    def _accepted(self) -> Iterator[tuple[AcceptWarning, Shown]]:
        words = self._page.words
        for entry in self._page.draft.entries:
            if isinstance(edit := entry.edit, AcceptWarning):
                back = [Button(_("Take back"), [dropping(entry)])]
                yield (
                    edit,
                    Shown(edit_label(words, edit), "success", entry_text(words, entry), (), back),
                )

    def _shown(self, edit: Edit | None, problem: Problem) -> Shown:
        words, text = self._page.words, text_warned_of(problem)
        label = label_of_text(words, text) if text else edit and edit_label(words, edit)
        plain = plainly(self._page, problem, self._entries.get(id(edit)))
        advice, buttons = [*plain.advice], [*plain.buttons, *self._offer(problem)]
        if keep := _acceptance(problem):
            inputs = [Input(field_of(self._page.pack.declared, keep), keep.number)]
            if keep.number:
                advice.append(_("If the number is right as it is, keep it with the button."))
                buttons.append(Button(_("Keep “{number}”", number=keep.number), inputs))
            else:
                advice.append(_("If the translation is right, keep it with the button."))
                buttons.append(Button(_("Keep this wording"), inputs))
        elif problem.code == PLACEHOLDER_REMOVED:
            lost = problem.subjects[0]
            assert isinstance(lost, WordsSubject)
            buttons.append(Button(_("Yes, remove it"), [Input(f"drops:{lost.key}", lost.words)]))
        return Shown(label, problem.severity, plain.cause, advice, buttons, plain.links)

    def _offer(self, problem: Problem) -> Iterator[Button]:
        """A translation may only name what its source names, so they all change together."""
        stale = self._stale if problem.code == "stale-number" else []
        for own in (s for s in stale if s.wording and s.problem.subjects == problem.subjects):
            inputs = [
                self._page.fields.text(each.language, each.key)._replace(text=each.wording)
                for each in stale
                if each.wording and (each.key, each.path) == (own.key, own.path)
            ]
            yield Button(_("Put the placeholder in"), inputs)

    @cached_property
    def _stale(self) -> list[StaleNumber]:
        after = self._page.drafted.pack
        stale = (p for _edit, p in self._page.drafted.problems if p.code == "stale-number")
        keys = {text.key for text in map(text_warned_of, stale) if text}
        return find_stale_numbers(self._page.pack, after, keys) if after else []


def slot(field: str, problems: Sequence[Shown], language: str) -> dict[str, object]:
    """What the script puts beside a field."""
    return {
        "is_error": any(problem.severity == "error" for problem in problems),
        "html": html("beside", language, problems=problems, field=field).strip(),
    }


def _acceptance(problem: Problem) -> AcceptWarning | None:
    match problem.code, problem.subjects:
        case "bare-number" | "stale-number", [WordsSubject(language, key, number), *_rest]:
            return AcceptWarning(language, key, number)
        case "glossary", [WordsSubject(language, key), *_rest]:
            return AcceptWarning(language, key)
    return None

"""An edit, and what it is in conflict with, in the reader's words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from regelwerk.compiler.text.numbers import language_name
from regelwerk.compiler.text.ranges import allowed
from regelwerk.editing import _
from regelwerk.editing import edits as e
from regelwerk.editing.merge import Conflict
from regelwerk.editing.ranges import range_of
from regelwerk.editing.scenarios import aim_slots
from regelwerk.editing.values import type_at
from regelwerk.model.notation import write_data
from regelwerk.model.paths import CellPath
from regelwerk.model.printed_forms import printed_form
from regelwerk.model.subjects import TextSubject
from regelwerk.model.types import Data, Special, fits
from regelwerk.play.comparison.texts import text_label
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import example_title
from regelwerk.wording.spelling import says_more, stored_spelling

_EXAMPLE_CHANGES = {
    "expect": _("expects the new result"),
    "intend": _("departs from the document on purpose"),
    "quote": _("expects the document's result"),
    "replace": _("gets the trial's inputs, dice and result"),
    "print": _("is printed in the rulebook"),
    "hide": _("stays out of the rulebook"),
    "remove": _("removed"),
}


def edit_label(words: Describer, edit: e.Edit, draft: Iterable[e.Edit] = ()) -> object:
    """`draft` names the scenarios that the pack does not have yet."""
    match edit:
        case e.SetCell() | e.AddRow() | e.RemoveRow():
            return cell_label(words, edit.subject.path)
        case e.SetKey(table, row):
            return cell_label(words, CellPath(table).child(row))
        case e.WidenRange(owner=owner):
            return _("Range of “{label}”", label=_owner_label(words, owner))
        case e.SetText() | e.Translate() | e.AcceptWarning():
            return label_of_text(words, TextSubject(edit.language, edit.key))
        case e.KeepExample(rule):
            return example_title(words, rule)
        case e.ChangeExample(rule=rule, call=call):
            return example_title(words, rule, call)
        case e.MoveHouseRule(name):
            house_rule = words.pack.declared.house_rules.get(name)
            return _(
                "House rule “{label}”",
                label=words.wording(house_rule.label) if house_rule else name,
            )
        case e.AddMember(choice, label=label) | e.RemoveMember(choice, base=label):
            if named := words.pack.declared.types.get(choice):
                text = named.labels.get(edit.member) if isinstance(edit, e.RemoveMember) else None
                return (
                    f"{words.wording(named.about.label)} › {words.wording(text) if text else label}"
                )
            return label
        case e.KeepScenario(label=label):
            return _("Scenario “{label}”", label=label)
        case e.SetAim(name, about):
            if scenario := words.pack.scenarios.get(name):
                about = aim_slots(words, name).get(about, about)
                name = words.wording(scenario.label)
            else:
                new = {each.name: each.label for each in draft if isinstance(each, e.KeepScenario)}
                name = new.get(name, name)
            return _("Aim of “{label}” › {about}", label=name, about=about)
        case _:
            assert_never(edit)


def _owner_label(words: Describer, owner: CellPath) -> str:
    declared = words.pack.declared
    if (named := declared.types.get(owner.value)) is None:
        is_column = owner.row and owner.value in declared.values
        return cell_label(words, CellPath.of(owner.value, "+", owner.row) if is_column else owner)
    labels = filter(None, [named.about.label, named.labels.get(owner.row)])
    return " › ".join(map(words.wording, labels))


def label_of_text(words: Describer, text: TextSubject) -> str:
    language = text.language
    name = language_name(language, language) if language in words.pack.wording else language
    return f"{text_label(words, text.key)} ({name})"


def edit_text(words: Describer, edit: e.Edit) -> object:
    """What it puts in its place."""
    match edit:
        case e.SetCell(follows_game=True):
            return _("as in the base game: {value}", value=_content(words, edit, edit.new))
        case e.ChangeExample(change=change):
            return _EXAMPLE_CHANGES[change]
        case e.MoveHouseRule(new=new):
            return _("removed") if new is None else _("renamed to “{name}”", name=new)
        case e.SetCell():
            return _content(words, edit, edit.new, edit.spelling)
        case e.AddRow(row=row, key=key):
            return (f"{key}: " if row != key else "") + _content(words, edit, edit.new)
        case e.WidenRange():
            return allowed(range_of(edit))
        case e.RemoveRow() | e.RemoveMember():
            return _("removed")
        case e.SetKey() | e.SetText() | e.Translate():
            return edit.new
        case e.AcceptWarning(number=number):
            if number:
                return _("“{number}” stays as it is.", number=number)
            return _("This wording stays as it is.")
        case e.SetAim():
            return edit.new.strip() or _("removed")
        case e.AddMember() | e.KeepExample() | e.KeepScenario():
            return _("new")
        case _:
            assert_never(edit)


def present_text(words: Describer, conflict: Conflict) -> str | None:
    """What stands in the edit's place; None if that is gone."""
    edit, present, rival = conflict
    if present is None:
        return None
    if isinstance(edit, e.WidenRange):
        return allowed(range_of(replace(edit, new=str(present)))).render(words.language)
    if isinstance(edit, e.SetAim):
        return str(present or "–")
    if isinstance(rival, e.SetCell) and rival.new == present:
        return _content(words, edit, present, rival.spelling)
    cell = words.pack.declared.cells.get(edit.path) if isinstance(edit, e.SetCell) else None
    return _content(words, edit, present, stored_spelling(cell, present))


def _content(words: Describer, edit: e.Edit, data: Data, spelling: str | None = None) -> str:
    kind = None
    if isinstance(edit, e.SetCell | e.AddRow | e.RemoveRow):
        kind = type_at(words.pack.declared, edit.subject.path)
    has_own_words = kind and (isinstance(kind, Special) or printed_form(kind))
    if spelling and says_more(spelling) and not has_own_words:
        return spelling
    if kind and fits(data, kind):
        return words.phrase(data, kind)
    return data if isinstance(data, str) else write_data(data)

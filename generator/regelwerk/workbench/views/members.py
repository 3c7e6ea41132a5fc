"""The members of a choice, with the form that adds or renames one."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from regelwerk.editing.edit_words import edit_label, edit_text
from regelwerk.editing.edits import AddMember, MemberEdit, RemoveMember
from regelwerk.editing.member_sites import whole_choices
from regelwerk.editing.members import forms_of
from regelwerk.model.pack import Pack
from regelwerk.model.paths import CellPath
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _
from regelwerk.workbench.fields import Input
from regelwerk.workbench.member_form import MemberForm, Question, game_after
from regelwerk.workbench.views.entries import dropping
from regelwerk.workbench.views.page import Page

_MEMBERS_A_PAGE = 50


class Member(NamedTuple):
    name: str
    label: str
    state: str
    """`stored`, `renamed`, `new` or `removed`."""
    back: Input | None


def view(page: Page) -> dict[str, Any]:
    choices = whole_choices(page.pack.declared)
    if not choices:
        return {"choices": {}}
    choice, member, form = (
        chosen_choice(page),
        page.choices.get("member", ""),
        page.choices.get("form"),
    )
    is_renaming = form == "rename" and member in choices[choice].labels
    listed = list(_members(page, choice))
    part = page.part(listed, _MEMBERS_A_PAGE)
    return {
        "choices": {name: page.words.wording(t.about.label) for name, t in choices.items()},
        "choice": choice,
        "member": member,
        "part": part,
        "models": [each for each in part.items if each.state in ("stored", "renamed")],
        "wants_form": form == "add",
        "form": member_form(page) if form == "add" else None,
        "is_unsaved": unsaved_member(page) is not None,
        "renaming": renaming(page, choice, member) if is_renaming else None,
        "slips": _slips(page),
    }


def chosen_choice(page: Page) -> str:
    return page.choice("choice", list(whole_choices(page.pack.declared)))


def unsaved_member(page: Page) -> AddMember | None:
    wanted = chosen_choice(page), page.choices.get("member")
    added = (edit for edit in page.draft.edits if isinstance(edit, AddMember))
    return next((edit for edit in added if (edit.choice, edit.member) == wanted), None)


def member_form(page: Page) -> MemberForm | None:
    """None while the other unsaved edits have a mistake."""
    earlier = unsaved_member(page)
    pack = game_after(page, page.draft.without([earlier] if earlier else []).edits)
    return pack and MemberForm(page, pack, chosen_choice(page), earlier)


def renaming(page: Page, choice: str, member: str) -> list[Question]:
    named, language = page.pack.declared.types[choice], page.pack.declared.language
    questions = [
        Question(
            "label", "text", _("Name"), page.fields.text(language, named.labels[member].key).text
        )
    ]
    if (amount := named.amounts.get(member)) and not amount.is_implied:
        wording = page.fields.text(language, amount.key).text
        if forms := forms_of(wording):
            questions.append(Question("one", "text", _("Singular"), forms[0], _("As in “1 …”")))
            questions.append(Question("several", "text", _("Plural"), forms[1], _("As in “2 …”")))
        else:
            questions.append(Question("amount", "text", _("With a number"), wording))
    return questions


def changes(page: Page, after: Pack) -> Iterator[tuple[object, object, object]]:
    """For the review: the members, and what they change in house rules."""
    edits = [edit for edit in page.drafted.merged.applied if isinstance(edit, MemberEdit)]
    old, new = page.words, Describer(after, page.language)
    yield from ((edit_label(old, edit), "", edit_text(old, edit)) for edit in edits)
    for name, rule in after.declared.house_rules.items() if edits else ():
        was, now = _set_by(old, name), _set_by(new, name)
        for path in {**was, **now}:
            if was.get(path) != now.get(path):
                value = cell_label(new if path in now else old, CellPath(path))
                label = _(
                    "{value}, in the house rule “{name}”", value=value, name=new.wording(rule.label)
                )
                yield label, was.get(path, ""), now.get(path, "–")


def _set_by(words: Describer, name: str) -> dict[str, str]:
    rule = words.pack.declared.house_rules.get(name)
    cells = rule.cells if rule else {}
    return {path: words.phrase(c.data, c.type) for path, c in cells.items() if c.house_rule}


def _members(page: Page, choice: str) -> Iterator[Member]:
    declared = page.pack.declared
    own = {
        e.edit.member: e
        for e in page.draft.entries
        if isinstance(e.edit, MemberEdit) and e.edit.choice == choice
    }
    for name, text in declared.types[choice].labels.items():
        label = page.words.wording(text)
        if (entry := own.get(name)) and isinstance(entry.edit, RemoveMember):
            yield Member(name, label, "removed", dropping(entry))
        elif edit := page.fields.text_edit(declared.language, text.key):
            yield Member(name, edit.new, "renamed", None)
        else:
            yield Member(name, label, "stored", None)
    for name, entry in own.items():
        if isinstance(entry.edit, AddMember):
            yield Member(name, entry.edit.label, "new", dropping(entry))


def _slips(page: Page) -> dict[str, object]:
    with suppress(ValueError, TypeError):
        return dict(json.loads(page.choices.get("slips", "")))
    return {}

"""The forms that add, rename and remove a member. Each makes unsaved edits, if they are sound."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from regelwerk.editing.edit_words import label_of_text
from regelwerk.editing.edits import Edit, RemoveMember, SetText
from regelwerk.editing.member_removal import Use, uses
from regelwerk.editing.members import amount_of, forms_of
from regelwerk.messages import Message
from regelwerk.model.pack import Example, Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.subjects import TextSubject
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _
from regelwerk.workbench.actions import Answer, message
from regelwerk.workbench.form_edits import obstacle, take
from regelwerk.workbench.markup import html
from regelwerk.workbench.member_form import game_after, one_line, taken_label
from regelwerk.workbench.views import members
from regelwerk.workbench.views.page import Page

_CLOSED = {"form": "", "member": "", "slips": "", "model": ""}


def add_member(page: Page) -> Answer:
    earlier, form = members.unsaved_member(page), members.member_form(page)
    if form is None:
        return _refusal(page)
    edit, slips = form.read(page.choices)
    return _outcome(page, slips, [edit], [earlier] if earlier else [])


def rename_member(page: Page) -> Answer:
    """Its name in formulas and in the generated code stays."""
    choice, member = members.chosen_choice(page), page.choices.get("member", "")
    named, pack = page.pack.declared.types[choice], page.drafted.pack
    if pack is None or member not in named.labels:
        return _refusal(page)
    shown = {question.name: question.text for question in members.renaming(page, choice, member)}
    typed = {name: one_line(page.choices.get(name, "")) for name in shown}
    slips = {name: _("Type a name.") for name, text in typed.items() if not text}
    if slip := taken_label(pack, choice, typed["label"], but=member):
        slips["label"] = slip
    old, new = shown["label"], typed["label"]
    for name in shown.keys() - {"label"}:
        is_left = old != new and typed[name] == shown[name]
        if is_left and old in typed[name] and new not in typed[name]:
            slips[name] = _("This still says “{label}”.", label=old)
    wordings = {named.labels[member]: new}
    if "amount" in typed:
        wordings[named.amounts[member]] = typed["amount"]
    elif "one" in typed:
        forms, amount = (typed["one"], typed["several"]), named.amounts[member]
        wordings[amount] = (
            amount.wording if forms == forms_of(amount.wording) else amount_of(*forms)
        )
    language = page.pack.declared.language
    edits = [SetText(language, text.key, text.wording, said) for text, said in wordings.items()]
    subjects = {edit.subject for edit in edits}
    earlier = [edit for edit in page.draft.edits if edit.subject in subjects]
    return _outcome(page, slips, [edit for edit in edits if edit.new != edit.base], earlier)


def remove_member(page: Page) -> Answer:
    choice, member = members.chosen_choice(page), page.choices.get("member", "")
    label = page.pack.declared.types[choice].labels.get(member)
    if label is None or obstacle(page) or (pack := game_after(page, page.draft.edits)) is None:
        return _refusal(page)
    edit = RemoveMember(choice, member, label.wording)
    if found := uses(pack, edit):
        words = Describer(pack, page.language)
        reasons = list(dict.fromkeys(r.render(page.language) for r in _reasons(words, found)))
        name = page.words.wording(label)
        return {
            "message": html("member-uses", page.language, name=name, reasons=reasons),
            "choices": _CLOSED,
        }
    return _outcome(page, {}, [edit], [])


def _reasons(words: Describer, found: Sequence[Use | Example]) -> Iterator[Message]:
    for use in found:
        if isinstance(use, Use):
            yield from _said(words, use)
    for name, count in Counter(use.rule for use in found if isinstance(use, Example)).items():
        rule = words.rule_label(words.pack.rules[name])
        yield _("Examples of “{rule}”: {count}", rule=rule, count=count)


def _said(words: Describer, use: Use) -> Iterator[Message]:
    declared = words.pack.declared
    if use.kind == "rule":
        for name in _public_users(words.pack, use.name):
            yield _("The formula of “{rule}”", rule=words.rule_label(words.pack.rules[name]))
    elif use.kind == "constraint":
        yield _("The condition “{text}”", text=words.wording(declared.constraints[use.name]))
    elif use.kind == "text":
        yield _("The text “{label}”", label=label_of_text(words, TextSubject(use.within, use.name)))
    elif use.kind == "scenario":
        yield _("The scenario “{label}”", label=words.wording(declared.scenarios[use.name].label))
    elif use.kind == "type":
        label = words.wording(declared.types[use.name].about.label)
        yield _("“{label}”, as its last member or its default", label=label)
    elif rule := declared.house_rules.get(use.within):
        value = cell_label(words, CellPath(use.name))
        yield _("{value}, in the house rule “{name}”", value=value, name=words.wording(rule.label))
    else:
        yield _("The value “{label}”", label=cell_label(words, CellPath(use.name)))


def _public_users(pack: Pack, name: str) -> Iterator[str]:
    """A helper has no label, so the rules that call it stand for it."""
    pending, seen = [name], {name}
    while pending:
        if pack.rules[called := pending.pop()].heading:
            yield called
        else:
            callers = [
                r.name for r in pack.rules.values() if called in r.calls and r.name not in seen
            ]
            pending += callers
            seen.update(callers)


def _outcome(
    page: Page, slips: Mapping[str, Message], edits: Sequence[Edit], earlier: Sequence[Edit]
) -> Answer:
    """A form that is refused stays as it was filled in."""
    refusal = (
        message(page.language, _("Correct the marked inputs first."))
        if slips
        else take(page, edits, earlier)
    )
    if refusal is None:
        return {"choices": _CLOSED}
    said = {name: slip.render(page.language) for name, slip in slips.items()}
    return refusal | {"choices": {"slips": json.dumps(said)}}


def _refusal(page: Page) -> Answer:
    return message(page.language, obstacle(page) or _("That did not work."))

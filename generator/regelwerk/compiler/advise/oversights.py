"""Finds what nothing uses and what no example tries.

Whatever an unused helper names counts as used, so that one oversight gives one warning.
"""

from collections.abc import Iterator

from regelwerk.compiler.advise import _
from regelwerk.compiler.advise.uses import values_in_texts
from regelwerk.messages import Message
from regelwerk.model.example_facts import dice_lacking
from regelwerk.model.formulas import Call, Part, Require, values_in_formulas, walk
from regelwerk.model.pack import Declarations, Pack
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Problem
from regelwerk.model.source import Place
from regelwerk.model.subjects import RuleSubject, Subject, TextSubject, ValueSubject


def find_oversights(pack: Pack) -> list[Problem]:
    statements = [statement for rule in pack.rules.values() for statement in rule.body]
    parts = list(walk(*statements, *(constraint.condition for constraint in pack.constraints)))
    return [
        *_unused_values(pack.declared, parts),
        *_unused_refusals(pack.declared, parts),
        *_unused_rulings(pack.declared),
        *_unused_helpers(pack, parts),
        *_rules_without_example(pack),
        *_texts_with_lost_dice(pack),
    ]


def _unused_values(declared: Declarations, parts: list[Part]) -> Iterator[Problem]:
    used = set(values_in_formulas(parts))
    if len(used) < len(declared.values):
        used.update(values_in_texts(declared))
    for name, value in declared.values.items():
        if name not in used:
            yield _warning(
                "unused-value",
                ValueSubject(CellPath(name)),
                value.about.place,
                _("No rule, constraint or text uses the value “{name}”.", name=CellPath(name)),
                _("Name it in a formula or a text, or remove it."),
            )


def _unused_refusals(declared: Declarations, parts: list[Part]) -> Iterator[Problem]:
    used = {part.reason for part in parts if isinstance(part, Require)}
    for name, text in declared.refusals.items():
        if name not in used:
            yield _warning(
                "unused-refusal",
                TextSubject(declared.language, text.key),
                text.place,
                _("No rule ever refuses with “{name}”.", name=name),
                _("Write “require … else {name}” in a rule, or remove this text.", name=name),
            )


def _unused_rulings(declared: Declarations) -> Iterator[Problem]:
    concerned = declared.concerned_by_rulings()
    for name, ruling in declared.rulings.items():
        if not concerned[ruling.reason.key]:
            yield _warning(
                "unused-ruling",
                TextSubject(declared.language, ruling.reason.key),
                ruling.place,
                _("Nothing refers to the ruling “{name}”, so no rulebook prints it.", name=name),
                _("Write “ruling: {name}” on the items that it concerns, or remove it.", name=name),
            )


def _texts_with_lost_dice(pack: Pack) -> Iterator[Problem]:
    for example in pack.examples:
        if example.text and example.in_book is False and dice_lacking(example):
            yield _warning(
                "die-not-rolled",
                TextSubject(pack.declared.language, example.text.key),
                example.text.place,
                _("This text names a die that its example does not roll, so it is not printed."),
                _("Reword the text, then put the example back into the rulebook."),
            )


def _unused_helpers(pack: Pack, parts: list[Part]) -> Iterator[Problem]:
    called = {part.rule for part in parts if isinstance(part, Call)}
    for name, rule in pack.rules.items():
        if rule.heading is None and name not in called:
            yield _warning(
                "unused-helper",
                RuleSubject(name),
                rule.place,
                _("No rule or constraint uses the helper “{name}”.", name=name),
                _("Use it in a formula, or remove it."),
            )


def _rules_without_example(pack: Pack) -> Iterator[Problem]:
    tried = {example.rule for example in pack.examples if example.house_rule is None}
    for name, rule in pack.rules.items():
        if rule.heading and name not in tried:
            yield _warning(
                "rule-without-example",
                RuleSubject(name),
                rule.place,
                _("The rule “{name}” has no example, so nothing tests its results.", name=name),
                _(
                    "Add one under “{name}:” in {file}, with “given” and “expect”.",
                    name=name,
                    file=f"examples/{rule.topic}.yaml",
                ),
            )


def _warning(code: str, subject: Subject, place: Place, cause: Message, remedy: Message) -> Problem:
    return Problem(code, place, cause, remedy, severity="warning").about(subject)

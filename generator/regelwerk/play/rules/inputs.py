"""Finds a rule and reads its inputs from what a person typed."""

import re
from collections.abc import Mapping

from regelwerk.compiler.declare.data import read_data
from regelwerk.compiler.load.slips import shortened
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.messages import Message
from regelwerk.model.nodes import ScalarNode
from regelwerk.model.pack import Pack, Rule
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import BLANK, Data, Type
from regelwerk.play.rules import _
from regelwerk.wording.describer import Describer
from regelwerk.wording.scripts import member_labels
from regelwerk.wording.spelling import case_named


class BadCall(Exception):
    """The rule or its inputs were named or typed wrongly."""

    def __init__(self, code: str, message: Message) -> None:
        super().__init__(code)
        self.code = code
        self.message = message


def public_rules(pack: Pack) -> dict[str, Rule]:
    return {name: rule for name, rule in pack.rules.items() if rule.heading}


def find_rule(words: Describer, name: str | None) -> Rule:
    rules = public_rules(words.pack)
    if name is None:
        raise BadCall("missing-rule", _("Name the rule to apply."))
    if name not in rules:
        labels = {rule.name: words.rule_label(rule) for rule in rules.values()}
        message = _("There is no rule “{name}”. {remedy}", name=name, remedy=_nearest(name, labels))
        raise BadCall("unknown-rule", message)
    return rules[name]


def read_inputs(words: Describer, rule: Rule, typed: Mapping[str, str]) -> dict[str, Data]:
    """Each text is flow YAML. Ranges are left for the generated code to refuse."""
    for name in typed:
        if name not in rule.parameters:
            labels = {known: words.input_label(rule, known) for known in rule.parameters}
            message = _(
                "The rule “{rule}” has no input “{name}”. {remedy}",
                rule=rule.name,
                name=name,
                remedy=_nearest(name, labels),
            )
            raise BadCall("unknown-input", message)
    if missing := [name for name in rule.parameters if not typed.get(name, "").strip()]:
        message = _("The rule “{rule}” needs a value for: {names}.", rule=rule.name, names=missing)
        raise BadCall("missing-input", message)
    return {
        name: read_input(words.pack, kind, name, typed[name])
        for name, kind in rule.parameters.items()
    }


def read_input(pack: Pack, kind: Type, name: str, text: str) -> Data:
    try:
        return read_typed(pack, kind, name, text, in_range=False)
    except Mistake as mistake:
        problem = mistake.problem
        message = _(
            "Input “{name}”: {cause} {remedy}",
            name=name,
            cause=problem.cause,
            remedy=problem.remedy,
        )
        raise BadCall(problem.code, message) from None


def read_typed(pack: Pack, kind: Type, name: str, text: str, *, in_range: bool) -> Data:
    """Raises Mistake."""
    if case := case_named(pack, kind, text):
        return case
    source = typed_place(name, text).source
    node = parse_yaml(source) if text.strip() else ScalarNode(Place(source, 0, 0), "", "")
    return read_data(node, kind, pack.declared, in_range=in_range)


def read_dice(words: Describer, rule: Rule, text: str) -> list[int | str]:
    """Whole numbers, and members by name or label, with commas or spaces between them."""
    labels = member_labels(words, rule)
    names = {label.casefold(): name for name, label in labels.items()}
    names |= {name: name for name in [*labels, *[BLANK] * bool(labels)]}
    longest_first = sorted(names, key=len, reverse=True)
    known = "|".join([*map(re.escape, longest_first), "(?!)"])
    typed = text.strip().removeprefix("[").removesuffix("]").casefold()
    script: list[int | str] = []
    for face in re.findall(rf"(?:{known})(?: ?\+ ?(?:{known}))*(?![^,\s])|[^,\s]+", typed):
        parts = [face] if face in names else [part.strip() for part in face.split("+")]
        if re.fullmatch(r"[+-]?[0-9]{1,18}", face):
            script.append(int(face))
        elif all(part in names for part in parts):
            script.append("+".join(names[part] for part in parts))
        elif labels:
            message = _(
                "“{name}” can be neither rolled nor drawn here. {remedy}",
                name=shortened(face),
                remedy=_nearest(face, labels),
            )
            raise BadCall("wrong-usage", message)
        else:
            raise BadCall(
                "wrong-usage", _("Write the dice as whole numbers with commas, such as 4,5,5.")
            )
    return script


def _nearest(typed: str, labels: Mapping[str, str]) -> Message | str:
    return suggestion(typed, labels) if labels else ""

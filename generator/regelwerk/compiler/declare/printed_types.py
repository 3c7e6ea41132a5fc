"""Types that say how their numbers are `printed`, or which `special` cases stand among them."""

import re

from regelwerk import limits
from regelwerk.compiler.declare import _
from regelwerk.compiler.declare.choices import named_entries
from regelwerk.compiler.declare.common_mistakes import some
from regelwerk.compiler.declare.context import Context
from regelwerk.compiler.declare.shapes import scalar
from regelwerk.compiler.load.slips import shortened
from regelwerk.messages import Message
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import About, NamedType, Text
from regelwerk.model.printed_forms import folded, reads_as_plain
from regelwerk.model.problems import Mistake
from regelwerk.model.rolls import typed_roll
from regelwerk.model.source import Place
from regelwerk.model.types import Fractional, Printed, RollType, Special, Type, Whole

PRINTED_KEYS = frozenset({"printed", "special"})
_PATTERN = re.compile(
    r"(?P<before>[^{}]*)\{ ?n ?(?:, ?plural ?,(?P<forms>(?:[^{}]*\{[^{}]*\})+) ?)?\}"
    r"(?P<after>[^{}]*)"
)
_FORM = re.compile(r"\{([^{}#]*)#([^{}]*)\}")


def declare_printed(about: About, node: MapNode, plain: Type, context: Context) -> NamedType:
    parts, amounts = node.entries, {}
    if "printed" in parts:
        if not isinstance(plain, Whole | Fractional):
            raise _unsuited(node, "printed", _("Write a range such as 0..99."))
        text = context.text(f"type.{about.name}.printed.amount", parts["printed"], about.topic)
        plain, amounts = plain._replace(printed=_printed(text)), {"printed": text}
    if "special" not in parts:
        return NamedType(about, plain, {}, amounts, None)
    if not isinstance(plain, Whole | Fractional | RollType):
        raise _unsuited(node, "special", _("Write a range such as 0..99, or “roll”."))
    labels = _labels(about, parts["special"], plain, context)
    blank = _blank(parts["blank"], labels) if "blank" in parts else None
    wordings = tuple(label.wording for label in labels.values())
    kind = Special(about.name, plain, tuple(labels), wordings, blank)
    return NamedType(about, kind, labels, amounts, None)


def _unsuited(node: MapNode, key: str, remedy: Message) -> Mistake:
    cause = _("“{key}” does not go with this type.", key=key)
    return Mistake("not-a-number-type", node.entries["type"].place, cause, remedy)


def _printed(text: Text) -> Printed:
    match = _PATTERN.fullmatch(" ".join(text.wording.split()))
    if match:
        forms = _FORM.findall(match["forms"] or "") or [("", "")]
        before = tuple(match["before"] + own for own, _after in forms)
        after = tuple(own + match["after"] for _before, own in forms)
        # A digit beside the number would change it.
        if not any(re.search(r"[0-9][.,]?$|-$", folded(b)) for b in before) and not any(
            re.match(r"[.,/]?[0-9]", folded(a)) for a in after
        ):
            is_signed = any(words.endswith("+") for words in before)
            return Printed(text.key, tuple(b.removesuffix("+") for b in before), after, is_signed)
    raise Mistake(
        "bad-printed-form",
        text.place,
        _("“{text}” does not show where the number stands.", text=shortened(text.wording)),
        _(
            "Write {n} once, with its sign or unit but no digits beside it: {examples}.",
            n="{n}",
            examples=['"+{n}"', '"{n}+"', '"{n} km"'],
        ),
    )


def _labels(
    about: About, node: Node, plain: Whole | Fractional | RollType, context: Context
) -> dict[str, Text]:
    cases = named_entries(node, "member", context)
    if len(cases) > limits.SPECIAL_CASES:
        cause = _("{name} has {count} members.", name=about.name, count=len(cases))
        remedy = _("Give it from 1 to {limit} members.", limit=limits.SPECIAL_CASES)
        raise Mistake("choice-size", about.place, cause, remedy)
    labels, meant = {}, {case: case for case in cases}
    for case, (place, child) in cases.items():
        label = context.text(f"type.{about.name}.member.{case}.label", child, about.topic)
        if typed_roll(case):
            raise _mistakable(case, place)
        is_taken = meant.setdefault(folded(label.wording), case) != case
        if is_taken or reads_as_plain(label.wording, plain):
            raise _mistakable(label.wording, label.place)
        labels[case] = label
    return labels


def _mistakable(text: str, place: Place) -> Mistake:
    return Mistake(
        "ambiguous-case",
        place,
        _("In a cell, “{text}” could also be a number, a roll or another special case.", text=text),
        _("Give this case a name and a label of its own."),
    )


def _blank(node: Node, labels: dict[str, Text]) -> str:
    case = scalar(node).text.strip().lower()
    if case not in labels:
        cause = _("There is no special case “{name}”.", name=shortened(case))
        remedy = _("Write one of these: {names}.", names=some(list(labels)))
        raise Mistake("unknown-member", node.place, cause, remedy)
    return case

"""Words the inputs for which a rule fails: by their labels, and as `run` takes them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from regelwerk.compiler.prove import _
from regelwerk.compiler.prove.path import Locals, Path
from regelwerk.compiler.text.filler import translating_filler
from regelwerk.compiler.text.values import telling_part
from regelwerk.messages import LANGUAGES, ByLanguage, ByMedium, Message, as_message
from regelwerk.model.formulas import Contest, walk
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Declarations, Rule, Text, Translation
from regelwerk.model.problems import Problem
from regelwerk.model.types import Choice, Counts, Data, ListType, Record, Type, Whole

_LONGEST_SHOWN = 300
_LONGEST_CALL = 120


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"


class Labels:
    def __init__(
        self,
        declared: Declarations,
        wording: Mapping[str, str],
        translation: Translation | None = None,
    ) -> None:
        self._wording = wording
        language = translation.language if translation else declared.language
        self._filler = translating_filler(declared, language, translation)

    def of(self, text: Text | None, name: str) -> str:
        return self._wording.get(text.key, name) if text else name

    def data(self, data: Data, kind: Type) -> str:
        described = self._filler.describe(data, telling_part(kind, data))
        return f"({described})" if isinstance(kind, Record) else described

    def members(self, choice: Choice) -> str:
        return shortened(", ".join(self.data(member, choice) for member in choice.members))


class Readers(NamedTuple):
    """The pack's texts, for problems that are shown in the language of whoever reads them."""

    wording: Mapping[str, Mapping[str, str]]
    translations: Mapping[str, Translation]

    def problem(self, declared: Declarations, worded: Callable[[Labels], Problem]) -> Problem:
        source = self.wording[declared.language]
        own = worded(Labels(declared, source))
        others = {
            language: worded(Labels(declared, {**source, **self.wording[language]}, translation))
            for language, translation in self.translations.items()
            if language in LANGUAGES and language != declared.language
        }

        def merged(part: Callable[[Problem], Message]) -> Message:
            versions = tuple((language, part(other)) for language, other in others.items())
            return as_message(ByLanguage(part(own), versions))

        return own._replace(cause=merged(lambda p: p.cause), remedy=merged(lambda p: p.remedy))


def when(path: Path, name: str, rule: Rule | None, labels: Labels) -> Message:
    """`rule` is None for a constraint."""
    outermost = [*path.circumstances_of_callers, path.circumstances][0]
    constraint = path.groundwork.declared.constraints.get(name)
    case = _case(outermost, rule, labels) if rule else ByMedium(name, labels.of(constraint, name))
    if path.calls:
        helper = _case(path.circumstances, path.groundwork.rules[path.calls[-1].rule], labels)
        both = _("{call}, and from there {helper}", call=case, helper=helper)
        case = case._replace(in_files=both)
    if not path.rolled:
        return _("That happens for: {call}", call=case)
    rolls = shortened(", ".join(map(write_data, path.rolled)))
    return _("That happens for: {call}, with a roll of {rolls}", call=case, rolls=rolls)


def _case(circumstances: Locals, rule: Rule, labels: Labels) -> ByMedium:
    """A form shows only what has a label of its own."""
    kinds = dict(rule.parameters)
    for part in walk(*rule.body):
        if isinstance(part, Contest):
            kinds |= {side.name: side.type for side in (part.first, part.second)}
            kinds[part.round] = Whole()
    given = [(name, data, kinds[name]) for name, data in circumstances.items()]
    typed = (f"{name}={write_data(_as_typed(data, kind))}" for name, data, kind in given)
    call = " ".join([rule.name, *typed])
    title = labels.of(rule.heading.about.label, rule.name) if rule.heading else rule.name
    inputs = rule.heading.inputs if rule.heading else {}
    told = "; ".join(
        f"{labels.of(inputs.get(name), name)}: {labels.data(data, kind)}"
        for name, data, kind in given
    )
    labelled = shortened(f"{title} – {told}" if told else title)
    named = {name: labels.of(text, "") for name, text in inputs.items() if not text.is_implied}
    plain = "; ".join(
        ": ".join(filter(None, [named.get(name), labels.data(data, kind)]))
        for name, data, kind in given
    )
    return ByMedium(
        f"{labelled} ({call})" if len(call) <= _LONGEST_CALL else labelled,
        shortened(" – ".join(filter(None, [title if rule.heading else "", plain]))),
    )


def _as_typed(data: Data, kind: Type) -> Data:
    """Without what may be left out: counts of 0, and fields that hold their default."""
    match kind, data:
        case Counts(), Mapping():
            return {member: count for member, count in data.items() if count}
        case Record(), Mapping():
            return {
                name: _as_typed(data[name], field)
                for name, field in kind.fields.items()
                if data[name] != kind.defaults.get(name)
            }
        case ListType(), list():
            return [_as_typed(item, kind.item) for item in data]
    return data

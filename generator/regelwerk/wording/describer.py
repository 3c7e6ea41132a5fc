"""Rules and results in the words of the game."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.compiler.text.filler import filler_for
from regelwerk.compiler.text.labels import Labeller
from regelwerk.model.pack import Pack, Rule, Text, Value
from regelwerk.model.types import (
    Choice,
    Counts,
    Data,
    Number,
    Record,
    TableType,
    Type,
    fields_of,
)


class Describer(NamedTuple):
    pack: Pack
    language: str

    @property
    def labeller(self) -> Labeller:
        return Labeller(self.pack.declared, self.pack.wording)

    def wording(self, text: Text) -> str:
        """In the reader's language if the pack has it, else in the pack's own."""
        wording = self.pack.wording
        translated = wording.get(self.language, {}).get(text.key)
        return translated or wording[self.pack.declared.language][text.key]

    def section(self, cited: str) -> str:
        return self.pack.section(cited, self.language)

    def refusal(self, messages: Mapping[str, str]) -> str:
        own = messages.get(self.pack.declared.language)
        return messages.get(self.language) or own or messages["en"]

    def rule_label(self, rule: Rule) -> str:
        return self.wording(rule.heading.about.label) if rule.heading else rule.name

    def input_label(self, rule: Rule, name: str) -> str:
        """Its own label, else that of its type, else nothing."""
        own = rule.heading.inputs.get(name) if rule.heading else None
        if own and not own.is_implied:
            return self.wording(own)
        kind = rule.parameters[name]
        if isinstance(kind, Choice | Counts | Record):
            return self.wording(self.pack.declared.types[kind.name].about.label)
        return ""

    def field_labels(self, kind: Record | Counts) -> dict[str, str]:
        named = self.pack.declared.types[
            kind.name if isinstance(kind, Record) else kind.choice.name
        ]
        return {name: self.wording(named.labels[name]) for name in fields_of(kind)}

    def key_heading(self, value: Value, level: TableType) -> str:
        """Its own label, else that of its choice, else its name."""
        text = value.key_labels.get(level.key_name)
        if text is None and isinstance(level.key, Choice):
            text = self.pack.declared.types[level.key.name].about.label
        return self.wording(text) if text else level.key_name

    def phrase(self, data: Data, kind: Type, joint: str = ", ") -> str:
        """The data on one line. Where labels occur, all of it is in their language."""
        is_spoken = isinstance(data, Number) or self.language in self.pack.wording
        language = self.language if is_spoken else self.pack.declared.language
        return filler_for(self.pack, language).describe(data, kind, joint)

    def lines(self, label: str, data: Data, kind: Type) -> Iterator[str]:
        """The data under its label, with a line for each field of a record."""
        if isinstance(kind, Record) and isinstance(data, Mapping):
            yield f"{label}:"
            labels = self.pack.declared.types[kind.name].labels
            for name, field in kind.fields.items():
                for line in self.lines(self.wording(labels[name]), data[name], field):
                    yield f"  {line}"
        else:
            yield f"{label}: {self.phrase(data, kind)}"

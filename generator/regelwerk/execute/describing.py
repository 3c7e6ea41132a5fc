"""Rules and results in the words of the game."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from regelwerk.execute import _
from regelwerk.model.notation import write_data, write_type
from regelwerk.model.pack import Pack, Rule, Text
from regelwerk.model.types import Choice, Counts, Data, ListType, Record, Type, YesNo, fields_of


class Describer(NamedTuple):
    pack: Pack
    language: str

    def wording(self, text: Text) -> str:
        """In the reader's language if the pack has it, else in the pack's own."""
        wording = self.pack.wording
        translated = wording.get(self.language, {}).get(text.key)
        return translated or wording[self.pack.declared.language][text.key]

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

    def part_label(self, kind: Choice | Counts | Record, name: str) -> str:
        """Of a member or a field."""
        owner = kind.choice if isinstance(kind, Counts) else kind
        label = self.pack.declared.types[owner.name].labels.get(name)
        return self.wording(label) if label else name

    def allowed(self, kind: Type) -> str:
        """What may be typed for an input of this type."""
        if isinstance(kind, Choice):
            return " | ".join(kind.members)
        if isinstance(kind, Counts | Record):
            fields = (f"{name}: {self.allowed(field)}" for name, field in fields_of(kind).items())
            return "{" + ", ".join(fields) + "}"
        if isinstance(kind, ListType):
            return f"[{self.allowed(kind.item)}, …]"
        return write_type(kind)

    def phrase(self, data: Any, kind: Type) -> str:
        """The data on one line."""
        if isinstance(kind, YesNo):
            return (_("yes") if data else _("no")).render(self.language)
        if isinstance(kind, Choice):
            return self.part_label(kind, data)
        if isinstance(kind, Counts):
            parts = [f"{n} × {self.part_label(kind, name)}" for name, n in data.items() if n]
        elif isinstance(kind, Record):
            parts = [
                f"{self.part_label(kind, name)}: {self._nested(data[name], field)}"
                for name, field in kind.fields.items()
            ]
        elif isinstance(kind, ListType):
            parts = [self._nested(item, kind.item) for item in data]
        else:
            return write_data(data)
        return ", ".join(parts) or _("none").render(self.language)

    def lines(self, label: str, data: Data, kind: Type) -> Iterator[str]:
        """The data under its label, with a line for each field of a record."""
        if isinstance(kind, Record) and isinstance(data, Mapping):
            yield f"{label}:"
            for name, field in kind.fields.items():
                for line in self.lines(self.part_label(kind, name), data[name], field):
                    yield f"  {line}"
        else:
            yield f"{label}: {self.phrase(data, kind)}"

    def _nested(self, data: Data, kind: Type) -> str:
        phrase = self.phrase(data, kind)
        return f"({phrase})" if isinstance(kind, Counts | Record | ListType) else phrase

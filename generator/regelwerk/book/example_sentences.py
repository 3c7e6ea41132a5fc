"""An example without a text of its own, in sentences made from the game's labels."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from regelwerk.book import _
from regelwerk.book.document import Line, Span
from regelwerk.book.marked_words import Wording, name_in_words
from regelwerk.compiler.text.numbers import write_list
from regelwerk.messages import Message
from regelwerk.model.effects import walk_with_callees
from regelwerk.model.formulas import Draw
from regelwerk.model.notation import parts_of
from regelwerk.model.pack import Example, Rule
from regelwerk.model.scripts import scripted_members
from regelwerk.model.types import Choice, Counts, Data, Record, Type, Whole, YesNo

_GAP = "\0"


class ExampleSentences:
    def __init__(self, rules: Mapping[str, Rule], words: Wording) -> None:
        self._rules, self._words = rules, words

    def of(self, example: Example, result: Data, before: Data | None) -> Line:
        """`before` is the result without house rules."""
        rule = self._rules[example.rule]
        opening = [*self._situation(rule, example.given), *self._dice(rule, example.dice)]
        spans = [Span(f"{sentence} ") for sentence in opening]
        return (*spans, *self._outcome(result, rule.result, before))

    def _situation(self, rule: Rule, given: Mapping[str, Data]) -> Iterator[str]:
        """The simple inputs share a sentence; a record has its own."""
        words, simple, records = self._words, [], []
        for name, type in rule.parameters.items():
            label = self._input_label(rule, name, type)
            if isinstance(type, Record) and not _is_empty(given[name], type):
                facts = self._fields(given[name], type)
                records.append(_("For “{label}”, suppose that {facts}.", label=label, facts=facts))
            else:
                simple.append(self._fact(label, given[name], type))
        if simple:
            yield words.phrase(_("Suppose that {facts}.", facts=self._listed(simple)))
        yield from map(words.phrase, records)

    def _input_label(self, rule: Rule, name: str, type: Type) -> str:
        if own := rule.heading and rule.heading.inputs.get(name):
            return self._words.label(own)
        if isinstance(type, Choice | Counts | Record):
            return self._words.type_label(type.name)
        return name_in_words(name)

    def _dice(self, rule: Rule, script: Sequence[int | str]) -> Iterator[str]:
        if not script:
            return
        members = scripted_members(rule, self._rules)
        dice = self._listed([self._face(face, members) for face in script])
        one = _("The roll is {dice}.", dice=dice)
        several = _("The rolls are {dice}.", dice=dice)
        if any(isinstance(part, Draw) for part in walk_with_callees(rule.body, self._rules)):
            one = _("The draw gives {dice}.", dice=dice)
            several = _("In this order, {dice} come up.", dice=dice)
        yield self._words.phrase(one if len(script) == 1 else several)

    def _face(self, face: int | str, members: Mapping[str, Choice]) -> str:
        describe = self._words.filler.describe
        if isinstance(face, int):
            return describe(face, Whole())
        return " + ".join(describe(n, members[n]) if n in members else "–" for n in face.split("+"))

    def _outcome(self, result: Data, type: Type, before: Data | None) -> Line:
        if not isinstance(type, Record):
            found = Span(self._describe(result, type), result != before, is_strong=True)
            if isinstance(type, YesNo):
                return self._around(lambda gap: _("The answer is {answer}.", answer=gap), [found])
            return self._around(lambda gap: _("The result is {result}.", result=gap), [found])
        now, was = parts_of(result), parts_of(before)
        facts = [
            Span(
                self._fact(self._words.field_label(type.name, name), now[name], field),
                now[name] != was.get(name),
                is_strong=True,
            )
            for name, field in type.fields.items()
        ]
        listed = _filled(self._listed([_GAP] * len(facts)), facts)
        return self._around(lambda gap: _("As a result, {facts}.", facts=gap), listed)

    def _around(self, sentence: Callable[[str], Message], spans: Sequence[Span]) -> Line:
        start, _gap, end = self._words.phrase(sentence(_GAP)).partition(_GAP)
        return (Span(start), *spans, Span(end.replace(_GAP, "")))

    def _fact(self, label: str, data: Data, type: Type) -> str:
        if isinstance(type, YesNo):
            holds = _("“{label}” applies", label=label)
            return self._words.phrase(holds if data else _("“{label}” does not apply", label=label))
        if _is_empty(data, type):
            return self._words.phrase(_("“{label}” is empty", label=label))
        value = self._describe(data, type)
        if isinstance(type, Record):
            return self._words.phrase(_("for “{label}”, {facts}", label=label, facts=value))
        return self._words.phrase(_("“{label}” is {value}", label=label, value=value))

    def _fields(self, data: Data, type: Record) -> str:
        """Only those that hold something."""
        parts = parts_of(data)
        return self._listed(
            [
                self._fact(self._words.field_label(type.name, name), parts[name], field)
                for name, field in type.fields.items()
                if not _is_empty(parts[name], field)
            ]
        )

    def _describe(self, data: Data, type: Type) -> str:
        if isinstance(type, Record):
            return self._fields(data, type)
        return self._words.filler.describe(data, type)

    def _listed(self, items: list[str]) -> str:
        return write_list(items, self._words.filler.language)


def _filled(text: str, spans: Sequence[Span]) -> Line:
    """With a span in each of its gaps."""
    *joints, end = map(Span, text.split(_GAP))
    return (*(span for pair in zip(joints, spans, strict=True) for span in pair), end)


def _is_empty(data: Data, type: Type) -> bool:
    """Of lists and counts, and of records that hold nothing else. 0 and no are answers."""
    if isinstance(data, Mapping) and isinstance(type, Record):
        return all(_is_empty(data[name], field) for name, field in type.fields.items())
    return not any(data.values()) if isinstance(data, Mapping) else data == []

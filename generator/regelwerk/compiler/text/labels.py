"""The labels behind the names and paths that messages hold."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from regelwerk.compiler.text.phrases import NO, YES
from regelwerk.messages import (
    LANGUAGES,
    ByLanguage,
    ByMedium,
    Message,
    Name,
    as_message,
    with_arguments,
)
from regelwerk.model.pack import Declarations, Value
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Problem
from regelwerk.model.types import Choice, Counts, Record, TableType, Type, YesNo, part_type


class Labeller(NamedTuple):
    declared: Declarations
    wording: Mapping[str, Mapping[str, str]]
    """As a pack has it. Where the pack has errors, any text may be missing."""

    def for_files(self, problem: Problem) -> Problem:
        """Each name stays beside its label, since that is what stands in the file."""
        return problem._replace(
            cause=cast(Message, with_arguments(problem.cause, self._labelled)),
            remedy=cast(Message, with_arguments(problem.remedy, self._labelled)),
        )

    def for_forms(self, message: object) -> Message:
        def chosen(argument: object) -> object:
            argument = self._labelled(argument)
            return argument.in_forms if isinstance(argument, ByMedium) else argument

        return as_message(with_arguments(message, chosen))

    def cell(self, path: CellPath, language: str) -> str:
        """The value's label, then those of its rows and fields. What has none keeps its name."""
        value = self.declared.values.get(path.value)
        if value is None:
            return " › ".join(path.steps)
        labels = [self._text(value.about.label.key, language) or path.value]
        kind: Type | None = value.type
        for step in path.steps[1:]:
            labels.append(self._step(value, kind, step, language))
            kind = kind and part_type(kind, step)
        return " › ".join(filter(None, labels))

    def _labelled(self, argument: object) -> object:
        if isinstance(argument, Name):
            labels = [self._text(argument.label_key, each) or argument.name for each in LANGUAGES]
        elif isinstance(argument, CellPath) and argument.value in self.declared.values:
            labels = [self.cell(argument, each) for each in LANGUAGES]
        else:
            return argument
        name = str(argument)
        both = [name if label.lower() == name.lower() else f"{label} ({name})" for label in labels]
        return ByMedium(_by_language(both), _by_language(labels))

    def _text(self, key: str, language: str) -> str | None:
        own = self.wording.get(self.declared.language, {})
        return self.wording.get(language, {}).get(key) or own.get(key)

    def _step(self, value: Value, kind: Type | None, step: str, language: str) -> str:
        if isinstance(kind, Record | Counts):
            return self._part(kind.choice if isinstance(kind, Counts) else kind, step, language)
        if not isinstance(kind, TableType):
            return step
        if step.startswith("+"):  # a new row, whose name is only a stand-in
            return ""
        if isinstance(kind.key, YesNo):
            spoken = language if language in self.wording else self.declared.language
            step = (YES if step == "yes" else NO).render(spoken)
        elif isinstance(kind.key, Choice):
            step = self._part(kind.key, step, language)
            if self.declared.types[kind.key.name].rows_of == value.about.name:
                return step  # a row's own name needs no heading such as “Name” before it
        heading = value.key_labels.get(kind.key_name)
        return f"{self._text(heading.key, language) or kind.key_name} {step}" if heading else step

    def _part(self, owner: Choice | Record, name: str, language: str) -> str:
        label = self.declared.types[owner.name].labels.get(name)
        return (label and self._text(label.key, language)) or name


def _by_language(wordings: list[str]) -> ByLanguage:
    return ByLanguage(wordings[0], tuple(zip(LANGUAGES, wordings, strict=True)))

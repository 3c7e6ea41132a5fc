"""Reads what a person asks about: a field of the result, and inputs with several values."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Rule
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import Choice, Counts, ListType, Record, Type, YesNo, fields_of
from regelwerk.play.odds import _
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.inputs import BadCall, read_input, read_inputs
from regelwerk.wording.describer import Describer

_RANGE = re.compile(r"([+-]?[0-9]{1,18}) *\.\. *([+-]?[0-9]{1,18})")
_ALL = ("all", "alle")
Taken = int | str | bool


class Span(NamedTuple):
    """An input, or a part of one, that is given as a range or as several members."""

    path: tuple[str, ...]
    """The input's name, then fields and list positions."""
    values: Sequence[Taken]
    place: Place
    choice: Choice | YesNo | None = None

    def text(self, words: Describer, value: Taken) -> str:
        return words.phrase(value, self.choice) if self.choice else str(value)


class Series(NamedTuple):
    spans: list[Span]
    questions: dict[tuple[Taken, ...], Question]
    """By the value taken from each span. Without spans there is one question."""


def askable(words: Describer, kind: Type) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """The way to each field within the type, with the labels along it."""
    if isinstance(kind, Record | Counts):
        fields = fields_of(kind)
        for name, label in words.field_labels(kind).items():
            yield (name,), [label]
            for path, labels in askable(words, fields[name]):
                yield (name, *path), [label, *labels]


def read_of(words: Describer, rule: Rule, text: str | None) -> tuple[str, ...]:
    """`outer.inner` as the way to that field; no text asks for the whole result."""
    if not text:
        return ()
    known: dict[str, str] = {
        CellPath.of(*path): labels[-1] for path, labels in askable(words, rule.result)
    }
    if not known:
        message = _("The result of “{rule}” has no fields. Ask for it as a whole.", rule=rule.name)
        raise BadCall("unknown-field", message)
    if (name := text.strip()) not in known:
        message = _(
            "The result of “{rule}” has no field “{name}”. {remedy}",
            rule=rule.name,
            name=name,
            remedy=suggestion(name, known),
        )
        raise BadCall("unknown-field", message)
    return tuple(CellPath(name).steps)


def read_series(
    words: Describer, rule: Rule, typed: Mapping[str, str], of: tuple[str, ...] = ()
) -> Series:
    """Like `read_inputs`, but a number may be a range such as `8..14`, and a member several."""
    spans = [span for name, text in typed.items() for span in _spans_in(words, rule, name, text)]
    if prod(len(span.values) for span in spans) > limits.ODDS_ROWS:
        message = _(
            "The table would have more than {limit} rows. Choose fewer or shorter ranges.",
            limit=limits.ODDS_ROWS,
        )
        raise BadCall("too-many-rows", message)
    questions = {}
    for taken in product(*(span.values for span in spans)):
        texts = dict(typed)
        for span, value in reversed([*zip(spans, taken, strict=True)]):
            name, place = span.path[0], span.place
            texts[name] = texts[name][: place.start] + write_data(value) + texts[name][place.end :]
        questions[taken] = Question(rule.name, read_inputs(words, rule, texts), of)
    return Series(spans, questions)


def _spans_in(words: Describer, rule: Rule, name: str, text: str) -> list[Span]:
    try:
        node = parse_yaml(typed_place(name, text).source)
    except Mistake:
        return []  # reading the input explains it
    return list(_spans(words, node, rule.parameters.get(name), (name,)))


def _spans(
    words: Describer, node: Node, kind: Type | None, path: tuple[str, ...]
) -> Iterator[Span]:
    match node, kind:
        case MapNode() as mapping, Record() | Counts() as record:
            for name, entry in mapping.entries.items():
                yield from _spans(words, entry, fields_of(record).get(name.lower()), (*path, name))
        case ListNode() as listed, ListType(item):
            for position, entry in enumerate(listed.items, 1):
                yield from _spans(words, entry, item, (*path, str(position)))
        case ScalarNode(place, text), Choice() | YesNo() as choice:
            if members := _members(words, choice, path[0], text):
                yield Span(path, members, place, choice)
        case ScalarNode(place, text), _ if ends := _RANGE.fullmatch(text):
            first, last = map(int, ends.groups())
            step = 1 if first <= last else -1
            yield Span(path, range(first, last + step, step), place)


def _members(words: Describer, kind: Choice | YesNo, name: str, text: str) -> Sequence[Taken]:
    """Those of `all`, `a,b` or `a..c`. Empty for anything else."""
    every: Sequence[Taken] = kind.members if isinstance(kind, Choice) else (False, True)
    if text.lower() in _ALL and text.lower() not in every:
        return every
    ends = text.split("..")
    parts = ends if len(ends) == 2 else text.split(",")
    if len(parts) < 2 or not all(map(str.strip, parts)):
        return ()
    positions = [every.index(read_input(words.pack, kind, name, part)) for part in parts]
    if len(ends) == 2:
        step = 1 if positions[0] <= positions[1] else -1
        positions = list(range(positions[0], positions[1] + step, step))
    return [every[at] for at in dict.fromkeys(positions)]

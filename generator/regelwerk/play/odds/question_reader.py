"""Reads what a person asks about: a field of the result, and inputs given as ranges."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod
from typing import NamedTuple

from regelwerk import limits
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.model.nodes import ListNode, MapNode, Node, ScalarNode
from regelwerk.model.pack import Rule
from regelwerk.model.paths import CellPath
from regelwerk.model.problems import Mistake, suggestion
from regelwerk.model.source import Place, typed_place
from regelwerk.model.types import Counts, Record, Type, fields_of
from regelwerk.play.odds import _
from regelwerk.play.odds.question import Question
from regelwerk.play.rules.inputs import BadCall, read_inputs
from regelwerk.wording.describer import Describer

_RANGE = re.compile(r"([+-]?[0-9]{1,18}) *\.\. *([+-]?[0-9]{1,18})")


class Span(NamedTuple):
    """An input, or a part of one, that is given as a range."""

    path: tuple[str, ...]
    """The input's name, then fields and list positions."""
    numbers: range
    place: Place


class Series(NamedTuple):
    spans: list[Span]
    questions: dict[tuple[int, ...], Question]
    """By the number taken from each span. Without spans there is one question."""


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
    """Like `read_inputs`, but any number may be a range such as `8..14`."""
    spans = [span for name, text in typed.items() for span in _spans_in(name, text)]
    if prod(len(span.numbers) for span in spans) > limits.ODDS_ROWS:
        message = _(
            "The table would have more than {limit} rows. Choose fewer or shorter ranges.",
            limit=limits.ODDS_ROWS,
        )
        raise BadCall("too-many-rows", message)
    questions = {}
    for numbers in product(*(span.numbers for span in spans)):
        texts = dict(typed)
        for (path, _numbers, place), number in reversed([*zip(spans, numbers, strict=True)]):
            text = texts[path[0]]
            texts[path[0]] = f"{text[: place.start]}{number}{text[place.end :]}"
        questions[numbers] = Question(rule.name, read_inputs(words, rule, texts), of)
    return Series(spans, questions)


def _spans_in(name: str, text: str) -> list[Span]:
    try:
        return (
            list(_spans(parse_yaml(typed_place(name, text).source), (name,)))
            if ".." in text
            else []
        )
    except Mistake:
        return []  # reading the input explains it


def _spans(node: Node, path: tuple[str, ...]) -> Iterator[Span]:
    match node:
        case MapNode():
            for name, entry in node.entries.items():
                yield from _spans(entry, (*path, name))
        case ListNode():
            for position, item in enumerate(node.items, 1):
                yield from _spans(item, (*path, str(position)))
        case ScalarNode() if ends := _RANGE.fullmatch(node.text):
            first, last = map(int, ends.groups())
            step = 1 if first <= last else -1
            yield Span(path, range(first, last + step, step), node.place)

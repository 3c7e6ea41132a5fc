"""The numbers that a change took out of the values, and which of them a text may mean."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.compiler.advise.inflection import Vocabulary
from regelwerk.compiler.advise.numerals import Meaning, Numeral, meaning_of
from regelwerk.model.pack import Cell, Declarations, Text
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Choice, Counts, Data, Record, TableType, Type, fields_of

_CANDIDATES = 3
COMMON = frozenset([*range(21), "d6"])
"""Numbers that two topics share by chance."""


class OldNumber(NamedTuple):
    path: CellPath
    data: Data
    now: Cell | None
    """None for the item of a list, or a row that is gone; `path` is then what held it."""
    has_placeholder: bool


class OldNumbers:
    def __init__(self, before: Declarations, after: Declarations) -> None:
        self._declared = after
        self._by_owner: dict[tuple[str, Meaning | None], list[OldNumber]] = {}
        """By the house rule whose texts they concern, or "" for all other texts."""
        changed = list(_lost(before.cells, after.cells, after))
        self._add("", changed)
        for name, house_rule in after.house_rules.items():
            if earlier := before.house_rules.get(name):
                lost = _lost(earlier.cells, house_rule.cells, after)
                own = [old for old in lost if _is_set(old.path, earlier.cells)]
                # Its text may say “9 instead of 7”, where the placeholder would give 9.
                if before.applied == after.applied:
                    own += [
                        old._replace(has_placeholder=False)
                        for old in changed
                        if name not in after.applied and _is_set(old.path, house_rule.cells)
                    ]
                self._add(name, own)

    def __bool__(self) -> bool:
        return bool(self._by_owner)

    def _add(self, owner: str, numbers: list[OldNumber]) -> None:
        for old in numbers:
            self._by_owner.setdefault((owner, meaning_of(old.data)), []).append(old)

    def meant_by(self, numeral: Numeral, text: Text) -> list[OldNumber]:
        """The likeliest ones, judged by the source text's topic and the labels that it uses."""
        kind, _dot, rest = text.key.partition(".")
        owner = rest.rpartition(".")[0] if kind == "house_rule" else ""
        found = [old for m in numeral.meanings for old in self._by_owner.get((owner, m), ())]
        if row := self._row_of(text):  # it speaks of no other row of its table
            found = [old for old in found if old.path.value != row.value or old.path.is_inside(row)]
        if not found or owner:
            return found[:_CANDIDATES]
        declared = self._declared
        heading = declared.texts.get(text.key.rpartition(".")[0] + ".label", text)
        subject = f"{heading.wording} {text.wording}"
        words = Vocabulary(subject, declared.language)
        scores = [self._likelihood(old, text, words) for old in found]
        best = max(1, *scores)
        return [old for old, score in zip(found, scores, strict=True) if score == best][
            :_CANDIDATES
        ]

    def _row_of(self, text: Text) -> CellPath | None:
        """The row whose text or label it is."""
        match text.key.split("."):
            case ["value", table, "row", row, _column]:
                return CellPath.of(table, row)
            case ["type", name, "member", row, "label"] if name in self._declared.types:
                rows_of = self._declared.types[name].rows_of
                return CellPath.of(rows_of, row) if rows_of else None
        return None

    def _likelihood(self, old: OldNumber, text: Text, words: Vocabulary) -> int:
        declared = self._declared
        name, *steps = old.path.steps
        value = declared.values[name]
        label, *inner = labels_along(old.path, declared)
        is_named = is_used(label, words) or text.key.startswith(f"value.{name}.")
        passage = (
            declared.passages.get(text.key.split(".")[1])
            if text.key.startswith("passage.")
            else None
        )
        is_shown = passage is not None and name in passage.show
        is_near = text.topic == value.about.topic or meaning_of(old.data) not in COMMON
        if not (is_named or is_shown or is_near):
            return 0
        if steps and isinstance(value.type, TableType) and isinstance(value.type.key, Choice):
            rows = declared.types[value.type.key.name].labels.values()
            if not is_used(inner[0], words) and any(is_used(row, words) for row in rows):
                return 0  # the text is about another row
        return 1 + is_named + sum(is_used(step, words) for step in inner)


def labels_along(path: CellPath, declared: Declarations) -> list[Text | str]:
    """Of the value, then of each row and field. A row without a label is its key."""
    name, *steps = path.steps
    kind = declared.values[name].type
    labels: list[Text | str] = [declared.values[name].about.label]
    named: Type
    for step in steps:
        if isinstance(kind, TableType):
            named, kind = kind.key, kind.cell
        else:
            assert isinstance(kind, Record | Counts)
            named, kind = kind.choice if isinstance(kind, Counts) else kind, fields_of(kind)[step]
        labels.append(
            declared.types[named.name].labels[step] if isinstance(named, Choice | Record) else step
        )
    return labels


def is_used(label: Text | str, words: Vocabulary) -> bool:
    return (
        isinstance(label, Text)
        and bool(re.search(r"[^\W\d_]", label.wording))
        and words.has(label.wording)
    )


def _is_set(path: str, cells: Mapping[str, Cell]) -> bool:
    return path in cells and cells[path].house_rule is not None


def _lost(
    before: Mapping[str, Cell], after: Mapping[str, Cell], declared: Declarations
) -> Iterator[OldNumber]:
    gone: dict[str, list[Data]] = {}
    for cell in before.values():
        now = after.get(path := cell.path)
        if now is None:
            gone.setdefault(path.value, []).extend(_numbers(cell.data))
        elif now.data == cell.data:
            continue
        elif meaning_of(cell.data) is not None:
            yield OldNumber(path, cell.data, now, path in declared.cells)
        else:
            yield from _without(path, list(_numbers(cell.data)), set(_numbers(now.data)))
    new_rows = [cell for path, cell in after.items() if path not in before] if gone else []
    for name in (name for name in gone if name in declared.values):
        cells = (cell for cell in new_rows if cell.path.value == name)
        yield from _without(
            CellPath(name), gone[name], {n for cell in cells for n in _numbers(cell.data)}
        )


def _without(path: CellPath, old: list[Data], kept: set[Data]) -> Iterator[OldNumber]:
    return (OldNumber(path, data, None, False) for data in dict.fromkeys(old) if data not in kept)


def _numbers(data: Data) -> Iterator[Data]:
    if isinstance(data, list | Mapping):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _numbers(item)
    elif meaning_of(data) is not None:
        yield data

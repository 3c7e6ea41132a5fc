"""Which of a pack's labels are terms of the game."""

import re
from collections.abc import Iterable, Iterator

from regelwerk.book.example_choice import internal_records
from regelwerk.model.pack import Pack, Text
from regelwerk.model.types import Choice, Counts, Fractional, ListType, TableType, Type, Whole

_MOST_WORDS = 4
_LONGEST_ENDING = 2


def term_keys(pack: Pack) -> Iterator[str]:
    """What names a table's rows or columns or a list's steps, and what the passages speak of.

    Not a member that is only ever an answer, such as “nobody”, nor a general word for a number,
    by which no value and no input is called.
    """
    declared, wording = pack.declared, pack.wording[pack.declared.language]
    tabled = _parts(choice for each in declared.values.values() for choice in _headings(each.type))
    inputs = (type for rule in pack.rules.values() for type in rule.parameters.values())
    asked = _parts(type for type in inputs if isinstance(type, Choice))
    spoken = _phrases(
        text for each in declared.passages.values() for text in (each.about.label, each.text)
    )
    labels = [value.about.label for value in declared.values.values()]
    labels += [label for each in declared.headings.values() for label in each.inputs.values()]
    quantities, internal = spoken & _phrases(labels), internal_records(pack)

    def is_term(key: str, is_tabled: bool, used: set[str]) -> bool:
        words = _words(wording[key])
        return len(words) <= _MOST_WORDS and (is_tabled or " ".join(words) in used)

    for name, named in declared.types.items():
        used = quantities if isinstance(named.type, Whole | Fractional) else spoken
        if name not in internal and is_term(named.about.label.key, (name, "") in tabled, used):
            yield named.about.label.key
        for member, label in named.labels.items():
            is_tabled = (name, member) in tabled
            if (is_tabled or (name, member) in asked) and is_term(label.key, is_tabled, spoken):
                yield label.key


def _parts(choices: Iterable[Choice]) -> set[tuple[str, str]]:
    """Each member with the name of its choice; the choice itself has an empty member."""
    return {(each.name, member) for each in set(choices) for member in ("", *each.members)}


def _headings(type: Type) -> Iterator[Choice]:
    if isinstance(type, ListType) and isinstance(type.item, Choice):
        yield type.item
    while isinstance(type, TableType):
        if isinstance(type.key, Choice):
            yield type.key
        type = type.cell
    if isinstance(type, Counts):
        yield type.choice


def _phrases(texts: Iterable[Text]) -> set[str]:
    """Each short run of words, also without the last word's ending."""
    found: set[str] = set()
    for text in texts:
        words = _words(text.wording)
        for start in range(len(words)):
            for length in range(1, _MOST_WORDS + 1):
                phrase = " ".join(words[start : start + length])
                found.update(phrase[: -cut or None] for cut in range(_LONGEST_ENDING + 1))
    return found


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())

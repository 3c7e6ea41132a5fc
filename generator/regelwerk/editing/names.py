"""Makes names that a pack may use from labels in any script."""

import re
from collections import Counter
from collections.abc import Iterable
from unicodedata import normalize

from anyascii import anyascii

from regelwerk import limits
from regelwerk.compiler.declare.names import Kind, check_name
from regelwerk.compiler.load.layout import is_device
from regelwerk.model.notation import without_accents
from regelwerk.model.problems import Mistake
from regelwerk.model.source import typed_place

_SIGNS = {"-": "dash", "*": "star", "?": "unknown", "+": "plus", "#": "number", "%": "percent"}
_WORD = re.compile(r"[A-Z0-9]+(?![a-z])|[A-Z]?[a-z0-9]+")
_LONGEST = limits.NAME_LENGTH - 12  # room for a number and for “Row”
_NOWHERE = typed_place("", "")


def words_of(label: str) -> list[str]:
    """In small Latin letters."""
    latin = label if label.isascii() else anyascii(normalize("NFC", without_accents(label)))
    if latin == "No.":
        return ["number"]
    if sign := _SIGNS.get(latin.strip()[:1] if len(set(latin.strip())) == 1 else ""):
        return [sign]
    return [word.lower() for word in _WORD.findall(latin.replace("'", ""))]


class Names:
    """Hands out names of one kind, each once."""

    def __init__(self, kind: Kind, taken: Iterable[str] = ()) -> None:
        self._kind = kind
        self._uses: Counter[str] = Counter()
        self.taken = set(taken)

    def new(self, label: str, noun: str) -> str:
        """`noun` says what is named. It helps out where the label alone will not do."""
        words, nouns = words_of(label), words_of(noun)
        starts_well = words and words[0][0].isalpha()
        ways = [words, words + nouns] if starts_well else [nouns + words]
        if self._kind == "type":
            ways.insert(1, nouns + words)
        spelt = [self._spelt(way) for way in (*ways, ["item", *words])]
        allowed = [name for name in spelt if self._is_allowed(name)]
        name = stem = allowed[0]
        if self._kind == "type":
            name = next((each for each in allowed[:2] if each not in self.taken), stem)
        while name in self.taken:
            self._uses[stem] += 1
            name = f"{stem}{'' if self._kind == 'type' else '_'}{self._uses[stem] + 1}"
        self.taken.add(name)
        return name

    def _spelt(self, words: list[str]) -> str:
        name = "_".join(words)
        if len(name) > _LONGEST:
            name = name[: _LONGEST + 1].rpartition("_")[0] or name[:_LONGEST]
        return camel_case(name) if self._kind == "type" else name

    def _is_allowed(self, name: str) -> bool:
        try:
            check_name(name, _NOWHERE, self._kind)
        except Mistake:
            return False
        return name != "null" and not is_device(name)


def camel_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))

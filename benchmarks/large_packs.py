"""Seeded packs of any size, mixed like a real game's. They pass `check` without a warning."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

VALUES_A_RULE = 10
_VALUES_A_PASSAGE = 5

_THINGS = (
    ("der Burg", "the castle"),
    ("des Hafens", "the harbour"),
    ("der Brücke", "the bridge"),
    ("des Marktes", "the market"),
    ("der Mühle", "the mill"),
    ("des Turms", "the tower"),
)
_MEASURES = (("Preis", "Price"), ("Ertrag", "Yield"), ("Größe", "Size"), ("Wert", "Worth"))
_TYPES = """\
types:
  Count: {label: Anzahl, type: 0..99}
  Good:
    label: Ware
    choice: {wood: Holz, iron: Eisen, grain: Getreide}
  Goods: {label: Vorrat, counts: Good, each: 0..9999}
  Strength:
    label: Kampfwerte
    fields:
      attack: {label: Angriff, type: 1..20}
      armour: {label: Rüstung, type: 1..20}
refusals:
  too_many: So viele sind nicht erlaubt.
"""


class _Wording(NamedTuple):
    key: str
    german: str
    english: str


class _Rule(NamedTuple):
    result: str
    body: str
    example: str
    """What follows `given: {n: 2}`."""


class Shape(NamedTuple):
    rules_a_topic: int = 20
    house_rules: int = 0
    """Each changes a value and has an example."""
    scenarios: bool = False
    """One for every rule that rolls."""
    table_rows: int = 0
    """Of one further table."""


_PLAIN = Shape()


def write_pack(
    root: Path, values: int, *, translated: bool = True, seed: int = 1, shape: Shape = _PLAIN
) -> Path:
    """With a rule, its example and two passages for every ten values."""
    for name, text in _files(values, translated, Random(seed), shape).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
    return root


def _files(values: int, translated: bool, random: Random, shape: Shape) -> dict[str, str]:
    """The translation leaves out the shared types, the refusal, scenarios and house rules."""
    rules, size = range(values // VALUES_A_RULE), shape.rules_a_topic
    topics = [_Topic(rules[first:][:size], random, shape) for first in rules[::size]]
    files = {
        "pack.yaml": "format: 2\nname: large\ntitle: Großes Spiel\nlanguage: de\n"
        f"document: Spielanleitung\ntopics: [basics, {', '.join(t.name for t in topics)}]\n",
        "basics.yaml": f"title: Grundlagen\nsource: Einleitung\n{_TYPES}",
    }
    if shape.table_rows:
        files["basics.yaml"] += _long_table(shape.table_rows, random)
    for topic in topics:
        files |= topic.files()
    rolling = [number for topic in topics for number in topic.rolling]
    for number in range(shape.house_rules):
        n, bonus = rolling[number % len(rolling)], random.randint(1, 20)
        files[f"house-rules/variant-{number}.yaml"] = (
            f"label: Hausregel\nvalues:\n  bonus_{n}: {bonus}\n"
            f"examples:\n  rule_{n}:\n    - {{given: {{n: 2}}, dice: [3], expect: {5 + bonus}}}\n"
        )
    if translated:
        files["locale/en.po"] = "\n".join(_catalogue(topics))
    return files


def _long_table(count: int, random: Random) -> str:
    rows = "".join(f"      {row}: {random.randint(1, 99)}\n" for row in range(1, count + 1))
    return (
        f"values:\n  long:\n    label: Lange Tabelle\n    by: {{level: 1..{count}}}\n"
        f"    type: Count\n    rows:\n{rows}"
        "text:\n  appendix: {label: Anhang, text: Hier steht alles., show: [long]}\n"
    )


def _catalogue(topics: "list[_Topic]") -> Iterator[str]:
    yield 'msgid ""\nmsgstr "Language: en\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    for topic in topics:
        for key, german, english in topic.wordings:
            yield f'msgctxt "{key}"\nmsgid "{german}"\nmsgstr "{english}"\n'


class _Topic:
    def __init__(self, rules: range, random: Random, shape: Shape) -> None:
        self.name = f"topic_{rules[0] // shape.rules_a_topic}"
        self.rolling: list[int] = []
        """The numbers of the rules that roll. The pack's first rule is one."""
        self.wordings: list[_Wording] = []
        self._random = random
        self._sections: dict[str, list[str]] = {"values": [], "rules": [], "text": []}
        self._formulas: list[str] = []
        self._examples: list[str] = []
        self._sentences: list[tuple[str, str]] = []
        self._callable: list[tuple[str, int]] = []
        """Rules without dice that give a number, each with its result for 2."""
        self._title = self._label(f"topic.{self.name}.title")
        for number in rules:
            self._add_rule(number)
        if shape.scenarios and self.rolling:
            self._sections["scenarios"] = [
                f"  case_{n}: {{label: Wurf, rule: rule_{n}, given: {{n: 2}}}}\n"
                for n in self.rolling
            ]

    def files(self) -> dict[str, str]:
        sections = "".join(f"{name}:\n{''.join(of)}" for name, of in self._sections.items())
        return {
            f"{self.name}.yaml": f"title: {self._title}\nsource: Kapitel {self.name}\n{sections}",
            f"{self.name}.rule": "\n".join(self._formulas),
            f"examples/{self.name}.yaml": "".join(self._examples),
        }

    def _label(self, key: str) -> str:
        measure, thing = self._random.choice(_MEASURES), self._random.choice(_THINGS)
        self.wordings.append(
            _Wording(key, f"{measure[0]} {thing[0]}", f"{measure[1]} of {thing[1]}")
        )
        return self.wordings[-1].german

    def _value(self, name: str, path: str = "", **parts: object) -> None:
        """`path` leads to what a passage quotes. Editors write entries on one line or several."""
        label = self._label(f"value.{name}.label")
        lines = [f"{key}: {part}" for key, part in {"label": label, **parts}.items()]
        if "rows" in parts or self._random.random() < 0.5:
            entry = "".join(f"\n    {line}" for line in lines)
        else:
            entry = f" {{{', '.join(lines)}}}"
        self._sections["values"].append(f"  {name}:{entry}\n")
        if name.startswith("limit"):
            german = f"Höchstens {{{name}, plural, one {{# Karte}} other {{# Karten}}}} bleiben."
            english = f"At most {{{name}, plural, one {{# card}} other {{# cards}}}} remain."
        else:
            german, english = f"Dafür gilt {{{name}{path}}}.", f"Here {{{name}{path}}} applies."
        self._sentences.append((german, english))

    def _add_values(self, n: int) -> dict[str, int]:
        """Ten of them. Returns the numbers that the examples depend on."""
        between = self._random.randint
        drawn = {name: between(2, 20) for name in ("base", "bonus", "limit", "step", "wood")}
        drawn |= {"attack": between(1, 20), "row": between(1, 99)}
        for name in ("base", "bonus", "limit", "step"):
            self._value(f"{name}_{n}", type=f"1..{between(20, 99)}", value=drawn[name])
        self._value(f"share_{n}", type="fraction 0..1", value=f"{between(1, 4) * 25}%")
        self._value(f"allowed_{n}", type="yes/no", value=self._random.choice(("yes", "no")))
        self._value(f"die_{n}", type="die", value=f"d{self._random.choice((4, 6, 8, 10, 20))}")
        cost = f"{{wood: {drawn['wood']}, iron: {between(1, 9)}}}"
        self._value(f"cost_{n}", type="Goods", value=cost)
        strength = f"{{attack: {drawn['attack']}, armour: {between(1, 20)}}}"
        self._value(f"unit_{n}", ".attack", type="Strength", value=strength)
        last = between(3, 8)
        rows = (f"{k}: {drawn['row'] if k == 2 else between(1, 99)}" for k in range(1, last + 1))
        by = f"{{level: 1..{last}}}"
        self._value(f"table_{n}", ".1", by=by, type="Count", rows=f"{{{', '.join(rows)}}}")
        return drawn

    def _add_rule(self, n: int) -> None:
        name, rule = f"rule_{n}", self._rule(n, self._add_values(n))
        self._formulas.append(f"rule {name}(n: Count) -> {rule.result}:\n  {rule.body}\n")
        self._examples.append(f"{name}:\n  - given: {{n: 2}}\n    {rule.example}\n")
        label = self._label(f"rule.{name}.label")
        self._sections["rules"].append(f"  {name}:\n    label: {label}\n    inputs: {{n: Stufe}}\n")
        self.wordings.append(_Wording(f"rule.{name}.input.n", "Stufe", "Level"))
        while sentences := self._sentences[:_VALUES_A_PASSAGE]:
            del self._sentences[:_VALUES_A_PASSAGE]
            passage = f"passage_{len(self._sections['text'])}_of_{self.name}"
            german, english = map(" ".join, zip(*sentences, strict=True))
            label = self._label(f"passage.{passage}.label")
            self._sections["text"].append(
                f'  {passage}:\n    label: {label}\n    text: "{german}"\n'
            )
            self.wordings.append(_Wording(f"passage.{passage}.text", german, english))

    def _rule(self, n: int, drawn: dict[str, int]) -> _Rule:
        kinds = ("sum", "table", "record", "counts", "dice", "call")
        kind = self._random.choice(kinds) if n else "dice"
        if kind == "counts":
            body = f"give cost_{n} with (iron: n) * n"
            return _Rule("Goods", body, f"expect: {{wood: {2 * drawn['wood']}, iron: 4}}")
        if kind == "dice":
            self.rolling.append(n)
            body = f"let rolled = roll die_{n}\n  give rolled + n + bonus_{n}"
            return _Rule("0..999", body, f"dice: [3]\n    expect: {5 + drawn['bonus']}")
        if kind == "call" and self._callable:
            called, result = self._random.choice(self._callable)
            body = f"give if n is 0 then step_{n} else {called}(n) + step_{n}"
            return _Rule("0..99999", body, f"expect: {result + drawn['step']}")
        if kind == "table":
            body, result = (
                f"require n in table_{n} else too_many\n  give table_{n}[n]",
                drawn["row"],
            )
        elif kind == "record":
            body = f"if n is more than limit_{n}:\n    give 0\n  give unit_{n}.attack * n"
            result = 2 * drawn["attack"]
        else:
            body = f"give base_{n} + (n but at most limit_{n}) * step_{n}"
            result = drawn["base"] + 2 * drawn["step"]
        self._callable.append((f"rule_{n}", result))
        return _Rule("0..9999", body, f"expect: {result}")

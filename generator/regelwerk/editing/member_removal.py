"""Takes a member out of its choice, along with its rows, and finds what still relies on it."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from regelwerk.compiler.declare.shapes import entries, items, mapping, scalar
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import examples_of
from regelwerk.compiler.text.parser import parse, placeholders
from regelwerk.editing.edits import RemoveMember
from regelwerk.editing.member_sites import (
    Site,
    inside,
    is_choice,
    leads_through,
    named_by,
    own_table,
    parts_of_choice,
    sites,
)
from regelwerk.editing.node_changes import rewrite
from regelwerk.editing.rows import entry_of, label_splices
from regelwerk.editing.splices import Splice, remove, replace
from regelwerk.editing.values import type_at
from regelwerk.model.formulas import Build, Constant, Field, Part, walk
from regelwerk.model.nodes import MapNode, Node
from regelwerk.model.pack import Example, Pack, Text
from regelwerk.model.paths import CellPath
from regelwerk.model.row_texts import RowText
from regelwerk.model.scripts import scripted_members
from regelwerk.model.types import Counts, Data, DieType, ListType, Record, SymbolDie, Type


class Use(NamedTuple):
    kind: Literal["type", "rule", "constraint", "cell", "text", "scenario"]
    name: str
    within: str = ""
    """A cell's house rule, or a text's language."""


def uses(pack: Pack, edit: RemoveMember) -> list[Use | Example]:
    """What keeps the member from going. `pack` has no house rule applied."""
    return [*_Member(pack, edit).uses()]


def removal(pack: Pack, edit: RemoveMember) -> list[Splice]:
    """Its uses stay as they are, for the check to report."""
    return [*_Member(pack, edit).removal()]


class _Member:
    def __init__(self, pack: Pack, edit: RemoveMember) -> None:
        self._pack, self._declared = pack, pack.declared
        self._choice, self._name = edit.choice, edit.member
        house_rules = pack.declared.house_rules.values()
        self._examples = [*pack.examples, *(e for r in house_rules for e in examples_of(pack, r))]

    def uses(self) -> Iterator[Use | Example]:
        pack, declared = self._pack, self._declared
        for name, named in declared.types.items():
            kind = named.type
            is_last = is_choice(kind, self._choice) and [*named.labels] == [self._name]
            defaults = kind.defaults if isinstance(kind, Record) else {}
            if is_last or self._is_in(defaults, kind):
                yield Use("type", name)
        for rule in pack.rules.values():
            if any(map(self._is_named, walk(*rule.body))):
                yield Use("rule", rule.name)
        for constraint in pack.constraints:
            if any(map(self._is_named, walk(constraint.condition))):
                yield Use("constraint", constraint.name)
        held = (
            Use("cell", site.path, site.house_rule) for site in self._sites() if self._holds(site)
        )
        yield from dict.fromkeys(held)
        translated = {language: each.texts for language, each in pack.translations.items()}
        for language, texts in {**translated, declared.language: declared.texts}.items():
            for key, text in texts.items():
                is_own = language == declared.language
                if self._is_shown(text) and (is_own or not self._is_shown(declared.texts.get(key))):
                    yield Use("text", key, language)
        for name, scenario in pack.scenarios.items():
            if self._is_given(scenario.rule, scenario.given):
                yield Use("scenario", name)
        yield from filter(self._is_in_example, self._examples)

    def removal(self) -> Iterator[Splice]:
        declared, named = self._declared, self._declared.types[self._choice]
        for site in self._sites():
            if named_by(site.type, self._choice):
                yield from self._without_key(site.node)
            elif isinstance(site.data, list) and self._can_leave(site):
                yield from rewrite(site.node, site.data, self._others(site.data))
        for site in self._sites_of_calls():
            if named_by(site.type, self._choice) and not self._is_in(site.data, site.type):
                yield from self._without_key(site.node)  # a count of 0
        for rule in declared.house_rules.values():
            if gone := [at for at, path in enumerate(rule.changes) if self._goes(path)]:
                document = mapping(parse_yaml(rule.label.place.source))
                yield from _without(mapping(document.entries["values"]), gone)
        for value in declared.values.values():
            if self._name in value.practice_rows and named_by(value.type, self._choice):
                node, rows = entry_of(value.about, "values"), list[Data](value.practice_rows)
                yield from rewrite(node.entries["practice_rows"], rows, self._others(rows))
        for part in parts_of_choice(declared, self._choice).values():
            only: list[Data] = [scalar(n).text.strip().lower() for n in items(part.entries["only"])]
            yield from rewrite(part.entries["only"], only, self._others(only))
        if not own_table(declared, self._choice):
            staying = named.labels.keys() - {self._name}
            yield from label_splices(entry_of(named.about, "types"), staying, [])

    def _sites(self) -> Iterator[Site]:
        return (site for site in sites(self._declared, self._choice) if not self._goes(site.path))

    def _sites_of_calls(self) -> Iterator[Site]:
        calls = [(e.rule, e.given, e.expect, mapping(e.node)) for e in self._examples]
        for name, scenario in self._pack.scenarios.items():
            calls.append((scenario.rule, scenario.given, None, self._declared.scenarios[name].node))
        for name, given, expect, node in calls:
            rule = self._pack.rules[name]
            for typed, _place, child in entries(node.entries.get("given")):
                kind, data = rule.parameters[typed.lower()], given[typed.lower()]
                yield from inside(Site("", CellPath(), kind, data, child), self._choice)
            if expect is not None:
                child = mapping(node.entries.get("intended", node)).entries["expect"]
                yield from inside(Site("", CellPath(), rule.result, expect, child), self._choice)

    def _goes(self, path: CellPath) -> bool:
        return leads_through(self._declared, path, self._choice, self._name)

    def _others(self, members: list[Data]) -> list[Data]:
        return [member for member in members if member != self._name]

    def _without_key(self, node: Node) -> list[Splice]:
        keys = [typed.strip().lower() for typed, _place, _child in entries(node)]
        return _without(mapping(node), [keys.index(self._name)]) if self._name in keys else []

    def _can_leave(self, site: Site) -> bool:
        kind, data = site.type, site.data
        if not (isinstance(kind, ListType) and is_choice(kind.item, self._choice)):
            return False
        assert isinstance(data, list)
        return kind.is_order or len(self._others(data)) >= kind.shortest

    def _holds(self, site: Site) -> bool:
        """Whether it is a cell that needs another content first."""
        cell = type_at(self._declared, site.path)
        if site.type != cell or not self._is_in(site.data, site.type):
            return False
        if isinstance(cell, ListType):
            return is_choice(cell.item, self._choice) and not self._can_leave(site)
        return isinstance(site.data, str | SymbolDie)

    def _is_in(self, data: "Data | None", kind: Type) -> bool:
        match kind, data:
            case Counts(), Mapping() as counts:
                return kind.choice.name == self._choice and bool(counts.get(self._name))
            case Record(), Mapping() as fields:
                return any(self._is_in(part, kind.fields[name]) for name, part in fields.items())
            case ListType(), list(listed):
                return any(self._is_in(item, kind.item) for item in listed)
            case DieType(symbols=symbols), SymbolDie(faces):
                is_own = is_choice(symbols, self._choice) or bool(named_by(symbols, self._choice))
                return is_own and self._name in "+".join(faces).split("+")
        return data == self._name and is_choice(kind, self._choice)

    def _is_named(self, part: Part) -> bool:
        match part:
            case Constant():
                return self._is_in(part.data, part.type)
            case Field():
                return part.name == self._name and bool(named_by(part.record.type, self._choice))
            case Build():
                return self._name in part.names and bool(named_by(part.type, self._choice))
        return False

    def _is_shown(self, text: Text | None) -> bool:
        if text is None or "{" not in text.wording or text.key not in self._declared.texts:
            return False
        if (row := RowText.of(text.key)) and self._goes(row.row_path):
            return False
        if text.key.startswith(f"type.{self._choice}.member.{self._name}."):
            return False
        for placeholder in placeholders(parse(text.wording, text.place, self._declared.values)):
            path = CellPath(placeholder.path.lower())
            selects = is_choice(type_at(self._declared, path), self._choice)
            if self._goes(path) or (selects and self._name in placeholder.branches):
                return True
        return False

    def _is_given(self, rule: str, given: Mapping[str, Data]) -> bool:
        kinds = self._pack.rules[rule].parameters
        return any(self._is_in(data, kinds[name]) for name, data in given.items())

    def _is_in_example(self, example: Example) -> bool:
        rule = self._pack.rules[example.rule]
        comes_up = any(self._name in str(face).split("+") for face in example.dice)
        drawn_from = scripted_members(rule, self._pack.rules).get(self._name) if comes_up else None
        if is_choice(drawn_from, self._choice):
            return True
        return self._is_given(rule.name, example.given) or self._is_in(example.expect, rule.result)


def _without(node: MapNode, positions: list[int]) -> list[Splice]:
    return remove(node, positions) if len(positions) < len(node.entries) else [replace(node, "{}")]

"""Writes new scenarios, and the lines of their aims."""

import re
from collections.abc import Iterable, Mapping, Sequence

from regelwerk.compiler.declare.aims import MEAN
from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.file_text import decode
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.editing import _
from regelwerk.editing.edits import KeepScenario, ScenarioEdit, SetAim
from regelwerk.editing.names import Names
from regelwerk.editing.splices import Splice, add_to_section, append, remove, replace, spliced
from regelwerk.model.nodes import MapNode
from regelwerk.model.notation import write_data, write_text
from regelwerk.model.pack import Declarations
from regelwerk.model.paths import CellPath
from regelwerk.model.printed_forms import folded
from regelwerk.model.source import PackFiles
from regelwerk.model.types import Choice, Data, Fractional, Special, Whole, YesNo
from regelwerk.play.odds.aim_words import about_label
from regelwerk.play.odds.question import type_asked
from regelwerk.wording.describer import Describer


def kept_scenario(
    words: Describer,
    label: str,
    rule: str,
    given: Mapping[str, Data],
    of: Sequence[str],
    taken: Iterable[str] = (),
) -> KeepScenario:
    """`taken` are the names of scenarios that are not in the pack yet."""
    declared = words.pack.declared
    heading = declared.headings.get(rule)
    label = " ".join(label.split()) or (heading.about.label.wording if heading else rule)
    name = Names("scenario", [*declared.scenarios, *taken]).new(label, rule)
    return KeepScenario(name, label, rule, given, tuple(of))


def aim_slots(words: Describer, scenario: str) -> dict[str, str]:
    """The keys and labels of its aims, and of those that it could well get."""
    asked = words.pack.scenarios[scenario]
    kind = type_asked(words.pack.rules[asked.rule].result, asked.of)
    slots = {aim.key: about_label(words, aim, kind) for aim in asked.aims}
    taken = [aim.about for aim in asked.aims]
    outcomes: Sequence[str | bool] = ()
    match kind:
        case Whole() | Fractional() if None not in taken:
            slots[MEAN] = _("Mean").render(words.language)
        case Choice(members=names) | Special(cases=names):
            outcomes = names
        case YesNo():
            outcomes = (True, False)
    return slots | {write_data(o): words.phrase(o, kind) for o in outcomes if o not in taken}


def with_scenarios(
    files: PackFiles, declared: Declarations, edits: Iterable[ScenarioEdit]
) -> PackFiles:
    """A new one goes to its rule's topic. They hold for the game, whatever house rule is open."""
    homes = {name: each.node.place.source.name for name, each in declared.scenarios.items()}
    renamed: dict[str, str] = {}
    for edit in edits:
        if isinstance(edit, KeepScenario):
            name = edit.name
            if name in homes:  # someone else has taken it meanwhile
                name = renamed[edit.name] = Names("scenario", homes).new(edit.name, edit.rule)
            homes[name] = declared.headings[edit.rule].about.place.source.name
            topic = _document(files, homes[name])
            splices = add_to_section(topic, "scenarios", [f"{name}: {_written(edit)}"])
        else:
            name = renamed.get(edit.scenario, edit.scenario)
            section = mapping(_document(files, homes[name]).entries["scenarios"])
            splices = _aim_splices(mapping(section.entries[name]), edit)
        files = spliced(files, splices)
    return files


def _written(kept: KeepScenario) -> str:
    parts = [f"label: {write_text(kept.label)}", f"rule: {kept.rule}"]
    parts += [f"given: {write_data(kept.given)}"] if kept.given else []
    parts += [f"of: {write_text(CellPath.of(*kept.of))}"] if kept.of else []
    return f"{{{', '.join(parts)}}}"


def _document(files: PackFiles, name: str) -> MapNode:
    return mapping(parse_yaml(decode(files, name)))


def _aim_splices(scenario: MapNode, edit: SetAim) -> list[Splice]:
    aim, wanted = scenario.entries.get("aim"), _scalar(edit.new)
    line = f"{_scalar(edit.about)}: {wanted}"
    lines = list(aim.entries.items()) if isinstance(aim, MapNode) else []
    at = next((n for n, (key, _n) in enumerate(lines) if folded(key) == edit.subject.about), None)
    if at is None and not edit.new.strip():
        return []
    if aim is None:
        return add_to_section(scenario, "aim", [line])
    if not isinstance(aim, MapNode):
        return [replace(aim, f"{{{line}}}")]
    if at is None:
        return append(aim, [line])
    if edit.new.strip():
        return [replace(lines[at][1], wanted)]
    if len(lines) > 1:
        return remove(aim, [at])
    return remove(scenario, [list(scenario.entries).index("aim")])


def _scalar(typed: str) -> str:
    text = " ".join(typed.split())
    return text if re.fullmatch(r"\w[\w %./+–-]*", text) else write_text(text)

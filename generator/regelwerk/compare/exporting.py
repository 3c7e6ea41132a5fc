"""A comparison for `json.dumps`."""

from regelwerk.compare.changes import Change
from regelwerk.compare.comparison import Comparison
from regelwerk.compare.examples import ExampleChange
from regelwerk.compare.scenarios import NoOdds, ScenarioOdds
from regelwerk.compare.telling import scenario_entry
from regelwerk.compare.texts import StaleText
from regelwerk.messages import render
from regelwerk.model.notation import json_data
from regelwerk.odds.exporting import json_odds
from regelwerk.odds.question import Odds


def comparison_as_json(comparison: Comparison) -> dict[str, object]:
    return {
        "differs": comparison.differs,
        "values": [*map(_change, comparison.values)],
        "types": [*map(_change, comparison.types)],
        "texts": [text._asdict() for text in comparison.texts],
        "stale_texts": [*map(_stale, comparison.stale_texts)],
        "formulas": [*map(_change, comparison.formulas)],
        "details": [*map(_change, comparison.details)],
        "rules": [rule._asdict() for rule in comparison.rules],
        "examples": [*map(_example, comparison.examples)],
    }


def scenario_as_json(scenario: ScenarioOdds, language: str) -> dict[str, object]:
    entry = scenario_entry(scenario, language)
    return {
        "name": scenario.name,
        "label": scenario.label,
        "differs": scenario.differs,
        "lines": [render(line, language) for line in (entry.line, *entry.below)],
        "old": _odds(scenario.old),
        "new": _odds(scenario.new),
    }


def _change(change: Change) -> dict[str, object]:
    name, label, old, new = change
    return {
        "name": name,
        "label": label,
        "change": "added" if old is None else "removed" if new is None else "changed",
        "old": old and old.data,
        "new": new and new.data,
    }


def _stale(text: StaleText) -> dict[str, object]:
    number = text.number
    return {
        "key": number.key,
        "language": number.language,
        "label": text.label,
        "written": number.written,
        "path": number.path,
        "wording": number.wording,
    }


def _example(change: ExampleChange) -> dict[str, object]:
    example = change.example
    return {
        "file": example.place.source.path,
        "line": example.place.line,
        "rule": example.rule,
        "label": change.label,
        "given": json_data(example.given),
        "dice": example.dice,
        "quoted": example.quoted,
        "holds_again": change.holds_again,
        "old": change.old.data,
        "new": change.new.data,
    }


def _odds(odds: Odds | NoOdds) -> dict[str, object]:
    if isinstance(odds, NoOdds):
        return {"refused": odds.reason, "message": odds.text}
    return json_odds(odds)

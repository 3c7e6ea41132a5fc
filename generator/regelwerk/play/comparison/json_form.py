"""A comparison for `json.dumps`."""

from regelwerk.messages import render
from regelwerk.model.notation import json_data
from regelwerk.play.comparison.changes import Change
from regelwerk.play.comparison.comparison import Comparison
from regelwerk.play.comparison.examples import ExampleChange
from regelwerk.play.comparison.scenarios import NoOdds, ScenarioOdds
from regelwerk.play.comparison.sections import scenario_entry
from regelwerk.play.comparison.texts import StaleText
from regelwerk.play.odds.json_form import json_odds
from regelwerk.play.odds.question import Odds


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
        "aims": [check.as_json(language) for check in scenario.aims],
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
        place = {"place": odds.place} if odds.place else {}
        return {"refused": odds.reason, "message": odds.text, **place}
    return json_odds(odds)

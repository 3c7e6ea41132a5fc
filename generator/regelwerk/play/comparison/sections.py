"""A comparison in words: sections of entries, for any layout to print."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import unified_diff
from typing import NamedTuple

from regelwerk.messages import Message
from regelwerk.play.comparison import _
from regelwerk.play.comparison.changes import Change
from regelwerk.play.comparison.comparison import Comparison
from regelwerk.play.comparison.examples import ExampleChange, example_key
from regelwerk.play.comparison.formulas import AffectedRule
from regelwerk.play.comparison.scenarios import Chance, NoOdds, ScenarioOdds
from regelwerk.play.comparison.texts import StaleText, TextChange
from regelwerk.play.odds import figures
from regelwerk.play.odds.question import Odds

NOTHING_DIFFERS = _("Nothing differs, apart from any comments, notes and layout.")
_CHANCES_LISTED = 8
_MOST_PLACES = 4


class Entry(NamedTuple):
    """Each line is a text or a `Message`."""

    line: object
    below: Sequence[object] = ()
    patch: Sequence[str] = ()
    """Lines of a formula, each after `-`, `+` or a space."""


class Section(NamedTuple):
    title: Message
    entries: Iterable[Entry]


def sections(comparison: Comparison) -> Iterator[Section]:
    parts = [
        (_("Values"), [*map(_change, comparison.values)]),
        (_("Ranges and types"), [*map(_change, comparison.types)]),
        (_("Texts"), [*map(_text, comparison.texts)]),
        (_("Texts with an old number"), [*map(_stale, comparison.stale_texts)]),
        (_("Formulas"), [*map(_formula, comparison.formulas)]),
        (_("Other changes"), [_change(each, named=False) for each in comparison.details]),
        (_("Rules affected"), [*map(_rule, comparison.rules)]),
        (_("Examples whose result changes"), [*map(_example, comparison.examples)]),
    ]
    return (Section(title, entries) for title, entries in parts if entries)


def odds_section(scenarios: Iterable[ScenarioOdds], language: str) -> Section:
    """As lazy as `scenarios`."""
    return Section(_("Odds"), (scenario_entry(scenario, language) for scenario in scenarios))


def scenario_entry(scenario: ScenarioOdds, language: str) -> Entry:
    line, below, _patch = _odds_entry(scenario, language)
    return Entry(line, [*below, *(check.sentence for check in scenario.aims)])


def _odds_entry(scenario: ScenarioOdds, language: str) -> Entry:
    label, old, new = scenario.label, scenario.old, scenario.new
    if scenario.differs is False:
        summary = _summary(new, [(c.label, c.new) for c in scenario.chances], language)
        return Entry(_("{label}: unchanged ({figures})", label=label, figures=summary))
    if isinstance(old, NoOdds) or isinstance(new, NoOdds):
        was = _summary(old, [(c.label, c.old) for c in scenario.chances], language)
        now = _summary(new, [(c.label, c.new) for c in scenario.chances], language)
        return Entry(f"{label}: {was} -> {now}")
    moved = [chance for chance in scenario.chances if chance.shift]
    largest = set(sorted(moved, key=lambda chance: -abs(chance.shift))[:_CHANCES_LISTED])
    lines = [_chance(chance, old, new, language) for chance in moved if chance in largest]
    if more := len(moved) - len(lines):
        lines.append(_("… and smaller shifts: {count}", count=more).render(language))
    means = figures.mean(old, language), figures.mean(new, language)
    if all(means):
        lines.insert(0, _("mean {mean}", mean=f"{means[0]} -> {means[1]}").render(language))
    return Entry(f"{label}: {lines[0]}", lines[1:])


def _chance(chance: Chance, old: Odds, new: Odds, language: str) -> str:
    for places in range(1, _MOST_PLACES + 1):  # as many as it takes to show the shift
        was = figures.percent(old, chance.old, language, places)
        now = figures.percent(new, chance.new, language, places)
        if was != now:
            break
    return _outcome(chance.label, f"{was} -> {now}")


def _summary(odds: Odds | NoOdds, weights: list[tuple[str, int]], language: str) -> str:
    if isinstance(odds, NoOdds):
        return odds.text
    if not odds.stopped and (mean := figures.mean(odds, language)):
        return _("mean {mean}", mean=mean).render(language)
    likeliest = set(sorted(weights, key=lambda each: -each[1])[:3])
    listed = [
        _outcome(label, figures.percent(odds, weight, language, 1))
        for label, weight in weights
        if (label, weight) in likeliest
    ]
    return ", ".join(listed + ["…"] * (len(weights) > len(listed)))


def _outcome(label: str, figures: str) -> str:
    return f"{label}: {figures}" if label[-1:].isdigit() else f"{label} {figures}"


def _named(label: str, name: str) -> str:
    return label if label == name else f"{label} ({name})"


def _change(change: Change, *, named: bool = True) -> Entry:
    name, label, old, new = change
    return _from_to(_named(label, name) if named else label, old and old.text, new and new.text)


def _from_to(subject: str, old: str | None, new: str | None) -> Entry:
    if old is None:
        return Entry(_("{subject}: new, {now}", subject=subject, now=new))
    if new is None:
        return Entry(_("{subject}: removed, was {was}", subject=subject, was=old))
    return Entry(f"{subject}: {old} -> {new}")


def _text(change: TextChange) -> Entry:
    subject = f"{_named(change.label, change.key)} [{change.language}]"
    if change.needs_review:
        return Entry(_("{subject}: the translation needs review", subject=subject))
    if change.old is None or change.new is None:
        return _from_to(subject, change.old, change.new)
    return Entry(subject, [_("before: {text}", text=change.old), _("now: {text}", text=change.new)])


def _stale(text: StaleText) -> Entry:
    problem, key, language = text.number.problem, text.number.key, text.number.language
    return Entry(f"{_named(text.label, key)} [{language}]", [problem.cause, problem.remedy])


def _formula(change: Change) -> Entry:
    old, new = (side.text.splitlines() if side else [] for side in (change.old, change.new))
    _old_name, _new_name, _position, *patch = unified_diff(old, new, n=1, lineterm="")
    lines = [" …" if line.startswith("@@") else line for line in patch]
    return Entry(_named(change.label, change.name), patch=lines)


def _rule(rule: AffectedRule) -> Entry:
    subject = _named(rule.label, rule.name)
    if not rule.through:
        return Entry(subject)
    return Entry(_("{subject}, through {rules}", subject=subject, rules=list(rule.through)))


def _example(change: ExampleChange) -> Entry:
    example = change.example
    below: list[object] = [f"{example.place}: {example_key(example)}"]
    if example.quoted:
        below.append(_("quoted from: {section}", section=example.quoted))
    if change.holds_again:
        below.append(_("This example holds again."))
    return Entry(f"{change.label}: {change.old.text} -> {change.new.text}", below)

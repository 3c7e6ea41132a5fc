"""`regelwerk balance`"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from regelwerk.cli import _
from regelwerk.cli import balance_charts as charts
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.progress import showing_progress
from regelwerk.cli.terminal import BOLD, RED, Styled, Terminal, columns
from regelwerk.model.problems import suggestion
from regelwerk.play.balance.json_form import json_point
from regelwerk.play.balance.measures import measures
from regelwerk.play.balance.points import Point
from regelwerk.play.balance.ranges import Axis, check_axes, read_axis
from regelwerk.play.balance.sensitivities import ranked
from regelwerk.play.balance.study import Study
from regelwerk.play.balance.workers import usable_cores
from regelwerk.play.odds.aims import meets
from regelwerk.play.odds.question import Odds
from regelwerk.wording.describer import Describer


def configure(parser: Parser) -> None:
    add_pack(parser)
    parser.add(
        "--vary",
        _("Try this value across a range. Given twice, it makes a grid."),
        metavar="PATH[=LOW..HIGH]",
        action="append",
        default=[],
    )
    parser.add(
        "--scenario",
        _("Only this scenario. Can be given several times."),
        dest="scenarios",
        metavar="NAME",
        action="append",
        default=[],
    )
    add_json(parser)
    parser.examples(
        "rules/mine",
        "rules/mine --vary prices.rope=1..6",
        "rules/mine --vary prices.rope --vary prices.lamp --scenario first_day",
    )


def run(options: Namespace, terminal: Terminal) -> int:
    words = Describer(pack := chosen_pack(options), terminal.language)
    if not pack.scenarios:
        message = _(
            "This pack has no scenario, so there is nothing to balance. "
            "Try a rule in the workbench and keep it as a scenario, or add one under “scenarios”."
        )
        terminal.json({"refused": "no_scenarios", "message": terminal.words(message)})
        terminal.say(Styled(message, RED))
        return 1
    scenarios = [_scenario(words, typed) for typed in options.scenarios]
    axes = [read_axis(pack, *typed.split("=", 1)) for typed in options.vary]
    if axes:
        check_axes(axes)
    with Study(pack, scenarios, workers=usable_cores()) as study:
        points = _sweep(terminal, words, study, axes) if axes else _survey(terminal, words, study)
    return 0 if any(isinstance(point.answer, Odds) for point in points) else 1


def _scenario(words: Describer, typed: str) -> str:
    labels = {name: words.wording(each.label) for name, each in words.pack.scenarios.items()}
    if (name := typed.strip().lower()) in labels:
        return name
    message = _(
        "There is no scenario “{name}”. {remedy}", name=typed, remedy=suggestion(typed, labels)
    )
    raise UsageError("unknown-scenario", message, *columns(list(labels.items())))


def _sweep(terminal: Terminal, words: Describer, study: Study, axes: Sequence[Axis]) -> list[Point]:
    every: list[Point] = []
    for name in _announced(terminal, words, study):
        with _progress(terminal, study):
            every += (points := list(study.sweep(axes, name)))
        if terminal.as_json:
            continue
        first, *second = axes
        terminal.say(
            *charts.grid(words, first, second[0], points)
            if second
            else charts.curve(words, first, points)
        )
    terminal.json({"rows": [json_point(point, words.language) for point in every]})
    return every


def _survey(terminal: Terminal, words: Describer, study: Study) -> list[Point]:
    """Gives each scenario as it is."""
    entries = []
    for name in _announced(terminal, words, study):
        with _progress(terminal, study):
            present = study.present(name)
        terminal.say(*charts.present_lines(words, present))
        entries.append(entry := json_point(present, words.language))
        entry |= {"meets_aims": None, "steps": [], "remedies": []}
        if not isinstance(odds := present.answer, Odds):
            continue
        with _progress(terminal, study):
            found = list(study.sensitivities(name))
        terminal.say(*charts.sensitivity_chart(words, name, odds, found))
        if terminal.as_json:
            tried = [p.answer for each in found for p in each.points if isinstance(p.answer, Odds)]
            moving = ranked(found, measures(words, name, [odds, *tried])[0])
            by_path = {each.path: each for each in (*moving, *found)}
            points = [point for each in by_path.values() for point in each.points]
            entry["steps"] = [json_point(point, words.language) for point in points]
        if aims := words.pack.scenarios[name].aims:
            entry["meets_aims"] = meets(aims, odds)
        if aims and not meets(aims, odds):
            remedies = _remedies(terminal, words, study, name)
            entry["remedies"] = [json_point(point, words.language) for point in remedies]
    terminal.json({"scenarios": entries})
    return [study.present(name) for name in study.scenarios]


def _remedies(terminal: Terminal, words: Describer, study: Study, name: str) -> list[Point]:
    points, search = list[Point](), study.remedies(name)
    while True:
        with _progress(terminal, study):
            if (point := next(search, None)) is None:
                break
        if not points:
            terminal.say(Styled(_("The smallest changes that meet the aim:"), BOLD))
        terminal.say(charts.remedy_line(words, point))
        points.append(point)
    if not points:
        terminal.say(_("No change of one value was found that meets the aim. Try --vary twice."))
    return points


def _announced(terminal: Terminal, words: Describer, study: Study) -> Iterator[str]:
    for number, name in enumerate(study.scenarios):
        label = words.wording(words.pack.scenarios[name].label)
        terminal.say(*[""] * bool(number), Styled(f"{label} ({name})", BOLD))
        yield name


@contextmanager
def _progress(terminal: Terminal, study: Study) -> Iterator[None]:
    print(end="", flush=True)  # what is known shows at once, also through a pipe
    with showing_progress(terminal) as study.progress:
        yield

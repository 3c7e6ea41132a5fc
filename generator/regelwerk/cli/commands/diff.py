"""`regelwerk diff`"""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from regelwerk.cli import _, diff_markdown
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.options import add_house_rules, add_json
from regelwerk.cli.problems import FaultyPack
from regelwerk.cli.terminal import BOLD, GREEN, RED, Styled, Terminal
from regelwerk.model.pack import Pack
from regelwerk.model.problems import Problem
from regelwerk.play.comparison.comparison import compare
from regelwerk.play.comparison.json_form import comparison_as_json, scenario_as_json
from regelwerk.play.comparison.scenarios import compare_odds
from regelwerk.play.comparison.sections import NOTHING_DIFFERS, Section, odds_section, sections
from regelwerk.play.comparison.sides import open_side


def configure(parser: Parser) -> None:
    before = _("The pack before: FOLDER, FOLDER@REVISION (from git) or FOLDER+HOUSE_RULE.")
    parser.add("old", before, metavar="OLD")
    after = _("The pack after. --with applies to it; then it may be left out.")
    parser.add("new", after, metavar="NEW", nargs="?")
    add_house_rules(parser)
    layout = _("md is Markdown for a pull request (default: text).")
    parser.add("--format", layout, choices=("text", "md"), default="text")
    add_json(parser)
    parser.examples(
        "rules/mine@HEAD rules/mine",
        "rules/mine --with generous",
        "rules/mine@main rules/mine --format md",
    )


def run(options: Namespace, terminal: Terminal) -> int:
    if options.json and options.format == "md":
        raise UsageError("wrong-usage", _("Choose either --json or --format md."))
    if options.new is None and not options.house_rules:
        message = _("Name a second pack to compare with, or a house rule after --with.")
        raise UsageError("wrong-usage", message, "  regelwerk diff rules/mine@HEAD rules/mine")
    new_name = options.old if options.new is None else options.new
    old, new = _sound_side(options.old, []), _sound_side(new_name, options.house_rules)
    language = terminal.language
    comparison = compare(old, new, language)
    odds = compare_odds(old, new, comparison) if comparison.differs else iter(())
    if terminal.as_json:
        scenarios = [scenario_as_json(scenario, language) for scenario in odds]
        terminal.json({**comparison_as_json(comparison), "scenarios": scenarios})
        return 0
    if not comparison.differs:
        terminal.say(NOTHING_DIFFERS)
        return 0
    parts = list(sections(comparison))
    if old.scenarios or new.scenarios:
        parts.append(odds_section(odds, language))
    title = f"{options.old} -> {'+'.join([new_name, *options.house_rules])}"
    if options.format == "md":
        terminal.say(f"## {diff_markdown.inline(title, language)}")
        lines: Iterable[object] = diff_markdown.section_lines(parts, language)
    else:
        terminal.say(title)
        lines = _lines(parts, terminal)
    for line in lines:  # one by one, so that nothing waits for the odds
        terminal.say(line)
    return 0


def _sound_side(text: str, house_rules: list[str]) -> Pack:
    problems: list[Problem] = []
    if pack := open_side(text, house_rules, problems):
        return pack
    raise FaultyPack(problems)


def _lines(parts: Iterable[Section], terminal: Terminal) -> Iterator[object]:
    def indented(line: object, indent: str) -> str:
        return indent + terminal.words(line).replace("\n", "\n      ")

    for title, entries in parts:
        yield from ("", Styled(title, BOLD))
        for line, below, patch in entries:
            yield indented(line, "  ")
            yield from (indented(each, "    ") for each in below)
            yield from (
                Styled(f"    {row}", {"-": RED, "+": GREEN}.get(row[0], "")) for row in patch
            )

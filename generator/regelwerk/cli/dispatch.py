"""Chooses the command and turns whatever stops it into a message and an exit status."""

from collections.abc import Sequence
from importlib import import_module

from regelwerk import __version__
from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError, split_language
from regelwerk.cli.problems import FaultyPack, show_problems
from regelwerk.cli.terminal import Terminal, columns
from regelwerk.model.problems import Mistake, suggestion

# Each is a module in commands/ with `configure(parser)` and `run(options, terminal) -> status`.
COMMANDS = {
    "init": _("Start a new pack."),
    "check": _("Report every problem in the packs."),
    "build": _("Turn the packs into Python packages."),
    "test": _("Run the packs' examples against freshly generated code."),
    "run": _("Apply one rule."),
    "odds": _("Show how likely each result of a rule is."),
    "balance": _("Show how values move the odds of the scenarios."),
    "get": _("Show values, with their labels and allowed ranges."),
    "set": _("Change one value."),
    "diff": _("Show what a change does to the game."),
    "edit": _("Open the workbench in your browser."),
    "text": _("Keep the translations current."),
    "book": _("Write the rulebook or a player aid."),
    "sheet": _("Edit values and texts in a spreadsheet."),
    "upgrade": _("Bring packs of an older format up to date, keeping their meaning."),
}


def dispatch(arguments: Sequence[str]) -> int:
    language, rest = split_language(arguments)
    asked = language if len(rest) < len(arguments) else ""
    terminal = Terminal(language, as_json="--json" in rest, asked_language=asked)
    try:
        return _run(rest, terminal)
    except UsageError as error:
        terminal.json({"usage": error.code, "message": terminal.words(error.message)})
        terminal.complain(error.message, *error.advice)
        return 2
    except FaultyPack as faulty:
        show_problems(terminal, faulty.problems)
        terminal.say(*faulty.closing_lines)
    except Mistake as mistake:
        show_problems(terminal, [mistake.problem])
    except BrokenPipeError:
        raise
    except OSError as error:
        terminal.complain(_("The system refused: {reason}", reason=error))
    return 1


def _run(arguments: list[str], terminal: Terminal) -> int:
    name, *rest = arguments or ["--help"]
    if name == "help":
        name, rest = rest[0] if rest else "--help", ["--help"]
    if name == "--version":
        print(f"regelwerk {__version__}")
        return 0
    if name in ("-h", "--help"):
        print(*map(terminal.words, _overview(terminal)), sep="\n")
        return 0 if arguments else 2
    if name not in COMMANDS:
        remedy = suggestion(name, dict.fromkeys(COMMANDS, ""))
        message = _("There is no command “{name}”. {remedy}", name=name, remedy=remedy)
        raise UsageError("unknown-command", message, _("For an overview: regelwerk --help"))
    command = import_module(f"regelwerk.cli.commands.{name}")
    parser = Parser(name, COMMANDS[name], terminal.language)
    command.configure(parser)
    if "-h" in rest or "--help" in rest:
        print(parser.format_help(), end="")
        return 0
    status: int = command.run(parser.read(rest), terminal)
    return status


def _overview(terminal: Terminal) -> list[object]:
    return [
        _("Regelwerk checks the rules of a tabletop game and turns them into Python."),
        "",
        _("Usage: ").render(terminal.language) + "regelwerk COMMAND [--lang de|en] ...",
        "",
        _("Commands:"),
        *columns([(name, terminal.words(summary)) for name, summary in COMMANDS.items()]),
        "",
        _("Examples:"),
        "  regelwerk init rules/mine",
        "  regelwerk build",
        "  regelwerk run --help",
        "  regelwerk --version",
    ]

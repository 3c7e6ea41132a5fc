"""argparse in the user's language."""

import argparse
import locale
import os
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from regelwerk.cli import _
from regelwerk.messages import LANGUAGES, Message
from regelwerk.model.problems import suggestion


class UsageError(Exception):
    """The command line itself is wrong. `advice` are further lines to show."""

    def __init__(self, code: str, message: Message, *advice: object) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.advice = advice


def user_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, names), None) or locale.getlocale()[0] or ""
    spoken = (
        name for name in setting.lower().split(":") if name.startswith(("de", "german", "en"))
    )
    return "en" if next(spoken, "en").startswith("en") else "de"


def split_language(arguments: Sequence[str]) -> tuple[str, list[str]]:
    """Takes out a valid `--lang`, which is needed before anything else can be said."""
    language, rest = user_language(), list[str]()
    for argument in arguments:
        if argument in LANGUAGES and rest[-1:] == ["--lang"]:
            language = argument
            rest.pop()
        elif argument.startswith("--lang=") and argument.removeprefix("--lang=") in LANGUAGES:
            language = argument.removeprefix("--lang=")
        else:
            rest.append(argument)
    return language, rest


class Parser(argparse.ArgumentParser):
    """The arguments of one command. Options may stand anywhere among the others."""

    def __init__(self, command: str, summary: Message, language: str) -> None:
        super().__init__(
            prog=f"regelwerk {command}",
            description=summary.render(language),
            add_help=False,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        self.language = language
        self._negative_number_matcher = re.compile(r"-[.,]?[0-9]")  # also -1/2 and -50%
        self._arguments = self.add_argument_group(_("Arguments").render(language))
        self._options = self.add_argument_group(_("Options").render(language))
        self._added: dict[str, argparse.Action] = {}
        self.add("--help", _("Show this help."), action="store_true")
        self.add("--lang", _("The language to answer in (default: yours)."), choices=LANGUAGES)

    def add(self, name: str, explanation: Message, **settings: Any) -> None:
        """Like `add_argument`."""
        group = self._options if name.startswith("-") else self._arguments
        text = explanation.render(self.language).replace("%", "%%")
        action = group.add_argument(name, help=text, **settings)
        self._added[name if action.option_strings else str(action.metavar or name)] = action

    def accept_any_language(self, explanation: Message) -> None:
        """`options.lang` then holds a language that Regelwerk itself does not speak, or None."""
        action = self._added["--lang"]
        action.choices, action.metavar, action.help = (
            None,
            "LANG",
            explanation.render(self.language),
        )

    def examples(self, *commands: str) -> None:
        """Each is what follows the command's name."""
        lines = [f"  {self.prog} {command}".rstrip() for command in commands]
        self.epilog = "\n".join([_("Examples:").render(self.language), *lines])

    def read(self, arguments: Sequence[str]) -> argparse.Namespace:
        options, extra = self.parse_known_intermixed_args(arguments)
        for argument in extra:
            if argument.startswith("-"):
                name = argument.partition("=")[0]
                remedy = suggestion(name, {key: "" for key in self._added if key.startswith("-")})
                self._refuse(_("There is no option “{name}”. {remedy}", name=name, remedy=remedy))
            self._refuse(_("“{text}” is one argument too many.", text=argument))
        return options

    def format_help(self) -> str:
        usage = " ".join(self.format_usage().split()[1:])
        explanations = super().format_help().partition("\n\n")[2]
        return f"{_('Usage: ').render(self.language)}{usage}\n\n{explanations}"

    def error(self, message: str) -> NoReturn:
        """argparse hands over finished English sentences, so they are recognised and reworded."""
        if missing := re.fullmatch("the following arguments are required: (.*)", message):
            self._refuse(_("This is missing: {names}.", names=missing[1]))
        name = message.removeprefix("argument ").partition(":")[0]
        action = self._added.get(name)
        if action and action.choices:
            self._refuse(_("{name} must be one of: {names}.", name=name, names=[*action.choices]))
        if action and action.nargs == 0:
            self._refuse(_("{name} takes no value.", name=name))
        if action and action.type is int:
            self._refuse(_("{name} needs a whole number.", name=name))
        self._refuse(_("{name} needs a value.", name=name))

    def _refuse(self, message: Message) -> NoReturn:
        advice = _("For help and examples: {command} --help", command=self.prog)
        raise UsageError("wrong-usage", message, advice)

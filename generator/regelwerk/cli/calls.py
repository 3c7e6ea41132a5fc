"""Reads `RULE name=value ...`. After a mistake it lists what there is."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.terminal import RED, Styled, Terminal, columns
from regelwerk.compiler.text.ranges import allowed
from regelwerk.model.pack import Rule
from regelwerk.model.types import Data
from regelwerk.play.rules.game import Outcome
from regelwerk.play.rules.inputs import BadCall, find_rule, public_rules, read_inputs
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import json_broken


def add_call(parser: Parser) -> None:
    parser.add("rule", _("The rule. Leave it out to see all of them."), metavar="RULE", nargs="?")
    parser.add(
        "inputs",
        _("The rule's inputs, each value written as in the YAML."),
        metavar="name=value",
        nargs="*",
        default=[],
    )


def chosen_rule(options: Namespace, words: Describer) -> Rule:
    try:
        return find_rule(words, options.rule)
    except BadCall as bad:
        rows = [(name, words.rule_label(rule)) for name, rule in public_rules(words.pack).items()]
        raise UsageError(bad.code, bad.message, "", _("Rules:"), *columns(rows)) from None


def chosen_inputs(options: Namespace, words: Describer, rule: Rule) -> dict[str, Data]:
    with listing_inputs(words, rule):
        return read_inputs(words, rule, split_assignments(options.inputs))


@contextmanager
def listing_inputs(words: Describer, rule: Rule) -> Iterator[None]:
    try:
        yield
    except BadCall as bad:
        rows = [
            (name, words.input_label(rule, name), allowed(kind).render(words.language))
            for name, kind in rule.parameters.items()
        ]
        heading = _("Inputs of {rule}:", rule=rule.name) if rows else _("It has no inputs.")
        raise UsageError(bad.code, bad.message, "", heading, *columns(rows)) from None


def split_assignments(arguments: Sequence[str]) -> dict[str, str]:
    typed: dict[str, str] = {}
    for argument in arguments:
        name, sign, text = argument.partition("=")
        if not (name and sign):
            message = _(
                "“{text}” does not have the form name=value. Put no spaces around the “=”, "
                "and put a value with spaces in quotes.",
                text=argument,
            )
            raise BadCall("not-an-input", message)
        if name in typed:
            raise BadCall("input-twice", _("The input “{name}” is given twice.", name=name))
        typed[name] = text
    return typed


def show_refusal(terminal: Terminal, outcome: Outcome, words: Describer, **more: object) -> None:
    text = words.refusal(outcome.messages)
    more = json_broken(outcome.broken, words) | more
    terminal.json({"refused": outcome.refused, "message": text, **more})
    for reason, _details, messages in outcome.broken:
        line = _("Refused ({reason}): {text}", reason=reason, text=words.refusal(messages))
        terminal.say(Styled(line, RED))

"""`regelwerk run`"""

import re
from argparse import Namespace

from regelwerk.cli import _
from regelwerk.cli.calls import add_call, chosen_inputs, chosen_rule, show_refusal
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.parsing import Parser, UsageError
from regelwerk.cli.terminal import Terminal
from regelwerk.execute.describing import Describer
from regelwerk.execute.game import Game
from regelwerk.model.notation import json_data


def configure(parser: Parser) -> None:
    add_pack(parser)
    add_call(parser)
    parser.add("--dice", _("Use these dice, in this order."), metavar="4,5,5")
    parser.add("--seed", _("Roll repeatably: one seed, one set of dice."), metavar="N", type=int)
    add_json(parser)
    parser.examples(
        "rules/mine",
        "rules/mine price basket='{bread: 2, rope: 1}'",
        "rules/mine travel load=2 --dice 4,5",
    )


def run(options: Namespace, terminal: Terminal) -> int:
    dice = _scripted_dice(options)
    pack = chosen_pack(options)
    words = Describer(pack, terminal.language)
    rule = chosen_rule(options, words)
    given = chosen_inputs(options, words, rule)
    outcome = Game(pack).apply(rule.name, given, dice=dice, seed=options.seed)
    if outcome.result is None:
        show_refusal(terminal, outcome, words)
        return 1
    chance = {"dice": outcome.dice, "seed": outcome.seed} if rule.rolls else {}
    terminal.json({"result": json_data(outcome.result), **chance})
    terminal.say(*words.lines(words.rule_label(rule), outcome.result, rule.result))
    if outcome.seed is not None:
        rolled = ",".join(map(str, outcome.dice)) or "–"
        terminal.say(_("Dice: {dice} (to repeat: --seed {seed})", dice=rolled, seed=outcome.seed))
    return 0


def _scripted_dice(options: Namespace) -> list[int] | None:
    if options.dice is None:
        return None
    if options.seed is not None:
        raise UsageError("wrong-usage", _("Give either --dice or --seed, not both."))
    faces = options.dice.strip().removeprefix("[").removesuffix("]").replace(",", " ").split()
    if not all(re.fullmatch(r"[+-]?[0-9]{1,18}", face) for face in faces):
        raise UsageError("wrong-usage", _("--dice needs whole numbers with commas, such as 4,5,5."))
    return [int(face) for face in faces]

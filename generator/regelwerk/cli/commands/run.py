"""`regelwerk run`"""

from argparse import Namespace
from collections.abc import Mapping

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.calls import add_call, chosen_inputs, chosen_rule, show_refusal
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.terminal import BOLD, Styled, Terminal
from regelwerk.model.notation import json_data
from regelwerk.model.pack import Rule
from regelwerk.model.types import Data
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game, Outcome
from regelwerk.play.rules.inputs import BadCall, read_dice
from regelwerk.wording.describer import Describer


def configure(parser: Parser) -> None:
    add_pack(parser)
    add_call(parser)
    parser.add("--dice", _("Use these dice, in this order."), metavar="4,5,5")
    parser.add("--seed", _("Roll repeatably: one seed, one set of dice."), metavar="N", type=int)
    parser.add("--explain", _("Show each step, die and value used."), action="store_true")
    add_json(parser)
    parser.examples(
        "rules/mine",
        "rules/mine price basket='{bread: 2, rope: 1}'",
        "rules/mine travel load=2 --dice 4,5 --explain",
    )


def run(options: Namespace, terminal: Terminal) -> int:
    pack = chosen_pack(options)
    words = Describer(pack, terminal.language)
    rule = chosen_rule(options, words)
    dice = _scripted_dice(options, words, rule)
    given = chosen_inputs(options, words, rule)
    if options.explain:
        outcome, explained = _explained(terminal, words, rule.name, given, dice, options.seed)
    else:
        game = Game(excerpt(pack, [rule.name]))
        outcome, explained = game.apply(rule.name, given, dice=dice, seed=options.seed), {}
    if outcome.result is None:
        show_refusal(terminal, outcome, words, **explained)
        return 1
    chance = {"dice": outcome.dice, "seed": outcome.seed} if rule.rolls else {}
    terminal.json({"result": json_data(outcome.result), **chance, **explained})
    terminal.say(*words.lines(words.rule_label(rule), outcome.result, rule.result))
    if outcome.seed is not None and options.explain:
        terminal.say(_("To repeat: --seed {seed}", seed=outcome.seed))
    elif outcome.seed is not None:
        rolled = ",".join(map(str, outcome.dice)) or "–"
        terminal.say(_("Dice: {dice} (to repeat: --seed {seed})", dice=rolled, seed=outcome.seed))
    return 0


def _explained(
    terminal: Terminal,
    words: Describer,
    rule: str,
    given: Mapping[str, Data],
    dice: list[int | str] | None,
    seed: int | None,
) -> tuple[Outcome, dict[str, object]]:
    """Prints the steps, and gives what they add to the JSON."""
    from regelwerk.play.explanations.explanation import explain
    from regelwerk.play.explanations.json_form import json_explanation
    from regelwerk.play.explanations.outline import tell

    explanation = explain(excerpt(words.pack, [rule]), rule, given, dice=dice, seed=seed)
    if terminal.as_json:
        return explanation.outcome, {"explanation": json_explanation(explanation, words)}
    for depth, text, is_heading in tell(explanation, words):
        terminal.say(Styled("  " * depth + text, BOLD if is_heading else ""))
    terminal.say("")
    return explanation.outcome, {}


def _scripted_dice(options: Namespace, words: Describer, rule: Rule) -> list[int | str] | None:
    if options.dice is None:
        return None
    if options.seed is not None:
        raise UsageError("wrong-usage", _("Give either --dice or --seed, not both."))
    try:
        return read_dice(words, rule, options.dice)
    except BadCall as slip:
        raise UsageError(slip.code, slip.message) from None

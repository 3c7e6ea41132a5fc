"""Brings derived examples up to date. A quoted one is the document's word, never rewritten."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from regelwerk.compiler.declare.shapes import mapping
from regelwerk.compiler.load.file_text import decode
from regelwerk.compiler.load.layout import role_of
from regelwerk.compiler.load.yaml_tree import parse_yaml
from regelwerk.compiler.pipeline import check_pack
from regelwerk.disk.modelines import modeline
from regelwerk.editing import _
from regelwerk.editing.edits import KeepExample
from regelwerk.editing.node_changes import rewrite
from regelwerk.editing.splices import (
    Splice,
    add_to_section,
    append,
    extents,
    replace,
    spliced,
    with_file,
)
from regelwerk.model.bounds import is_broken_bound
from regelwerk.model.example_facts import dice_lacking
from regelwerk.model.nodes import ListNode
from regelwerk.model.notation import write_data
from regelwerk.model.pack import Example, Pack, Rule
from regelwerk.model.problems import Mistake
from regelwerk.model.source import PackFiles
from regelwerk.model.types import Data
from regelwerk.play.rules.examples import Verdict
from regelwerk.play.rules.excerpts import excerpt
from regelwerk.play.rules.game import Game, Outcome
from regelwerk.play.rules.inputs import read_typed
from regelwerk.wording.examples import write_refused

WRONG_DICE = ("too_few_dice", "dice_left_over", "impossible_roll")


class Accepted(NamedTuple):
    files: PackFiles
    updated: list[Verdict]
    """With the outcome, and the dice, that each example has now."""


def accept(pack: Pack, failed: list[Verdict]) -> Accepted:
    games: dict[str | None, Game] = {}
    splices: list[Splice] = []
    updated = []
    for example, outcome, _passed in failed:
        if example.quoted or is_broken_bound(outcome.refused):  # a fault is no result to expect
            continue
        if outcome.refused in WRONG_DICE:
            house_rule = example.house_rule
            if house_rule not in games:
                variant = check_pack(pack.files, [house_rule] if house_rule else []).pack
                assert variant, "it has just run its examples"
                games[house_rule] = Game(variant)
            outcome = _with_fitting_dice(
                games[house_rule], example.rule, example.given, example.dice
            )
        splices += _updated(example, outcome)
        updated.append(Verdict(example, outcome, False))
    return Accepted(spliced(pack.files, splices), updated)


def write_example(given: Mapping[str, Data], outcome: Outcome, *, in_book: bool) -> str:
    parts = [f"given: {write_data(given)}"] if given else []
    parts += [f"dice: {write_data(list(outcome.dice))}"] if outcome.dice else []
    parts += [write_outcome(outcome), f"in_book: {write_data(in_book)}"]
    return f"{{{', '.join(parts)}}}"


def tried(
    pack: Pack,
    name: str,
    inputs: Mapping[str, Data],
    dice: tuple[int | str, ...],
    *,
    in_range: bool,
) -> tuple[dict[str, Data], Outcome]:
    """The inputs as `pack` reads them. Raises Mistake if the rule takes others by now."""
    rule = pack.rules[name]
    if inputs.keys() != rule.parameters.keys():
        cause = _("This rule has had other inputs since the trial was kept.")
        raise Mistake("inputs-changed", rule.place, cause, _("Try it again, and keep that."))
    given = {
        each: read_typed(pack, kind, each, write_data(inputs[each]), in_range=in_range)
        for each, kind in rule.parameters.items()
    }
    return given, _with_fitting_dice(Game(excerpt(pack, [name])), name, given, dice)


def with_example(files: PackFiles, pack: Pack, kept: KeepExample) -> PackFiles:
    """With the result that `pack` gives. Raises Mistake if the rule takes other inputs by now."""
    rule = pack.rules[kept.rule]
    given, outcome = tried(pack, kept.rule, kept.given, kept.dice, in_range=True)
    if any((e.rule, e.given, e.dice) == (rule.name, given, outcome.dice) for e in pack.examples):
        return files
    return add_example(files, rule, write_example(given, outcome, in_book=kept.in_book))


def add_example(files: PackFiles, rule: Rule, written: str) -> PackFiles:
    """It goes after the rule's other examples, else into its topic's file of examples."""
    roles = {name: role for name in files.contents if (role := role_of(name))}
    documents = {
        name: mapping(parse_yaml(decode(files, name)))
        for name, role in roles.items()
        if role.kind == "examples"
    }
    homes = [name for name, document in documents.items() if rule.name in document.entries]
    homes += [name for name in documents if roles[name].stem == rule.topic]
    if not homes:
        name = f"examples/{rule.topic}.yaml"
        return with_file(files, name, f"{modeline(files, name)}{rule.name}:\n  - {written}\n")
    document = documents[homes[0]]
    if isinstance(listed := document.entries.get(rule.name), ListNode):
        return spliced(files, append(listed, [written]))
    if document.flow:
        return spliced(files, append(document, [f"{rule.name}: [{written}]"]))
    return spliced(files, add_to_section(document, rule.name, [f"- {written}"]))


def write_outcome(outcome: Outcome) -> str:
    """As an entry of an example."""
    if outcome.result is None:
        return f"refused: {write_refused(outcome.refused, outcome.broken)}"
    return f"expect: {write_data(outcome.result)}"


def _with_fitting_dice(
    game: Game, rule: str, given: Mapping[str, Data], dice: tuple[int | str, ...]
) -> Outcome:
    """The dice as far as the rule still needs them, or else new ones."""
    outcome = game.apply(rule, given, dice=dice)
    if outcome.refused == "dice_left_over":
        return game.apply(rule, given, dice=outcome.dice)
    return game.apply(rule, given, seed=0) if outcome.refused in WRONG_DICE else outcome


def _updated(example: Example, outcome: Outcome) -> Iterator[Splice]:
    node = mapping(example.node)
    if example.expect is not None and outcome.result is not None:
        yield from rewrite(node.entries["expect"], example.expect, outcome.result)
    else:
        position = list(node.entries).index("expect" if example.refused is None else "refused")
        yield Splice(extents(node)[position], write_outcome(outcome))
    is_told = outcome.refused and example.text  # which may name the dice
    if outcome.dice != example.dice and not is_told:
        new = {"dice": write_data(list(outcome.dice))}
        if dice_lacking(example._replace(dice=outcome.dice)):  # its text is untrue until reworded
            new["in_book"] = "no"
        yield from (replace(node.entries[key], new[key]) for key in new if key in node.entries)
        yield from append(node, [f"{key}: {new[key]}" for key in new if key not in node.entries])

"""Shows an example that gives something else than it expects."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.problems import place_as_json
from regelwerk.cli.terminal import RED, YELLOW, Styled, columns
from regelwerk.editing.examples import WRONG_DICE, write_outcome
from regelwerk.messages import render
from regelwerk.model.bounds import is_broken_bound
from regelwerk.model.notation import json_data, write_data
from regelwerk.model.pack import Example
from regelwerk.model.types import Data
from regelwerk.play.rules.examples import Verdict
from regelwerk.play.rules.game import Outcome
from regelwerk.wording.describer import Describer
from regelwerk.wording.examples import json_answer, refusal_text, write_refused

_LISTED = 12


def failure_lines(verdict: Verdict, words: Describer) -> Iterator[object]:
    example = verdict.example
    heading = _("{place}: an example of {rule} fails", place=example.place, rule=example.rule)
    yield Styled(heading, RED)
    yield from _comparison(verdict, words)


def change_lines(verdict: Verdict, words: Describer) -> Iterator[object]:
    heading = _(
        "{place}: an example of {rule} is changed by the house rule {names}",
        place=verdict.example.place,
        rule=verdict.example.rule,
        names=list(words.pack.declared.applied),
    )
    yield Styled(heading, YELLOW)
    yield from _comparison(verdict, words)


def brief_lines(verdicts: Sequence[Verdict], *, are_accepted: bool = False) -> Iterator[object]:
    most = len(verdicts) if are_accepted else _LISTED
    for example, outcome, _passed in verdicts[:most]:
        if outcome.refused in WRONG_DICE:
            yield _(
                "  {place}: {rule} now rolls other dice than this example has",
                place=example.place,
                rule=example.rule,
            )
            continue
        yield _(
            "  {place}: {rule} gives {actual} instead of {expected}{quoted}",
            place=example.place,
            rule=example.rule,
            actual=_answer(outcome.result, outcome),
            expected=_answer(example.expect, example),
            quoted=_(" (quoted)") if example.quoted else "",
        )
        if are_accepted and outcome.dice != example.dice:
            yield _(
                "    Its dice are now {new} instead of {old}. Check its point and comment.",
                new=write_data(list(outcome.dice)),
                old=write_data(list(example.dice)),
            )
    if len(verdicts) > most:
        yield _("  … and {count} more", count=len(verdicts) - most)


def advice_lines(failed: Sequence[Verdict], root: Path) -> Iterator[object]:
    """What to do about failing examples if the change behind them is meant."""
    failed = [verdict for verdict in failed if not is_broken_bound(verdict.outcome.refused)]
    if not all(verdict.example.quoted for verdict in failed):
        yield _(
            "If the new results are right, update the derived examples: {command}",
            command=shlex.join(["regelwerk", "test", str(root), "--accept"]),
        )
    if quoted := [verdict for verdict in failed if verdict.example.quoted]:
        sections = list(dict.fromkeys(verdict.example.quoted for verdict in quoted))
        yield Styled(_("The pack now departs from its document ({at}).", at=sections), YELLOW)
        yield _(
            "  To play differently from the document, set the value back and make a house rule: "
            "regelwerk set {pack} PATH VALUE --with NAME",
            pack=shlex.quote(str(root)),
        )
        yield _("  To mark the departure as intended, add to each quoted example:")
        for example, outcome, _passed in quoted[:_LISTED]:
            yield f"    {example.place}: intended: {{{write_outcome(outcome)}}}"


def verdict_as_json(verdict: Verdict) -> dict[str, object]:
    example, outcome = verdict.example, verdict.outcome
    return {
        **place_as_json(example.place),
        "rule": example.rule,
        "given": json_data(example.given),
        "dice": example.dice,
        "expected": json_answer(example.expect, example.refused, example.broken),
        "actual": json_answer(outcome.result, outcome.refused, outcome.broken),
        "quoted": example.quoted,
        "house_rule": example.house_rule,
    }


def _comparison(verdict: Verdict, words: Describer) -> list[str]:
    example, outcome = verdict.example, verdict.outcome
    rows = [
        (_("Given:"), write_data(example.given) if example.given else ""),
        (_("Dice:"), list(example.dice)),
        (_("Expected:"), _answer(example.expect, example)),
        (_("Actual:"), _answer(outcome.result, outcome)),
        *(("", words.refusal(each.messages)) for each in outcome.broken),
        (_("Quoted from:"), example.quoted),
    ]
    language = words.language
    return columns(
        [(render(name, language), render(text, language)) for name, text in rows if text]
    )


def _answer(result: "Data | None", of: Example | Outcome) -> object:
    return (
        refusal_text(write_refused(of.refused, of.broken)) if result is None else write_data(result)
    )

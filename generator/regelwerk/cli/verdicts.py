"""Shows an example that gives something else than it expects."""

from collections.abc import Iterator

from regelwerk.cli import _
from regelwerk.cli.calls import refusal_text
from regelwerk.cli.problems import place_as_json
from regelwerk.cli.terminal import RED, YELLOW, Styled, columns
from regelwerk.execute.describing import Describer
from regelwerk.execute.examples import Verdict
from regelwerk.messages import render
from regelwerk.model.notation import json_data, write_data
from regelwerk.model.types import Data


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


def verdict_as_json(verdict: Verdict) -> dict[str, object]:
    example, outcome = verdict.example, verdict.outcome
    return {
        **place_as_json(example.place),
        "rule": example.rule,
        "given": json_data(example.given),
        "dice": example.dice,
        "expected": _answer_as_json(example.expect, example.refused),
        "actual": _answer_as_json(outcome.result, outcome.refused),
        "quoted": example.quoted,
        "house_rule": example.house_rule,
    }


def _comparison(verdict: Verdict, words: Describer) -> list[str]:
    example, outcome = verdict.example, verdict.outcome
    rows = [
        (_("Given:"), write_data(example.given) if example.given else ""),
        (_("Dice:"), list(example.dice)),
        (_("Expected:"), _answer(example.expect, example.refused)),
        (_("Actual:"), _answer(outcome.result, outcome.refused)),
        ("", refusal_text(outcome, words) if outcome.refused else ""),
        (_("Quoted from:"), example.quoted),
    ]
    language = words.language
    return columns(
        [(render(name, language), render(text, language)) for name, text in rows if text]
    )


def _answer(result: "Data | None", refused: str | None) -> object:
    return _("refused ({reason})", reason=refused) if result is None else write_data(result)


def _answer_as_json(result: "Data | None", refused: str | None) -> dict[str, object]:
    return {"refused": refused} if result is None else {"result": json_data(result)}

"""`regelwerk odds`"""

import re
from argparse import Namespace
from collections.abc import Iterator, Sequence

from regelwerk import limits
from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.calls import (
    add_call,
    chosen_rule,
    listing_inputs,
    show_refusal,
    split_assignments,
)
from regelwerk.cli.charts import bar_chart, table
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.progress import showing_progress
from regelwerk.cli.terminal import BOLD, RED, Styled, Terminal, columns
from regelwerk.model.pack import Rule
from regelwerk.model.paths import CellPath
from regelwerk.play.odds import figures
from regelwerk.play.odds.bottleneck import Bottleneck
from regelwerk.play.odds.calculator import COARSEST_ERROR_BOUND, ERROR_BOUND, FINEST_ERROR_BOUND
from regelwerk.play.odds.effort import TooMuchWork
from regelwerk.play.odds.json_form import json_odds
from regelwerk.play.odds.question import Odds, Refused, type_asked
from regelwerk.play.odds.question_reader import Series, askable, read_of, read_series
from regelwerk.play.odds.tables import Row, calculated_rows, estimated_rows
from regelwerk.play.rules.game import fresh_seed
from regelwerk.play.rules.inputs import BadCall
from regelwerk.wording.describer import Describer

_FIELDS_NAMED = 12
_SAMPLES_OFFERED = 10_000


def configure(parser: Parser) -> None:
    add_pack(parser)
    add_call(parser)
    parser.add("--of", _("Only this field of the result. Dots lead further in."), metavar="FIELD")
    parser.add(
        "--error-bound",
        _("How far a contest's chances may be off, at most (default: 0.000001)."),
        metavar="X",
    )
    parser.add("--samples", _("Estimate by playing this many times."), metavar="N", type=int)
    parser.add("--seed", _("Roll repeatably: one seed, one set of dice."), metavar="N", type=int)
    add_json(parser)
    parser.examples(
        "rules/mine travel load=2",
        "rules/mine travel load=0..4",
        "rules/mine travel load=2 --samples 10000 --seed 1",
    )


def run(options: Namespace, terminal: Terminal) -> int:
    error_bound = _error_bound(options)
    words = Describer(chosen_pack(options), terminal.language)
    rule = chosen_rule(options, words)
    of = _chosen_field(options, words, rule)
    with listing_inputs(words, rule):
        series = read_series(words, rule, split_assignments(options.inputs), of)
    questions = list(series.questions.values())
    _check_sampling(options, len(questions))
    try:
        with showing_progress(terminal) as progress:
            if options.samples and rule.rolls:
                seed = fresh_seed() if options.seed is None else options.seed
                rows = estimated_rows(words.pack, questions, options.samples, seed, progress)
            else:
                rows = calculated_rows(words.pack, questions, error_bound, progress)
    except TooMuchWork as excess:
        _offer_samples(terminal, words, excess.bottleneck, is_table=len(questions) > 1)
        return 1
    if not series.spans and isinstance(refused := rows[0], Refused):
        show_refusal(terminal, refused.outcome, words)
        return 1
    if terminal.as_json:
        terminal.json(_json(words, rule, series, rows))
    else:
        terminal.say(Styled(figures.subject(words, rule, of), BOLD))
        terminal.say(*_lines(words, rule, series, rows), *_fields(words, rule, of))
    return 0 if any(isinstance(row, Odds) for row in rows) else 1


def _error_bound(options: Namespace) -> float:
    if options.error_bound is None:
        return ERROR_BOUND
    if options.samples is not None:
        raise UsageError("wrong-usage", _("Give either --error-bound or --samples, not both."))
    text = options.error_bound.strip().replace(",", ".")
    is_number = re.fullmatch(r"[0-9]*\.?[0-9]+([eE]-?[0-9]+)?", text)
    if not (is_number and FINEST_ERROR_BOUND <= float(text) <= COARSEST_ERROR_BOUND):
        message = _(
            "--error-bound needs a number from {low} to {high}.",
            low=f"{FINEST_ERROR_BOUND:.9f}",
            high=COARSEST_ERROR_BOUND,
        )
        raise UsageError("wrong-usage", message)
    return float(text)


def _check_sampling(options: Namespace, rows: int) -> None:
    most = limits.SAMPLES // rows
    if options.samples is None:
        if options.seed is not None:
            message = _("--seed needs --samples. Calculated odds do not depend on a seed.")
            raise UsageError("wrong-usage", message)
    elif not 1 <= options.samples <= most:
        raise UsageError("wrong-usage", _("--samples needs a number from 1 to {most}.", most=most))


def _chosen_field(options: Namespace, words: Describer, rule: Rule) -> tuple[str, ...]:
    try:
        return read_of(words, rule, options.of)
    except BadCall as bad:
        rows = [(CellPath.of(*path), labels[-1]) for path, labels in askable(words, rule.result)]
        fields = ["", _("Fields:"), *columns(rows)] if rows else []
        raise UsageError(bad.code, bad.message, *fields) from None


def _offer_samples(
    terminal: Terminal, words: Describer, cause: Bottleneck | None, *, is_table: bool
) -> None:
    message = (
        _(
            "This table is too much work to calculate. Ask for fewer rows, "
            "or for an estimate with --samples {samples}.",
            samples=_SAMPLES_OFFERED,
        )
        if is_table
        else _(
            "These odds are too much work to calculate. For an estimate, add --samples {samples}.",
            samples=_SAMPLES_OFFERED,
        )
    )
    where = [cause.sentence(words)] if cause else []
    told = " ".join(map(terminal.words, [message, *where]))
    terminal.json(
        {"refused": "too_much_work", "message": told, "place": cause and cause.json(words)}
    )
    terminal.say(Styled(message, RED), *where)


def _json(words: Describer, rule: Rule, series: Series, rows: Sequence[Row]) -> dict[str, object]:
    answers = [
        json_odds(row)
        if isinstance(row, Odds)
        else {"refused": row.reason, "message": words.refusal(row.outcome.messages)}
        for row in rows
    ]
    assumes = {"assumes": figures.assumption(words, rule) or None}
    if not series.spans:
        return {**answers[0], **assumes}
    paths = [CellPath.of(*span.path) for span in series.spans]
    given = [dict(zip(paths, numbers, strict=True)) for numbers in series.questions]
    return {"rows": [{"given": g, **a} for g, a in zip(given, answers, strict=True)], **assumes}


def _lines(words: Describer, rule: Rule, series: Series, rows: Sequence[Row]) -> Iterator[object]:
    answered = [row for row in rows if isinstance(row, Odds)]
    yield from table(words, rule, series, rows) if series.spans else bar_chart(words, answered[0])
    if not answered:
        return
    yield ""
    yield figures.certainty(answered, words.language)
    if answered[0].seed is not None:
        yield _("To repeat: --seed {seed}", seed=answered[0].seed)
    if assumption := figures.assumption(words, rule):
        yield _("Assumed: {reason}", reason=assumption)


def _fields(words: Describer, rule: Rule, of: Sequence[str]) -> Iterator[object]:
    """Names the fields within what was shown, the outer ones first."""
    paths = sorted((path for path, _labels in askable(words, type_asked(rule.result, of))), key=len)
    names: list[str] = [CellPath.of(*of, *path) for path in paths]
    if names:
        names[_FIELDS_NAMED:] = ["…"] if len(names) > _FIELDS_NAMED else []
        yield _("For one field, add --of with one of: {names}", names=names)

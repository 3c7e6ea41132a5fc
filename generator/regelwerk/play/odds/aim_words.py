"""An aim, and how some odds stand to it, by the game's labels."""

from collections.abc import Callable
from fractions import Fraction
from math import floor

from regelwerk.compiler.text.numbers import as_percent, write_number, write_percent, write_places
from regelwerk.messages import Message
from regelwerk.model.aims import Aim, Interval
from regelwerk.model.types import Number, Type
from regelwerk.play.odds import _, figures
from regelwerk.play.odds.aims import Judgement, figure_of, judge, weight_of
from regelwerk.play.odds.question import Odds
from regelwerk.wording.describer import Describer

_MOST_PLACES = 9


def about_label(words: Describer, aim: Aim, kind: Type) -> str:
    """`kind` is of what the scenario asks for."""
    if (about := aim.about) is None:
        return _("Mean").render(words.language)
    if not isinstance(about, Interval):
        return words.phrase(about, kind)
    numbers = _interval(about, lambda number: words.phrase(number, kind))
    return _("Chance of {numbers}", numbers=numbers).render(words.language)


def wanted_text(aim: Aim, language: str) -> str:
    write = write_percent if aim.is_chance else write_number
    return _interval(aim.wanted, lambda number: write(number, language)).render(language)


def aim_text(words: Describer, aim: Aim, kind: Type) -> str:
    return f"{about_label(words, aim, kind)}: {wanted_text(aim, words.language)}"


def figure_text(aim: Aim, odds: Odds, language: str) -> str:
    """Rounding never takes it across an end of the aim."""
    if (figure := figure_of(aim, odds)) is None:
        return "–"
    scale, usual = (100, 1) if aim.is_chance else (1, 2)
    judgement = judge(aim, odds)
    is_at_an_end = judgement == "edge" or figure in aim.wanted[:2]
    for places in range(usual, _MOST_PLACES + 1):
        shifted = figure * scale * 10**places
        units = floor(shifted + Fraction(1, 2)) if aim.is_chance else round(shifted)  # as `figures`
        looks_met = aim.wanted.holds(Fraction(units, scale * 10**places))
        if is_at_an_end or looks_met == (judgement == "met"):
            break
    if places > usual:
        digits = write_places(units, places, language)
        return "≈ " + (as_percent(digits, language) if aim.is_chance else digits)
    if aim.is_chance:
        return figures.percent(odds, weight_of(aim, odds), language, usual)
    return figures.mean(odds, language) or "–"


def standing(words: Describer, aim: Aim, odds: Odds) -> Message:
    figure = figure_text(aim, odds, words.language)
    return told(words, aim, odds.type, figure, judge(aim, odds))


def told(
    words: Describer,
    aim: Aim,
    kind: Type,
    figure: object,
    now: Judgement | None,
    before: Judgement | None = None,
) -> Message:
    """`figure` may be why there is none. None stands for what is not known."""
    facts = _(
        "{about}: {figure} (wanted: {wanted})",
        about=about_label(words, aim, kind),
        figure=figure,
        wanted=wanted_text(aim, words.language),
    )
    match before, now:
        case "met", "missed":
            return _("This leaves the aim. {facts}", facts=facts)
        case "missed", "missed":
            return _("The aim is still missed. {facts}", facts=facts)
        case "missed", "met":
            return _("The aim is met again. {facts}", facts=facts)
        case _any, "met":
            return _("The aim is met. {facts}", facts=facts)
        case _any, "missed":
            return _("The aim is missed. {facts}", facts=facts)
        case _any, "edge":
            return _("At the edge of the aim, too close to tell. {facts}", facts=facts)
    return _("The aim cannot be judged. {facts}", facts=facts)


def _interval(interval: Interval, write: Callable[[Number], str]) -> Message:
    low, high = (None if end is None else write(end) for end in interval[:2])
    if low is None:
        return _("under {n}", n=high) if interval.is_strict else _("at most {n}", n=high)
    if high is None:
        return _("over {n}", n=low) if interval.is_strict else _("at least {n}", n=low)
    return _("exactly {n}", n=low) if low == high else _("{low} to {high}", low=low, high=high)

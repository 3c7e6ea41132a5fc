"""Says in plain words why a declaration cannot be parsed.

A new form needs nothing here to be reported at the right place. For better advice, add the keyword
that it waits for to `_AWAITED`, a common slip in it to habits.py, or a function to `_DIAGNOSES`.
"""

import re
from collections.abc import Callable, Container
from contextlib import suppress

from lark import Token, UnexpectedInput, UnexpectedToken

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.grammar import formula_parser
from regelwerk.compiler.formulas.habits import remedy_at
from regelwerk.compiler.formulas.known_forms import (
    is_guess,
    is_in_a_form,
    nearest_forms,
    no_such_form,
)
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place

_CLOSERS = {"(": ")", "[": "]"}
_COMPARISONS = "is, is not, is at least, is at most, is more than, is less than"
_AFTER_A_WORD = ("NAME", "TYPE_NAME", "NUMBER", "DICE", "OF", "BY", "FROM", "ROLL")
# The terminals that a formula waits for, most telling first.
_AWAITED = (
    *("THEN", "ELSE", "TIMES", "BECOMES", "FROM", "BY"),
    *("THEN_TAKES", "AND_BECOMES", "SIDE_BECOMES", "SIDE_DEALS", "UNTIL", "COLON"),
)


def syntax_mistake(error: UnexpectedInput, extent: Place, known: Container[str]) -> Mistake:
    if not isinstance(error, UnexpectedToken):
        return _unexpected_character(error.pos_in_stream or 0, extent)
    stop = _Stop(error, extent, known)
    return next(filter(None, (diagnose(stop) for diagnose in _DIAGNOSES)))


class _Stop:
    """Where the parser met a token that does not fit."""

    def __init__(self, error: UnexpectedToken, extent: Place, known: Container[str]) -> None:
        self.known = known
        self.extent = extent
        self.token: Token = error.token
        self.offset = self.token.start_pos or 0
        self.at = _place(extent, self.offset, len(self.token))
        self.before = _tokens_before(self.token, extent.text)
        self.accepted: set[str] = error.interactive_parser.accepts()  # type: ignore[no-untyped-call]
        """The terminals that would have fitted."""
        self.line_end: Place | None = None
        """Of the line before, if the token is not on it: what is missing belongs there."""
        if self.before and (self.token.type == "$END" or self.before[-1].line != self.token.line):
            self.line_end = _place(extent, self.before[-1].end_pos or 0, 0)


def _unexpected_character(offset: int, extent: Place) -> Mistake:
    at = _place(extent, offset, 1)
    return Mistake(
        "unexpected-character",
        at,
        _("“{character}” has no meaning in a formula.", character=at.text),
        remedy_at(extent.text, offset)
        or _("Calculate with + - * /, join conditions with and, or, not; # starts a comment."),
    )


def _not_a_declaration(stop: _Stop) -> Mistake | None:
    if stop.before:
        return None
    return Mistake(
        "not-a-declaration",
        stop.at,
        _("“{word}” does not start a declaration.", word=stop.at.text),
        _("Start with rule, helper or constraint, as in “rule name(x: Type) -> Type:”."),
    )


def _strange_words(stop: _Stop) -> list[Token]:
    """The words at the stop that name nothing, here or in the pack."""
    pair = [stop.token] if stop.line_end else [stop.before[-1], stop.token]
    if "->" not in stop.before and stop.before[0] != "constraint":
        return []
    text = stop.extent.text
    bound = {*re.findall(r"(?:let|each|takes|with)\s+(\w+)", text)}
    bound |= {*re.findall(r"[(,]\s*(\w+)\s*:", text), "side", "mine", "theirs"}
    return [
        word
        for word in pair
        if word.type == "NAME"
        and word not in bound
        and word not in stop.known
        and (word is stop.token or stop.token.type in _AFTER_A_WORD)
    ]


def _no_such_form(stop: _Stop, word: Token) -> Mistake:
    start = word.start_pos or 0
    phrase = re.compile(r"\w+ +\w+" if is_in_a_form(word) else r"\w+(?: +of\b)?")
    written = match[0] if (match := phrase.match(stop.extent.text, start)) else str(word)
    return no_such_form(
        _place(stop.extent, start, len(written)),
        written,
        word,
        remedy_at(stop.extent.text, stop.offset),
    )


def _known_guess(stop: _Stop) -> Mistake | None:
    word = next(filter(is_guess, _strange_words(stop)), None)
    return _no_such_form(stop, word) if word and not _is_comparing(stop) else None


def _other_guess(stop: _Stop) -> Mistake | None:
    if stop.line_end or _is_comparing(stop) or remedy_at(stop.extent.text, stop.offset):
        return None
    words = _strange_words(stop)
    word = next(filter(nearest_forms, words), words[0] if words else None)
    return _no_such_form(stop, word) if word else None


def _is_comparing(stop: _Stop) -> bool:
    after_is = stop.before[-1].type == "COMPARISON" or "is" in stop.before[-2:-1]
    return after_is and stop.token.type != "OF"


def _after_the_result(stop: _Stop) -> Mistake | None:
    if not (stop.line_end and "$END" in stop.accepted):
        return None
    return Mistake(
        "after-the-result",
        stop.at,
        _("The rule has already given its result, so this is never reached."),
        _("Move it before the last “give”, or put that “give” under an “if …:”."),
    )


def _unclosed_bracket(stop: _Stop) -> Mistake | None:
    opener = _open_bracket(stop.before)
    if not opener or stop.token.type == "NAME" or not (stop.line_end or stop.token in ")]:"):
        return None
    if _CLOSERS[opener] not in map(_spelling, stop.accepted):
        return None
    return Mistake(
        "unclosed-bracket",
        _place(stop.extent, opener.start_pos or 0, 1),
        _("This bracket is never closed."),
        _("Add the missing “{bracket}”.", bracket=_CLOSERS[opener]),
    )


def _no_result(stop: _Stop) -> Mistake | None:
    if not (stop.line_end and stop.token.type == "$END" and "GIVE" in stop.accepted):
        return None
    return Mistake(
        "no-result",
        stop.line_end,
        _("The rule can end here without a result."),
        _("End the rule, and every “if …:” in it, with “give”."),
    )


def _incomplete(stop: _Stop) -> Mistake | None:
    if not stop.line_end or "GIVE" in stop.accepted:
        return None
    cause = _("The formula is not complete here.")
    return Mistake("incomplete-formula", stop.line_end, cause, _what_belongs(stop.accepted))


def _unexpected_word(stop: _Stop) -> Mistake:
    cause = _("“{word}” does not fit here.", word=stop.at.text)
    remedy = remedy_at(stop.extent.text, stop.offset) or _instead_of_the_word(stop)
    return Mistake("unexpected-word", stop.at, cause, remedy)


# The first that finds a mistake is reported; the last always does.
_DIAGNOSES: tuple[Callable[[_Stop], Mistake | None], ...] = (
    _not_a_declaration,
    _known_guess,
    _after_the_result,
    _unclosed_bracket,
    _no_result,
    _incomplete,
    _other_guess,
    _unexpected_word,
)


def _instead_of_the_word(stop: _Stop) -> Message:
    accepted = stop.accepted
    if _is_comparing(stop):
        return _("Compare with: {words}.", words=_COMPARISONS)
    if stop.line_end:
        return _("A statement starts with let, require, if, repeat, contest or give.")
    if "NAME" in accepted and "NUMBER" not in accepted and re.fullmatch(r"\w+", stop.token):
        return _("A name belongs here: lower case, and not a word of the language.")
    return _what_belongs(accepted)


def _what_belongs(accepted: set[str]) -> Message:
    awaited = [] if "GIVE" in accepted else [name for name in _AWAITED if name in accepted]
    for terminal in accepted if len(accepted) == 1 else awaited:
        if word := _spelling(terminal):
            return _("“{word}” belongs here.", word=word)
    if "NAME" in accepted:
        if "ROLL" not in accepted:
            return _("A name or a type belongs here.")
        return _("A number, a name or a calculation belongs here.")
    return _("Check that no sign such as + or a comma, and no bracket, is missing or doubled.")


def _spelling(terminal: str) -> str | None:
    """Of a sign, a keyword or a phrase that can be written in one way only."""
    if terminal == "$END":
        return None
    pattern = formula_parser().get_terminal(terminal).pattern
    if pattern.type == "str":
        return pattern.value
    words = pattern.value.removesuffix(r"\b").split(r"\s+")
    return " ".join(words) if all(map(str.isalpha, words)) else None


def _place(extent: Place, offset: int, length: int) -> Place:
    return Place(extent.source, extent.start + offset, extent.start + offset + length)


def _tokens_before(token: Token, text: str) -> list[Token]:
    tokens = []
    with suppress(UnexpectedInput):
        for earlier in formula_parser().lex(text):
            if token.type != "$END" and earlier.start_pos == token.start_pos:
                break
            tokens.append(earlier)
    return tokens


def _open_bracket(tokens: list[Token]) -> Token | None:
    opened: list[Token] = []
    for token in tokens:
        if token in _CLOSERS:
            opened.append(token)
        elif token in _CLOSERS.values():
            opened.pop()
    return opened[-1] if opened else None

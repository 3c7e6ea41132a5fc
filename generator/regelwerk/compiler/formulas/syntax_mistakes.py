"""Says in plain words why a declaration cannot be parsed."""

import re
from contextlib import suppress

from lark import Lark, Token, UnexpectedInput, UnexpectedToken

from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.grammar import lark_parser
from regelwerk.compiler.formulas.habits import remedy_at
from regelwerk.messages import Message
from regelwerk.model.problems import Mistake
from regelwerk.model.source import Place

_CLOSERS = {"(": ")", "[": "]"}
_COMPARISONS = "is, is not, is at least, is at most, is more than, is less than"
_PHRASES = {
    "THEN_TAKES": "then takes",
    "AND_BECOMES": "and becomes",
    "SIDE_BECOMES": "each side becomes",
    "SIDE_DEALS": "each side deals",
}
# What a formula waits for, most telling first.
_AWAITED = ("THEN", "ELSE", "TIMES", "BECOMES", "FROM", "BY", *_PHRASES, "UNTIL", "COLON")


def syntax_mistake(extent: Place) -> Mistake:
    """Lark parses the faulty declaration once more, since it can tell what was expected."""
    try:
        lark_parser().parse(extent.text)
    except UnexpectedInput as error:
        return _explain(error, extent, lark_parser())
    raise AssertionError("grammar.json does not match grammar.lark")


def _explain(error: UnexpectedInput, extent: Place, lark: Lark) -> Mistake:
    def place(start: int, length: int) -> Place:
        return Place(extent.source, extent.start + start, extent.start + start + length)

    if not isinstance(error, UnexpectedToken):
        at = place(error.pos_in_stream or 0, 1)
        return Mistake(
            "unexpected-character",
            at,
            _("“{character}” has no meaning in a formula.", character=at.text),
            remedy_at(extent.text, error.pos_in_stream or 0)
            or _("Calculate with + - * /, join conditions with and, or, not; # starts a comment."),
        )
    token = error.token
    before = _tokens_before(token, extent.text, lark)
    at = place(token.start_pos or 0, len(token))
    if token.type == "$END" or (before and before[-1].line != token.line):
        # What is missing belongs at the end of the previous line, not to the next one.
        after_previous = place(before[-1].end_pos or 0, 0) if before else at
    else:
        after_previous = at
    accepted: set[str] = error.interactive_parser.accepts()  # type: ignore[no-untyped-call]
    if not before or "RULE" in accepted:
        return Mistake(
            "not-a-declaration",
            at,
            _("“{word}” does not start a declaration.", word=token),
            _("Start with rule, helper or constraint, as in “rule name(x: Type) -> Type:”."),
        )
    if "$END" in accepted and after_previous is not at:
        return Mistake(
            "after-the-result",
            at,
            _("The rule has already given its result, so this is never reached."),
            _("Move it before the last “give”, or put that “give” under an “if …:”."),
        )
    if (opener := _open_bracket(before)) and (after_previous is not at or token in ")]:"):
        closer = _CLOSERS[opener]
        if ("RPAR" if closer == ")" else "RSQB") in accepted and token.type != "NAME":
            return Mistake(
                "unclosed-bracket",
                place(opener.start_pos or 0, 1),
                _("This bracket is never closed."),
                _("Add the missing “{bracket}”.", bracket=closer),
            )
    if token.type == "$END" and "GIVE" in accepted:
        return Mistake(
            "no-result",
            after_previous,
            _("The rule can end here without a result."),
            _("End the rule, and every “if …:” in it, with “give”."),
        )
    if after_previous is not at and "GIVE" not in accepted:
        cause = _("The formula is not complete here.")
        return Mistake("incomplete-formula", after_previous, cause, _remedy(accepted, None, lark))
    cause = _("“{word}” does not fit here.", word=token)
    if token == "," and re.match(r"\d,\d", extent.text[(token.start_pos or 1) - 1 :]):
        remedy = _("In a formula, write decimals with a point: 1.5")
        return Mistake("unexpected-word", at, cause, remedy)
    if meant := remedy_at(extent.text, token.start_pos or 0):
        return Mistake("unexpected-word", at, cause, meant)
    if before[-1].type == "COMPARISON" or (len(before) > 1 and before[-2] == "is"):
        return Mistake(
            "unexpected-word", at, cause, _("Compare with: {words}.", words=_COMPARISONS)
        )
    if "GIVE" in accepted and after_previous is not at:
        remedy = _("A statement starts with let, require, if, repeat, contest or give.")
        return Mistake("unexpected-word", at, cause, remedy)
    return Mistake("unexpected-word", at, cause, _remedy(accepted, token, lark))


def _remedy(accepted: set[str], token: Token | None, lark: Lark) -> Message:
    def written(terminal: str) -> str:
        return _PHRASES.get(terminal) or lark.get_terminal(terminal).pattern.value

    if token and "NAME" in accepted and "NUMBER" not in accepted and re.fullmatch(r"\w+", token):
        return _("A name belongs here: lower case, and not a word of the language.")
    if len(accepted) == 1 and accepted != {"NAME"} and accepted != {"$END"}:
        return _("“{word}” belongs here.", word=written(*accepted))
    if "GIVE" not in accepted:
        for terminal in _AWAITED:
            if terminal in accepted:
                return _("“{word}” belongs here.", word=written(terminal))
    if "NAME" in accepted:
        if "ROLL" not in accepted:
            return _("A name or a type belongs here.")
        return _("A number, a name or a calculation belongs here.")
    return _("Check that no sign such as + or a comma, and no bracket, is missing or doubled.")


def _tokens_before(token: Token, text: str, lark: Lark) -> list[Token]:
    tokens = []
    with suppress(UnexpectedInput):
        for earlier in lark.lex(text):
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

"""What people write when they guess at the language, and how it is said instead."""

import re

from regelwerk.compiler.formulas import _
from regelwerk.messages import Message

COUNT_DICE = _("Count dice with “counting at least 5” or “counting at most 2”, after any “keep”.")
REROLL = _(
    "Right after the dice, write “rerolling each 1”, “rerolling at most 2” or "
    "“rerolling at least 5”, and then “once” or “until none shows”."
)
EXPLODE = _(
    "After the dice and any re-roll, write “exploding once”, “exploding up to 10 times” or "
    "“exploding on at least 9 up to 10 times”."
)
ROLL_IT = _("Put “roll” before it to get a number.")
_DRAW = _("Write “draw from bag”, “draw 3 from deck” or “draw 3 from deck as list”.")
ROUND = _("Say which way it goes: “round up (…)”, “round down (…)” or “round to nearest (…)”.")
KEYS = _("Put “highest” or “lowest” before each key: “sorted by highest a, then by lowest b”.")
_SORT = _(
    "Write “(numbers sorted from high to low)” or “(x for each x in list sorted by highest …)”, "
    "with the brackets."
)
_PLACES = _("Write “places of scores” or “place of each x in list by highest …”.")
_POSITION = _("Write “position of x in list”, or “positions of list” for all of them.")
_REMAINDER = _("For the remainder of a by b, write “a - b * round down (a / b)”.")
_FILTER = _("Choose items like this: “(x for each x in list where x > 3)”.")

# The text just before the word that does not fit, the text from that word on, and the remedy.
_FOR_WORD = (
    (
        r"\brepeat\s+",
        r"(until|while)\b",
        _("Write “repeat:”, then the lines of one round, and “until …” below them."),
    ),
    (
        r"\b(repeat|contest\s+between\s+\w+\s+and\s+\w+)\s+",
        r"(for|at\s+most|up\s+to)\s+(?!each)[^:\n]*\brounds?\b",
        _("Write “for at most 3 rounds” before the colon."),
    ),
    (r"\b(draw|deal)\s+(\w+\s+)?", r"(?!(of|and|or|then|else)\b)[\w(]|of\b", _DRAW),
    (r"\d", r",\d", _("In a formula, write decimals with a point: 1.5")),
    (r"\broll\b.*", r"re-?roll", REROLL),
    (r"\broll\b.*", r"explod|!", EXPLODE),
    (r"\bexploding\b.*", r"(?!keep|drop|count)\w", EXPLODE),
    (r"\brerolling\b.*", r"(?!keep|drop|count)\w", REROLL),
    (
        r"\b(keep|drop)\s+\w+\s+\w+\s*[-+*/].*",
        r"(counting\s+at|as\s+list)\b",
        _("A calculated number of dice needs brackets, as in “keep highest (n + 1)”."),
    ),
    (
        r"\broll\b.*",
        r"(counting|count)\b",
        COUNT_DICE,
    ),
    (
        r"\broll\b.*",
        r"(keep|drop)\b",
        _("Right after the dice, write “keep” or “drop”, “highest” or “lowest”, and how many."),
    ),
    (
        r"\broll\s+(?![0-9]*[dDwW][0-9])(\w+|\(.*\))\s+",
        r"\w",
        _("Roll several dice like this: “roll 3 of my_die” or “roll n d6”."),
    ),
    (r"", r"%", _REMAINDER),
    (r"", r"where\b", _FILTER),
    (r"\b(sorted\s+by|with\s+the|then\s+by|place\s+of\s+each\b.*\bby)\s+(\w+\s*)?", r"", KEYS),
    (r"\bfor\s+each\b.*\b(sorted\s+by|with\s+the)\b.*", r"(then|,)", KEYS),
    (r"", r"(sort|sorted|ordered|ascending|descending)\b", _SORT),
    (r"\bplace\s+", r"of\b", _PLACES),
    (r"\b(index\s+|position\s+of\b.*)", r"(of|among|within)\b", _POSITION),
    (r"\bround\s+", r"(to|nearest|half)\b", ROUND),
    (
        r"\b(highest|lowest|best)\s+",
        r"\w+\s+of\b",
        _("Write “keep highest 2” after a roll, or “first 2 of” before a list."),
    ),
    (
        r"(\bgive|\bdeals|\bbecomes|\bthen|\belse|\bof|[-+*/=(,])\s*",
        r"[0-9]*[dDwW][0-9]+\b",
        ROLL_IT,
    ),
    (
        r"[^\W\d]\w*",
        r"\.[0-9]",
        _("In a formula, a table's keys stand in square brackets: “table[key, 3]”."),
    ),
)
_LOOKED_BACK = 80


def remedy_at(text: str, position: int) -> Message | None:
    """For a word that does not fit at this position, if it looks like a known guess."""
    before, rest = text[max(position - _LOOKED_BACK, 0) : position], text[position:]
    for lead, word, remedy in _FOR_WORD:
        if re.match(word, rest) and re.search(rf"(?:{lead})\Z", before):
            return remedy
    return None

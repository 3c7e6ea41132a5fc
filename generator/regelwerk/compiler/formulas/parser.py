"""Splits a `.rule` file into declarations and parses each alone, so one mistake hides no other."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from lark import UnexpectedInput

from regelwerk import limits
from regelwerk.compiler.formulas import _
from regelwerk.compiler.formulas.grammar import formula_parser
from regelwerk.compiler.formulas.phrases import Phrase, Token
from regelwerk.compiler.formulas.syntax_mistakes import syntax_mistake
from regelwerk.model.problems import Mistake, Problem
from regelwerk.model.source import Place, Source

# Any unindented `word name(` counts as a start, so that a misspelt `rule` spoils only itself.
_START = re.compile(
    r"^(?:[ \t]*(?:rule|helper|constraint)\b[ \t]*(\w*)"
    r"|(?!give|if|let|require|until|repeat|when)\w+[ \t]+(\w+)\((?=[^\n]*->))",
    re.MULTILINE,
)
_NOT_BLANK = re.compile(r"^[^\S\n]*+[^\s#]", re.MULTILINE)


class Declaration(NamedTuple):
    topic: str
    name: str
    extent: Place
    phrase: Phrase | None
    """None after a syntax error."""

    def place(self, part: Phrase | Token) -> Place:
        source, offset, _end = self.extent
        return Place(source, offset + part.start_pos, offset + part.end_pos)


def parse_file(
    topic: str, source: Source, problems: list[Problem], known: Container[str] = ()
) -> Iterator[Declaration]:
    """`known` has the names of the pack, to tell them from words that the language lacks."""
    names = {m.start(): m[1] or m[2] or "" for m in _START.finditer(source.text)}
    for start, end in pairwise(sorted({0, *names, len(source.text)})):
        extent = Place(source, start, end)
        if start not in names and not _NOT_BLANK.search(extent.text):
            continue
        phrase = None
        try:
            phrase = _parse_declaration(extent, known)
        except Mistake as mistake:
            problems.append(mistake.problem)
        yield Declaration(topic, names.get(start, ""), extent, phrase)


def _parse_declaration(extent: Place, known: Container[str]) -> Phrase:
    if extent.end - extent.start > limits.RULE_CHARACTERS:
        raise Mistake(
            "rule-too-long",
            extent._replace(end=extent.start + 1),
            _("This rule is longer than {limit} characters.", limit=limits.RULE_CHARACTERS),
            _("Split it into helpers, and move lists of numbers into a table."),
        )
    try:
        return _parsed(extent.text)
    except UnexpectedInput as error:
        raise syntax_mistake(error, extent, known) from None


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Phrase:
    """The workbench checks the pack after every edit, and most formulas are as they were."""
    return cast(Phrase, formula_parser().parse(text))

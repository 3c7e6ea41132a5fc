"""Random damage to a pack's files, and all that a user could then do with the pack."""

import re

from regelwerk.cli.problems import problem_lines
from regelwerk.compiler.pipeline import check_pack
from regelwerk.play.rules.examples import run_all_examples
from regelwerk.play.rules.game import Game

TOKEN = re.compile(r"\w+|\.\.|->|[^\w\s]")
VALUE = re.compile(r"(?<=: )[^\n,{}]+|\{[^\n{}]*\}|\[[^\n\[\]]*\]|\([^\n()]*\)")
NUMBER = re.compile(r"\d+")
SIGNS = " \t\n\r:,.-#'\"{}[]()|>&*!%/\\=0aZ_ß²٣\0\x85\u2028\ufeff😀"
ODD_VALUES = [
    "",
    "0",
    "-1",
    "1/0",
    "1.5",
    "1000000000000",
    "[]",
    "{}",
    "[[]]",
    "{a: {}}",
    "~",
    "d0",
    "no",
]


def _span(random, pattern, text):
    return random.choice([match.span() for match in pattern.finditer(text)] or [(0, 0)])


def _replaced(text, span, new):
    return text[: span[0]] + new + text[span[1] :]


def _character(random, text):
    start = random.randrange(len(text) + 1)
    return _replaced(text, (start, start + random.randrange(2)), random.choice(["", *SIGNS]))


def _line(random, text):
    lines = text.split("\n")
    at = random.randrange(len(lines))
    line, other = lines[at], random.choice(lines)
    lines[at : at + 1] = random.choice([[], [other], [line, other], [line[2:]], ["  " + line]])
    return "\n".join(lines)


def _swap(pattern):
    def swap(random, text):
        other = text[slice(*_span(random, pattern, text))]
        new = random.choice([other, other, random.choice(ODD_VALUES)])
        return _replaced(text, _span(random, pattern, text), new)

    return swap


def _cut_off(random, text):
    return text[: random.randrange(len(text) + 1)]


HARMS = [_character, _line, _swap(TOKEN), _swap(VALUE), _swap(NUMBER)] * 3 + [_cut_off]


def damaged(random, files):
    contents = dict(files.contents)
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        (name,) = random.choices(list(contents), [len(text) + 300 for text in contents.values()])
        contents[name] = random.choice(HARMS)(random, contents[name].decode()).encode()
    return files._replace(contents=contents)


def use(files):
    """The pack's errors, once all its problems were worded and, if it has none, its code ran."""
    pack, problems = check_pack(files)
    if pack:
        game = Game(pack)
        for name in game.module.__all__:
            getattr(game.module, name)
        problems += run_all_examples(pack).problems
    for problem in problems:
        for language in ("de", "en"):
            assert problem.cause.render(language) and problem.remedy.render(language)
            list(problem_lines(problem, language))
    errors = [problem for problem in problems if problem.severity == "error"]
    assert pack or errors
    return errors

"""Lark's parser for grammar.lark. Making it takes longer than checking a game, so it is saved."""

import os
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from lark import Lark, __version__
from platformdirs import user_cache_path

from regelwerk.compiler.formulas.phrases import Phrase
from regelwerk.compiler.formulas.soft_words import SoftWords

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_OPTIONS = {
    "parser": "lalr",
    "lexer": "basic",
    "keep_all_tokens": True,
    "tree_class": Phrase,
    "postlex": SoftWords(),
}


@cache
def formula_parser() -> Lark:
    return parser_for(_GRAMMAR.read_text(encoding="utf-8"), user_cache_path("regelwerk"))


def parser_for(grammar: str, cache_folder: Path) -> Lark:
    """The folder only saves time: the parser is the same if it is missing, damaged or full."""
    if not _is_private(cache_folder):
        return Lark(grammar, **_OPTIONS)
    version = sha256(repr((grammar, _OPTIONS, __version__)).encode()).hexdigest()[:16]
    saved = cache_folder / f"grammar-{version}.pickle"
    with suppress(Exception), saved.open("rb") as file:  # a damaged pickle can raise anything
        return Lark.load(file)
    parser = Lark(grammar, **_OPTIONS)
    # Lark's `cache` option writes in place, where two commands at once would mix their files.
    with suppress(OSError), TemporaryDirectory(dir=cache_folder) as staging:
        with (staged := Path(staging, saved.name)).open("wb") as file:
            parser.save(file)
        staged.replace(saved)
    return parser


def _is_private(folder: Path) -> bool:
    """Loading a pickle runs code, so nobody else may be able to put one there."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = folder.stat()
    except OSError:
        return False
    return os.name == "nt" or (status.st_uid == os.getuid() and not status.st_mode & 0o022)

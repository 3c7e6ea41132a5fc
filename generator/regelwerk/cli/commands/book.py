"""`regelwerk book`"""

from argparse import Namespace
from pathlib import Path
from typing import get_args

from regelwerk.book.book_file import file_name, save_book
from regelwerk.book.compose import compose, compose_aid
from regelwerk.book.formats import FORMATS, format_of
from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.terminal import Terminal
from regelwerk.compiler.declare.languages import find_language
from regelwerk.compiler.translations.due import due_states
from regelwerk.messages import LANGUAGES
from regelwerk.model.pack import Pack, Paper
from regelwerk.model.problems import Mistake
from regelwerk.model.source import typed_place


def configure(parser: Parser) -> None:
    parser.accept_any_language(_("The book's language: any that the pack has (default: yours)."))
    add_pack(parser)
    explanation = _("The kind of file (default: by the ending of FILE, else html).")
    parser.add("--format", explanation, choices=list(FORMATS))
    explanation = _("The file to write, or a folder for it (default: the current folder).")
    parser.add("--out", explanation, metavar="FILE", default="")
    parser.add("--aid", _("Write a player aid of at most two pages instead."), action="store_true")
    explanation = _("The size of the pages (default: the pack's, else by the language's region).")
    parser.add("--paper", explanation, choices=get_args(Paper), type=str.lower)
    add_json(parser)
    parser.examples("rules/mine", "rules/mine --out rules.pdf --lang en", "rules/mine --aid")


def run(options: Namespace, terminal: Terminal) -> int:
    out = Path(options.out)
    is_folder = out.is_dir() or options.out.endswith(("/", "\\"))
    format = (options.format or "html") if is_folder else _format(options.format, out)
    pack = chosen_pack(options)
    wanted = terminal.language if options.lang is None else _spelt(options.lang, pack)
    language = wanted if wanted in _languages(pack) else pack.declared.language
    book = (compose_aid if options.aid else compose)(pack, language)
    book = book._replace(paper=options.paper or book.paper)
    path = out / file_name(pack, book, format) if is_folder else out
    save_book(pack, book, format, path)
    untranslated = _untranslated(pack, language)
    terminal.json(
        {
            "file": str(path),
            "format": format,
            "language": language,
            "wanted_language": wanted,
            "untranslated": untranslated,
        }
    )
    terminal.say(_("Written: {file}", file=path))
    if language != wanted:
        notice = _(
            "The pack has no translation into “{wanted}”, so the book is in “{language}”.",
            wanted=wanted,
            language=language,
        )
        terminal.say(notice)
    if untranslated:
        notice = _(
            "Texts without a current translation: {count}. Where the book needs one, it prints "
            "the original. See: regelwerk text status",
            count=untranslated,
        )
        terminal.say(notice)
    return 0


def _format(named: str | None, file: Path) -> str:
    by_ending = format_of(file.suffix)
    if named and by_ending and named != by_ending:
        message = _(
            "The ending of “{file}” does not go with --format {format}. Change one of them.",
            file=file,
            format=named,
        )
        raise UsageError("format-mismatch", message)
    if format := named or by_ending:
        return format
    message = _(
        "“{file}” does not say what kind of file to write. End it with one of: {endings}.",
        file=file,
        endings=[known.endings[0] for known in FORMATS.values()],
    )
    raise UsageError("unknown-format", message)


def _untranslated(pack: Pack, language: str) -> int:
    """The book does not mention house rules that are not applied, so they do not count."""
    if (translation := pack.translations.get(language)) is None:
        return 0
    unused = pack.declared.house_rules.keys() - pack.declared.applied
    skipped = {f"house_rule.{name}.{part}" for name in unused for part in ("label", "text")}
    return len(due_states(pack, language).keys() - translation.texts.keys() - skipped)


def _languages(pack: Pack) -> list[str]:
    return list(dict.fromkeys([pack.declared.language, *pack.translations]))


def _spelt(typed: str, pack: Pack) -> str:
    """As the pack spells it: `pt-br` is `pt_BR`."""
    remedy = _("To start one: regelwerk text add PACK LANG")
    try:
        language = find_language(typed, typed_place("--lang", typed))
    except Mistake as mistake:
        remedy = mistake.problem.remedy
    else:
        if language in (*_languages(pack), *LANGUAGES):
            return language
    message = _(
        "The pack has no language “{name}”. It has: {names}.", name=typed, names=_languages(pack)
    )
    raise UsageError("unknown-language", message, remedy)

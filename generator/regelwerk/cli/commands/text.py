"""`regelwerk text`"""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser, UsageError
from regelwerk.cli.changes import saved
from regelwerk.cli.options import add_house_rules, add_json, chosen_packs
from regelwerk.cli.problems import FaultyPack, count_errors, print_problems, problems_as_json
from regelwerk.cli.terminal import Terminal, columns
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.text.filler import fill_texts
from regelwerk.compiler.translations.due import due_states
from regelwerk.disk.packs import find_packs
from regelwerk.editing.application import with_edits
from regelwerk.editing.lost_placeholders import lost_placeholders
from regelwerk.editing.merge import merge
from regelwerk.editing.proposal import propose, snapshot
from regelwerk.editing.template import snapshot_with_template, with_synced_template
from regelwerk.editing.texts import add_language, edit_texts, read_text_edit
from regelwerk.model.pack import Declarations, Pack, State
from regelwerk.model.problems import Problem
from regelwerk.model.source import PackFiles

_STATES: tuple[State, ...] = ("missing", "review", "done")
_LISTED = 10


def configure(parser: Parser) -> None:
    explanation = _(
        "sync [PACK...]: bring the PO files in line with the source text. "
        "status [PACK...]: count what is missing, to review and done. "
        "add PACK LANG: start a language. "
        "set PACK LANG KEY TEXT: change one text, in the source language too."
    )
    parser.add("action", explanation, metavar="ACTION", choices=("sync", "status", "add", "set"))
    parser.add("arguments", _("What the action needs."), metavar="ARGUMENT", nargs="*", default=[])
    explanation = _("For status: fail unless every text is translated and current.")
    parser.add("--strict", explanation, action="store_true")
    explanation = _("For set in the source language: the translations stay current.")
    parser.add("--typo", explanation, action="store_true")
    explanation = _("For set in the source language: the text may lose placeholders.")
    parser.add("--drop-placeholders", explanation, action="store_true")
    add_house_rules(parser)
    add_json(parser)
    parser.examples(
        "sync", "status --strict", "add rules/mine pl", "set rules/mine en pack.title 'My game'"
    )


def run(options: Namespace, terminal: Terminal) -> int:
    for option, is_given, actions in (
        ("--with", options.house_rules, ("status", "sync", "add")),
        ("--strict", options.strict, ("status",)),
        ("--typo", options.typo, ("set",)),
        ("--drop-placeholders", options.drop_placeholders, ("set",)),
    ):
        if is_given and options.action not in actions:
            message = _(
                "{option} does not go with “text {action}”.", option=option, action=options.action
            )
            raise UsageError("wrong-usage", message)
    options.packs = [Path(argument) for argument in options.arguments]
    if options.action == "status":
        return _status(options, terminal)
    if options.house_rules:  # they change no wording, but a misspelt one is still a mistake
        options.packs = options.packs[: 1 if options.action == "add" else None]
        chosen_packs(options)
    if options.action == "sync":
        return _change(terminal, find_packs(options.packs), _sync, read=snapshot_with_template)
    if options.action == "add":
        root, language = _arguments(options, "PACK LANG")
        return _change(terminal, [Path(root)], lambda f, d: add_language(f, d, language))
    root, language, key, wording = _arguments(options, "PACK LANG KEY TEXT")

    def with_text(files: PackFiles, declared: Declarations) -> PackFiles:
        edit = read_text_edit(files, declared, language, key, wording, is_typo=options.typo)
        return with_edits(files, declared, merge(files, declared, [edit]))

    guarded = None if options.drop_placeholders else key
    return _change(terminal, [Path(root)], with_text, guarded)


def _sync(files: PackFiles, declared: Declarations) -> PackFiles:
    return with_synced_template(edit_texts(files, declared, []), declared)


def _arguments(options: Namespace, names: str) -> list[str]:
    if len(options.arguments) != len(names.split()):
        usage = f"regelwerk text {options.action} {names}"
        raise UsageError("wrong-usage", _("Write it like this: {usage}", usage=usage))
    return list(options.arguments)


def _change(
    terminal: Terminal,
    roots: list[Path],
    edit: Callable[[PackFiles, Declarations], PackFiles],
    guarded: str | None = None,
    read: Callable[[Path, list[Problem]], PackFiles] = snapshot,
) -> int:
    """The source text with the key `guarded` must keep its placeholders."""
    proposals = []
    for root in roots:
        problems: list[Problem] = []
        files = read(root, problems)
        if declared := declarations_of(files, (), problems):
            fill_texts(declared, problems)
        # Texts that a mistake hides would be taken for removed.
        if declared is None or count_errors(problems):
            raise FaultyPack(problems, _("Nothing was changed."))
        proposals.append(propose(files, edit(files, declared)))
        after = proposals[-1].pack
        if (
            after
            and guarded
            and (lost := list(lost_placeholders(declared, after.declared, guarded)))
        ):
            raise FaultyPack(lost, _("Nothing was changed."))
    faulty_first = sorted(proposals, key=lambda proposal: proposal.pack is not None)
    written = [path for proposal in faulty_first for path in saved(proposal)]
    packs = [proposal.pack for proposal in proposals if proposal.pack]
    warnings = [problem for proposal in proposals for problem in proposal.problems]
    _report(terminal, packs, warnings, written=written)
    terminal.say(_("Written: {files}", files=written) if written else _("Nothing had to change."))
    return 0


def _status(options: Namespace, terminal: Terminal) -> int:
    packs, warnings = chosen_packs(options)
    _report(terminal, packs, warnings)
    unfinished = False
    for pack in packs:
        for language in pack.translations:
            states = due_states(pack, language)
            open_keys = [(key, s) for key, s in states.items() if s != "done"]
            if open_keys:
                unfinished = True
                terminal.say("", f"{pack.declared.name}, {language}:")
                rows = [(terminal.words(_name(state)), key) for key, state in open_keys]
                terminal.say(*columns(rows[:_LISTED]), *["  …"][: len(rows) > _LISTED])
    if unfinished:
        terminal.say("", _("Until then, these texts appear in the source language."))
    return int(options.strict and unfinished)


def _report(terminal: Terminal, packs: list[Pack], warnings: list[Problem], **more: object) -> None:
    rows = [[terminal.words(_("Pack")), terminal.words(_("Language"))]]
    rows[0] += [terminal.words(_name(state)) for state in _STATES]
    languages = []
    for pack in packs:
        for language in pack.translations:
            states = due_states(pack, language)
            counts = Counter(states.values())
            rows.append([pack.declared.name, language, *(str(counts[s]) for s in _STATES)])
            languages.append(
                {"pack": pack.declared.name, "language": language}
                | {state: counts[state] for state in _STATES}
                | {"open": {key: s for key, s in states.items() if s != "done"}}
            )
    problems = problems_as_json(warnings, terminal.language)
    terminal.json({"languages": languages, "problems": problems, **more})
    print_problems(terminal, warnings)
    if languages:
        terminal.say(*columns(rows))
    else:
        terminal.say(_("There is no translation yet. Start one with: regelwerk text add PACK LANG"))


def _name(state: State) -> object:
    return {"missing": _("missing"), "review": _("to review"), "done": _("done")}[state]

"""Changes source texts and translations, and keeps the PO files in line with them."""

import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from regelwerk.compiler.advise.remarks import misplaced_remarks
from regelwerk.compiler.declare.languages import read_language
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.translations.catalogues import catalogues, state_of
from regelwerk.compiler.translations.sources import source_texts
from regelwerk.compiler.translations.sync import NewTranslation, synced
from regelwerk.editing import _
from regelwerk.editing.splices import Splice, spliced, with_file
from regelwerk.model.notation import write_text
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.problems import Mistake, Problem, suggestion
from regelwerk.model.source import PackFiles, Place, typed_place
from regelwerk.model.subjects import TextSubject

_FOLDED = re.compile(r">[-+]?[^\n]*\n(?:\s*\n)?( +)")
_BLOCK_HEADER = re.compile(r"[|>]\S*([^\r\n]*)")
_LINE_WIDTH = 100


class TextEdit(NamedTuple):
    key: str
    language: str
    wording: str
    """An empty translation is a missing one."""
    is_typo: bool = False
    """Of a source text: its translations stay current."""
    needs_review: bool = False
    """Of a translation."""
    previous: str | None = None

    @property
    def subject(self) -> TextSubject:
        return TextSubject(self.language, self.key)


def edit_texts(files: PackFiles, declared: Declarations, edits: Sequence[TextEdit]) -> PackFiles:
    """With no edits, it only syncs. Raises Mistake for an unknown key or an unreadable PO file.

    `declared` must be of these files without a house rule.
    """
    edits = list(map(_tidy, edits))
    of_source = [e for e in edits if e.language == declared.language and e.key in declared.texts]
    earlier = declared
    if splices := [splice for edit in of_source for splice in _source_splice(declared, edit)]:
        files = spliced(files, splices)
        declared = declarations_of(files, (), []) or declared
    problems: list[Problem] = []
    found = list(catalogues(files, problems))
    for problem in problems:
        raise Mistake.of(problem)
    translations = _by_language(edits, of_source, declared, [c.language for c in found])
    typos = {key for edit in of_source if edit.is_typo for key in _with_amount(edit.key)}
    for catalogue in found:
        still_current = {
            key
            for entry, _place, _translation in catalogue.entries
            if (key := entry.key) in typos
            and key in earlier.texts
            and state_of(entry, earlier.texts[key]) == "done"
        }
        if text := synced(catalogue, declared, translations[catalogue.language], still_current):
            whole = Place(catalogue.source, 0, len(catalogue.source.text))
            files = spliced(files, [Splice(whole, text)])
    return files


def add_language(files: PackFiles, declared: Declarations, typed: str) -> PackFiles:
    language = read_language(typed, place := typed_place("LANG", typed))
    if language in [c.language for c in catalogues(files, [])] or not source_texts(
        declared, language
    ):
        cause = _("The pack already has the language {language}.", language=language)
        raise Mistake("language-exists", place, cause, _("See: regelwerk text status"))
    return edit_texts(with_file(files, f"locale/{language}.po", ""), declared, [])


def _by_language(
    edits: Sequence[TextEdit],
    of_source: Sequence[TextEdit],
    declared: Declarations,
    languages: Sequence[str],
) -> dict[str, dict[str, NewTranslation]]:
    translations: dict[str, dict[str, NewTranslation]] = {language: {} for language in languages}
    keys = {language: source_texts(declared, language) for language in languages}
    done = set(of_source)
    for edit in edits:
        if edit in done:
            continue
        if edit.language not in languages and edit.language != declared.language:
            cause = _("The pack does not have the language {language}.", language=edit.language)
            remedy = _("Add it first with: regelwerk text add")
            raise Mistake("unknown-language", typed_place("LANG", edit.language), cause, remedy)
        if edit.key not in keys.get(edit.language, ()):
            labels = {key: text.wording for key, text in declared.texts.items()}
            cause = _("There is no text “{key}”.", key=edit.key)
            raise Mistake(
                "unknown-text", typed_place("KEY", edit.key), cause, suggestion(edit.key, labels)
            )
        translations[edit.language][edit.key] = NewTranslation(
            edit.wording, edit.needs_review, edit.previous
        )
    return translations


def _source_splice(declared: Declarations, edit: TextEdit) -> list[Splice]:
    text = declared.texts[edit.key]
    if edit.wording == text.wording:
        return []
    if text.is_implied:
        raise Mistake(
            "text-not-written",
            text.place,
            _("“{key}” is not written in the pack; it follows from this.", key=edit.key),
            _("Add a “label” or an “amount” for it in the YAML."),
        ).about(edit.subject)
    if not edit.wording:
        cause = _("The source text “{key}” cannot be empty.", key=edit.key)
        raise Mistake("missing-value", text.place, cause, _("Type its wording.")).about(
            edit.subject
        )
    return [Splice(text.place, _in_its_style(text, edit.wording))]


def _in_its_style(text: Text, wording: str) -> str:
    folded = _FOLDED.match(text.place.text)
    if folded and wording.isprintable() and "  " not in wording:
        indent = folded[1]
        lines = textwrap.wrap(
            wording, _LINE_WIDTH - len(indent), break_long_words=False, break_on_hyphens=False
        )
        return "\n".join([text.place.text.splitlines()[0], *(indent + line for line in lines)])
    header = _BLOCK_HEADER.match(text.place.text)
    return write_text(wording) + (header[1] if header else "")


def _with_amount(key: str) -> tuple[str, str]:
    """An amount that is not written out repeats its member's label."""
    return key, key.removesuffix("label") + "amount"


def _tidy(edit: TextEdit) -> TextEdit:
    if re.search("[\ud800-\udfff]", edit.wording):
        legible = edit.wording.encode(errors="replace").decode()
        cause = _("Some letters of this text did not arrive as UTF-8.")
        remedy = _("Set your terminal to UTF-8, or use the workbench.")
        raise Mistake("not-utf8", typed_place("TEXT", legible), cause, remedy).about(edit.subject)
    edit = edit._replace(
        language=read_language(edit.language, typed_place("LANG", edit.language)),
        wording=normalize("NFC", edit.wording.replace("\r\n", "\n").strip()),
    )
    for problem in misplaced_remarks(edit.wording, typed_place("TEXT", edit.wording), edit.subject):
        raise Mistake.of(problem)
    return edit

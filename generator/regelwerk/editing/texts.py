"""Changes source texts and translations, and keeps the PO files in line with them."""

import re
import textwrap
from collections.abc import Sequence
from unicodedata import normalize

from regelwerk.compiler.advise.remarks import misplaced_remarks
from regelwerk.compiler.declare.languages import find_language
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.translations.catalogues import Catalogue, catalogues, state_of
from regelwerk.compiler.translations.sources import source_texts
from regelwerk.compiler.translations.sync import NewTranslation, synced
from regelwerk.editing import _
from regelwerk.editing.edits import SetText, TextEdit, Translate
from regelwerk.editing.merge import StoredTexts
from regelwerk.editing.row_texts import comes_or_goes, entry_splices, slot_of, stored_slots
from regelwerk.editing.rows import entry_of, label_splices
from regelwerk.editing.splices import Splice, spliced, with_file
from regelwerk.model.notation import write_text
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.problems import Mistake, Problem, suggestion
from regelwerk.model.source import PackFiles, Place, typed_place

_FOLDED = re.compile(r">[-+]?[^\n]*\n(?:\s*\n)?( +)")
_BLOCK_HEADER = re.compile(r"[|>]\S*([^\r\n]*)")
_LINE_WIDTH = 100


def read_text_edit(
    files: PackFiles, declared: Declarations, language: str, key: str, new: str, *, is_typo: bool
) -> TextEdit:
    """Made against the pack as it is. Raises Mistake for an unknown language or key."""
    language = find_language(language, typed_place("LANG", language))
    if language not in [declared.language, *(c.language for c in _readable_catalogues(files))]:
        cause = _("The pack does not have the language {language}.", language=language)
        remedy = _("Add it first with: regelwerk text add")
        raise Mistake("unknown-language", typed_place("LANG", language), cause, remedy)
    stored = StoredTexts(files, declared)
    if (base := stored.wording(language, key)) is None:
        raise _unknown_text(declared, key)
    if language == declared.language and (key in declared.texts or slot_of(declared, key)):
        return SetText(language, key, base, new, is_typo)
    return Translate(language, key, base, new, stored.sources[language][key].wording)


def edit_texts(files: PackFiles, declared: Declarations, edits: Sequence[TextEdit]) -> PackFiles:
    """With no edits, it only syncs. Raises Mistake for a text that is gone or an unreadable file.

    `declared` must be of these files without a house rule.
    """
    rewordings: dict[str, list[SetText]] = {}
    for edit in edits:
        if isinstance(edit, SetText):
            rewordings.setdefault(edit.key, []).append(edit)
    earlier = declared
    if splices := _source_splices(declared, [own[-1] for own in rewordings.values()]):
        files = spliced(files, splices)
        declared = declarations_of(files, (), []) or declared
    found = _readable_catalogues(files)
    sources = {
        c.language: {**source_texts(declared, c.language), **source_texts(earlier, c.language)}
        for c in found
    }
    translations: dict[str, dict[str, NewTranslation]] = {language: {} for language in sources}
    for edit in {e.subject: e for e in edits if isinstance(e, Translate)}.values():
        if (source := sources.get(edit.language, {}).get(edit.key)) is None:
            raise _unknown_text(declared, edit.key)
        new = _translation(edit, source, rewordings.get(edit.key, ()))
        translations[edit.language][edit.key] = new
    mended = (key for key, own in rewordings.items() if all(edit.is_typo for edit in own))
    typos = {each for key in mended for each in _with_amount(key)}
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
    language = find_language(typed, place := typed_place("LANG", typed))
    if language in [c.language for c in catalogues(files, [])] or not source_texts(
        declared, language
    ):
        cause = _("The pack already has the language {language}.", language=language)
        raise Mistake("language-exists", place, cause, _("See: regelwerk text status"))
    return edit_texts(with_file(files, f"locale/{language}.po", ""), declared, [])


def _readable_catalogues(files: PackFiles) -> list[Catalogue]:
    problems: list[Problem] = []
    found = list(catalogues(files, problems))
    for problem in problems:
        raise Mistake.of(problem)
    return found


def _unknown_text(declared: Declarations, key: str) -> Mistake:
    if section := declared.sections.get(key):
        cause = _("“{section}” is a section of the game's document.", section=section.wording)
        remedy = _("Change it in the YAML, at each “source” and “quoted” that cites it.")
        return Mistake("text-not-written", section.place, cause, remedy)
    labels = {key: text.wording for key, text in declared.texts.items()}
    cause = _("There is no text “{key}”.", key=key)
    return Mistake("unknown-text", typed_place("KEY", key), cause, suggestion(key, labels))


def _translation(edit: Translate, source: Text, rewordings: Sequence[SetText]) -> NewTranslation:
    """It stays to review unless its author saw the source as that ends up, typos aside."""
    current = {source.wording}
    for rewording in rewordings:
        current = {rewording.new} | (current if rewording.is_typo else set())
    wording, is_outdated = _tidy_wording(edit), edit.source not in current
    doubted = bool(wording) and (edit.needs_review or is_outdated)
    return NewTranslation(wording, doubted, edit.source if doubted and is_outdated else None)


def _source_splices(declared: Declarations, edits: Sequence[SetText]) -> list[Splice]:
    splices, entries, has_slot = [], {}, stored_slots(declared)
    first_labels: dict[str, list[str]] = {}
    for edit in edits:
        wording = _tidy_wording(edit)
        if has_slot(edit.key) and (slot := comes_or_goes(declared, edit.key, wording)):
            entries[slot] = wording
        elif wording and (row := _row_without_label(declared, edit.key)):
            first_labels.setdefault(row[0], []).append(f"{row[1]}: {write_text(wording)}")
        else:
            splices += _source_splice(declared, edit)
    for choice, added in first_labels.items():
        named = declared.types[choice]
        splices += label_splices(entry_of(named.about, "types"), set(named.labels), added)
    return [*splices, *entry_splices(declared, entries)]


def _row_without_label(declared: Declarations, key: str) -> tuple[str, str] | None:
    """The choice and the member, if the key is of a label that is made from a row's name."""
    match key.split("."):
        case ["type", choice, "member", member, "label"] if key in declared.texts:
            if declared.texts[key].is_implied and declared.types[choice].rows_of:
                return choice, member
    return None


def _source_splice(declared: Declarations, edit: SetText) -> list[Splice]:
    text, wording = declared.texts.get(edit.key), _tidy_wording(edit)
    if text is None:
        raise _unknown_text(declared, edit.key)
    if wording == text.wording:
        return []
    if text.is_implied:
        raise Mistake(
            "text-not-written",
            text.place,
            _("“{key}” is not written in the pack; it follows from this.", key=edit.key),
            _("Add a “label” or an “amount” for it in the YAML."),
        ).about(edit.subject)
    if not wording:
        cause = _("The source text “{key}” cannot be empty.", key=edit.key)
        raise Mistake("missing-value", text.place, cause, _("Type its wording.")).about(
            edit.subject
        )
    return [Splice(text.place, _in_its_style(text, wording))]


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


def _tidy_wording(edit: TextEdit) -> str:
    if re.search("[\ud800-\udfff]", edit.new):
        legible = edit.new.encode(errors="replace").decode()
        cause = _("Some letters of this text did not arrive as UTF-8.")
        remedy = _("Set your terminal to UTF-8, or use the workbench.")
        raise Mistake("not-utf8", typed_place("TEXT", legible), cause, remedy).about(edit.subject)
    wording = normalize("NFC", edit.new.replace("\r\n", "\n").strip())
    for problem in misplaced_remarks(wording, typed_place("TEXT", wording), edit.subject):
        raise Mistake.of(problem)
    return wording

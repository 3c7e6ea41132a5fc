"""The sheet of texts: a row a text, a column a language."""

from regelwerk.compiler.text.filler import Filler, filler_for, is_amount
from regelwerk.compiler.text.numbers import language_name
from regelwerk.compiler.translations.catalogues import catalogues
from regelwerk.compiler.translations.sources import placeholder_meanings, source_texts
from regelwerk.editing.spreadsheets import _
from regelwerk.editing.spreadsheets.baseline import Baseline, TextLine
from regelwerk.editing.spreadsheets.writer import Check, Column, Entry
from regelwerk.model.pack import Pack, Text
from regelwerk.wording.describer import Describer

_STATES = {"missing": _("missing"), "review": _("to review"), "done": _("done")}


def all_texts(pack: Pack) -> dict[str, tuple[Text, TextLine]]:
    """By key: the source, and every wording as it is stored, those to review too."""
    declared = pack.declared
    sources = dict(declared.texts)
    for language in pack.translations:
        sources |= source_texts(declared, language)
    texts = {
        key: (text, TextLine({declared.language: text.wording}, {}))
        for key, text in sources.items()
    }
    for catalogue in catalogues(pack.files, []):
        language = catalogue.language
        stored = {key: written.entry for key, written in catalogue.by_key().items()}
        for key, state in pack.translations[language].states.items():
            line = texts[key][1]
            line.wordings[language] = stored[key].translation if key in stored else ""
            line.states[language] = state
    return texts


def text_table(words: Describer, baseline: Baseline) -> tuple[list[Column], list[dict[str, Entry]]]:
    """Records in the baseline what it lays out."""
    pack, declared, filler = words.pack, words.pack.declared, filler_for(*words)
    baseline.states.update({state: name.render(words.language) for state, name in _STATES.items()})
    prompt = _("Choose “done” if the translation is right as it is.").render(words.language)
    check = Check(prompt, choices=tuple(baseline.states.values()))
    rows = []
    for key, (text, line) in all_texts(pack).items():
        baseline.texts[key] = line
        topic = declared.topics.get(text.topic)
        row = {
            "topic": Entry(words.wording(topic.title) if topic else "", "aside"),
            f"text {declared.language}": Entry(
                text.wording, "label" if text.is_implied else "text"
            ),
            "placeholders": Entry(_meanings(text, words, filler), "aside"),
            "key": Entry(key, "aside"),
        }
        for language, state in line.states.items():
            wording = line.wordings[language]
            row[f"text {language}"] = Entry(wording, "text" if state == "done" else "open")
            row[f"state {language}"] = Entry(baseline.states[state], "text", check)
        rows.append(row)
    columns = [("topic", _("Topic"), 16)]
    for language in dict.fromkeys([declared.language, *pack.translations]):
        name = language_name(language, words.language)
        columns.append((f"text {language}", _("{name} ({code})", name=name, code=language), 55))
        if any(f"state {language}" in row for row in rows):
            columns.append((f"state {language}", _("State ({code})", code=language), 14))
    columns += [("placeholders", _("Placeholders"), 40), ("key", _("Key"), 36)]
    return [Column(role, header.render(words.language), w) for role, header, w in columns], rows


def _meanings(text: Text, words: Describer, filler: Filler) -> str:
    declared = words.pack.declared
    if text.key not in declared.texts:
        return ""
    meanings = [
        f"{{{path}}}: {label} = {now}"
        for path, label, now in placeholder_meanings(text, declared, filler)
    ]
    if is_amount(text.key):
        meanings.insert(0, "{n}: " + _("how many there are").render(words.language))
    return "\n".join(meanings)

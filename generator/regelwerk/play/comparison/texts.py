"""The texts that differ as written, and those that fail to follow a changed value."""

from collections.abc import Iterator
from typing import NamedTuple

from regelwerk.compiler.advise.stale_numbers import StaleNumber, find_stale_numbers
from regelwerk.model.pack import Pack
from regelwerk.model.row_texts import RowText
from regelwerk.play.comparison.changes import differing
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer


class TextChange(NamedTuple):
    key: str
    language: str
    label: str
    old: str | None
    new: str | None
    needs_review: bool
    """The translation is still there, but no longer counts; `new` is then None."""


class StaleText(NamedTuple):
    label: str
    number: StaleNumber


def stale_texts(old: Describer, new: Describer) -> Iterator[StaleText]:
    for number in find_stale_numbers(old.pack, new.pack):
        yield StaleText(text_label(new, number.key), number)


def text_changes(old: Describer, new: Describer) -> Iterator[TextChange]:
    before, after = _written(old.pack), _written(new.pack)
    for language, key in differing(before, after):
        translation = new.pack.translations.get(language)
        yield TextChange(
            key,
            language,
            text_label(new if key in new.pack.declared.texts else old, key),
            before.get((language, key)),
            after.get((language, key)),
            needs_review=translation is not None and translation.states.get(key) == "review",
        )


def _written(pack: Pack) -> dict[tuple[str, str], str]:
    declared = pack.declared
    own = {key: text for key, text in declared.texts.items() if not text.is_implied}
    translated = ((language, each.texts) for language, each in pack.translations.items())
    return {
        (language, key): text.wording
        for language, texts in [(declared.language, own), *translated]
        for key, text in texts.items()
    }


def text_label(words: Describer, key: str) -> str:
    """Of the items that the text belongs to. A refusal, for one, has only its key."""
    own, values = RowText.of(key), words.pack.declared.values
    if own and own.table in values and (heading := values[own.table].text_columns.get(own.column)):
        return f"{cell_label(words, own.row_path)} › {words.wording(heading)}"
    declared = words.pack.declared
    if key in declared.sections:
        return declared.sections[key].wording
    if key.startswith("ruling.") and (concerned := declared.concerned_by_rulings().get(key)):
        return " · ".join(dict.fromkeys(words.wording(about.label) for about in concerned))
    item, texts = ".".join(key.split(".")[:2]), declared.texts
    text = texts.get(f"{item}.label") or texts.get(f"{item}.title")
    return words.wording(text) if text else key

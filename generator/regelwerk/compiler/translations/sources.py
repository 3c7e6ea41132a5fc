"""What there is to translate, and what a translator needs to know about it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.text.filler import Filler, is_amount
from regelwerk.compiler.text.parser import parse, placeholders
from regelwerk.compiler.text.phrases import all_phrases, phrase_key
from regelwerk.messages import LANGUAGES
from regelwerk.model.pack import Declarations, Text
from regelwerk.model.problems import AlreadyReported, Mistake


def source_texts(declared: Declarations, language: str) -> Mapping[str, Text]:
    """By key. A language that Regelwerk does not speak needs the rulebook's own phrases too."""
    texts = declared.texts if language != declared.language else {}
    if language.partition("_")[0] in LANGUAGES:
        return texts
    place = declared.title.place
    phrases = (Text(phrase_key(phrase), phrase, "", place, True) for phrase in all_phrases())
    return {**texts, **{phrase.key: phrase for phrase in phrases}}


def hints(text: Text, declared: Declarations, source: Filler) -> Iterator[str]:
    """For the PO file, so in English."""
    if text.key not in declared.texts:
        yield "Regelwerk's own wording in the rulebook. Keep what stands in braces."
        return
    kind, name, *rest = text.key.split(".")
    if len(rest) > 1 and kind != "house_rule":  # a file's name may hold dots
        yield f"{rest[0].capitalize()} of: {source.fill(f'{kind}.{name}.label')}"
    if is_amount(text.key):
        yield "{n}: how many there are"
    for path, label, now in placeholder_meanings(text, declared, source):
        yield f"{{{path}}}: {label}. Now: {now}"


def placeholder_meanings(
    text: Text, declared: Declarations, filler: Filler
) -> Iterator[tuple[str, str, str]]:
    """Of each value that the text names: its path, its label and how it reads now."""
    if "{" not in text.wording:
        return
    named = placeholders(parse(text.wording, text.place, declared.values))
    for path in dict.fromkeys(placeholder.path for placeholder in named):
        with suppress(Mistake, AlreadyReported):  # `n` of an amount
            found = resolve_path(
                path, text.place, declared.values, declared.types, inside_rows=True
            )
            label = filler.fill(f"value.{found.path.value}.label")
            yield path, label, filler.describe(found.data, found.type)

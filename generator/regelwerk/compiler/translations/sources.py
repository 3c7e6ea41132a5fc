"""What there is to translate, and what a translator needs to know about it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from regelwerk.compiler.declare.paths import resolve_path
from regelwerk.compiler.text.filler import Filler, is_amount
from regelwerk.compiler.text.own_row import column_label, own_path
from regelwerk.compiler.text.parser import parse, placeholders
from regelwerk.compiler.text.phrases import all_phrases, phrase_key
from regelwerk.compiler.translations import _
from regelwerk.messages import LANGUAGES
from regelwerk.model import types as t
from regelwerk.model.example_facts import DICE
from regelwerk.model.pack import About, Declarations, Text
from regelwerk.model.problems import AlreadyReported, Mistake
from regelwerk.model.row_texts import RowText


def source_texts(declared: Declarations, language: str) -> Mapping[str, Text]:
    """By key. A language that Regelwerk does not speak needs the rulebook's own phrases too."""
    texts = {**declared.texts, **declared.sections} if language != declared.language else {}
    if language.partition("_")[0] in LANGUAGES:
        return texts
    place = declared.title.place
    phrases = (Text(phrase_key(phrase), phrase, "", place, True) for phrase in all_phrases())
    return {**texts, **{phrase.key: phrase for phrase in phrases}}


def hints(
    text: Text, declared: Declarations, source: Filler, concerned: Sequence[About]
) -> Iterator[str]:
    """For the PO file, so in English. `concerned`: the items whose ruling this is."""
    if text.key in declared.sections:
        yield f"A section of the document: {declared.document}"
        return
    if text.key not in declared.texts:
        yield "Regelwerk's own wording in the rulebook. Keep what stands in braces."
        return
    kind, name, *rest = text.key.split(".")
    if own := RowText.of(text.key):
        heading = source.fill(declared.values[own.table].text_columns[own.column].key)
        yield f"{heading} of: {_row_label(own, declared, source)}"
    elif len(rest) > 1 and kind != "house_rule":  # a file's name may hold dots
        yield f"{rest[0].capitalize()} of: {source.fill(f'{kind}.{name}.label')}"
    if concerned:
        labels = dict.fromkeys(source.fill(about.label.key) for about in concerned)
        yield f"Concerns: {'; '.join(labels)}"
    if is_amount(text.key):
        yield "{n}: how many there are"
    for path, label, now in placeholder_meanings(text, declared, source):
        is_detail = path.lower() in (declared.details_of(text.key) or {})
        yield f"{{{path}}}: {label}. {'For example' if is_detail else 'Now'}: {now}"


def placeholder_meanings(
    text: Text, declared: Declarations, filler: Filler
) -> Iterator[tuple[str, str, str]]:
    """Of each value that the text names: its path, its label and how it reads now."""
    if "{" not in text.wording:
        return
    named = placeholders(parse(text.wording, text.place, declared.values))
    for path in dict.fromkeys(placeholder.path for placeholder in named):
        if kind := (declared.details_of(text.key) or {}).get(path.lower()):
            yield path, *_detail_meaning(kind, filler)
            continue
        if fact := declared.example_facts.get(text.key, {}).get(path.lower()):
            yield (
                path,
                _fact_label(text.key, fact.path.value, declared, filler),
                filler.describe(fact.data, fact.type),
            )
            continue
        with suppress(Mistake, AlreadyReported):  # `n` of an amount
            whole = own_path(text.key, path, declared.values)
            found = resolve_path(
                whole, text.place, declared.values, declared.types, inside_rows=True
            )
            label = filler.fill(f"value.{found.path.value}.label")
            if column := column_label(text.key, path, declared):
                label = filler.fill(column.key)
            yield path, label, filler.describe(found.data, found.type)


def _row_label(text: RowText, declared: Declarations, source: Filler) -> str:
    key = t.levels_of(declared.values[text.table].type)[0].key
    if isinstance(key, t.Choice):
        return source.describe(text.row, key)
    return f"{source.fill(f'value.{text.table}.label')} {text.row}"


def _fact_label(key: str, name: str, declared: Declarations, filler: Filler) -> str:
    heading = declared.headings[key.split(".")[1]]
    if name == DICE:
        return _("Rolled or drawn").render(filler.language.partition("_")[0])
    return filler.fill(heading.inputs.get(name, heading.about.label).key)


def _detail_meaning(kind: t.Type, filler: Filler) -> tuple[str, str]:
    item = kind.item if isinstance(kind, t.ListType) else kind
    if isinstance(item, t.Choice | t.Counts):
        label = filler.fill(f"type.{item.name}.label")
    else:
        label = _("Differs from case to case").render(filler.language.partition("_")[0])
    return label, filler.describe(_sample(kind), kind)


def _sample(kind: t.Type) -> t.Data:
    match kind:
        case t.Choice():
            return kind.members[0]
        case t.Counts():
            return {kind.choice.members[0]: 2}
        case t.ListType():
            return [_sample(kind.item)]
    return True if isinstance(kind, t.YesNo) else 2

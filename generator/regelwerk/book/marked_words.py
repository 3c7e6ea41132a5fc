"""The pack's words in the book's language, with marks where a house rule changed them."""

from regelwerk.book.document import Line, Span
from regelwerk.book.prose import Markup
from regelwerk.compiler.pipeline import declarations_of
from regelwerk.compiler.text.filler import filler_for
from regelwerk.compiler.text.targets import Targets
from regelwerk.model.pack import Declarations, Facts, Pack, Text
from regelwerk.model.sections import section_key
from regelwerk.model.types import Choice, Data, Key, ListType, Special, Type


class Wording:
    def __init__(self, pack: Pack, language: str, *, has_links: bool = True) -> None:
        self.markup = Markup(Targets(pack.files, pack.declared), has_links)
        self._pack = pack
        self.declared = pack.declared
        self.original: Declarations = pack.declared
        """What the pack says without house rules. Whatever differs from it is marked."""
        if pack.declared.applied:
            original = declarations_of(pack.files, (), []) or pack.declared
            self.original = original._replace(example_facts=pack.declared.example_facts)
        self.filler = filler_for(pack, language)
        self.phrase = self.filler.phrase
        self._original_filler = filler_for(pack._replace(declared=self.original), language)

    def label(self, text: Text) -> str:
        return self.filler.fill(text.key)

    def section(self, cited: str) -> str:
        translation = self._pack.translations.get(self.filler.language)
        if translation and translation.states.get(key := section_key(cited), "done") != "done":
            self.filler.untranslated.add(key)
        return self._pack.section(cited, self.filler.language)

    def type_label(self, name: str) -> str:
        return capitalised(self.label(self.declared.types[name].about.label))

    def field_label(self, type_name: str, field: str) -> str:
        return capitalised(self.label(self.declared.types[type_name].labels[field]))

    def text(self, text: Text) -> Line:
        now = self.filler.prose(text.key)
        before = self._original_filler.prose(text.key) if self.declared.applied else now
        pairs = list(zip(now.values, before.values, strict=False))
        # Words that are lost leave nothing to mark, so all of the text is.
        is_other = now.wording != before.wording or any(old and not new for new, old in pairs)
        values = [Span(v, is_other or v != before.values[at]) for at, v in enumerate(now.values)]
        return self.markup.line(now.wording, values, is_other)

    def retold(self, text: Text, now: Facts, before: Facts) -> Line:
        """An example's text, by how the example turns out with house rules and without."""
        self.filler.retell(text.key, now)
        self._original_filler.retell(text.key, before)
        return self.text(text)

    def cell(self, data: Data, type: Type, before: Data | None) -> Line:
        """Data that stands alone. Members' labels are written for the middle of a sentence."""
        # A house rule's change needs words to mark.
        is_blank = isinstance(type, Special) and data == type.blank and before in (data, None)
        text = "" if is_blank else self.filler.describe(data, type)
        is_label = isinstance(type.item if isinstance(type, ListType) else type, Choice)
        return (Span(capitalised(text) if is_label else text, data != before),)

    def key(self, key: Key, type: Type) -> str:
        return capitalised(self.filler.describe_key(key, type))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def name_in_words(name: str) -> str:
    """The last resort for something without a label."""
    return name.replace("_", " ").capitalize()

"""The product's own wording: English in the code, other languages in gettext catalogues."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from regelwerk.resources import PACKAGE

LANGUAGES = ("de", "en")


class Message(NamedTuple):
    """Wording that takes its language only when shown. Arguments may be messages too."""

    domain: str
    template: str
    arguments: Mapping[str, object]

    def render(self, language: str) -> str:
        template = _catalogue(self.domain, language).get(self.template, self.template)
        return template.format_map(
            {name: render(value, language) for name, value in self.arguments.items()}
        )


class ByLanguage(NamedTuple):
    """An argument that is worded anew for each language, because it holds a game's labels."""

    default: object
    others: tuple[tuple[str, object], ...]


class ByMedium(NamedTuple):
    """An argument that someone who edits files needs in other words than someone at a form."""

    in_files: object
    in_forms: object


class Name(NamedTuple):
    """An argument that is a name of the pack. It gets its label later, as a `CellPath` does."""

    name: str
    label_key: str

    def __str__(self) -> str:
        return self.name


def as_message(words: object) -> Message:
    return Message("", "{words}", {"words": words})


def with_arguments(value: object, change: Callable[[object], object]) -> object:
    """Changes each argument, the innermost first."""

    def changed(part: object) -> object:
        return with_arguments(part, change)

    match value:
        case Message(arguments=arguments):
            value = value._replace(arguments={n: changed(part) for n, part in arguments.items()})
        case ByLanguage(default, others):
            value = ByLanguage(changed(default), tuple((n, changed(part)) for n, part in others))
        case ByMedium():
            value = ByMedium(*map(changed, value))
        case list():
            value = list(map(changed, value))
    return change(value)


def render(value: object, language: str) -> str:
    """A message in the language; a list as its items with commas; anything else as it is."""
    if isinstance(value, Message):
        return value.render(language)
    if isinstance(value, ByLanguage):
        return render(dict(value.others).get(language, value.default), language)
    if isinstance(value, ByMedium):
        return render(value.in_files, language)
    if isinstance(value, list):
        return ", ".join(render(item, language) for item in value)
    return str(value)


class Domain(NamedTuple):
    """The messages of one folder, translated in `locale/LANGUAGE/NAME.po`."""

    name: str

    def __call__(self, template: str, /, **arguments: object) -> Message:
        return Message(self.name, template, arguments)


def templates_of(domain: str) -> list[str]:
    """All wording of a folder. Its German catalogue is complete."""
    return list(_catalogue(domain, "de"))


@cache
def _catalogue(domain: str, language: str) -> Mapping[str, str]:
    path = PACKAGE / "locale" / language / f"{domain}.po"
    if language not in LANGUAGES or not path.is_file():
        return {}
    import polib

    return {entry.msgid: entry.msgstr for entry in polib.pofile(str(path)).translated_entries()}

"""A pack as a rulebook or a player aid, in one language."""

from collections.abc import Iterable, Iterator

from regelwerk.book import _
from regelwerk.book.aid import aid_chapters, passages_that_fit
from regelwerk.book.aid_size import cut_to, height_of, room_after
from regelwerk.book.document import Book, Chapter, Line, Span, line
from regelwerk.book.glossary import glossary
from regelwerk.book.marked_words import Wording
from regelwerk.book.origins import origins
from regelwerk.book.paper import usual_paper
from regelwerk.book.topics import topic_chapters
from regelwerk.messages import Message
from regelwerk.model.pack import Pack


def compose(pack: Pack, language: str) -> Book:
    words = Wording(pack, language)
    chapters = [*topic_chapters(pack, words), glossary(pack, words), origins(words)]
    return _book(words, _("Rulebook"), _house_rules(words), filter(None, chapters))


def compose_aid(pack: Pack, language: str) -> Book:
    words = Wording(pack, language, has_links=False)
    notices = list(_house_rules(words))
    room = room_after(notices)
    # On a Wording of its own, so that a passage that was only tried never counts as untranslated.
    chapters = aid_chapters(words, passages_that_fit(Wording(pack, language), room))
    if height_of(chapters) > room:
        notices.append(line(words.phrase(_("What does not fit here is in the rulebook."))))
        chapters = cut_to(room_after(notices), chapters)
    return _book(words, _("Player aid"), notices, chapters)._replace(is_aid=True)


def _book(
    words: Wording, kind: Message, notices: Iterable[Line], chapters: Iterable[Chapter]
) -> Book:
    book = Book(
        title=words.label(words.declared.title),
        subtitle=words.phrase(kind),
        language=words.filler.language,
        notices=tuple(notices),
        chapters=tuple(chapters),
        contents_title=words.phrase(_("Contents")),
        paper=usual_paper(words.declared, words.filler.language),
        appendix_title=words.phrase(_("Appendix")),
        icons=words.markup.icons,
    )
    if not words.filler.untranslated:
        return book
    notice = _("Some of the text is not translated yet and appears in its original language.")
    return book._replace(notices=(*book.notices, line(words.phrase(notice))))


def _house_rules(words: Wording) -> Iterator[Line]:
    for name in words.declared.applied:
        house_rule = words.declared.house_rules[name]
        title = _("The house rule “{name}” applies.", name=words.label(house_rule.label))
        explanation = (Span(" "), *words.text(house_rule.text)) if house_rule.text else ()
        yield (Span(words.phrase(title), is_strong=True), *explanation)
    if words.declared.applied:
        key = _("What a house rule changes is marked like this.")
        yield (Span(words.phrase(key), is_changed=True),)

"""How a text reads with the unsaved work, even while another text has a mistake."""

from markupsafe import Markup

from regelwerk.book import prose
from regelwerk.book.html import fragment
from regelwerk.book.marked_words import Wording
from regelwerk.compiler.text.filler import filler_for, is_amount
from regelwerk.compiler.text.markup import has_markup, is_prose
from regelwerk.workbench.views.page import Page

_AMOUNTS_SHOWN = (1, 2, 5)


def preview(page: Page, language: str, key: str) -> str:
    """HTML, with the real numbers. Empty if that is just the text itself, or it has a mistake."""
    pack = page.sound_pack
    translation = pack.translations.get(language)
    is_source = language == pack.declared.language
    text = (pack.declared.texts if is_source else translation.texts if translation else {}).get(key)
    if text is None or key not in pack.declared.texts or (language, key) in page.faulty_texts:
        return ""
    if "{" not in text.wording and not (is_prose(key) and has_markup(text.wording)):
        return ""
    if is_prose(key):
        # Marks for a house rule would take a second reading of the whole pack.
        words = Wording(pack._replace(declared=pack.declared._replace(applied=())), language)
        return Markup(fragment(prose.blocks(words.text(text)), words.markup.icons))
    filler = filler_for(pack, language)
    amounts = _AMOUNTS_SHOWN if is_amount(key) else (0,)
    return Markup(" · ").join(filler.fill(key, n) for n in amounts)

"""An entry of a draft, as the page shows it."""

from regelwerk.editing.edit_words import edit_text
from regelwerk.wording.describer import Describer
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.fields import Input


def dropping(entry: Entry) -> Input:
    return Input(f"drop:{entry.id}", "")


def entry_text(words: Describer, entry: Entry) -> object:
    return entry.typed if entry.is_unread else edit_text(words, entry.edit)

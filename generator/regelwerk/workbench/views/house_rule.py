"""Which house rule a typed name means, and what is asked before one is changed."""

import re
from hashlib import sha256
from unicodedata import normalize

from regelwerk.compiler.pipeline import check_pack
from regelwerk.editing.proposal import Proposal
from regelwerk.model.pack import Pack
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.workbench.markup import html
from regelwerk.workbench.views.page import Page


def name_for(pack: Pack, typed: str) -> str:
    """That of the house rule with this name or label, however spelled; else a new name."""
    house_rules = pack.declared.house_rules
    if typed in house_rules:
        return typed
    readers = [Describer(pack, each) for each in (pack.declared.language, *pack.translations)]
    spellings = [(name, name) for name in house_rules]
    spellings += [
        (w.wording(rule.label), name) for w in readers for name, rule in house_rules.items()
    ]
    new_name = "-".join(re.findall(r"\w+", normalize("NFC", typed).lower()))
    wanted = _letters(new_name)
    return next((name for text, name in spellings if wanted and _letters(text) == wanted), new_name)


def _letters(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize("NFC", text).lower().casefold())


def question(page: Page, name: str, proposal: Proposal) -> str | None:
    """None if the house rule is new, or if just this change to it has been confirmed."""
    if proposal.pack is None or name not in page.pack.declared.house_rules:
        return None
    sides = page.pack, proposal.pack
    shown = sha256(repr([sorted(s.files.contents.items()) for s in sides]).encode()).hexdigest()
    if page.choices.get("confirmed") == shown:
        return None
    now, after = (values_of(side, name, page.language) for side in sides)
    rows = [(label, now.get((p, label)), after.get((p, label))) for p, label in now | after]
    return html(
        "house-rule",
        page.language,
        name=name,
        label=page.words.wording(page.pack.declared.house_rules[name].label),
        rows=sorted(rows, key=lambda row: row[1] == row[2]),
        confirmed=shown,
        is_asked_again="confirmed" in page.choices,
    )


def values_of(pack: Pack, name: str, language: str) -> dict[tuple[str, str], str]:
    """What the house rule sets, by each cell's path and label."""
    variant = check_pack(pack.files, [name]).pack if name in pack.declared.house_rules else None
    if variant is None:
        return {}
    words = Describer(variant, language)
    entries = variant.declared.house_rules[name].changes.keys()
    return {
        (path, cell_label(words, cell.path)): words.phrase(cell.data, cell.type)
        for path, cell in variant.declared.cells.items()
        if not entries.isdisjoint(cell.path.wholes)
    }

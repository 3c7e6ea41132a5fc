"""The house rules with what each changes, and the marks on the values of the one that is open."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple
from unicodedata import normalize

from regelwerk.compiler.declare.relative import words_of
from regelwerk.editing.edits import MoveHouseRule, SetCell
from regelwerk.editing.values import find
from regelwerk.model.pack import HouseRule, Pack
from regelwerk.model.paths import CellPath
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.workbench import _
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.fields import Input, field_of
from regelwerk.workbench.variants import suffix_of
from regelwerk.workbench.views.entries import dropping, entry_text
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.problems import Shown
from regelwerk.workbench.views.remedies import Button
from regelwerk.workbench.whole_edits import carrying

_A_PAGE = 20
_VALUES_SHOWN = 200
_MOST_MARKS = 1_000


class Change(NamedTuple):
    label: str
    game: str
    own: str
    reset: Input | None
    take_back: Input | None


class Card(NamedTuple):
    name: str
    title: str
    suffix: str
    is_open: bool
    has_draft: bool
    label: Input
    text: Input | None
    changes: list[Change]
    total: int
    deletion: Input
    pending: tuple[object, Input] | None


def view(page: Page) -> dict[str, Any]:
    game = _game(page)
    part = page.part(list(game.declared.house_rules.values()), _A_PAGE)
    cards = [_card(page, game, house_rule) for house_rule in part.items]
    return {"cards": cards, "part": part, "base": suffix_of(None)}


def _game(page: Page) -> Pack:
    return page.workspace.under(None).stored().pack or page.pack


def _card(page: Page, game: Pack, house_rule: HouseRule) -> Card:
    name, language = house_rule.name, game.declared.language
    deletion = _moving(house_rule, None)
    moves = (entry for entry in page.draft.entries if entry.edit.subject == deletion.subject)
    return Card(
        name,
        page.words.wording(house_rule.label),
        suffix_of(name),
        name in page.pack.declared.applied,
        any(page.workspace.under(name).tabs.drafts.others("")),
        page.fields.text(language, house_rule.label.key),
        house_rule.text and page.fields.text(language, house_rule.text.key),
        list(islice(_changes(page, game, house_rule), _VALUES_SHOWN)),
        len(house_rule.changes),
        carrying(deletion),
        next(((entry_text(page.words, entry), dropping(entry)) for entry in moves), None),
    )


def _moving(house_rule: HouseRule, new: str | None) -> MoveHouseRule:
    return MoveHouseRule(house_rule.name, house_rule.label.place.source.text, new)


def _changes(page: Page, game: Pack, house_rule: HouseRule) -> Iterator[Change]:
    words, resets = Describer(game, page.language), _resets(page)
    under = game.declared._replace(values={**game.declared.values, **house_rule.values})
    is_open = house_rule.name in page.pack.declared.applied
    for path, node in house_rule.changes.items():
        old, new = find(game.declared, path), find(under, path)
        own, relative = words.phrase(new.data, new.type), words_of(node, new.type)
        yield Change(
            cell_label(words, path),
            words.phrase(old.data, old.type),
            f"{own} ({relative})" if relative else own,
            _reset(page, game, path) if is_open else None,
            dropping(resets[path]) if is_open and path in resets else None,
        )


def _resets(page: Page) -> dict[CellPath, Entry]:
    entries = page.draft.entries
    return {e.edit.path: e for e in entries if isinstance(e.edit, SetCell) and e.edit.follows_game}


def _reset(page: Page, game: Pack, path: CellPath) -> Input:
    now, then = find(page.pack.declared, path).data, find(game.declared, path).data
    return carrying(SetCell(path, now, then, follows_game=True))


def marks(page: Page) -> Iterator[tuple[str, Shown]]:
    """Each with its field: the game's own value, beside a cell that the open house rule sets."""
    declared = page.pack.declared
    if not declared.applied:
        return
    game, resets = _game(page), _resets(page)
    entries = declared.house_rules[declared.applied[0]].changes
    cells = (cell for cell in declared.cells.values() if cell.house_rule)
    for cell in islice(cells, _MOST_MARKS):
        plain, is_entry = game.declared.cells.get(cell.path), cell.path in entries
        if not resets.keys().isdisjoint(cell.path.wholes):
            continue
        if plain and plain.data == cell.data and not is_entry:
            continue
        own = page.words.phrase(plain.data, plain.type) if plain else "–"
        buttons = [Button(_("Take out"), [_reset(page, game, cell.path)])] if is_entry else []
        mark = Shown("", "house-rule", _("Base game: {value}", value=own), (), buttons)
        yield field_of(declared, SetCell(cell.path, cell.data, cell.data)), mark


def rename(page: Page) -> dict[str, Any]:
    """Adds the unsaved edit. The check says if the name will not do."""
    house_rules, typed = page.pack.declared.house_rules, page.choices.get("new", "")
    new = "-".join(re.findall(r"\w+", normalize("NFC", typed).lower()))
    if house_rule := house_rules.get(page.choices.get("name", "")):
        edit, tabs = _moving(house_rule, new or typed), page.workspace.tabs
        tabs.forget(page.tab, [each for each in page.draft.edits if each.subject == edit.subject])
        tabs.add(page.tab, [Entry(edit)] if house_rule.name not in (new, typed) else [])
    return {}

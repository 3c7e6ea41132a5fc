"""`regelwerk get`"""

from argparse import Namespace
from collections.abc import Iterator
from itertools import groupby

from regelwerk.cli import _
from regelwerk.cli.arguments import Parser
from regelwerk.cli.options import add_json, add_pack, chosen_pack
from regelwerk.cli.terminal import BOLD, Styled, Terminal, columns
from regelwerk.compiler.text.ranges import allowed
from regelwerk.editing.merge import StoredTexts
from regelwerk.editing.row_texts import text_at_path
from regelwerk.editing.values import find
from regelwerk.model.notation import json_data, write_data, write_type
from regelwerk.model.pack import Cell, Value
from regelwerk.model.types import Choice, RollType
from regelwerk.wording.describer import Describer
from regelwerk.wording.spelling import stored_spelling


def configure(parser: Parser) -> None:
    add_pack(parser)
    explanation = _("A value or a part of it. Leave it out to see all values.")
    parser.add("path", explanation, metavar="PATH", nargs="?")
    add_json(parser)
    parser.examples("rules/mine", "rules/mine prices.rope")


def run(options: Namespace, terminal: Terminal) -> int:
    pack = chosen_pack(options)
    declared, words = pack.declared, Describer(pack, terminal.language)
    cells = list(declared.cells.values())
    if options.path and (text := text_at_path(declared, options.path)):
        wording = StoredTexts(pack.files, declared).wording(declared.language, text)
        terminal.json({"result": wording, "cells": []})
        terminal.say(wording)
        return 0
    if options.path is None:
        result = json_data({name: value.data for name, value in declared.values.items()})
    else:
        found = find(declared, options.path, to_read=True)
        cells = [cell for cell in cells if cell.path.is_inside(found.path)]
        result = json_data(found.data)
    if terminal.as_json:
        terminal.json({"result": result, "cells": [_as_json(cell, words) for cell in cells]})
        return 0
    for name, own in groupby(cells, key=lambda cell: cell.path.value):
        terminal.say(*_lines(declared.values[name], list(own), words))
    return 0


def _lines(value: Value, cells: list[Cell], words: Describer) -> Iterator[object]:
    yield Styled(f"{words.wording(value.about.label)} ({words.section(value.about.source)})", BOLD)
    yield from columns(
        [
            (
                cell.path,
                _as_written(cell),
                _("allowed: {range}", range=allowed(cell.type)).render(words.language),
                _("house rule {name}", name=cell.house_rule).render(words.language)
                if cell.house_rule
                else "",
            )
            for cell in cells
        ]
    )


def _as_written(cell: Cell) -> str:
    spelling = stored_spelling(cell, cell.data) if isinstance(cell.type, RollType) else None
    return spelling or write_data(cell.data)


def _as_json(cell: Cell, words: Describer) -> dict[str, object]:
    about, kind = words.pack.declared.values[cell.path.value].about, cell.type
    return {
        "path": cell.path,
        "value": json_data(cell.data),
        "label": words.wording(about.label),
        "allowed": " | ".join(kind.members) if isinstance(kind, Choice) else write_type(kind),
        "source": about.source,
        "basis": about.basis,
        "house_rule": cell.house_rule,
    }

"""Settings in the words of the game."""

from regelwerk.compiler.text.numbers import write_percent
from regelwerk.model.paths import CellPath
from regelwerk.model.types import Data, Number
from regelwerk.play.balance.points import Setting
from regelwerk.wording.cells import cell_label
from regelwerk.wording.describer import Describer
from regelwerk.wording.spelling import stored_spelling


def value_label(words: Describer, path: CellPath, data: Data) -> str:
    """As a percentage where the pack writes the cell as one."""
    cell = words.pack.declared.cells[path]
    is_percent = "%" in (stored_spelling(cell, cell.data) or "")
    if is_percent and isinstance(data, Number) and not getattr(cell.type, "printed", None):
        return write_percent(data, words.language)
    return words.phrase(data, cell.type)


def setting_label(words: Describer, setting: Setting) -> str:
    def change(path: CellPath, new: Data) -> str:
        ends = (words.pack.declared.cells[path].data, new)
        return f"{cell_label(words, path)}: {' → '.join(value_label(words, path, e) for e in ends)}"

    return "; ".join(change(*item) for item in setting.items())

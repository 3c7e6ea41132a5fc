"""What is made of a plain table: named rows, and columns that each have a kind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from regelwerk.compiler.text.braces import has_braces, quoted
from regelwerk.compiler.text.markup import as_text
from regelwerk.editing.imports.plain_tables import PlainCell
from regelwerk.messages import Message
from regelwerk.model.row_texts import RowText
from regelwerk.model.types import Fractional, RollType, Whole

Kind = Literal["label", "key", "number", "yes/no", "choice", "text"]
"""A `label` names the rows. A `key` holds the numbers that they cover."""
Plain = Whole | Fractional | RollType
_DASHES = str.maketrans("–—−", "---")


class Remark(NamedTuple):
    """Something that was done to cells."""

    message: Message
    cells: Sequence[str] = ()


@dataclass(eq=False)
class Column:
    heading: str
    """As in the file, without a language. A repeated one is numbered."""
    values: list[str]
    """One for each row, empty for a blank. Numbers and yes/no are spelt as in a pack."""
    translations: dict[str, list[str]] = field(default_factory=dict)
    kind: Kind = "text"
    name: str = ""
    names: dict[str, str] = field(default_factory=dict)
    """Of its members or special cases, by their folded text. A blank is the empty text."""
    cells: Sequence[PlainCell] = ()
    labels: dict[str, str] = field(default_factory=dict)
    """Of its members or special cases, by name."""
    plain: Plain | None = None
    """Just wide enough for its numbers."""
    printed: str = ""
    type_name: str = ""
    remarks: list[Remark] = field(default_factory=list)

    @property
    def label(self) -> str:
        """A program's `hit_points` reads “Hit points”."""
        heading = self.heading
        return wording(heading.replace("_", " ").capitalize() if heading.islower() else heading)

    @property
    def holds_data(self) -> bool:
        return self.kind in ("number", "yes/no", "choice")

    def written(self, value: str) -> str:
        """As the pack's YAML has it."""
        return self.names.get(folded(value), value) if self.names else value

    def remark(self, message: Message, rows: Sequence[int]) -> None:
        if rows:
            self.remarks.append(Remark(message, [self.cells[row].address for row in rows]))


@dataclass(eq=False)
class Layout:
    file: str
    sheet: str
    name: str
    """Of the value, and of its topic."""
    columns: list[Column]
    key: list[str]
    """The headings of the columns that tell its rows apart."""
    rows: list[str]
    """Their names, or the numbers that they cover."""
    label: str = ""
    by: str = ""
    """The key's type."""

    def column_of(self, kind: Kind) -> Column | None:
        return next((column for column in self.columns if column.kind == kind), None)

    def identities(self) -> list[tuple[str, ...]]:
        columns = {column.heading: column for column in self.columns}
        return list(zip(*(map(folded, columns[each].values) for each in self.key), strict=True))

    def text_key(self, column: Column, at: int) -> str:
        """Of the text that a cell became."""
        if column.kind == "text":
            return RowText(self.name, self.rows[at], column.name).key
        if column.kind == "label":
            return f"type.{self.by}.member.{self.rows[at]}.label"
        return f"type.{column.type_name}.member.{column.written(column.values[at])}.label"

    def translations(self) -> Iterator[tuple[str, str, str, str]]:
        """Each with its language, its key and its source."""
        for column in self.columns:
            for language, texts in column.translations.items():
                for at, (source, text) in enumerate(zip(column.values, texts, strict=True)):
                    if source and text:
                        key = self.text_key(column, at)
                        yield language, key, wording(text, column), wording(source, column)


def folded(text: str) -> str:
    return " ".join(text.casefold().translate(_DASHES).split())


def wording(text: str, column: Column | None = None) -> str:
    """Prints as this text: nothing in it becomes a placeholder or markup."""
    text = as_text(text) if column and column.kind == "text" else " ".join(text.split())
    return quoted(text) if has_braces(text) else text

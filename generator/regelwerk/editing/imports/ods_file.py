"""The sheets of an .ods file."""

import re
from collections.abc import Iterator
from io import BytesIO

from odfdo import Document, Element

from regelwerk.editing.imports.grid import (
    Grid,
    Merge,
    Room,
    address,
    as_fraction,
    digits,
    with_affixes,
)
from regelwerk.editing.imports.plain_tables import PlainCell

_SHOWN = re.compile(r"([^\d(−-]*)[−-]?(\d(?:[\d.,\s]*\d)?)([^\d)]*)")
_LONGEST_GAP = 1_000


def ods_grids(content: bytes, room: Room) -> Iterator[Grid]:
    for table in Document(BytesIO(content)).body.get_elements("table:table"):
        grid, number = Grid(table.get_attribute_string("table:name") or ""), 1
        # A sheet often ends in a million empty rows, so repetitions are counted, not unfolded.
        for row in table.get_elements("descendant::table:table-row[not(ancestor::draw:frame)]"):
            repeated = int(row.get_attribute_string("table:number-rows-repeated") or 1)
            _read_row(grid, row, range(number, number + repeated), room)
            number += repeated
        yield grid


def _read_row(grid: Grid, row: Element, numbers: range, room: Room) -> None:
    end = 1
    for element in row.children:
        facts = element.attributes
        start, end = end, end + int(facts.get("table:number-columns-repeated", 1))
        cell = _plain(element, facts)
        if not cell.text or element.tag == "table:covered-table-cell":
            continue
        room.take(len(numbers) * (end - start))
        height, width = (
            int(facts.get(f"table:number-{n}-spanned", 1)) for n in ("rows", "columns")
        )
        for number in numbers:
            for column in range(start, end):
                at = address(number, column)
                grid.put(number, column, PlainCell(cell.text, at, cell.kind))
                if formula := facts.get("table:formula"):
                    grid.formulas[at] = formula
                if height * width > 1:
                    grid.merges[number, column] = Merge(height, width)


def _plain(cell: Element, facts: dict[str, str]) -> PlainCell:
    shown = "\n".join(_text(part) for part in cell.children if part.tag in ("text:p", "text:h"))
    if facts.get("calcext:value-type") == "error":
        return PlainCell(shown, "", "error")
    match facts.get("office:value-type"):
        case "float":
            return PlainCell(_number(float(facts["office:value"]), shown), "", "number")
        case "currency":
            return PlainCell(digits(float(facts["office:value"])), "", "number")
        case "percentage":
            return PlainCell(digits(float(facts["office:value"]) * 100) + "%", "", "number")
        case "boolean":
            return PlainCell(facts["office:boolean-value"], "", "truth")
        case "date":
            return PlainCell(facts["office:date-value"].removesuffix("T00:00:00"), "", "date")
        case "time":
            return PlainCell(shown or facts["office:time-value"], "", "date")
        case None if "table:formula" in facts and not cell.children:
            return PlainCell(facts["table:formula"].removeprefix("of:"), "", "error")
    return PlainCell(shown or facts.get("office:string-value", ""), "")


def _text(element: Element) -> str:
    """odfdo's own would add the address of each link."""
    if element.tag == "text:s":
        return " " * min(int(element.get_attribute_string("text:c") or 1), _LONGEST_GAP)
    return element.text + "".join(_text(part) + (part.tail or "") for part in element.children)


def _number(number: float, shown: str) -> str:
    """With what the format adds to its meaning, but never rounded."""
    text = digits(number)
    if "/" in shown and not shown.strip("0123456789/- "):
        return as_fraction(number)
    if text == shown or not (match := _SHOWN.fullmatch(shown)):
        return text
    is_padded = text.isdigit() and match[2] == text.zfill(len(match[2]))
    return with_affixes(match[1], match[2] if is_padded else text, match[3])

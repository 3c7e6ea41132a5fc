"""The bytes of someone's .xlsx, .ods or .csv file as plain tables."""

import re
import warnings
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from regelwerk import limits
from regelwerk.editing.imports import _
from regelwerk.editing.imports.csv_file import csv_grid
from regelwerk.editing.imports.grid import Grid, Room, too_large
from regelwerk.editing.imports.ods_file import ods_grids
from regelwerk.editing.imports.plain_tables import LeftOut, PlainFile
from regelwerk.editing.imports.table_search import tables_of
from regelwerk.editing.imports.xlsx_file import xlsx_grids
from regelwerk.editing.spreadsheets.cells import file_mistake
from regelwerk.model.problems import Mistake

_ATTACHED = re.compile("xl/(?:comments|media/|charts/)|Pictures/|Object ")


def read_tables(name: str, content: bytes) -> PlainFile:
    """Raises Mistake for a file that cannot be read."""
    if len(content) > limits.WORKBOOK_BYTES:
        raise too_large(name)
    ending, room, has_attachments = PurePath(name).suffix.lower(), Room(name), False
    if ending in (".csv", ".tsv"):
        grids = [csv_grid(name, content, room)]
    elif ending in (".xlsx", ".ods"):
        grids, has_attachments = _workbook(name, content, room)
    else:
        cause = _("Regelwerk reads tables from .xlsx, .ods and .csv files only.")
        remedy = _("Open it in a spreadsheet program and save it as .xlsx.")
        raise file_mistake(name, "unknown-file-type", cause, remedy)
    found = tables_of(name, grids, room)
    if has_attachments:
        why = _("Comments, pictures and charts are not read.")
        found.left_out.append(LeftOut(PurePath(name).name, "", why))
    return found


def _workbook(file: str, content: bytes, room: Room) -> tuple[list[Grid], bool]:
    try:
        with ZipFile(BytesIO(content)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
                raise too_large(file)
            names = archive.namelist()
            is_ods = "content.xml" in names
            parts = ["content.xml"] if is_ods else [n for n in names if "worksheets/" in n]
            has_comments, ahead = False, Room(file)
            for xml in map(archive.read, parts):  # far quicker than finding out by parsing
                ahead.take(sum(map(xml.count, (b"<v>", b"<is>", b"office:value-type"))))
                has_comments |= b"<office:annotation" in xml
            grids = list((ods_grids if is_ods else xlsx_grids)(content, room))
            return grids, has_comments or any(map(_ATTACHED.match, names))
    except Mistake:
        raise
    except Exception:  # damage surfaces as whatever the library stumbles over
        cause = _("This file is damaged, has a password, or is not what its ending says.")
        remedy = _("Open it in a spreadsheet program and save it as .xlsx, without a password.")
        raise file_mistake(file, "damaged-workbook", cause, remedy) from None

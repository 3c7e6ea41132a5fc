"""The spreadsheet as a download, and an uploaded one as edits for the draft."""

from regelwerk.editing.merge import merge
from regelwerk.workbench import _
from regelwerk.workbench.actions import Answer, message
from regelwerk.workbench.drafts import Entry
from regelwerk.workbench.views.page import Page


def download(page: Page) -> tuple[str, bytes]:
    from regelwerk.editing.spreadsheets.export import export_sheet  # openpyxl takes long to import

    return f"{page.pack.declared.name}.xlsx", export_sheet(page.pack, page.language)


def upload(page: Page, name: str, content: bytes) -> Answer:
    from regelwerk.editing.spreadsheets.edits import sheet_edits

    edits, problems = sheet_edits(page.pack, name, content)
    merged = merge(page.pack.files, page.pack.declared, [*page.draft.edits, *edits])
    settled = set(map(id, merged.settled))
    if not (due := [edit for edit in edits if id(edit) not in settled]):
        if problems:
            return message(page.language, _("Nothing was taken from the spreadsheet."), problems)
        return message(page.language, _("The spreadsheet changes nothing."), is_done=True)
    page.workspace.tabs.add(page.tab, map(Entry, due))
    done = _("The spreadsheet is read. Nothing is saved yet.")
    return message(page.language, done, problems, is_done=True) | {"choices": {"view": "review"}}

"""The spreadsheet as a download, and an uploaded one as edits for the draft."""

from collections.abc import Iterator

from regelwerk.edit.values import Setting, differences, find
from regelwerk.model.notation import write_data, write_key
from regelwerk.model.types import Table
from regelwerk.workbench import _
from regelwerk.workbench.actions import Answer, message
from regelwerk.workbench.rendering import as_edits
from regelwerk.workbench.views.page import Page


def download(page: Page) -> tuple[str, bytes]:
    from regelwerk.sheet.exporting import export_sheet  # openpyxl takes long to import

    return f"{page.pack.declared.name}.xlsx", export_sheet(page.pack, page.language)


def upload(page: Page, name: str, content: bytes) -> Answer:
    from regelwerk.sheet.importing import read_sheet

    settings, texts, problems = read_sheet(page.pack, name, content)
    if any(problem.severity == "error" for problem in problems):
        return message(page.language, _("Nothing was taken from the spreadsheet."), problems)
    typed = dict(edit for setting in settings for edit in _fields(page, setting))
    typed |= {f"text:{edit.language}:{edit.key}": edit.wording for edit in texts}
    if not typed:
        return message(page.language, _("The spreadsheet changes nothing."), problems, is_done=True)
    inputs = [page.input(field)._replace(text=text) for field, text in typed.items()]
    done = _("The spreadsheet is read. Nothing is saved yet.")
    return message(page.language, done, problems, is_done=True) | {
        "edits": as_edits(inputs),
        "choices": {"view": "review"},
    }


def _fields(page: Page, setting: Setting) -> Iterator[tuple[str, str]]:
    name, _dot, rest = setting.path.partition(".")
    stored = page.fields.rows(name)
    if rest or not isinstance(setting.new, Table):
        for cell in differences(setting.path, setting.old, setting.new):
            steps = cell.path.split(".")[1:]
            row = steps.pop(0) if stored else ""
            yield f"cell:{name}:{row}:{'.'.join(steps)}", setting.spelling or write_data(cell.new)
        return
    rows, model, labels = [], list(stored)[-1], dict(setting.row_labels)
    for number, (key, new) in enumerate(setting.new.rows.items()):
        row = write_key(key) if write_key(key) in stored else f"{model}+{number}"
        rows.append(row)
        yield f"key:{name}:{row}", write_key(key)
        if label := labels.get(write_key(key)):
            yield f"label:{name}:{row}", label
        old = find(page.pack.declared, f"{name}.{row.partition('+')[0]}").data
        for cell in differences("", old, new):
            yield f"cell:{name}:{row}:{cell.path.removeprefix('.')}", write_data(cell.new)
    yield f"rows:{name}", " ".join(rows)

"""What the page shows about the draft whichever view is open."""

from typing import Any, NamedTuple

from regelwerk.compare.values import cell_label
from regelwerk.messages import render
from regelwerk.workbench import _
from regelwerk.workbench.fields import cell_path, with_rows_added_elsewhere
from regelwerk.workbench.rendering import html
from regelwerk.workbench.views.page import Input, Page
from regelwerk.workbench.views.translating import preview


class Conflict(NamedTuple):
    name: str
    label: str
    text: str
    theirs: Input | None
    """The field as it is saved now, with the text that “Keep mine” gives it."""
    source: str
    """Of a translation, which is in conflict when its source text changed, too."""


def status(page: Page) -> dict[str, Any]:
    changes, pack, problems = page.drafted
    language = page.language
    beside = {
        field: {
            "severity": problem.severity,
            "text": f"{render(problem.cause, language)}\n{render(problem.remedy, language)}",
        }
        for field, problem in sorted(problems, key=lambda each: each[1].severity == "error")
        if field
    }
    conflicts = [
        Conflict(
            name,
            field_label(page, name),
            page.draft[name].text,
            _kept(page, name),
            _source_of(page, name),
        )
        for name in changes.conflicts
    ]
    unplaced = [problem for field, problem in problems if field is None]
    count = sum(map(_counts, page.draft.keys() - set(changes.settled)))
    if pack is None or conflicts:
        summary = _("Unsaved changes: {count}. They cannot be saved as they are.", count=count)
    else:
        summary = _("Unsaved changes: {count}", count=count) if count else _("Everything is saved.")
    asked = (name.split(":", 2) for name in page.choices.get("previews", "").splitlines())
    return {
        "problems": beside,
        "notices": html("notices", language, conflicts=conflicts, problems=unplaced).strip(),
        "settled": {name: page.draft[name].text for name in changes.settled},
        "previews": {
            ":".join(name): preview(pack, *name[1:]) for name in asked if pack and name[2:]
        },
        "summary": summary.render(language),
        "is_blocked": pack is None or bool(conflicts),
    }


def _counts(name: str) -> bool:
    """A new row is one change, whatever is typed into it."""
    return not name.startswith("typo:") and "+" not in name


def _source_of(page: Page, name: str) -> str:
    match name.split(":", 2):
        case ["text", language, key] if key in page.fields.sources.get(language, {}):
            return page.fields.sources[language][key].wording
    return ""


def field_label(page: Page, name: str) -> str:
    declared = page.pack.declared
    match name.split(":"):
        case ["cell", value, row, rest] if (
            "+" not in row and (path := cell_path(value, row, rest)) in declared.cells
        ):
            return cell_label(page.words, path)
        case ["text", language, *key]:
            return f"{':'.join(key)} ({language})"
        case [_kind, value, *_rest] if value in declared.values:
            return page.words.wording(declared.values[value].about.label)
    return name.partition(":")[2]


def _kept(page: Page, name: str) -> Input | None:
    if (field := page.fields.get(name)) is None:
        return None
    if name.startswith("rows:"):
        return Input(field, with_rows_added_elsewhere(page.draft[name], field))
    return page.input(name)

"""Slips in every kind of field of both games, and what the workbench then says."""

import re
import shutil
from html import unescape
from pathlib import Path

import pytest

from regelwerk.model.notation import write_data
from regelwerk.model.types import Choice, DieType, ListType, Whole, YesNo
from regelwerk.workbench.fields import Input
from regelwerk.workbench.markup import html
from regelwerk.workbench.views import review, trial
from regelwerk.workbench.views.page import Page
from regelwerk.workbench.views.status import status
from regelwerk.workbench.workspace import Workspace

RULES = Path(__file__).parents[2] / "rules"
UNREADABLE = ["", "qq", "2,5", "99999", "-99999", "+1", "[", "q: 1", "[1]", "*q", "#", '"', "2W6"]
OF_FILES = re.compile(
    r"\b[a-z]+_[a-z_]+\b|\w=\w|\.ya?ml|\.rule|YAML|regelwerk |--[a-z]|\bfiles?\b|Datei"
    r"|[“„](?:type|by|rows|show|require|if|special)\b"
)


def cell_slips(page):
    """Unreadable text in one cell of each type; the ends of the range in each value and column."""
    kinds, columns = set(), set()
    for path, cell in page.pack.declared.cells.items():
        field, kind, typed = page.fields.cell(path), cell.type, []
        if isinstance(kind, ListType) and isinstance(kind.item, Choice):
            typed = [write_data(cell.data[1:]), write_data(cell.data * 2)]
        elif not isinstance(kind, Choice | YesNo) and type(kind) not in kinds:
            kinds.add(type(kind))
            typed = UNREADABLE
        column = path.value, path.steps[-1] if path.below_row else ""
        if column not in columns:
            columns.add(column)
            if isinstance(kind, Whole):
                typed = [*typed, str(kind.low), str(kind.high)]
            elif isinstance(kind, DieType):
                typed = [*typed, "d20"]
        elif typed is not UNREADABLE:
            continue
        yield from ([field._replace(text=text)] for text in typed)


def row_slips(page):
    values = page.fields.values
    for table in filter(values.can_grow, page.pack.declared.values):
        rows = values.rows(table)
        for key in ["", "?", "999", next(iter(rows))]:
            yield [Input(f"add:{table}:+a", key)]
        for row in {next(iter(rows)), [*rows][-1]}:
            yield [Input(f"remove:{table}:{row}", "", write_data(rows[row].data))]


def text_slips(page):
    declared = page.pack.declared
    text = next(t for t in declared.texts.values() if re.search(r"\{\w+_\w+\}", t.wording))
    table = next(path.value for path in declared.cells if path.below_row)
    value = re.search(r"\{(\w+_\w+)\}", text.wording)[1]
    slips = ["", "Qq", "{", "}", "{qq}", f"{{{table}}}", f"{{{value}, qq}}", "[q](#qq)"]
    slips += [f"{{{value}, plural, one {{q}}}}", f"{{{value}, select, other {{q}}}}"]
    for language in page.pack.wording:
        field = page.fields.text(language, text.key)
        yield from ([field._replace(text=slip)] for slip in slips)


def words_of(markup):
    """Without placeholders, which are what a text's author has to type."""
    text = " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())
    return re.sub(r"\{[\w.-]+", "{", text)


def names_of(declared):
    """Those that could be no ordinary word are found by their form."""
    names = {*declared.values, *declared.types, *declared.headings, *declared.constraints}
    labels = " ".join(text.wording for text in declared.texts.values())
    return {name for name in names if name not in labels}


@pytest.fixture(scope="module", params=["battlemist", "steine"])
def workspace(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(folder / "state"))
        root = shutil.copytree(RULES / request.param, folder / request.param)
        yield Workspace(root, (), folder / "generated")


@pytest.mark.parametrize("slips", [cell_slips, row_slips, text_slips])
def test_no_problem_names_anything_internal(workspace, slips):
    stored, said = workspace.stored(), {"de": set(), "en": set()}
    for inputs in list(slips(Page(workspace, stored, "plan", {}, "en"))):
        last = workspace.tabs.drafts.get("tab").last_input
        workspace.tabs.receive(
            stored.pack, "tab", [*enumerate([Input("discard:", ""), *inputs], last + 1)]
        )
        for language, seen in said.items():
            page = Page(workspace, stored, "tab", {}, language)
            shown = status(page)
            beside = [each["html"] for each in shown["problems"].values()]
            if shown["is_blocked"]:
                assert beside, f"nothing is marked for {inputs}"
                beside.append(html("review", language, page=page, **review.view(page)))
            seen.update(map(words_of, [*beside, shown["notices"]]))
    assert len(said["de"]) > 10
    assert [text for seen in said.values() for text in seen if OF_FILES.search(text)] == []
    # Both games have English names, so in German even one that is a plain word stands out.
    names = names_of(stored.pack.declared)
    assert [text for text in said["de"] if names & set(re.findall(r"\w+", text))] == []


def test_no_slip_in_a_trial_names_anything_internal(workspace):
    stored, said = workspace.stored(), set()
    for name, rule in stored.pack.rules.items():
        for typed in ["", "qq", "[qq]", "[", "q: 1"] if rule.heading else ():
            choices = {"rule": name, **{f"given.{input}": typed for input in rule.parameters}}
            page = Page(workspace, stored, "plan", choices, "de")
            if trial.call(page, rule).mistakes:
                said.update(each.render("de") for each in trial.result(page)["mistakes"].values())
    names = names_of(stored.pack.declared)
    assert len(said) > 4
    assert [t for t in said if OF_FILES.search(t) or names & set(re.findall(r"\w+", t))] == []

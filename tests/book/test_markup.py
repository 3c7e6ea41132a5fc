"""Emphasis, lists, links and icons: from a pack's text to each format."""

import json
import re
import subprocess
from io import BytesIO

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

from packs import PACK_YAML, checked, errors, pack_files, write_pack
from regelwerk.book.book_file import book_content
from regelwerk.book.compose import compose, compose_aid
from regelwerk.book.formats import render
from regelwerk.compiler.load.folder import read_pack
from regelwerk.compiler.pipeline import open_pack
from regelwerk.compiler.text.markup import as_text, read_markup
from regelwerk.compiler.upgrade.migration import upgrade
from regelwerk.editing.new_pack import create_pack
from regelwerk.model.problems import Mistake

KEY = "passage.own.text"
TOPIC = """types:
  Clan: {label: Clan, choice: {elf: "*Elf* [x](#rest)", orc: Orc}}
values:
  step_count: {label: Steps, type: 1..9, value: 3}
  clan: {label: Clan, type: Clan, value: elf}
text:
  rest: {label: Short rest, text: Sleep.}
  own:
    label: Patrol
    text: """
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
RICH = """Take **{step_count} steps**, *never* more:
- pay ![coin](coin.png)
- see [resting](#rest)
Then:
2. ![sun](icons/sun.svg)
3. stop"""


def png(size=8):
    Image.new("RGB", (size, size), "gold").save(content := BytesIO(), "PNG")
    return content.getvalue()


def files_of(text, translation=None, format=2, more=None):
    others = {"pack.yaml": PACK_YAML.replace("format: 2", f"format: {format}")}
    if translation is not None:
        entry = map(json.dumps, (KEY, text, translation))
        others["locale/de.po"] = "msgctxt {}\nmsgid {}\nmsgstr {}\n".format(*entry)
    files = pack_files(TOPIC + json.dumps(text) + "\n", more=others)
    icons = {"icons/coin.png": png(), "icons/sun.svg": SVG.format('<circle r="4"/>').encode()}
    return files._replace(contents={**files.contents, **icons, **(more or {})})


def html_of(pack, format="html", language="en"):
    page = render(compose(pack, language), format).decode()
    markdown = MarkdownIt()
    markdown.validateLink = lambda address: True
    page = markdown.render(page) if format == "md" else page
    return page.rpartition("Patrol</h3>")[2].partition("<h3")[0]


@pytest.mark.parametrize("format", ["html", "md"])
def test_a_page_shows_all_of_it(format):
    page = html_of(checked(files_of(RICH)), format)
    assert "<strong>3 steps</strong>, <em>never</em> more:" in page
    assert '<li>see <a href="#text-rest">resting</a></li>' in page
    assert re.search(r'<ul.*>\s*<li>pay <img[^>]*src="data:image/png;base64,', page)
    assert re.search(r'<ol[^>]*start="2">\s*<li><img[^>]*src="data:image/svg\+xml;', page)


def test_a_pdf_shows_all_of_it_and_an_aid_has_no_links():
    pack = checked(files_of(RICH))
    page = PdfReader(BytesIO(render(compose(pack, "en"), "pdf"))).pages[1]
    assert "Take 3 steps, never more:" in page.extract_text()
    assert (len(page.images), len(page["/Annots"])) == (1, 1)
    assert render(compose_aid(pack, "en"), "pdf").startswith(b"%PDF")
    assert b"href" not in render(compose_aid(pack, "en"), "html")


def test_a_drawing_without_a_size_is_a_problem_of_the_pdf():
    drawing = SVG.format("").replace("viewBox", 'width="0" height="0" viewBox')
    pack = checked(files_of("![x](x.svg)", more={"x.svg": drawing.encode()}))
    with pytest.raises(Mistake) as raised:
        book_content(pack, compose(pack, "en"), "pdf")
    assert raised.value.problem.code == "unusable-icon"


def test_programs_get_plain_text():
    assert checked(files_of(RICH)).wording["en"][KEY] == (
        "Take 3 steps, never more:\n- pay coin\n- see resting\nThen:\n2. sun\n3. stop"
    )


def test_an_icon_on_every_card_is_held_once():
    heavy = {"icons/sun.svg": SVG.format(f"<desc>{'x' * 50_000}</desc>").encode()}
    book = compose(checked(files_of("![sun](sun.svg) " * 50, more=heavy)), "en")
    assert [render(book, format).count(b";base64,") for format in ("html", "md")] == [1, 1]


@pytest.mark.parametrize(
    "text",
    [
        "2 * 3 * 4, 2*3*4 and (1+2)*(3+4)*(5)",
        "Spieler*innen und Gegner*innen",
        "Pay 2* gold.\n* Only once.",
        "- 2 to hit",
        "1. one\n5. five",
        "# Title\n> quote\n`code` <b>x</b> &amp; ~~y~~\n---",
        "[site](https://example.org) <https://example.org> [lamp] [a](b)",
        "Name: ____ and snake_case_name in C:\\games",
    ],
)
@pytest.mark.parametrize("format", [1, 2])
def test_everything_else_stays_text(text, format):
    pack = checked(files_of(text, format=format))
    assert pack.wording["en"][KEY] == text
    assert set(re.findall(r"<(\w+)", html_of(pack))) == {"p"}


def test_a_value_is_never_markup_but_a_case_may_be():
    text = "{clan} {step_count}*{step_count}*2 "
    text += "{step_count, plural, one {a} other {**#** ![c](coin.png)}}"
    page = html_of(checked(files_of(text)))
    assert "<p>*Elf* [x](#rest) 3*3*2 <strong>3</strong> <img" in page


def test_a_house_rule_marks_only_its_value():
    more = {"house-rules/far.yaml": b"label: Far\nvalues: {step_count: 5}\n"}
    page = html_of(checked(files_of("Go *{step_count} steps*.", more=more), "far"))
    assert "Go <em><mark>5<sup>◆</sup></mark></em><em> steps</em>." in page


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[x](#Short-rest) [x](#REST) ![x](./icons/Coin.PNG)", None),
        ("[x](#rests)", "broken-link"),
        ("![x](coins.png)", "missing-icon"),
        ("![x](../coin.png)", "missing-icon"),
        ("![x](/icons/coin.png)", "missing-icon"),
        ("![x](https://example.org/coin.png)", "missing-icon"),
        ("![x](pack.yaml)", "missing-icon"),
        ("![x]({clan}.png)", "placeholder-in-target"),
        ("{step_count, plural, one {![x](gone.png)} other {#}}", "missing-icon"),
    ],
)
def test_targets_are_checked(text, code):
    assert [problem.code for problem in errors(files_of(text))] == ([code] if code else [])


DOUBLING = "".join(
    f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(14)
)


@pytest.mark.parametrize(
    "inside",
    [
        '<image href="other.png"/>',
        '<use href="other.svg#a"/>',
        "<script>1</script>",
        '<g onload="1"/>',
        '<g fill="url(other.svg#a)"/>',
        '<style>@import "other.css";</style>',
        '<g id="a"><use href="#a"/></g>',
        DOUBLING,
        "<g>",
    ],
    ids=range(9),
)
def test_a_drawing_refers_to_nothing_else(inside):
    files = files_of("![x](x.svg)", more={"x.svg": SVG.format(inside).encode()})
    assert [problem.code for problem in errors(files)] == ["unusable-icon"]


@pytest.mark.parametrize("content", [b"", png()[:50], png(1025)], ids=["empty", "cut", "large"])
def test_a_picture_is_whole_and_small(content):
    files = files_of("![x](x.png)", more={"x.png": content})
    assert [problem.code for problem in errors(files)] == ["unusable-icon"]


@pytest.mark.parametrize("name", ["linked.png", "cover.png"])
def test_a_picture_that_is_not_read_matters_only_if_it_is_shown(tmp_path, name):
    root = write_pack(tmp_path / "tiny", files_of("Plain."))
    (tmp_path / "outside.png").write_bytes(png())
    (root / "icons/linked.png").symlink_to(tmp_path / "outside.png")
    (root / "cover.png").write_bytes(png() + bytes(3_000_000))
    assert open_pack(root).pack
    write_pack(root, files_of(f"![x]({name})"))
    assert [p.code for p in open_pack(root).problems if p.severity == "error"] == ["unusable-icon"]


@pytest.mark.parametrize(
    ("translation", "code"),
    [
        ("[Rast](#rest): **![M](coin.png)![M](coin.png)**", None),
        ("![M](coin.png) [Rast](#rest)", "icon-dropped"),
        ("![M](muenze.png)![M](muenze.png) [Rast](#rest)", "icon-dropped"),
        ("![M](coin.png)![M](coin.png) [Rast] (#rest)", "link-dropped"),
        ("![M](coin.png)![M](coin.png) [Rast](#rest) ![S](sun.svg)", "icon-added"),
    ],
)
def test_a_translation_keeps_icons_and_links(translation, code):
    files = files_of("![c](coin.png)![c](coin.png) [rest](#rest)", translation)
    assert [problem.code for problem in errors(files)] == ([code] if code else [])


def test_a_translation_keeps_an_icon_in_every_plural_form():
    translation = "{step_count, plural, one {eins} other {# ![M](coin.png)}}"
    files = files_of("{step_count} ![c](coin.png)", translation)
    assert [problem.code for problem in errors(files)] == ["icon-dropped"]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("**{step_count}** _a_ \\* ![x](gone.png) [y](#z)", "**3** _a_ \\* ![x](gone.png) [y](#z)"),
        ("- 2 to hit\n- 1 to save", "- 2 to hit\n- 1 to save"),
        ("*a* } {step_count}", "*a* } 3"),
        ("*a {step_count, plural, one {b} other {c*}}", "*a c*"),
    ],
)
def test_upgrade_keeps_text_and_translation_as_they_read(text, read):
    old = files_of(text, text, format=1)
    assert {problem.code for problem in errors(old)} == {"changed-meaning"}
    pack = checked(upgrade(old).files)
    assert pack.wording["en"][KEY] == pack.wording["de"][KEY] == read
    assert "<li>" not in html_of(pack)


@settings(derandomize=True, deadline=None, max_examples=500, phases=[Phase.generate])
@given(st.lists(st.sampled_from([*"*_\\a2 \n-![", "](#a)", "](a.png)", "\n- ", "**"]), max_size=14))
def test_any_text_can_be_escaped(pieces):
    lines = read_markup(as_text(text := "".join(pieces)))
    assert "\n".join(i + "".join(run.text for run in runs) for i, _marker, runs in lines) == text


def test_icons_travel_with_a_copy_and_a_revision(tmp_path, regelwerk):
    root = write_pack(tmp_path / "tiny", files_of(RICH))
    create_pack(tmp_path / "copy", root)
    assert read_pack(tmp_path / "copy", []).contents["icons/coin.png"] == png()
    git = ["git", "-C", root, "-c", "user.name=t", "-c", "user.email=t@example.org"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    (root / "icons/coin.png").write_bytes(png(9))
    details = regelwerk("diff", f"{root}@HEAD", root, "--json").json["details"]
    assert [change["name"] for change in details] == ["icon.icons/coin.png"]

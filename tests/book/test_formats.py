"""Each format is read back by an independent reader."""

import io
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from regelwerk.book import pdf
from regelwerk.book.document import (
    Book,
    Chapter,
    Head,
    Note,
    OrderedList,
    Paragraph,
    Section,
    Span,
    Table,
    WorkedExample,
    line,
)
from regelwerk.book.formats import FORMATS, is_book, render
from regelwerk.book.refusals import AidTooLong, Unprintable

TRICKY = [
    *("<b>", "</style><script>", "{{", "{{ 7*7 }}", "{% raw %}", "#", "# a #", '#panic("x")'),
    *("[wood]", "[a](b)", "![a](b)", "*", "*a*", "_a_", "|", "a\\|b", "$x$", "=1+1", "\\", "\\n"),
    *('"a"', "'a'", "`a`", "&amp;", "- a", "+ a", "1. a", "1)", "> a", "---", "~~a~~", "@a"),
    *("// a", "<!--", "https://a.example", "www.a.example"),
]
POSITIONS = 19
A4 = (595, 842)


def book_of(*blocks, **fields):
    chapter = Chapter("one", "Chapter", blocks, ())
    return Book("Title", "Rules", "en", (), (chapter,), "Contents", "Appendix")._replace(**fields)


def everywhere(text):
    """In POSITIONS places, the contents and the page's title not counted."""
    plain = line(text)
    head = ((Head(""), Head(text, 2)), (Head(text), Head("x"), Head("y")))
    marked = (Span("a"), Span(text, is_strong=True), Span("b"), Span(text, is_changed=True))
    blocks = (
        Paragraph(plain),
        Paragraph(marked),
        Note(plain),
        OrderedList(text, (plain,)),
        WorkedExample(text, (plain,)),
        Table(text, head, ((plain, plain, ()),), ("left", "right", "center")),
    )
    chapter = Chapter("one", text, blocks, (Section("two", text, ()),))
    return Book(text, text, "en", (plain,), (chapter,), text, "Appendix")


def table_of(rows, head=None):
    head = head or [f"Head{n}" for n in range(len(rows[0]))]
    cells = tuple(tuple(map(line, row)) for row in rows)
    return Table("Caption", (tuple(map(Head, head)),), cells, ("left",) * len(head))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(re.sub("<style>.*?</style>", "", html, count=1, flags=re.S))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def page_of(book, format):
    text = render(book, format).decode()
    markdown = MarkdownIt().enable(["table", "strikethrough"])
    return Page(markdown.render(text) if format == "md" else text)


def pages_of(book):
    return PdfReader(io.BytesIO(render(book, "pdf"))).pages


def text_of(book, format):
    if format == "pdf":
        return "\n".join(page.extract_text() for page in pages_of(book))
    return page_of(book, format).text


def squeezed(text):
    """Without spaces and the dots that lead to a page number."""
    return re.sub(r"\.{9,}", "", re.sub(r"[\s\u200b\u2060]", "", text))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", TRICKY)
def test_text_stays_text_in_every_position(text, format):
    harmless, tricky = everywhere("Qq"), everywhere(text)
    expected = squeezed(text_of(harmless, format))
    assert expected.count("Qq") >= POSITIONS
    assert squeezed(text_of(tricky, format)) == expected.replace("Qq", squeezed(text))
    if format != "pdf":
        tags = [[tag for tag, _ in page_of(book, format).tags] for book in (harmless, tricky)]
        assert tags[0] == tags[1]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("text", ["", " ", "a\n\n# b\r\n\tc", "a\x00\x1b\ufeff\uffffb"])
def test_blank_and_unprintable_text_breaks_nothing(text, format):
    shown = squeezed(text_of(everywhere(text), format))
    expected = squeezed(text_of(everywhere("Qq"), format))
    if letters := re.sub("[^a-c#]", "", text):
        assert shown == expected.replace("Qq", letters)
    else:
        assert "x" in shown


@pytest.mark.parametrize("format", FORMATS)
def test_a_change_is_marked_once_and_without_colour(format):
    text = (Span("Pay "), Span("3", is_changed=True), Span(" gold", is_changed=True), Span(", 4."))
    assert "Pay3gold◆,4." in squeezed(text_of(book_of(Paragraph(text)), format))


@pytest.mark.parametrize("format", FORMATS)
def test_a_book_is_repeatable_and_recognised(format):
    content = render(everywhere("Größe"), format)
    assert content == render(everywhere("Größe"), format)
    assert is_book(content)
    assert is_book(content.replace(b"\n", b"\r\n"))
    assert not is_book(b"My notes\n\nquote a book:\n" + content)


def test_html_stands_alone_and_is_accessible():
    book = everywhere("Qq")._replace(language="pt_BR")
    tags = page_of(book, "html").tags
    assert tags[0] == ("html", {"lang": "pt-BR", "dir": "ltr"})
    assert not re.search(r"<script|<link|src=|url\(|@import", render(book, "html").decode())
    scopes = [given["scope"] for tag, given in tags if tag == "th"]
    assert scopes == ["colgroup", "col", "col", "col", "row"]
    assert page_of(book._replace(language="he"), "html").tags[0][1]["dir"] == "rtl"


@pytest.mark.parametrize("format", ["html", "md"])
def test_the_contents_lead_to_the_headings(format):
    tags = [given for _, given in page_of(everywhere("Qq"), format).tags]
    assert [given["href"] for given in tags if "href" in given] == ["#one", "#two"]
    assert [given["id"] for given in tags if "id" in given] == ["one", "two"]


def test_a_pdf_is_a4_with_contents_heads_and_numbers_but_no_date():
    long = Chapter("long", "Travel", (table_of([[f"Row{n}", "x"] for n in range(60)]),), ())
    last = Chapter("last", "Rulings", (Paragraph(line("The end")),), (), is_appendix=True)
    content = render(book_of(chapters=(long, last), language="de"), "pdf")
    reader = PdfReader(io.BytesIO(content))
    cover, second, third, fourth = (squeezed(page.extract_text()) for page in reader.pages)
    assert {tuple(round(n) for n in page.mediabox[2:]) for page in reader.pages} == {A4}
    assert "1Travel2ARulings4" in cover
    assert "Head0" in second and "Head0" in third
    assert third.startswith("TitleTravel") and third.endswith("Row59x3")
    assert fourth == "TitleRulingsAppendixARulingsTheend4"
    assert reader.root_object["/Lang"] == "de"
    assert reader.metadata.creation_date is None
    assert set(re.findall(rb"/BaseFont/\w+\+([A-Za-z]+)", content)) == {b"LibertinusSerif"}


@pytest.mark.parametrize("count", [21, 100, 400])
def test_a_long_list_in_an_appendix_keeps_its_order(count):
    rows = [[f"Row{n}", "x"] for n in range(count)]
    book = book_of(chapters=(Chapter("a", "Words", (table_of(rows),), (), is_appendix=True),))
    assert re.findall(r"Row\d+", text_of(book, "pdf")) == [row[0] for row in rows]
    assert len(pages_of(book)) <= 2 + count // 100


def test_a_wide_table_is_set_in_parts_that_repeat_its_keys():
    row = ["Key", *(f"Cell{n}x" for n in range(60))]
    text = text_of(book_of(table_of([row])), "pdf")
    assert re.findall(r"Cell\d+x", text) == row[1:]
    assert 4 < text.count("Key") < 15


def test_a_word_or_cell_larger_than_the_page_is_broken():
    book = book_of(Paragraph(line("W" * 300)), table_of([["M" * 300, "word " * 3000]]))
    text = text_of(book, "pdf")
    assert (text.count("W"), text.count("M"), text.count("word")) == (300, 300, 3000)
    assert max(max(row.count("W"), row.count("M")) for row in text.splitlines()) <= 48
    assert len(pages_of(book)) > 4


def test_a_character_without_a_font_is_refused(monkeypatch):
    bundled = pdf._fonts(of_system=False)
    monkeypatch.setattr(pdf, "_fonts", lambda of_system: bundled)
    with pytest.raises(Unprintable, match="城"):
        render(book_of(Paragraph(line("A 城"))), "pdf")


def aid_of(rows):
    return book_of(table_of([[f"Row{n}", "x"] for n in range(rows)]), is_aid=True)


@pytest.mark.parametrize(("rows", "pages"), [(10, 1), (330, 2)])
def test_an_aid_shrinks_to_two_pages_and_loses_nothing(rows, pages):
    assert len(pages_of(aid_of(rows))) == pages
    assert text_of(aid_of(rows), "pdf").count("Row") == rows


@pytest.mark.parametrize("rows", [600, 20_000])
def test_an_aid_that_cannot_fit_is_refused(rows):
    with pytest.raises(AidTooLong):
        render(aid_of(rows), "pdf")

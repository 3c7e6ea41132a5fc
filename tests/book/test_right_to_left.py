"""Numbers in Hebrew and Arabic, judged by where a browser and Typst put their characters."""

import io
import re

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from packs import PACK_YAML, checked, pack_files
from regelwerk.book.compose import compose
from regelwerk.book.formats import render
from regelwerk.book.refusals import Unprintable
from regelwerk.compiler.text.direction import with_isolated_numbers
from workbench.conftest import browser  # noqa: F401

WORDS = {"he": "גשם", "ar": "مطر"}
TOPIC = """
title: WORD
source: Notes
values:
  rain: {label: WORD, type: -99..99, value: -11}
  sun: {label: WORD, type: 0..99, value: 12}
  third: {label: WORD, type: fraction -1..1, value: -1/3}
  share: {label: WORD, type: fraction 0..1, value: 15%}
  wind:
    label: WORD
    by: {throw: 21..26}
    key_labels: {throw: WORD}
    type: -99..99
    rows: {21-24: -17, 25-26: 0}
rules:
  shift: {label: WORD, inputs: {step: WORD}}
text:
  weather:
    label: WORD +31
    text: >
      WORD{rain} WORD +{sun} WORD {third} WORD {share, number, percent}
      WORD 2d6+1 WORD 41+ WORD 51–54.
    show: [wind]
"""
RULES = "rule shift(step: -99..0) -> -199..0: give step - 1"
EXAMPLES = "shift: [{given: {step: -61}, expect: -62}]"
LEFT_TO_RIGHT = [
    "-11",
    "+12",
    "-1/3",
    "15%",
    "2d6+1",
    "41+",
    "51–54",
    "21–24",
    "-17",
    "+31",
    "-61",
    "-62",
]
LINES_FROM_THE_LEFT = """() => {
  const lines = {}, texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) for (let at = 0; at < texts.currentNode.length; at++) {
    const range = new Range();
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + 1);
    const box = range.getBoundingClientRect();
    if (box.width) (lines[Math.round(box.top)] ??= []).push([box.left, range.toString()]);
  }
  return Object.values(lines).map(l => l.sort((a, b) => a[0] - b[0]).map(c => c[1]).join(""));
}"""


def pack_in(language):
    more = {
        "pack.yaml": PACK_YAML.replace("language: en", f"language: {language}"),
        "examples/main.yaml": EXAMPLES,
    }
    return checked(pack_files(TOPIC.replace("WORD", WORDS[language]), RULES, more))


def out_of_order(lines):
    seen = re.sub("[\u200e\u2066\u2069]", "", "\n".join(lines))
    return [number for number in LEFT_TO_RIGHT if number not in seen]


@pytest.mark.parametrize("language", WORDS)
def test_in_a_browser(browser, language):  # noqa: F811
    page = browser.new_page()
    book = compose(pack_in(language), language)
    markdown = MarkdownIt("commonmark").enable("table").render(render(book, "md").decode())
    for html in (render(book, "html").decode(), markdown):
        page.set_content(html)
        assert not out_of_order(page.evaluate(LINES_FROM_THE_LEFT))
        assert page.evaluate("getComputedStyle(document.querySelector('table')).direction") == "rtl"


@pytest.mark.parametrize("language", WORDS)
def test_in_a_pdf(language):
    try:
        content = render(compose(pack_in(language), language), "pdf")
    except Unprintable:
        pytest.skip("no font for this script")
    lines = {}

    def note(text, position, offset, *_font):
        lines.setdefault(round(position[5]), []).append((position[4] + offset[4], text.strip()))

    PdfReader(io.BytesIO(content)).pages[1].extract_text(visitor_text=note)
    from_the_left = (sorted(runs, key=lambda run: run[0]) for runs in lines.values())
    assert not out_of_order("".join(text for _left, text in runs) for runs in from_the_left)


def test_the_texts_of_the_generated_package():
    text = pack_in("he").wording["he"]["passage.weather.text"]
    isolated = re.findall("\u2066\u200e?(.*?)\u2069", text)
    assert isolated == LEFT_TO_RIGHT[:7]


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (["ב-2 גשם 1,200."], ["ב-2 גשם 1,200."]),
        (["גשם ", "1", "–", "4", "."], ["גשם ", "<1", "–", "4>", "."]),
        (["גשם (-2), 33 1/3%"], ["גשם (<-2>), <33 1/3%>"]),
        (["Add -1."], ["<Add -1.>"]),
        (["גשם · Gold: -1"], ["גשם · Gold: -1"]),
        ([], []),
    ],
)
def test_what_is_kept_together(pieces, expected):
    marks = str.maketrans("<>", "\u2066\u2069")
    assert with_isolated_numbers(pieces) == [piece.translate(marks) for piece in expected]

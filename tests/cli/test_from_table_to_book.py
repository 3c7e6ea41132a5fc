"""A designer's whole way: a table of cards, a deck rule, an aim, a translation and the book."""

from fractions import Fraction
from math import comb
from pathlib import Path

CARDS = """\
Name;Art;Kosten;Stärke;Anzahl;Text
Wölfin;Tier;2;3;4;Greift zuerst an.
Großer Bär;Tier;5;6;2;Schläft im Winter und ist dann nicht zu wecken.
Feuerball;Zauber;3;X;3;Trifft alle Gegner.
Heilung;Zauber;1;0;3;Heilt eine Karte.
Späher;Mensch;1;1;6;Sieh dir die oberste Karte an.
Ritter;Mensch;4;4;2;
"""
DECK = "types:\n  Deck: {label: Deck, counts: Karten, each: 0..9}"
RULE = """\
rule starthand(groesse: 0..7) -> 0..7:
  let deck: Deck = karten[k].anzahl for each k in Karten
  let hand = draw groesse from deck
  give number of (k for each k in hand where karten[k].art is tier)
"""
AIM = """
rules:
  starthand: {label: Tiere auf der Hand, inputs: {groesse: Handkarten}}
scenarios:
  start: {label: Erste Hand, rule: starthand, given: {groesse: 5}, aim: {mindestens 1: 90 bis 95 %}}
"""
PACK = "rules/wald"


def test_a_table_of_cards_becomes_a_balanced_and_translated_game(regelwerk):
    def done(*arguments):
        answer = regelwerk(*arguments)
        assert answer.status == 0, answer
        return answer

    Path("Karten.csv").write_text(CARDS, "utf-8")
    done("init", PACK, "--from", "Karten.csv")
    topic = Path(PACK, "karten.yaml")
    topic.write_text(topic.read_text("utf-8").replace("types:", DECK) + AIM, "utf-8")
    Path(PACK, "karten.rule").write_text(RULE, "utf-8")

    no_beast = Fraction(comb(14, 5), comb(20, 5))
    assert f"0  {float(no_beast):.2%}" in done("odds", PACK, "starthand", "groesse=5").out
    assert "Aims met: 0 of 1." in regelwerk("test").out
    remedy = "Karten › Wölfin › Anzahl: 4 → 5 (karten.woelfin.anzahl)"
    assert remedy in done("balance", PACK, "--lang", "de").out
    done("set", PACK, "karten.woelfin.anzahl", 5)
    assert "Aims met: 1 of 1." in done("test").out  # 1 - C(14, 5) / C(21, 5) is 90.2%

    Path("Karten.csv").write_text(CARDS.replace("Ritter;Mensch;4", "Ritter;Mensch;7"), "utf-8")
    done("sheet", "add", PACK, "Karten.csv")
    done("text", "add", PACK, "en")
    done("text", "set", PACK, "en", "type.Karten.member.woelfin.label", "She-wolf")
    done("build")
    drawn = done("run", PACK, "starthand", "groesse=2", "--dice", "She-wolf,Ritter", "--explain")
    assert "(She-wolf, Anzahl): 5" in drawn.out

    done("book", PACK, "--format", "html", "--lang", "en")
    book = Path("wald-rulebook-en.html").read_text("utf-8")
    assert "She-wolf" in book
    assert "Trifft alle Gegner." in book
    done("book", PACK, "--format", "pdf", "--lang", "de")
    assert Path("wald-rulebook-de.pdf").read_bytes().startswith(b"%PDF")

"""Translators are not asked for labels that nobody is shown."""

import json

from packs import pack_files, write_pack
from regelwerk.compiler.pipeline import check_pack
from regelwerk.compiler.translations.due import due_states

TOPIC = """
title: Journey
source: Travelling
types:
  Tally: {label: Tally, type: 0..99}
  Coins: {label: Coins, type: 0..9}
  Days: {label: Days, type: 0..50}
  Step: {label: Step, choice: {walk: Walking, rest: Resting}}
  Ledger: {label: Ledger, fields: {sum: {label: Sum, type: Tally}}}
  Purse: {label: Purse, fields: {held: {label: Held, type: Coins}}}
values:
  toll: {label: Bridge toll, type: Coins, value: 2}
rules:
  total: {label: Total, inputs: {ledger: So far}}
text:
  time: {label: Time, text: The journey takes days.}
"""
RULES = """
rule total(ledger: Ledger, purse: Purse) -> 0..200:
  give ledger.sum + purse.held + toll
"""


def test_only_labels_that_merely_document_the_code_are_left_out():
    pack, problems = check_pack(pack_files(TOPIC, RULES, {"locale/de.po": ""}))
    assert pack, problems
    left_out = pack.translations["de"].states.keys() - due_states(pack, "de").keys()
    assert left_out == {"type.Tally.label", "type.Ledger.label"}


def test_the_status_does_not_count_them(tmp_path, regelwerk):
    folder = write_pack(tmp_path / "tiny", pack_files(TOPIC, RULES, {"locale/de.po": ""}))
    [german] = json.loads(regelwerk("text", "status", folder, "--json").out)["languages"]
    assert "type.Purse.label" in german["open"] and "type.Ledger.label" not in german["open"]
    assert german["missing"] == len(german["open"])

"""A trial whose odds cannot be calculated gives an estimate, and says where the work arises."""

import re

from playwright.sync_api import expect


def test_the_place_stands_below_the_estimate(new_tab, start, tmp_path):
    (file,) = (tmp_path / "rules" / "tiny").glob("*.rule")
    costly = "(if roll 40d1000 > roll 30d1000 then 0 else 0) + roll"
    file.write_text(file.read_text().replace("roll", costly, 1))
    odds = new_tab(start(), "trial").view.locator("[data-load=trial-odds]")
    expect(odds).to_contain_text("An estimate from")
    expect(odds).to_contain_text(re.compile(r"In “.+”, the cause is \w+\.rule, line \d+: roll 40d"))

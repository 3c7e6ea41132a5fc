"""Whole packs as a release stored them give that release's results, upgraded or not."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("stored")
TWO_DICE = ["1/36", "1/18", "1/12", "1/9", "5/36", "1/6", "5/36", "1/9", "1/12", "1/18", "1/36"]
STARTER = ("my_game", 6, "generous", "travel load=2", dict(enumerate(TWO_DICE)))
STONES = "stone_check figure=fighter stones=2 defence=10 --of stones"
RELEASED = {
    "starter_en": STARTER,
    "starter_de": STARTER,
    "steine": ("steine", 180, "retreat-required", STONES, {0: "5/8", 2: "3/8"}),
}
TEXTS_OF_PACKAGE = """
import json, sys
from {package} import texts
keys = json.load(sys.stdin)
print(json.dumps({{lang: {{key: texts.text(key, lang) for key in keys[lang]}} for lang in keys}}))
"""


@pytest.mark.parametrize("is_upgraded", [False, True], ids=["as-stored", "upgraded"])
@pytest.mark.parametrize("name", RELEASED)
def test_a_released_pack_gives_the_same_results(regelwerk, tmp_path, name, is_upgraded):
    package, examples, house_rule, question, odds = RELEASED[name]
    texts = json.loads((STORED / "texts" / f"{name}.json").read_text("utf-8"))
    pack = shutil.copytree(STORED / name, tmp_path / name)
    if is_upgraded:
        assert regelwerk("upgrade", pack).status == 0
    else:
        assert regelwerk("text", "status", pack, "--strict").status == 0

    assert regelwerk("check", pack, "--json").json["problems"] == []
    assert f"{examples} of {examples} examples pass" in regelwerk("test", pack).out
    assert regelwerk("test", pack, "--with", house_rule).status == 0
    outcomes = regelwerk("odds", pack, *question.split(), "--json").json["outcomes"]
    assert {outcome["value"]: outcome["exact"] for outcome in outcomes} == odds

    assert regelwerk("build", pack, "--out", "built").status == 0
    program = [sys.executable, "-c", TEXTS_OF_PACKAGE.format(package=package)]
    built = subprocess.check_output(program, input=json.dumps(texts), text=True, cwd="built")
    assert json.loads(built) == texts

    for language, own in texts.items():
        assert regelwerk("book", pack, "--lang", language, "--out", "book.md").status == 0
        book = (tmp_path / "book.md").read_text("utf-8")
        assert all(own[key] in book for key in own if key.startswith("topic."))

import re
from pathlib import Path

from packs import checked, pack_files
from regelwerk.python.package import generate

CHECKOUT = Path(__file__).parents[2]


def test_the_readme_shows_real_python():
    """Of the README's own YAML and formula, so that an edit to the game cannot break this."""
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    values, rule, python = re.findall(r"```\w*\n(.*?)```", readme, re.S)[1:4]
    topic = (
        "types:\n"
        "  Count: {label: A, type: 0..99}\n"
        "  Resource: {label: B, choice: {grain: G, wood: W, iron: I}}\n"
        "  Resources: {label: C, counts: Resource, each: 0..999}\n"
        f"refusals: {{no_star_price: D}}\nvalues:\n{values}"
    )
    caller = "rule first_price() -> Resources:\n  give star_price(1)\n"  # as in the game
    generated = generate(checked(pack_files(topic, rule + caller)))["main.py"].splitlines()
    unabridged = [line for line in python.splitlines() if "…" not in line]
    assert [line for line in unabridged if line not in generated] == []


def test_the_readmes_python_stands_in_the_generated_package():
    """The rows of the table, which an editor may change, are left to the test above."""
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    python = re.search(r"```python\n(.*?)```", readme, re.S)[1]
    lines = iter((CHECKOUT / "generated/battlemist/economy.py").read_text("utf-8").splitlines())
    for shown in filter(None, python.splitlines()):
        start, *cut = re.split(r" …|(?<=read_only\()", shown)
        assert any(line.startswith(start) if cut else line == shown for line in lines), shown

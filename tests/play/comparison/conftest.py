import pytest

from packs import pack_files

TOPIC = """
types:
  Tool: {label: Tool, choice: {axe: Axe, saw: Saw}}
  Kit: {label: Kit, counts: Tool, each: 0..9}
  Stats:
    label: Stats
    fields:
      hit: {label: Hits from, type: 1..6}
  Blow:
    label: Blow
    fields:
      lands: {label: Lands, type: yes/no}
values:
  bonus: {label: Bonus, type: 0..9, value: 1}
  tools:
    label: Tools
    by: {tool: Tool}
    type: Stats
    rows: {axe: {hit: 4}, saw: {hit: 5}}
rules:
  strike: {label: Strike}
  walk: {label: Walk}
  size: {label: Size}
refusals:
  tired: Too tired.
text:
  moving: {label: Moving, text: "Add {bonus}."}
scenarios:
  chop: {label: 1 axe, rule: strike, given: {tool: axe}, of: lands}
  stroll: {label: A stroll, rule: walk}
"""
RULES = """
helper needed(tool: Tool) -> 1..6:
  give tools[tool].hit

rule strike(tool: Tool) -> Blow:
  give Blow(lands: roll d6 is at least needed(tool))

rule walk() -> 0..99:
  require bonus is at most 5 else tired
  give roll d6 + bonus

rule size(kit: Kit) -> 0..99:
  give sum of kit
"""
MORE = {
    "examples/main.yaml": """
        strike:
          - {given: {tool: axe}, dice: [4], expect: {lands: yes}}
          - {given: {tool: axe}, dice: [6], expect: {lands: yes}}
        walk:
          - {dice: [2], expect: 3}
        size:
          - {given: {kit: {axe: 2}}, expect: 2}
    """,
    "house-rules/brisk.yaml": "label: Brisk\nvalues: {bonus: 2}\n",
}


@pytest.fixture
def version():
    """The pack's files after replacing each old text with the new one that follows it."""

    def files(*texts, more=None):
        found = pack_files(TOPIC, RULES, MORE | (more or {}))
        contents = found.contents
        for old, new in zip(texts[::2], texts[1::2], strict=True):
            assert any(old.encode() in content for content in contents.values()), old
            contents = {n: c.replace(old.encode(), new.encode()) for n, c in contents.items()}
        return found._replace(contents=contents)

    return files

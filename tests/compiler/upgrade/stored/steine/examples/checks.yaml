# yaml-language-server: $schema=../../../schema/examples.schema.json
counted_stones:
  - {given: {figure: fighter, stones: 3}, expect: 3}
  - {given: {figure: inner_alchemist, stones: 3}, expect: 2}
  - {given: {figure: outer_alchemist, stones: 3}, expect: 2}
  - {given: {figure: outer_alchemist, stones: 0}, expect: 0}
  - {given: {figure: inner_alchemist, stones: 4}, refused: too_many_stones}

must_check:
  - {given: {figure: fighter, stones: 1}, expect: no}
  - {given: {figure: fighter, stones: 2}, expect: yes}
  - {given: {figure: inner_alchemist, stones: 2}, expect: no}
  - {given: {figure: inner_alchemist, stones: 3}, expect: yes}
  - {given: {figure: outer_alchemist, stones: 2}, expect: no}
  - {given: {figure: outer_alchemist, stones: 3}, expect: yes}

stone_check:
  - given: {figure: fighter, stones: 2, defence: 10}
    dice: [4, 5, 5]
    expect: {damage: 4, stones: 0}
    quoted: Sonderregeln, Steine der Macht
  # One below the defence, equal to it, one above and two above
  - given: {figure: fighter, stones: 2, defence: 10}
    dice: [3, 3, 3]
    expect: {damage: 0, stones: 2}
  - given: {figure: fighter, stones: 2, defence: 10}
    dice: [3, 3, 4]
    expect: {damage: 1, stones: 0}
  - given: {figure: fighter, stones: 2, defence: 10}
    dice: [3, 4, 4]
    expect: {damage: 1, stones: 0}
  - given: {figure: fighter, stones: 2, defence: 10}
    dice: [4, 4, 4]
    expect: {damage: 2, stones: 0}
  # Four dice without the lowest: 6 + 2 + 5, then 3 + 3 + 3
  - given: {figure: fighter, stones: 3, defence: 10}
    dice: [1, 6, 2, 5]
    expect: {damage: 3, stones: 0}
  - given: {figure: fighter, stones: 3, defence: 10}
    dice: [3, 3, 3, 3]
    expect: {damage: 0, stones: 3}
  # No check
  - given: {figure: fighter, stones: 0, defence: 10}
    expect: {damage: 0, stones: 0}
  - given: {figure: fighter, stones: 1, defence: 10}
    expect: {damage: 0, stones: 1}
  - given: {figure: outer_alchemist, stones: 2, defence: 10}
    expect: {damage: 0, stones: 2}
  # Alchemists roll three dice for three stones, and lose or keep all three
  - given: {figure: inner_alchemist, stones: 3, defence: 10}
    dice: [6, 6, 1]
    expect: {damage: 3, stones: 0}
  - given: {figure: outer_alchemist, stones: 3, defence: 12}
    dice: [6, 4, 1]
    expect: {damage: 0, stones: 3}
  - given: {figure: fighter, stones: 4, defence: 10}
    refused: too_many_stones
  - given: {figure: fighter, stones: -1, defence: 10}
    refused: out_of_range
